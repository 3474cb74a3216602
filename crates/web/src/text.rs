//! Every word that a player reads comes from the Fluent files in `locales/`.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Each language's tag and its Fluent source.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
/// The language that stands in for a missing one, and for a missing message.
const FALLBACK: &str = "en";

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(FluentBundle::default());
}

/// Each language's tag and its own name for itself, which is the first line of its file.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    LOCALES.iter().map(|&(tag, source)| {
        (
            tag,
            source
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("language-name = "))
                .unwrap_or(tag),
        )
    })
}

/// The first of the `wanted` tags that has a translation, with or without its region.
pub fn negotiate(wanted: impl IntoIterator<Item = String>) -> &'static str {
    let known = |tag: &str| {
        LOCALES.iter().map(|locale| locale.0).find(|known| known.eq_ignore_ascii_case(tag))
    };
    let found =
        wanted.into_iter().find_map(|tag| known(&tag).or_else(|| known(tag.split('-').next()?)));
    found.unwrap_or(FALLBACK)
}

pub fn set_language(language: &str) {
    let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
    // The marks would end up in shared text. Names are isolated with `<bdi>` instead.
    bundle.set_use_isolating(false);
    let mut sources: Vec<_> =
        LOCALES.iter().filter(|(tag, _)| [language, FALLBACK].contains(tag)).collect();
    if sources[0].0 != FALLBACK {
        sources.reverse();
    }
    for (_, source) in sources {
        let resource =
            FluentResource::try_new((*source).into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    BUNDLE.set(bundle);
}

/// The message `id`. Use [`t!`](crate::t).
pub fn message(id: &str, arguments: &[(&'static str, FluentValue)]) -> String {
    BUNDLE.with_borrow(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    })
}

/// A translated message: `t!("streak", days = 3)`.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&$id, &[$((stringify!($name), $value.into())),*])
    };
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fluent_syntax::{ast::Entry, parser::parse};

    use super::*;

    fn ids(source: &str) -> BTreeSet<&str> {
        let entries = parse(source).expect("the file is valid Fluent").body.into_iter();
        entries
            .filter_map(|entry| if let Entry::Message(m) = entry { Some(m.id.name) } else { None })
            .collect()
    }

    #[test]
    fn every_language_has_every_message() {
        let english = ids(include_str!("../locales/en.ftl"));
        for (tag, source) in LOCALES {
            let own = ids(source);
            assert_eq!(
                english.symmetric_difference(&own).collect::<Vec<_>>(),
                [""; 0].each_ref(),
                "{tag}"
            );
        }
        assert!(languages().all(|(tag, name)| tag != name));
    }

    #[test]
    fn the_browsers_first_known_language_wins() {
        assert_eq!(negotiate(["tlh", "ko-KR", "en"].map(String::from)), "ko");
        assert_eq!(negotiate(["tlh".into()]), "en");
    }

    #[test]
    fn messages_follow_the_language_and_its_plurals() {
        set_language("en");
        assert_eq!([t!("stats-days", days = 1), t!("stats-days", days = 2)], ["1 day", "2 days"]);
        set_language("ko");
        assert_eq!(t!("stats-days", days = 2), "2일");
    }
}
