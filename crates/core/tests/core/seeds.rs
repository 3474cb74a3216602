use dayseed_core::{Seed, SeedError, random::Stream};
use proptest::prelude::*;

fn seed(text: &str) -> Seed {
    text.parse().unwrap()
}

#[test]
fn case_spaces_and_composition_do_not_matter() {
    for (one, other) in [
        ("Café", "\u{a0}CAFE\u{301}\t"),
        ("동굴", "\u{1103}\u{1169}\u{11bc}\u{1100}\u{116e}\u{11af}"),
        ("ΟΔΟΣ", "οδος"),
        ("Straße", "STRASSE"),
    ] {
        assert_eq!(seed(one), seed(other));
    }
    assert_ne!(seed("a b").number(), seed("ab").number());
}

#[test]
fn the_limit_counts_composed_characters() {
    assert!("e\u{301}".repeat(64).parse::<Seed>().is_ok());
    for (text, error) in [
        (&*"x".repeat(65), SeedError::TooLong),
        (" ", SeedError::Empty),
        ("a\nb", SeedError::Control),
    ] {
        assert_eq!(text.parse::<Seed>(), Err(error));
    }
}

#[test]
fn only_the_exact_daily_spelling_is_a_day() {
    assert_eq!(seed("DAILY-2027-01-02").day(), "2027-01-02".parse().ok());
    assert_eq!([seed("daily-20270102").day(), seed("daily-2027-02-30").day()], [None; 2]);
}

#[test]
fn the_stream_is_mulberry32() {
    let mut stream = Stream::new(1);
    assert_eq!(
        [stream.bits(), stream.bits(), stream.bits()],
        [2_693_262_067, 11_749_833, 2_265_367_787]
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    /// A replay stores the normal spelling and reads it through the same function.
    #[test]
    fn a_normal_spelling_reads_as_itself(text in "[\\PC]{1,12}|[a-zßİıſǰΐᾳῼς\u{300}-\u{345} ]{1,8}") {
        if let Ok(normal) = text.parse::<Seed>() {
            prop_assert_eq!(normal.as_str().parse(), Ok(normal));
        }
    }
}
