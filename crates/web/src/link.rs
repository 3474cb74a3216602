//! A level as a page's query names it.

use dayseed_core::{Day, DayError, Difficulty, LevelId, Ruleset, Seed, SeedError};

use crate::t;

/// What a page was asked to open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    pub level: LevelId,
    pub ruleset: Ruleset,
    /// The link names no level, so the page moves on when the day does.
    pub follows_today: bool,
    /// The id of a run to race.
    pub ghost: Option<String>,
    /// The id of a run to watch.
    pub watch: Option<String>,
    /// The id of a room to join.
    pub room: Option<String>,
}

impl Link {
    pub fn to(level: LevelId, ruleset: Ruleset) -> Self {
        let ruleset = if let LevelId::Day(day) = level { Ruleset::for_day(day) } else { ruleset };
        Self { level, ruleset, follows_today: false, ghost: None, watch: None, room: None }
    }

    pub fn day(day: Day) -> Self {
        Self::to(LevelId::Day(day), Ruleset::FIRST)
    }

    pub fn today(today: Day) -> Self {
        Self { follows_today: true, ..Self::day(today) }
    }

    /// Reads a query. The error is in the player's language.
    pub fn parse(query: &str, today: Day) -> Result<Self, String> {
        let value = |name: &str| parameter(query, name);
        let ruleset = match value("r") {
            None => Ruleset::FIRST,
            Some(text) => number::<u32, _>(&text).ok_or_else(|| t!("link-ruleset", text = text))?,
        };
        let link = if let Some(text) = value("date") {
            Self::day(Day::parse(&text, today).map_err(|error| match error {
                DayError::Ambiguous(_) => t!("link-date-ambiguous", text = text),
                _ => t!("link-date", text = text),
            })?)
        } else if let Some(text) = value("seed") {
            let difficulty =
                value("d").map_or(Some(Difficulty::MIDDLE), |text| number::<u8, _>(&text));
            Self::to(
                LevelId::Seed(seed(&text)?, difficulty.ok_or_else(|| t!("link-difficulty"))?),
                ruleset,
            )
        } else if let Some(text) = value("stage") {
            Self::to(
                LevelId::Stage(
                    number::<u8, _>(&text).ok_or_else(|| t!("link-stage", text = text))?,
                ),
                ruleset,
            )
        } else if let Some(text) = value("level") {
            Self::to(LevelId::Custom(text), ruleset)
        } else {
            Self::today(today)
        };
        // Ids go into request paths, so they are kept to what an id can hold.
        let id = |name| {
            value(name)
                .filter(|id| id.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b)))
        };
        Self { ghost: id("ghost"), watch: id("watch"), room: id("room"), ..link }
            .unless_future(today)
    }

    pub fn unless_future(self, today: Day) -> Result<Self, String> {
        match self.level.day() {
            Some(day) if day > today => Err(t!("link-future", date = day.to_string())),
            _ => Ok(self),
        }
    }

    /// What follows the page's path; empty for plain "today".
    pub fn query(&self) -> String {
        let ids = [("ghost", &self.ghost), ("watch", &self.watch), ("room", &self.room)];
        let ids: Vec<_> =
            ids.into_iter().filter_map(|(name, id)| Some((name, id.as_deref()?))).collect();
        dayseed_api::level_query((!self.follows_today).then_some(&self.level), self.ruleset, &ids)
    }
}

/// One value of a query.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes())
        .find(|(key, _)| key == name)
        .map(|(_, value)| value.into())
}

/// Reads a typed seed. The error is in the player's language.
pub fn seed(text: &str) -> Result<Seed, String> {
    text.parse().map_err(|error| match error {
        SeedError::Empty => t!("seed-empty"),
        SeedError::TooLong => t!("seed-too-long", limit = Seed::MAX_CHARS),
        SeedError::Control => t!("seed-control"),
    })
}

fn number<N: std::str::FromStr, T: TryFrom<N>>(text: &str) -> Option<T> {
    text.trim().parse::<N>().ok()?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(query: &str) -> Result<Link, String> {
        crate::text::set_language("en");
        Link::parse(query, "2027-01-02".parse().unwrap())
    }

    #[test]
    fn a_link_comes_back_in_its_normal_spelling() {
        for (typed, normal) in [
            ("", ""),
            ("utm_source=chat", ""),
            ("date=20261231&ghost=a-1", "?date=2026-12-31&ghost=a-1"),
            ("date=today", "?date=2027-01-02"),
            ("seed=+CAFE%CC%81+%26+co&d=5&r=1", "?seed=caf%C3%A9+%26+co&d=5"),
            ("stage=7&ghost=../me", "?stage=7"),
        ] {
            assert_eq!(parse(typed).unwrap().query(), normal);
        }
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        for (query, cause) in [
            ("date=2027-01-03", "has not begun"),
            ("seed=Daily-2027-01-03", "has not begun"),
            ("date=2027-02-30", "2027-02-30"),
            ("date=01/02/2027", "day or the month"),
            ("seed=a&r=255", "255"),
            ("seed=a&d=6", "1 to 5"),
            (&format!("seed={}", "x".repeat(65)), "64"),
        ] {
            let error = parse(query).unwrap_err();
            assert!(error.contains(cause), "{query}: {error}");
        }
    }
}
