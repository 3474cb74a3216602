//! The core, through its public surface.

mod days;
mod replays;
mod runs;
mod seeds;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
