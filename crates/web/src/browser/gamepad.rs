//! Gamepads in the standard layout. They send no events, so they are read every frame.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;

pub const SOUTH: u8 = 0;
pub const EAST: u8 = 1;
pub const WEST: u8 = 2;
pub const NORTH: u8 = 3;
pub const LEFT_SHOULDER: u8 = 4;
pub const RIGHT_SHOULDER: u8 = 5;
pub const LEFT_TRIGGER: u8 = 6;
pub const RIGHT_TRIGGER: u8 = 7;
pub const SELECT: u8 = 8;
pub const START: u8 = 9;
pub const UP: u8 = 12;
pub const DOWN: u8 = 13;
pub const LEFT: u8 = 14;
pub const RIGHT: u8 = 15;

/// How far the left stick must lean to count as the direction pad.
const LEAN: f64 = 0.5;

/// Each `(pad, button, is down)` that differs from `known`, which is brought up to date.
pub fn changes(known: &mut [u16; 2]) -> Vec<(u8, u8, bool)> {
    let now = read();
    let before = std::mem::replace(known, now);
    let is_down = |pads: [u16; 2], pad: u8, button: u8| pads[usize::from(pad)] >> button & 1 == 1;
    let all = (0..32).map(|index| (index / 16, index % 16));
    let changed =
        all.filter(|&(pad, button)| is_down(before, pad, button) != is_down(now, pad, button));
    changed.map(|(pad, button)| (pad, button, is_down(now, pad, button))).collect()
}

/// Lets the direction pad walk through the controls inside `area`, and the south button press one.
pub fn steer_menu(button: u8, area: &str) {
    let mut controls = dom::find_all(&format!("{area} :is(a, button, input):not(:disabled)"));
    controls.retain(|control| control.offset_width() > 0);
    let focused = controls.iter().position(|control| control.matches(":focus").unwrap_or_default());
    let next = match (button, focused) {
        (SOUTH, Some(focused)) => return controls[focused].click(),
        (UP | LEFT, Some(focused)) => (focused + controls.len() - 1) % controls.len(),
        (DOWN | RIGHT, Some(focused)) => (focused + 1) % controls.len(),
        _ => focused.unwrap_or_default(),
    };
    dom::flag("gamepad", true);
    controls.get(next).map(|control| control.focus());
}

/// The buttons down on the first two pads, one bit each.
fn read() -> [u16; 2] {
    let mut down = [0; 2];
    let pads = dom::window().navigator().get_gamepads().unwrap_or_default();
    for (down, pad) in down.iter_mut().zip(pads.iter().filter(|pad| !pad.is_null())) {
        let pad: Gamepad = pad.unchecked_into();
        for (index, button) in (0..16).zip(pad.buttons().iter()) {
            *down |= u16::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
        }
        let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or_default());
        for (lean, button) in [(-x, LEFT), (x, RIGHT), (-y, UP), (y, DOWN)] {
            *down |= u16::from(lean > LEAN) << button;
        }
    }
    down
}
