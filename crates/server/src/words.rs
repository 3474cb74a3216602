//! The words of the pages that the server draws itself.

use std::sync::LazyLock;

use axum::http::{HeaderMap, header};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, accepted_languages, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// The first is the default.
static LANGUAGES: LazyLock<Vec<Words>> = LazyLock::new(|| {
    let sources = dayseed_words::LANGUAGES.iter().zip(dayseed_words::SERVER);
    let words = sources.map(|((tag, _), &source)| {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);
        // Link previews show the isolating marks as boxes.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(source.into()).expect("valid Fluent"));
        Words(bundle)
    });
    words.collect()
});

pub struct Words(FluentBundle<FluentResource>);

impl AsRef<LanguageIdentifier> for Words {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.0.locales[0]
    }
}

impl Words {
    pub fn for_request(headers: &HeaderMap) -> &'static Self {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|line| line.to_str().ok());
        let wanted = accepted_languages::parse(accepted.unwrap_or_default());
        let strategy = NegotiationStrategy::Filtering;
        let known = negotiate_languages(&wanted, &LANGUAGES, None, strategy);
        known.first().copied().unwrap_or(&LANGUAGES[0])
    }

    pub fn language(&self) -> String {
        self.as_ref().to_string()
    }

    pub fn say(&self, id: &str, values: &[(&str, &str)]) -> String {
        let values: FluentArgs = values.iter().copied().collect();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        pattern.map_or(id.into(), |text| {
            self.0.format_pattern(text, Some(&values), &mut Vec::new()).into()
        })
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.as_ref() == other.as_ref()
    }
}
