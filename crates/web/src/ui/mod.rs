//! The parts that screens are made of.

mod command;
mod icons;
pub mod keys;
pub mod notice;
mod widgets;

pub use command::{BoardView, Command, Panel, RoomCommand};
pub use icons::Icon;
pub use widgets::*;
