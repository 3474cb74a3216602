//! The stages: choosing one, and going on to the next.

use dayseed_art::tether::{Medal, time_text};
use dayseed_core::{Game, LevelId, Ruleset};
use dayseed_tether::Tether;
use maud::{Markup, html};

use super::words::stars;
use crate::{browser::site, link::Link, saves::Slot, t, ui::Icon};

fn url(number: u8, ruleset: Ruleset) -> String {
    site::page_url(Tether::NAME, &Link::to(LevelId::Stage(number), ruleset).query())
}

fn load(number: u8, ruleset: Ruleset) -> Option<Tether> {
    Tether::load(&LevelId::Stage(number), ruleset).ok()
}

/// Every stage, with its best time and medal.
pub fn list(open: &Link) -> Markup {
    let ruleset = Ruleset::LATEST;
    html! {
        p.small { (t!("stages-help")) }
        ol.stages {
            @for (number, stage) in (1..=u8::MAX).map_while(|number| Some((number, load(number, ruleset)?))) {
                @let level = LevelId::Stage(number);
                @let best = Slot::new(Tether::NAME, &level, ruleset).record().best;
                li {
                    a.played[best.is_some()] href=(url(number, ruleset)) aria-current=[(open.level == level).then_some("page")] {
                        b { (number) }
                        (stars(best.zip(stage.par_ticks()).and_then(|(best, par)| Medal::of(best, par))))
                        small { (best.map_or_else(|| "–".into(), time_text)) }
                    }
                }
            }
        }
        a.button href=(site::page_url("tether/edit", "")) { (t!("editor-open")) }
    }
}

/// The way on from a stage that has one after it. It comes before "again", and so has the focus.
pub fn next(open: &Link) -> Markup {
    html! {
        @if let LevelId::Stage(number) = open.level {
            @if load(number + 1, open.ruleset).is_some() {
                a.button.main.next href=(url(number + 1, open.ruleset)) { (Icon::FORWARD) (t!("stage-next")) }
            }
        }
    }
}
