use std::sync::Arc;

use crate::{Game, Input, Inputs, MAX_TICKS, Status};

/// A run in progress. It records each input that it steps with, so its replay cannot differ from it.
pub struct Run<G: Game> {
    level: Arc<G>,
    state: G::State,
    inputs: Inputs,
}

impl<G: Game> Clone for Run<G> {
    fn clone(&self) -> Self {
        Self { level: self.level.clone(), state: self.state.clone(), inputs: self.inputs.clone() }
    }
}

impl<G: Game> Run<G> {
    /// A run at the start of `level`.
    pub fn new(level: Arc<G>) -> Self {
        Self::starting_in(level.start(), level)
    }

    /// A run that begins part of the way through, for practice. Its inputs make no replay.
    pub fn starting_in(state: G::State, level: Arc<G>) -> Self {
        Self { level, state, inputs: Inputs::default() }
    }

    /// Plays one tick, unless the run is over. Buttons that the game does not have are dropped.
    pub fn advance(&mut self, input: Input) {
        if !self.is_over() {
            let input = input.first(G::BUTTONS);
            self.inputs.push(input);
            self.level.step(&mut self.state, input);
        }
    }

    /// Whether the game has ended or the time limit is reached.
    pub fn is_over(&self) -> bool {
        self.level.status(&self.state) != Status::Playing || self.inputs.ticks() >= MAX_TICKS
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<G> {
        &self.level
    }

    /// The state after the last tick.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The inputs so far.
    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }
}
