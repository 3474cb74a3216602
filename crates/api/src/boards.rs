use dayseed_core::{Day, Players};
use serde::{Deserialize, Serialize};

use crate::Name;

/// The day by the server's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Today {
    /// The UTC date.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = Date))]
    pub date: Day,
    /// The number of the day's ruleset. A client that does not know it is out of date.
    pub ruleset: u32,
    /// Seconds until the next day.
    pub seconds_left: u32,
}

/// Which part of a board to read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct BoardQuery {
    /// How many entries, at most 500. The default is 100.
    pub limit: Option<u32>,
    /// How many entries to skip.
    pub offset: Option<u32>,
    /// Only runs by `one` player or by `two`, ranked among themselves.
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>, pattern = "^(one|two)$"))]
    pub players: Option<Players>,
    /// `me` centres the entries on the caller's, if there is one, instead of using `offset`.
    #[cfg_attr(feature = "openapi", param(inline))]
    pub around: Option<Around>,
}

impl BoardQuery {
    /// The `limit` of a query that gives none.
    pub const DEFAULT_LIMIT: u32 = 100;
    /// The largest `limit`.
    pub const MAX_LIMIT: u32 = 500;
}

/// Whose entry to centre a board on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Around {
    /// The caller's.
    Me,
}

/// A part of one game's board for one day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Board {
    /// How many entries the whole board has, after the filter.
    pub total: u32,
    /// Whether it still takes runs. Replays become public once it does not.
    pub open: bool,
    /// Best first, and earlier first among equal scores.
    pub entries: Vec<Entry>,
    /// Where the caller stands, if they sent a token and have an entry that passes the filter.
    pub me: Option<Standing>,
}

/// One row of a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// One more than the number of strictly better entries.
    pub rank: u32,
    /// The player's name.
    pub name: String,
    /// A short tag, if another player has the same name.
    pub tag: Option<String>,
    /// The second player, once they have claimed the run.
    pub partner: Option<Name>,
    /// How many people played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^(one|two)$"))]
    pub players: Players,
    /// The score that the server computed.
    pub score: u32,
    /// The run's id.
    pub run: String,
}

/// A player's place on a board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Standing {
    /// One more than the number of strictly better entries.
    pub rank: u32,
    /// The share of entries that this one equals or beats, from 0 to 100, rounded down.
    pub percentile: u8,
    /// The player's best score.
    pub score: u32,
    /// The id of the run that made it.
    pub run: String,
}

/// The Unix time from which a day's boards take no more runs: an hour after the day, so that a run
/// begun just before midnight still counts.
pub fn board_closes_at(day: Day) -> i64 {
    day.ends_at() + 3600
}
