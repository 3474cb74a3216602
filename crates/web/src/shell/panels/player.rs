use dayseed_api::DeviceCode;
use maud::{Markup, html};

use crate::{
    boards::account,
    t,
    ui::{Command, Panel, button},
};

pub fn name_form(label: &str) -> Markup {
    let name = account::current().map(|player| player.name);
    html! {
        form data-do=(Command::SetName) {
            label for="name" { (label) }
            .row {
                input #name value=[&name] required autocomplete="nickname" spellcheck="false";
                button.accent type="submit" { (t!(if name.is_some() { "player-rename" } else { "player-join" })) }
            }
        }
    }
}

pub fn details(code: Option<&DeviceCode>) -> Markup {
    let has_player = account::current().is_some();
    html! {
        (name_form(&t!("player-name")))
        form data-do=(Command::RedeemCode) {
            label for="code" { (t!("player-code-enter")) }
            .row {
                input #code required autocomplete="off" autocapitalize="characters" spellcheck="false";
                button type="submit" { (t!("player-code-use")) }
            }
            @if let Some(player) = account::current() { p.small { (t!("player-code-replaces", name = player.name)) } }
        }
        @if let Some(code) = code {
            p role="status" { strong #device-code { (code.code) } " " (t!("player-code-help", minutes = code.seconds_left.div_ceil(60))) }
        }
        @if has_player {
            .row {
                (button(Command::MakeCode, &t!("player-code-make")))
                (button(Command::Open(Panel::ConfirmDelete), &t!("player-delete")))
            }
        }
    }
}

pub fn confirm_delete() -> Markup {
    html! {
        p { (t!("player-delete-help")) }
        .row {
            (button(Command::Open(Panel::Player), &t!("cancel")))
            button.danger type="button" data-do=(Command::DeletePlayer) { (t!("player-delete-confirm")) }
        }
    }
}
