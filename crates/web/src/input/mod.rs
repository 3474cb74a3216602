//! From keys, fingers and gamepads to one set of held actions a tick.

mod actions;
mod ticker;

pub use actions::{Action, Controls, Held, Role, Source};
pub use ticker::Ticker;
