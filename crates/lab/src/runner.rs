//! Plays the red team's runs.

use std::collections::BTreeMap;

use dayseed_core::{
    Day, Feature, Inputs, Piloted, TICK_SECONDS,
    random::{Stream, mix},
    verify,
};
use rayon::prelude::*;

use crate::{Delivery, Report};

/// Into how many bands of depth the way to the last milestone is cut, to count what it delivers.
const BANDS: u32 = 31;
/// Over how many days those counts are averaged.
const COUNTED_DAYS: u32 = 64;

/// Which runs to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    /// The first day played.
    pub first_day: Day,
    /// How many runs, shared evenly among the tiers. Baselines play on top of these.
    pub runs: u32,
    /// The most days to spread them over. With no limit, each tier plays each day once.
    pub days: Option<u32>,
}

/// A run that a person played on a day's level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RealRun {
    /// The day.
    pub day: Day,
    /// What was pressed.
    pub inputs: Inputs,
}

/// How one run ended.
pub(crate) struct Finish {
    pub progress: f64,
    pub seconds: f64,
    pub score: Option<u32>,
    pub bonus_share: Option<f64>,
    pub ending: &'static str,
}

/// One level, and some runs on it.
pub(crate) struct Round {
    pub archetype: usize,
    pub features: Vec<Feature>,
    /// Each run with its tier; real runs are all of tier 0.
    pub finishes: Vec<(usize, Finish)>,
}

impl Round {
    fn new<G: Piloted>(level: &G, runs: impl Iterator<Item = (usize, G::State, u32)>) -> Self {
        let finish = |state: G::State, ticks: u32| Finish {
            progress: level.progress(&state),
            seconds: f64::from(ticks) * TICK_SECONDS,
            score: level.score(&state),
            bonus_share: level.bonus_share(&state),
            ending: level.ending(&state),
        };
        let finishes = runs.map(|(tier, state, ticks)| (tier, finish(state, ticks))).collect();
        Self { archetype: level.archetype(), features: level.features(), finishes }
    }
}

impl Plan {
    /// How many rounds there are, in each of which every tier plays once.
    pub fn rounds<G: Piloted>(&self) -> u32 {
        self.runs.div_ceil(modelled_tiers::<G>())
    }

    /// How many days are played: no more than the rounds, and none past the calendar's end.
    pub(crate) fn day_count<G: Piloted>(&self) -> u32 {
        let left = Day::MAX.since(self.first_day) as u32 + 1;
        self.days.unwrap_or(left).min(left).min(self.rounds::<G>()).max(1)
    }

    fn day<G: Piloted>(&self, round: u32) -> Day {
        self.first_day.plus((round % self.day_count::<G>()).into()).unwrap_or(Day::MAX)
    }
}

fn modelled_tiers<G: Piloted>() -> u32 {
    G::TIERS.iter().filter(|tier| !tier.baseline).count() as u32
}

/// Plays `plan` on the levels that `build` makes, and lays any `real` runs over the result. `done`
/// is called after each of the plan's [`rounds`](Plan::rounds).
pub fn red_team<G: Piloted>(
    plan: Plan,
    build: impl Fn(Day) -> G + Sync,
    real: &[RealRun],
    done: impl Fn() + Sync,
) -> Report {
    let play = |round: u32| {
        let day = plan.day::<G>(round);
        let level = build(day);
        let mut numbers = round * modelled_tiers::<G>()..;
        let tiers = (0..G::TIERS.len())
            .filter(|&tier| G::TIERS[tier].baseline || numbers.next() < Some(plan.runs));
        let runs = tiers.map(|tier| {
            let luck = mix(day.number() ^ mix(round * G::TIERS.len() as u32 + tier as u32));
            let (state, inputs) = level.play(tier, Stream::new(luck));
            (tier, state, inputs.ticks())
        });
        let round = Round::new(&level, runs);
        done();
        round
    };
    let rounds: Vec<Round> = (0..plan.rounds::<G>()).into_par_iter().map(play).collect();
    let delivered = deliveries(plan, &build);
    Report::new::<G>(plan, &rounds, delivered).with_real::<G>(&replay(real, &build), real.len())
}

/// Replays real runs, leaving out any that the verifier refuses.
fn replay<G: Piloted>(runs: &[RealRun], build: &(impl Fn(Day) -> G + Sync)) -> Vec<Round> {
    let mut days: BTreeMap<Day, Vec<&Inputs>> = BTreeMap::new();
    for run in runs {
        days.entry(run.day).or_default().push(&run.inputs);
    }
    let replay_day = |(day, runs): (Day, Vec<&Inputs>)| {
        let level = build(day);
        let valid = |inputs| Some((0, verify(&level, inputs).ok()?.state, inputs.ticks()));
        let runs: Vec<_> = runs.into_par_iter().filter_map(valid).collect();
        Round::new(&level, runs.into_iter())
    };
    days.into_iter().map(replay_day).collect()
}

fn deliveries<G: Piloted>(plan: Plan, build: &impl Fn(Day) -> G) -> Vec<Delivery> {
    let days = plan.day_count::<G>().min(COUNTED_DAYS);
    let band = f64::from(G::MILESTONES.last().copied().unwrap_or(0)) / f64::from(BANDS);
    let mut bands: Vec<Delivery> = (0..BANDS)
        .map(|index| f64::from(index) * band)
        .map(|from| Delivery { from, to: from + band, per_second: BTreeMap::new() })
        .collect();
    for level in (0..days).map(|round| build(plan.day::<G>(round))) {
        for band in &mut bands {
            for (kind, rate) in level.delivered(band.from, band.to) {
                *band.per_second.entry(kind).or_default() += rate / f64::from(days);
            }
        }
    }
    bands.retain(|band| !band.per_second.is_empty());
    bands
}
