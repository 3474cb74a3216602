use std::sync::Arc;

use crate::{Game, Inputs, Status, TICKS_PER_SECOND};

/// Ticks between the states kept for seeking, and so the most that a seek back has to replay.
const KEYFRAME_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Plays recorded inputs, with seeking in both directions.
pub struct Playback<G: Game> {
    level: Arc<G>,
    inputs: Inputs,
    keyframes: Vec<G::State>,
    state: G::State,
    tick: u32,
}

impl<G: Game> Playback<G> {
    /// A playback before its first tick.
    pub fn new(level: Arc<G>, inputs: Inputs) -> Self {
        let state = level.start();
        Self { level, inputs, keyframes: vec![state.clone()], state, tick: 0 }
    }

    /// Plays one tick, unless the playback is at its end.
    pub fn advance(&mut self) {
        if self.is_over() {
            return;
        }
        self.level.step(&mut self.state, self.inputs.at(self.tick));
        self.tick += 1;
        if self.tick == self.keyframes.len() as u32 * KEYFRAME_TICKS {
            self.keyframes.push(self.state.clone());
        }
    }

    /// Goes to the state after `tick` ticks, or to the end if that comes first.
    pub fn seek(&mut self, tick: u32) {
        let keyframe = (tick / KEYFRAME_TICKS).min(self.keyframes.len() as u32 - 1);
        if !(keyframe * KEYFRAME_TICKS..=tick).contains(&self.tick) {
            self.tick = keyframe * KEYFRAME_TICKS;
            self.state = self.keyframes[keyframe as usize].clone();
        }
        while self.tick < tick && !self.is_over() {
            self.advance();
        }
    }

    /// Whether the inputs or the game have ended.
    pub fn is_over(&self) -> bool {
        self.tick >= self.inputs.ticks() || self.level.status(&self.state) != Status::Playing
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The state after [`tick`](Self::tick) ticks.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The inputs being played.
    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }
}
