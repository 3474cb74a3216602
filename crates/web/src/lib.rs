//! Dayseed's browser client.
//!
//! The [`shell`] is written once: the tick loop, the screens, saves, boards and sharing. A game joins
//! it by implementing [`scene::Scene`], which says how it is controlled, drawn and heard.

pub mod boards;
pub mod browser;
pub mod cave;
pub mod editor;
pub mod home;
pub mod input;
pub mod link;
pub mod saves;
pub mod scene;
pub mod shell;
pub mod sound;
pub mod tether;
pub mod text;
pub mod ui;
