//! One line of news at the edge of the screen, which screen readers also speak.

use maud::html;

use super::{Command, Icon, button, icon_button};
use crate::{
    browser::dom,
    saves::store::{self, Trouble},
    t,
};

pub fn show(text: &str) {
    show_with(text, None);
}

pub fn ask_to_reload() {
    show_with(&t!("error-update"), Some(Command::Reload));
}

fn show_with(text: &str, reload: Option<Command>) {
    let notice = html! {
        p { (text) }
        @if let Some(command) = reload { (button(command, &t!("reload"))) }
        (icon_button(Command::Dismiss, Icon::CLOSE, &t!("close")))
    };
    dom::fill("#notice", &notice);
}

pub fn dismiss() {
    dom::fill("#notice", &html! {});
}

/// Reports what storage has got wrong, unless it is what was `told` last.
pub fn report_storage(told: &mut Option<Trouble>) {
    if let Some(trouble) =
        store::take_trouble().filter(|trouble| told.replace(*trouble) != Some(*trouble))
    {
        match trouble {
            Trouble::CannotSave => show(&t!("storage-unavailable")),
            Trouble::Damaged => show(&t!("storage-damaged")),
            Trouble::Newer => ask_to_reload(),
        }
    }
}
