use dayseed_core::{Difficulty, LevelId, Ruleset};

/// What follows a game's path in a link to a level, or to today's if there is none, with `more`
/// parameters. A drawn level can be longer than a server takes in an address, so it goes after a `#`.
///
/// ```
/// use dayseed_core::{LevelId, Ruleset};
///
/// let query = dayseed_api::level_query(Some(&LevelId::Stage(7)), Ruleset::FIRST, &[("ghost", "x")]);
/// assert_eq!(query, "?stage=7&ghost=x");
/// ```
pub fn level_query(level: Option<&LevelId>, ruleset: Ruleset, more: &[(&str, &str)]) -> String {
    let mut query = form_urlencoded::Serializer::new(String::new());
    let mut add = |name: &str, value: &str| _ = query.append_pair(name, value);
    match level {
        None => {}
        Some(LevelId::Day(day)) => add("date", &day.to_string()),
        Some(LevelId::Seed(seed, difficulty)) => {
            add("seed", seed.as_str());
            if *difficulty != Difficulty::MIDDLE {
                add("d", &difficulty.number().to_string());
            }
        }
        Some(LevelId::Stage(number)) => add("stage", &number.to_string()),
        Some(LevelId::Custom(text)) => add("level", text),
    }
    // A day has only one ruleset.
    if ruleset != Ruleset::FIRST && !matches!(level, None | Some(LevelId::Day(_))) {
        add("r", &ruleset.to_string());
    }
    more.iter().for_each(|(name, value)| add(name, value));
    match (query.finish(), level) {
        (query, _) if query.is_empty() => query,
        (query, Some(LevelId::Custom(_))) => format!("#{query}"),
        (query, _) => format!("?{query}"),
    }
}
