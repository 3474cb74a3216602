use dayseed_art::{Palette, lettering};
use dayseed_core::{Day, LevelId};
use maud::{Markup, html};

use super::{Command, Icon};
use crate::{
    browser::{clock, dom},
    t,
};

pub fn button(command: Command, label: &str) -> Markup {
    html! { button type="button" data-do=(command) { (label) } }
}

/// The one button on a screen that Space, Enter and a gamepad press by default.
pub fn main_button(command: Command, icon: Icon, label: &str) -> Markup {
    html! { button.main type="button" data-do=(command) aria-describedby="summary" { (icon) (label) } }
}

pub fn icon_button(command: Command, icon: Icon, label: &str) -> Markup {
    html! { button.round type="button" data-do=(command) aria-label=(label) title=(label) { (icon) } }
}

/// A button in a row of tools.
pub fn tool(command: Command, icon: Icon, label: &str) -> Markup {
    html! { button.tool type="button" data-do=(command) { (icon) span { (label) } } }
}

/// One of several buttons of which one is chosen.
pub fn choice(command: Command, label: &str, chosen: bool) -> Markup {
    html! { button type="button" data-do=(command) aria-pressed=(chosen) { (label) } }
}

pub fn language_choices() -> Markup {
    let current = dom::element("html").lang();
    html! {
        .choices role="group" aria-label=(t!("setting-language")) {
            @for &(tag, name) in dayseed_words::LANGUAGES {
                span lang=(tag) { (choice(Command::Language(tag), name, tag == current)) }
            }
        }
    }
}

/// `text` in Dayseed's own letters, which a screen reader speaks as `spoken`.
pub fn letters(text: &str, spoken: &str) -> Markup {
    let width = lettering::width(text, lettering::HEIGHT) + 2.0 * lettering::WEIGHT;
    html! {
        svg.letters role="img" aria-label=(spoken) viewBox={ "-1.5 -1.5 " (width) " 13" } stroke-width=(lettering::WEIGHT) {
            @for (x, strokes) in lettering::layout(text) { path transform={ "translate(" (x) ")" } d=(strokes) {} }
        }
    }
}

/// A level's own name, such as "Ember Hollow".
pub fn level_name(level: &LevelId) -> String {
    let palette = Palette::of(level);
    t!(
        "level-name",
        theme = t!(format!("theme-{}", palette.theme)),
        place = t!(format!("place-{}", palette.place))
    )
}

/// Which level it is: its date, seed or number.
pub fn level_label(level: &LevelId) -> String {
    match level {
        LevelId::Day(day) => day_label(*day),
        LevelId::Seed(seed, _) => t!("level-seed", seed = seed.to_string()),
        LevelId::Stage(number) => t!("level-stage", number = *number),
        LevelId::Custom(_) => t!("level-custom"),
    }
}

/// Not by the browser, whose first date takes a quarter of the time to the first frame.
pub fn day_label(day: Day) -> String {
    let date = day.date();
    t!("date", year = date.year().to_string(), month = date.month(), day = date.day())
}

/// How long the day has left, and when that is on the player's own clock.
pub fn countdown() -> String {
    let end = clock::today().ends_at();
    let minutes = (end - clock::unix_seconds() + 59) / 60;
    t!(
        "countdown",
        hours = minutes / 60,
        minutes = minutes % 60,
        time = clock::format(end, &[("timeStyle", "short")])
    )
}

/// Fills an element, keeping the focus on the same control, or else giving it to the main one.
pub fn render(selector: &str, markup: &Markup) {
    let focused = dom::find::<web_sys::Element>(&format!("{selector} :focus"))
        .and_then(|e| e.get_attribute("data-do"));
    dom::fill(selector, markup);
    let same = focused
        .and_then(|number| dom::find(&format!("{selector} button[data-do='{number}']:enabled")));
    if let Some(control) =
        same.or_else(|| dom::find::<web_sys::HtmlElement>(&format!("{selector} .main")))
    {
        control.focus().ok();
    }
}
