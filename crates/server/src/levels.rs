//! Levels that the server has built, and the ghosts and cards derived from runs of them.

use std::{
    sync::{Arc, OnceLock},
    thread::available_parallelism,
};

use axum::body::Bytes;
use dayseed_art::CardFacts;
use dayseed_core::{Inputs, LevelId, Replay, Ruleset};
use dayseed_games::{Games, Level};
use quick_cache::{Weighter, sync::Cache};

use crate::{
    failure::Answer,
    secrets::{self, Hash},
    workers::Workers,
};

/// Today's and yesterday's levels of each game, and the seeds that are going round.
const CACHED_LEVELS: usize = 64;
/// A few hundred cards, or thousands of ghosts.
const CACHED_BYTES: u64 = 32 << 20;
/// Replays that may wait for each thread: a fraction of a second of ordinary runs.
const REPLAY_QUEUE: usize = 256;
/// Cards that may wait for each thread: a few seconds of drawing.
const CARD_QUEUE: usize = 32;

pub struct Built {
    pub level: Arc<dyn Level>,
    witness: OnceLock<Option<Inputs>>,
}

impl Built {
    /// Whether `inputs` press and release exactly when the level's own proof does.
    pub fn is_witness(&self, inputs: &Inputs) -> bool {
        let witness = self.witness.get_or_init(|| self.level.proof().ok());
        witness.as_ref().is_some_and(|witness| witness.changes() == inputs.changes())
    }
}

#[derive(Clone)]
struct ByLength;

impl Weighter<Hash, Bytes> for ByLength {
    fn weight(&self, key: &Hash, bytes: &Bytes) -> u64 {
        (4 * key.len() + bytes.len()) as u64
    }
}

type LevelCache = Cache<(&'static str, LevelId, Ruleset), Arc<Built>>;

pub struct Levels {
    games: Games,
    built: Arc<LevelCache>,
    /// Keyed by everything that they are made from, so nothing here can be out of date.
    derived: Cache<Hash, Bytes, ByLength>,
    replayers: Workers,
    /// Apart from the replayers, so that a crawler fetching cards cannot hold up scores.
    painters: Workers,
}

impl Levels {
    pub fn new(games: Games) -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        let painters = cores.div_ceil(2);
        Self {
            games,
            built: Cache::new(CACHED_LEVELS).into(),
            derived: Cache::with_weighter(1024, CACHED_BYTES, ByLength),
            replayers: Workers::new(cores, cores * REPLAY_QUEUE),
            painters: Workers::new(painters, painters * CARD_QUEUE),
        }
    }

    /// Gives `job` a replay and its level, off the async threads.
    pub async fn replay<T: Send + 'static>(
        &self,
        replay: Replay,
        job: impl FnOnce(&Built, Replay) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.on(&self.replayers, replay, job).await
    }

    async fn on<T: Send + 'static>(
        &self,
        workers: &Workers,
        replay: Replay,
        job: impl FnOnce(&Built, Replay) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (game, cache) = (self.games.named(&replay.game)?, self.built.clone());
        let work = move || {
            let key = (game.name, replay.level.clone(), replay.ruleset);
            let built = cache.get_or_insert_with(&key, || {
                let level = game.load(&replay.level, replay.ruleset);
                level.map(|level| Arc::new(Built { level, witness: OnceLock::new() }))
            })?;
            job(&built, replay)
        };
        workers.run(work).await
    }

    pub async fn ghost(&self, file: &[u8]) -> Answer<Bytes> {
        let derive = async {
            let trace = |built: &Built, run: Replay| Ok(built.level.ghost(&run.inputs)?.into());
            self.replay(Replay::decode(file)?, trace).await
        };
        self.derived.get_or_insert_async(&secrets::hash(file), derive).await
    }

    /// A run's card as a PNG file. `best` is the replay of the player's better run, if any.
    pub async fn card(
        &self,
        file: &[u8],
        best: Option<Vec<u8>>,
        names: String,
        address: String,
    ) -> Answer<Bytes> {
        let parts = [file, best.as_deref().unwrap_or_default(), names.as_bytes()];
        let key = secrets::hash(parts.map(secrets::hash).concat());
        let draw = move |built: &Built, run: Replay| {
            let best = best.as_deref().map(Replay::decode).transpose()?.map(|best| best.inputs);
            let facts = CardFacts { address: &address, names: &names, best: best.as_ref() };
            let score = built.level.verify(&run.inputs)?.score;
            Ok(built.level.draw_card(&run, score, &facts).to_png().into())
        };
        let derive = async { self.on(&self.painters, Replay::decode(file)?, draw).await };
        self.derived.get_or_insert_async(&key, derive).await
    }
}
