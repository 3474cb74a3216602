use std::{fmt, str::FromStr};

use jiff::{SignedDuration, civil::Date};
use serde::{Deserialize, Serialize};

const EPOCH: Date = Date::constant(1970, 1, 1);
const SECONDS_PER_DAY: i64 = 86_400;

/// A UTC date from 1970 to 9999.
///
/// ```
/// use dayseed_core::Day;
///
/// let day: Day = "2028-02-28".parse()?;
/// assert_eq!(day.plus(1).unwrap().number(), 20280229);
/// # Ok::<(), dayseed_core::DayError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

/// Why some text is not a [`Day`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum DayError {
    #[error("{0:?} is not a date; write it as YYYY-MM-DD")]
    Malformed(String),
    #[error("{0:?} could be day-first or month-first; write it as YYYY-MM-DD")]
    Ambiguous(String),
    #[error("the date {0} does not exist")]
    NoSuchDate(String),
    #[error("the date {0} is before 1970-01-01, the first day with a level")]
    TooEarly(String),
}

impl Day {
    /// The first day with a level.
    pub const MIN: Self = Self(EPOCH);
    /// The last day with a level.
    pub const MAX: Self = Self(Date::MAX);

    /// The day with this [`number`](Self::number), such as `20270102`.
    pub fn from_number(number: u32) -> Option<Self> {
        let year = i16::try_from(number / 10_000).ok()?;
        let date = Date::new(year, (number / 100 % 100) as i8, (number % 100) as i8).ok()?;
        (date >= EPOCH).then_some(Self(date))
    }

    /// The UTC day that holds a Unix time. A clock outside the calendar gives its nearest end.
    pub fn at(unix_seconds: i64) -> Self {
        let days = unix_seconds.max(0) / SECONDS_PER_DAY;
        Self::MIN.plus(days).unwrap_or(Self::MAX)
    }

    /// Reads a date as people type it; the word `today` gives `today`.
    pub fn parse(text: &str, today: Self) -> Result<Self, DayError> {
        if text.trim().eq_ignore_ascii_case("today") { Ok(today) } else { text.parse() }
    }

    /// The date as the integer `YYYYMMDD`, from which levels are drawn.
    pub fn number(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() as u32 * 100 + self.0.day() as u32
    }

    /// The same date, for calendar work.
    pub fn date(self) -> Date {
        self.0
    }

    /// The day `days` later (earlier if negative), if the calendar has it.
    pub fn plus(self, days: i64) -> Option<Self> {
        let span = SignedDuration::from_secs(days.checked_mul(SECONDS_PER_DAY)?);
        self.0.checked_add(span).ok().filter(|date| *date >= EPOCH).map(Self)
    }

    /// How many days this one comes after `earlier`.
    pub fn since(self, earlier: Self) -> i64 {
        self.0.duration_since(earlier.0).as_secs() / SECONDS_PER_DAY
    }

    /// The Unix time of this day's 00:00 UTC.
    pub fn starts_at(self) -> i64 {
        self.since(Self::MIN) * SECONDS_PER_DAY
    }

    /// The Unix time of the next day's 00:00 UTC.
    pub fn ends_at(self) -> i64 {
        self.starts_at() + SECONDS_PER_DAY
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let text = text.trim();
        // Dots and spaces cover the Korean `2027. 1. 2.`.
        let parts: Vec<&str> = text.split(['-', '/', '.', ' ']).filter(|p| !p.is_empty()).collect();
        let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
        let digits = |part: &&str| part.parse().ok().filter(|_| !part.starts_with('+'));
        let values: Option<Vec<u32>> = parts.iter().map(digits).collect();
        let number = match (&lengths[..], values.as_deref()) {
            _ if text.starts_with('-') => return Err(DayError::Malformed(text.into())),
            ([8], Some(&[number])) => number,
            ([4, 1..=2, 1..=2], Some(&[year, month, day])) => year * 10_000 + month * 100 + day,
            ([1..=2, 1..=2, 2 | 4], Some(_)) => return Err(DayError::Ambiguous(text.into())),
            _ => return Err(DayError::Malformed(text.into())),
        };
        Self::from_number(number).ok_or_else(|| {
            let error =
                if number < Self::MIN.number() { DayError::TooEarly } else { DayError::NoSuchDate };
            error(text.into())
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `YYYY-MM-DD` in text formats, and the [`number`](Day::number) in binary ones.
impl Serialize for Day {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { to.collect_str(self) } else { to.serialize_u32(self.number()) }
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use serde::de::Error;
        if from.is_human_readable() {
            String::deserialize(from)?.parse().map_err(D::Error::custom)
        } else {
            Self::from_number(u32::deserialize(from)?).ok_or_else(|| D::Error::custom("not a date"))
        }
    }
}
