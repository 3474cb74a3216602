//! Batch proofs, red-team runs and their reports, for any Dayseed game.
