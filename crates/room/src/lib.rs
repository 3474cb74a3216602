//! Two people play one run over a network, and it feels local.
//!
//! Each [`Session`] plays its own input at once and guesses the partner's. When the real input comes
//! it [rolls back](Rollback). The relay's [`Room`] never simulates: it passes inputs on, and keeps
//! them, so that a player who drops out or reloads gets the whole run back.
//!
//! Nothing here does any input or output. The caller carries [`Up`] and [`Down`] messages over any
//! ordered, reliable connection.

#![deny(missing_docs)]

mod message;
mod relay;
mod rollback;
mod session;

pub use message::{Batch, Down, Message, Person, Refusal, Round, Seat, Up, Version};
pub use relay::Room;
pub use rollback::Rollback;
pub use session::{News, Session};
