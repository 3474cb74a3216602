//! Thin wrappers over the browser. Nothing in here knows about a game.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod dom;
pub mod files;
pub mod gamepad;
pub mod http;
pub mod mailbox;
pub mod site;
pub mod socket;
