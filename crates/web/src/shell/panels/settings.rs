use maud::{Markup, html};

use crate::{
    browser::site,
    input::Action,
    saves::{Settings, Switch},
    t,
    ui::{self, Command, Icon, Panel, button, keys},
};

pub fn switches(settings: &Settings) -> Markup {
    html! {
        (ui::language_choices())
        .switches {
            @for (switch, label) in Switch::ALL {
                button.switch type="button" role="switch" aria-checked=(settings.is_on(switch)) data-do=(Command::Flip(switch)) {
                    (t!(label)) span.track { span { (Icon::CHECK) } }
                }
            }
        }
        .row {
            (button(Command::Open(Panel::Keys), &t!("keys")))
            @if site::has_server() { (button(Command::Open(Panel::Player), &t!("player"))) }
        }
    }
}

pub fn keys(actions: &[Action], settings: &Settings, rebinding: Option<usize>) -> Markup {
    html! {
        .switches {
            @for (index, action) in actions.iter().enumerate() {
                @if action.group != Action::COMMON && (index == 0 || actions[index - 1].group != action.group) {
                    h3 { (t!(format!("controls-{}", action.group))) }
                }
                button.switch type="button" data-do=(Command::Rebind(index)) {
                    (t!(format!("action-{}", action.name)))
                    span {
                        @if rebinding == Some(index) { em { (t!("keys-press")) } }
                        @else { @for code in action.bound_keys(settings) { kbd { (keys::label(code)) } } }
                    }
                }
            }
        }
        h3 { (t!("keys-test")) }
        p.small { (t!("keys-test-help")) }
        p #tested-keys {}
        .row { (button(Command::ResetKeys, &t!("keys-reset"))) }
    }
}
