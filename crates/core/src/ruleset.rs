use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Day;

/// The first day of each ruleset, as `YYYYMMDD`. New rules are appended with a future day, so that
/// a released day never changes.
const FIRST_DAYS: [u32; 1] = [19700101];

/// A numbered set of tuning values and level data that this build knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Ruleset(u32);

/// A ruleset number that this build does not know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("ruleset {0} is unknown to this version of Dayseed, whose latest is ruleset {latest}", latest = Ruleset::LATEST)]
pub struct UnknownRuleset(pub u32);

impl Ruleset {
    /// Ruleset 1, which a link means when it names none.
    pub const FIRST: Self = Self(1);
    /// The newest ruleset in this build.
    pub const LATEST: Self = Self(FIRST_DAYS.len() as u32);

    /// The ruleset under which `day` is played.
    pub fn for_day(day: Day) -> Self {
        Self(FIRST_DAYS.partition_point(|&first| first <= day.number()) as u32)
    }

    /// The ruleset's number, counted from 1.
    pub fn number(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Ruleset {
    type Error = UnknownRuleset;

    fn try_from(number: u32) -> Result<Self, UnknownRuleset> {
        (1..=Self::LATEST.0).contains(&number).then_some(Self(number)).ok_or(UnknownRuleset(number))
    }
}

impl From<Ruleset> for u32 {
    fn from(ruleset: Ruleset) -> u32 {
        ruleset.0
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
