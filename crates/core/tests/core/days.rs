use dayseed_core::{Day, DayError};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

#[test]
fn a_date_is_read_as_people_type_it() {
    let today = Day::from_number(20270102).unwrap();
    for typed in
        ["2027-01-02", "20270102", " 2027-1-2\n", "2027/01/02", "2027. 1. 2.", "today", " Today "]
    {
        assert_eq!(Day::parse(typed, today), Ok(today), "{typed:?}");
    }
}

#[test]
fn a_bad_date_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Day>().unwrap_err();
    for text in ["2027-02-29", "2027-13-01", "20270100"] {
        assert_eq!(error(text), DayError::NoSuchDate(text.into()));
    }
    for text in ["01/02/2027", "1.2.27"] {
        assert_eq!(error(text), DayError::Ambiguous(text.into()));
    }
    for text in
        ["", "soon", "2027-01", "-2027-01-02", "2027-+1-02", "12027-01-02", "２０２７-01-02"]
    {
        assert_eq!(error(text), DayError::Malformed(text.into()));
    }
    assert_eq!(error("1969-12-31"), DayError::TooEarly("1969-12-31".into()));
}

#[test]
fn a_day_turns_at_midnight_utc() {
    let midnight = 1_805_068_800;
    assert_eq!([Day::at(midnight - 1), Day::at(midnight)], [day("2027-03-14"), day("2027-03-15")]);
    assert_eq!([day("2027-03-14").ends_at(), day("2027-03-15").starts_at()], [midnight; 2]);
}

#[test]
fn the_calendar_has_ends() {
    assert_eq!([Day::MIN.plus(-1), Day::MAX.plus(1), Day::MIN.plus(i64::MAX)], [None; 3]);
    assert_eq!([Day::at(i64::MIN), Day::at(i64::MAX)], [Day::MIN, Day::MAX]);
    assert_eq!(day("2028-03-01").since(day("2028-02-28")), 2);
}
