use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Day, Seed};

/// Names a level. With a game and a [`Ruleset`](crate::Ruleset), it is all that is needed to build it.
///
/// Replay files store the position of the variant, so new ones go last.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelId {
    /// A day's level: the only kind that is ranked.
    Day(Day),
    /// A free-play level. A game without difficulties ignores the second value.
    Seed(Seed, Difficulty),
    /// An authored stage, counted from 1.
    Stage(u8),
    /// A level that a player drew, in the game's own text format.
    Custom(String),
}

impl LevelId {
    /// The day whose level this is or gives away, also when it is spelled as a `daily-` seed.
    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Day(day) => Some(*day),
            Self::Seed(seed, _) => seed.day(),
            Self::Stage(_) | Self::Custom(_) => None,
        }
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Seed(seed, Difficulty::MIDDLE) => write!(f, "seed {seed}"),
            Self::Seed(seed, difficulty) => write!(f, "seed {seed}, difficulty {}", difficulty.0),
            Self::Stage(number) => write!(f, "stage {number}"),
            Self::Custom(_) => f.write_str("custom level"),
        }
    }
}

/// How hard a free-play level is, from 1 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Difficulty(u8);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Difficulty 3: the default, and that of a day's level.
    pub const MIDDLE: Self = Self(3);

    /// The difficulty as a number from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Difficulty {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        let known = Self::ALL.into_iter().find(|difficulty| difficulty.0 == number);
        known.ok_or_else(|| LevelError(format!("difficulty {number} is not from 1 to 5")))
    }
}

/// Why a level cannot be built.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LevelError(pub String);
