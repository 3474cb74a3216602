use std::sync::Arc;

use dayseed_core::{Game, Input, Inputs, MAX_TICKS, Run, Status, TICKS_PER_SECOND};

use crate::Batch;

/// A run by two players whose inputs arrive at different times. A tick's input is both players'
/// buttons together.
///
/// It keeps two states: the run as far as both inputs are known, and a guess from there to the present
/// in which the partner goes on holding what they last held.
pub struct Rollback<G: Game> {
    own: Inputs,
    partner: Inputs,
    confirmed: Run<G>,
    guess: G::State,
}

impl<G: Game> Rollback<G> {
    /// The furthest that the guess runs ahead, in ticks: half a second, which covers a round trip of
    /// about 800 ms. Beyond it the game waits.
    pub const WINDOW: u32 = TICKS_PER_SECOND / 2;

    /// A run in which these inputs have been played so far.
    pub fn new(level: Arc<G>, own: Inputs, partner: Inputs) -> Self {
        let mut rollback = Self { own, partner, guess: level.start(), confirmed: Run::new(level) };
        rollback.guess_again();
        rollback
    }

    /// Whether the player's next tick can be played, rather than having to wait for the partner.
    pub fn can_advance(&self) -> bool {
        self.lead() < Self::WINDOW as i32
            && self.own.ticks() < MAX_TICKS
            && !self.confirmed.is_over()
    }

    /// Plays the player's next tick at once.
    pub fn advance(&mut self, input: Input) {
        self.own.push(input);
        self.step_guess(self.own.ticks() - 1);
        self.confirm();
    }

    /// Takes the partner's next ticks, unless they do not follow their last.
    #[must_use]
    pub fn receive(&mut self, batch: &Batch) -> bool {
        let changes = self.partner.changes().len();
        let follows = batch.append_to(&mut self.partner);
        if self.partner.changes().len() == changes {
            self.confirm()
        } else {
            self.guess_again()
        }
        follows
    }

    /// The present, as far as it can be guessed.
    pub fn state(&self) -> &G::State {
        &self.guess
    }

    /// The run as far as both players agree on it. Only this one can end.
    pub fn confirmed(&self) -> &Run<G> {
        &self.confirmed
    }

    /// The player's own inputs.
    pub fn own(&self) -> &Inputs {
        &self.own
    }

    /// How many ticks the partner's inputs cover.
    pub fn partner_ticks(&self) -> u32 {
        self.partner.ticks()
    }

    /// How many ticks the player is past the partner's last known one.
    pub fn lead(&self) -> i32 {
        self.own.ticks() as i32 - self.partner.ticks() as i32
    }

    /// Takes the guess as what happened, for a player who goes on without their partner.
    pub fn into_run(mut self) -> Run<G> {
        for tick in self.confirmed.inputs().ticks()..self.own.ticks() {
            self.confirmed.advance(self.input(tick));
        }
        self.confirmed
    }

    fn input(&self, tick: u32) -> Input {
        Input(self.own.at(tick).0 | self.partner.at(tick).0)
    }

    fn confirm(&mut self) {
        for tick in self.confirmed.inputs().ticks()..self.own.ticks().min(self.partner.ticks()) {
            self.confirmed.advance(self.input(tick));
        }
    }

    fn guess_again(&mut self) {
        self.confirm();
        self.guess.clone_from(self.confirmed.state());
        (self.confirmed.inputs().ticks()..self.own.ticks()).for_each(|tick| self.step_guess(tick));
    }

    fn step_guess(&mut self, tick: u32) {
        let (level, input) = (self.confirmed.level(), self.input(tick));
        if level.status(&self.guess) == Status::Playing {
            level.step(&mut self.guess, input.first(G::BUTTONS));
        }
    }
}
