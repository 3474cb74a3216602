//! The browser's events: keys, fingers, gamepads, and the window coming and going.

use dayseed_art::Point;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::{Phase, Shell};
use crate::{
    browser::{clock, dom, gamepad},
    input::{Held, Role, Source},
    saves::Switch,
    scene::Scene,
    ui::{Command, Panel, keys, notice},
};

/// After a crash, presses that were meant for the run are ignored for this long, in milliseconds.
const SETTLE_MS: f64 = 350.0;

#[derive(Default)]
pub struct Devices {
    /// Whether motion is reduced, by the setting or by the system.
    pub calm: bool,
    /// The action that the next key press is bound to.
    pub rebinding: Option<usize>,
    /// The keys down in the keyboard test.
    tested_keys: Vec<String>,
    gamepad_seen: bool,
    gamepad_buttons: [u16; 2],
}

impl<S: Scene> Shell<S> {
    pub(super) fn listen(&mut self) {
        let (window, mailbox) = (dom::window(), self.mailbox.clone());
        let on = |name, handle| mailbox.listen(&window, name, handle);
        on("keydown", Self::key_down);
        on("keyup", Self::key_up);
        on("pointerdown", Self::pointer_down);
        on("pointermove", Self::pointer_move);
        on("pointerup", Self::pointer_up);
        on("pointercancel", Self::pointer_up);
        on("click", |shell, event| shell.run_command_of(event, "button"));
        on("change", |shell, event| shell.run_command_of(event, "input[type=file]"));
        on("input", |shell, event| shell.run_command_of(event, "input[type=range]"));
        on("submit", |shell, event| {
            event.prevent_default();
            shell.run_command_of(event, "form");
        });
        // A long press must not select, zoom or open a menu.
        for name in ["contextmenu", "touchstart"] {
            on(name, |_, event| {
                dom::around(event, "[data-hold], #view")
                    .iter()
                    .for_each(|_| event.prevent_default())
            });
        }
        on("close", |shell, _| shell.panel_closed());
        on("hashchange", |shell, _| shell.run(Command::Reload));
        on("resize", |shell, _| shell.adapt_to_screen());
        on("online", |shell, _| {
            shell.check_the_day();
            shell.sign_in();
        });
        on("pagehide", |shell, _| shell.bank());
        on("gamepadconnected", |shell, _| shell.devices.gamepad_seen = true);
        on("visibilitychange", |shell, _| shell.visibility_changed());
        on("blur", |shell, event| {
            if event.target().is_some_and(|target| target == *dom::window()) {
                shell.devices.tested_keys.clear();
                shell.interrupt();
            }
        });
        self.adapt_to_screen();
    }

    pub(super) fn adapt_to_screen(&mut self) {
        self.devices.calm = self.settings.is_on(Switch::Calm);
        self.size = self.canvas.fit();
    }

    fn visibility_changed(&mut self) {
        if dom::document().hidden() {
            self.interrupt();
            // A phone may close a hidden page without another word.
            return self.bank();
        }
        self.check_the_day();
    }

    /// Asks the server for the time, and moves on if the day has.
    pub(super) fn check_the_day(&mut self) {
        self.mailbox.after(clock::synchronise(), |shell, up_to_date| {
            // A paused run can still reach its board for an hour after its day.
            let board_closed = shell
                .link
                .level
                .day()
                .is_some_and(|day| clock::unix_seconds() >= dayseed_api::board_closes_at(day));
            if board_closed
                || !matches!(shell.phase, Phase::Paused | Phase::Playing | Phase::Countdown { .. })
            {
                shell.follow_the_day();
            }
            shell.refresh_countdown();
            if !up_to_date {
                notice::ask_to_reload();
            }
        });
    }

    /// Whether presses go to the game, and not to a menu.
    fn is_in_play(&self) -> bool {
        self.panel.is_none()
            && matches!(self.phase, Phase::Ready | Phase::Playing | Phase::Countdown { .. })
    }

    fn is_settling(&self) -> bool {
        matches!(self.phase, Phase::Over { since } if clock::milliseconds() < since + SETTLE_MS)
    }

    fn run_command_of(&mut self, event: &Event, tag: &str) {
        self.sound.wake(&self.settings);
        if let Some(command) = Command::of(event, tag).filter(|_| !self.is_settling()) {
            self.run(command);
        }
    }

    fn press(&mut self, source: Source, actions: Held, at: f64) {
        if self.controls.any(actions, Role::Pause) {
            return self.run(match self.phase {
                Phase::Playing | Phase::Countdown { .. } => Command::Pause,
                Phase::Paused => Command::Resume,
                _ => Command::Title,
            });
        }
        if self.controls.any(actions, Role::Restart) {
            return self.run(Command::Play);
        }
        if self.controls.any(actions, Role::Look) {
            return self.point_out(None);
        }
        if self.is_in_play() && actions != Held::default() {
            self.controls.press(source, actions);
            match self.phase {
                Phase::Ready => self.begin(at),
                _ => self.ticker.change(at, self.controls.held()),
            }
        }
    }

    fn release(&mut self, source: &Source, at: f64) {
        if self.controls.is_down(source) {
            self.controls.release(source);
            self.ticker.change(at, self.controls.held());
        }
    }

    fn key_down(&mut self, event: &Event) {
        // Autofill sends `keydown` events that have no key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        self.sound.wake(&self.settings);
        if self.panel == Some(Panel::Keys) {
            return self.key_in_keys_panel(key);
        }
        let is_shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
        if is_shortcut || self.panel.is_some() {
            return;
        }
        let source = Source::Key(key.code());
        let actions = self.controls.meaning(&source, &self.settings);
        let confirms = !self.is_in_play() && matches!(key.code().as_str(), "Space" | "Enter");
        if confirms
            && (key.repeat() || dom::around(event, "input, :is(a, button):not(.main)").is_none())
        {
            // A key still held from the run must not press a button.
            event.prevent_default();
            if !key.repeat() {
                dom::find::<HtmlElement>("#screen .main").inspect(|main| main.click());
            }
        } else if self.is_in_play() && actions != Held::default() {
            event.prevent_default();
        }
        // A repeat counts only for a key that was held through a pause.
        let rejoins = self.phase != Phase::Ready
            && !self.controls.is_down(&source)
            && self.is_held_in_play(actions);
        if !confirms && (!key.repeat() || rejoins) {
            self.press(source, actions, event.time_stamp());
        }
    }

    fn is_held_in_play(&self, actions: Held) -> bool {
        self.controls.any(actions, Role::Press) || self.controls.any(actions, Role::Hold)
    }

    fn key_in_keys_panel(&mut self, key: &KeyboardEvent) {
        let code = key.code();
        if let Some(action) = self.devices.rebinding.take() {
            key.prevent_default();
            // The others belong to the browser's shortcuts.
            let is_modifier = key.ctrl_key() || key.alt_key() || key.meta_key();
            if !is_modifier && !matches!(code.as_str(), "Escape" | "Tab" | "") {
                self.settings
                    .change(|settings| S::ACTIONS[action].rebind(&code, S::ACTIONS, settings));
            }
            self.render_panel();
        } else if !self.devices.tested_keys.contains(&code) {
            self.devices.tested_keys.push(code);
            self.show_tested_keys();
        }
    }

    fn key_up(&mut self, event: &Event) {
        let Some(code) = event.dyn_ref().map(KeyboardEvent::code) else { return };
        self.devices.tested_keys.retain(|tested| *tested != code);
        if self.panel == Some(Panel::Keys) {
            self.show_tested_keys();
        }
        self.release(&Source::Key(code), event.time_stamp());
    }

    fn show_tested_keys(&self) {
        dom::fill(
            "#tested-keys",
            &maud::html! { @for code in &self.devices.tested_keys { kbd { (keys::label(code)) } } },
        );
    }

    fn pointer_down(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        self.sound.wake(&self.settings);
        dom::flag("touched", pointer.pointer_type() == "touch");
        if let Some(action) = action_under(pointer) {
            self.press(Source::Pointer(pointer.pointer_id()), action, event.time_stamp());
        } else if dom::around(event, "#view").is_none() {
        } else if self.room().is_some() {
            self.point_out(Some(Point::new(pointer.offset_x().into(), pointer.offset_y().into())));
        } else if matches!(self.phase, Phase::Title | Phase::Over { .. }) && !self.is_settling() {
            self.run(Command::Play);
        }
    }

    /// A thumb slides from one control to the next. Sliding off them all changes nothing.
    fn pointer_move(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let source = Source::Pointer(pointer.pointer_id());
        if self.controls.is_down(&source)
            && let Some(action) =
                action_under(pointer).filter(|action| self.is_held_in_play(*action))
        {
            self.press(source, action, event.time_stamp());
        }
    }

    fn pointer_up(&mut self, event: &Event) {
        // For sound, a touch counts as a gesture only when it ends.
        self.sound.wake(&self.settings);
        self.release(
            &Source::Pointer(event.unchecked_ref::<PointerEvent>().pointer_id()),
            event.time_stamp(),
        );
    }

    pub(super) fn read_gamepads(&mut self, now: f64) {
        if !self.devices.gamepad_seen {
            return;
        }
        for (pad, button, down) in gamepad::changes(&mut self.devices.gamepad_buttons) {
            let source = Source::Button { pad, button };
            if !down {
                self.release(&source, now);
            } else if self.is_in_play() || (self.panel.is_none() && button == gamepad::START) {
                self.press(source.clone(), self.controls.meaning(&source, &self.settings), now);
            } else if button == gamepad::EAST {
                self.run(if self.panel.is_some() { Command::Close } else { Command::Title });
            } else {
                gamepad::steer_menu(
                    button,
                    if self.panel.is_some() { "#panel" } else { "#screen" },
                );
            }
        }
    }
}

fn action_under(pointer: &PointerEvent) -> Option<Held> {
    let under =
        dom::document().element_from_point(pointer.client_x() as f32, pointer.client_y() as f32)?;
    Some(Held(1 << dom::number_around(&under, "data-hold")?))
}
