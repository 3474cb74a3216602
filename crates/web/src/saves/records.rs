use dayseed_core::{Day, Digest, LevelId, Ranking, Replay, Ruleset};
use serde::{Deserialize, Serialize};

use super::{Streak, store};

/// What the player has done on one level.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The best score without help.
    pub best: Option<u32>,
    /// How many runs were begun.
    pub runs: u32,
    /// Ticks played, over all runs.
    pub ticks: u32,
    /// The furthest point reached, in the game's own measure.
    pub reach: u32,
    /// The day's goals that were met, one bit each.
    pub goals: u8,
    /// Whether a day's level was played on that day, which is what a streak counts.
    pub on_the_day: bool,
}

impl Record {
    /// Keeps `score` if it is the best so far, and says whether it is.
    pub fn offer(&mut self, score: u32, ranking: Ranking) -> bool {
        let is_best = self.best.is_none_or(|best| ranking.beats(score, best));
        if is_best {
            self.best = Some(score);
        }
        is_best
    }
}

/// Where one level of one game is saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot(String);

impl Slot {
    pub fn new(game: &str, level: &LevelId, ruleset: Ruleset) -> Self {
        Self(match level {
            // A day has only one ruleset.
            LevelId::Day(day) => format!("{game}:day:{day}"),
            LevelId::Seed(seed, difficulty) => {
                format!("{game}:seed:{ruleset}:{}:{seed}", difficulty.number())
            }
            LevelId::Stage(number) => format!("{game}:stage:{ruleset}:{number}"),
            LevelId::Custom(text) => {
                format!("{game}:custom:{ruleset}:{}", Digest::of(text.as_bytes()))
            }
        })
    }

    /// The key of this level's record of one kind.
    pub fn key(&self, kind: &str) -> String {
        format!("{kind}:{}", self.0)
    }

    pub fn record(&self) -> Record {
        store::get(&self.key("record")).unwrap_or_default()
    }

    /// Changes the saved record, which another tab may have written since it was last read.
    pub fn update(&self, change: impl FnOnce(&mut Record)) -> Record {
        let mut record = self.record();
        change(&mut record);
        store::put(&self.key("record"), &record);
        record
    }

    pub fn best_replay(&self) -> Option<Replay> {
        Replay::decode(&store::get_bytes(&self.key("replay"))?).ok()
    }

    pub fn keep_replay(&self, replay: &Replay) {
        store::put_bytes(&self.key("replay"), &replay.encode());
    }
}

/// The record of every day that was played, in `game` or in all games, in no particular order.
pub fn history(game: Option<&str>) -> Vec<(Day, Record)> {
    let day = |key: String| match key.split(':').collect::<Vec<_>>()[..] {
        [_, name, "day", day] if game.is_none_or(|game| game == name) => {
            Some((day.parse().ok()?, store::get(&key)?))
        }
        _ => None,
    };
    store::keys("record:").into_iter().filter_map(day).collect()
}

/// The streak over all games.
pub fn streak(today: Day) -> Streak {
    let played: Vec<Day> = history(None)
        .into_iter()
        .filter(|(_, record)| record.on_the_day)
        .map(|(day, _)| day)
        .collect();
    Streak::of(&played, today)
}
