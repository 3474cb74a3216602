//! What a game provides so that modelled players can measure it.

use crate::{Game, Input, Inputs, MAX_TICKS, Status, random::Stream};

/// A [`Game`] with modelled players, for the red team in `dayseed-lab`.
pub trait Piloted: Game {
    /// The kinds of modelled player, weakest first.
    const TIERS: &'static [Tier];
    /// Which of [`TIERS`](Self::TIERS) stands for most players.
    const TYPICAL: usize;
    /// The values of [`progress`](Self::progress) for which reports give the share that got there.
    /// About half of typical runs should reach the first, and few of the best tier's the last.
    const MILESTONES: &'static [u32];
    /// The sorts of level, if there are several. Each should be about as hard as the first.
    const ARCHETYPES: &'static [&'static str] = &[];

    /// A player's memory during one run.
    type Pilot;

    /// A player of one of the [`TIERS`](Self::TIERS), whose mistakes come from `luck`.
    fn pilot(&self, tier: usize, luck: Stream) -> Self::Pilot;

    /// What the player presses on the next tick.
    fn steer(&self, pilot: &mut Self::Pilot, state: &Self::State) -> Input;

    /// How far a run has got, from 0 upward.
    fn progress(&self, state: &Self::State) -> f64;

    /// A word for what ended a run.
    fn ending(&self, state: &Self::State) -> &'static str;

    /// The content that a run has to get some way to meet, in the same order for every level.
    fn features(&self) -> Vec<Feature> {
        Vec::new()
    }

    /// Which of the [`ARCHETYPES`](Self::ARCHETYPES) this level is.
    fn archetype(&self) -> usize {
        0
    }

    /// How many of each kind of thing a second a player meets between two values of progress, in
    /// the same order for every level.
    fn delivered(&self, _from: f64, _to: f64) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// The share of a run's score that is bonus, in a game that has one.
    fn bonus_share(&self, _state: &Self::State) -> Option<f64> {
        None
    }

    /// Plays one whole run, and gives its last state and what was pressed.
    fn play(&self, tier: usize, luck: Stream) -> (Self::State, Inputs) {
        let (mut pilot, mut state) = (self.pilot(tier, luck), self.start());
        let mut inputs = Inputs::default();
        while self.status(&state) == Status::Playing && inputs.ticks() < MAX_TICKS {
            let input = self.steer(&mut pilot, &state);
            self.step(&mut state, input);
            inputs.push(input);
        }
        (state, inputs)
    }
}

/// A kind of modelled player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tier {
    /// Its name in reports.
    pub name: &'static str,
    /// It is a mindless strategy that ought to do badly, and no model of a player.
    pub baseline: bool,
}

/// Some content of a level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Feature {
    /// Its name in reports.
    pub name: &'static str,
    /// The progress from which the rules allow it.
    pub gate: f64,
    /// The progress at which this level first shows it, if it does.
    pub first: Option<f64>,
    /// It is kept from most players on purpose.
    pub held_back: bool,
}
