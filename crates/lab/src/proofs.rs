//! Proves many levels at once.

use std::time::Instant;

use dayseed_core::{Game, Inputs, LevelError, LevelId, Status, Unproven, verify};
use rayon::prelude::*;
use serde::Serialize;

/// What a batch of proofs found.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Proofs {
    /// How many levels were tried.
    pub total: usize,
    /// How many have a witness that the ordinary verifier accepts.
    pub proven: usize,
    /// The mean time to build a level and find its witness, in milliseconds.
    pub mean_ms: f64,
    /// The longest such time.
    pub max_ms: f64,
    /// The other levels, in order.
    pub failures: Vec<Failure>,
}

/// A level that was not proven.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Failure {
    /// Its name.
    pub level: String,
    /// Where the proof gave out.
    pub reason: String,
}

/// Builds each of `levels`, finds its witness with `prove` (usually [`Game::witness`]) and replays
/// that with the ordinary verifier. `done` is called after each level.
pub fn prove_all<G: Game>(
    levels: &[LevelId],
    build: impl Fn(&LevelId) -> Result<G, LevelError> + Sync,
    prove: impl Fn(&G) -> Result<Inputs, Unproven> + Sync,
    done: impl Fn() + Sync,
) -> Proofs {
    let attempt = |id: &LevelId| {
        let began = Instant::now();
        let found = build(id).map_err(|error| Unproven(error.0));
        let found = found.and_then(|level| Ok((prove(&level)?, level)));
        let ms = began.elapsed().as_secs_f64() * 1000.0;
        let failure = found.and_then(|(witness, level)| check(&level, &witness)).err();
        done();
        (ms, failure.map(|why| Failure { level: id.to_string(), reason: why.0 }))
    };
    let (times, failures): (Vec<f64>, Vec<_>) = levels.par_iter().map(attempt).unzip();
    let failures: Vec<Failure> = failures.into_iter().flatten().collect();
    Proofs {
        total: levels.len(),
        proven: levels.len() - failures.len(),
        mean_ms: times.iter().sum::<f64>() / times.len().max(1) as f64,
        max_ms: times.into_iter().fold(0.0, f64::max),
        failures,
    }
}

fn check<G: Game>(level: &G, witness: &Inputs) -> Result<(), Unproven> {
    match verify(level, witness) {
        Ok(outcome) if level.status(&outcome.state) == Status::Lost => {
            Err(Unproven(format!("the witness loses at tick {}", witness.ticks())))
        }
        Ok(_) => Ok(()),
        Err(error) => Err(Unproven(format!("the verifier refuses the witness: {error}"))),
    }
}
