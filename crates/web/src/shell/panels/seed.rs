use dayseed_core::{Difficulty, Seed, random::Stream};
use maud::{Markup, html};
use web_sys::HtmlInputElement;

use crate::{
    browser::{clock, dom},
    t,
    ui::{Command, Icon, Panel, choice, icon_button},
};

/// `chosen` is `None` for a game without difficulties.
pub fn form(chosen: Option<Difficulty>) -> Markup {
    let typed = dom::find::<HtmlInputElement>("#seed").map(|field| field.value());
    let seed = typed.unwrap_or_else(|| Seed::draw(&mut Stream::new(clock::entropy())).to_string());
    html! {
        form data-do=(Command::OpenSeed(chosen.unwrap_or(Difficulty::MIDDLE))) {
            label for="seed" { (t!("seed-help")) }
            .row {
                input #seed value=(seed) autocomplete="off" autocapitalize="none" spellcheck="false";
                (icon_button(Command::DrawSeed, Icon::DICE, &t!("seed-draw")))
                button.main type="submit" { (t!("play")) }
            }
        }
        @if chosen.is_some() {
            h3 #difficulty { (t!("difficulty")) }
            .choices role="group" aria-labelledby="difficulty" {
                @for each in Difficulty::ALL {
                    (choice(Command::Open(Panel::Seed(each)), &each.number().to_string(), chosen == Some(each)))
                }
            }
        }
        label.button { (t!("replay-open")) input.unseen #replay-file type="file" data-do=(Command::OpenReplay); }
    }
}
