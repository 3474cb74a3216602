//! Batch proofs, red-team runs and their reports, for any Dayseed game.
//!
//! [`prove_all`] needs only a [`Game`](dayseed_core::Game). [`red_team`] needs it to be
//! [`Piloted`](dayseed_core::Piloted), and gives a [`Report`] that can be serialised, summarised
//! as text or shown as one HTML page. Both use every core, and their results do not depend on how
//! many there are.

#![deny(missing_docs)]

mod format;
mod html;
mod proofs;
mod report;
mod runner;
mod stats;
mod summary;
mod targets;

pub use format::grouped;
pub use proofs::{Failure, Proofs, prove_all};
pub use report::{ArchetypeReport, Delivery, FeatureReport, Group, RealPlayers, Report};
pub use runner::{Plan, RealRun, red_team};
pub use targets::Target;
