//! What becomes of a run: the record, the ghost and the board.

use dayseed_core::{Game, Players, Replay};

use super::{Feed, Phase, Rival, Shell, sharing::Sharing};
use crate::{boards::queue, browser::site, scene::Scene, sound};

impl<S: Scene> Shell<S> {
    pub(super) fn finish(&mut self, now: f64) {
        if let Feed::Live(run) = &self.feed {
            self.scene.ended(&self.level, self.start(), run.inputs());
        }
        let had_best = self.record.best.is_some();
        self.bank();
        if had_best && self.attempt.is_best {
            self.sound.play(sound::FANFARE, &self.settings);
        }
        self.sharing = Sharing::default();
        self.enter(Phase::Over { since: now });
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.attempt.slowed || self.scene.assisted()
    }

    /// Saves what the live run has achieved, whether it has ended or is being left.
    pub(super) fn bank(&mut self) {
        let Feed::Live(run) = &self.feed else { return };
        let ticks = run.inputs().ticks();
        if self.practice.is_some() || ticks <= self.attempt.banked {
            return;
        }
        let (slot, assisted) = (self.slot(), self.is_assisted());
        let score = self.level.score(run.state());
        let replay = Replay {
            players: if self.attempt.shared { Players::Two } else { self.scene.players() },
            assisted,
            ..Replay::new::<S::Game>(
                self.link.level.clone(),
                self.link.ruleset,
                run.inputs().clone(),
            )
        };
        let goals = self
            .scene
            .goals(&self.context())
            .iter()
            .rev()
            .fold(0, |met, goal| met << 1 | u8::from(goal.1));
        let mut is_best = false;
        self.record = slot.update(|record| {
            record.ticks = record.ticks.saturating_add(ticks - self.attempt.banked);
            record.reach = record.reach.max(S::reach(run.state()));
            record.goals |= goals;
            is_best = !assisted && score.is_some_and(|score| record.offer(score, S::Game::RANKING));
        });
        self.attempt.banked = ticks;
        self.attempt.is_best |= is_best;
        if is_best {
            slot.keep_replay(&replay);
            self.race_own_best();
        }
        // A partner's name shows on a run only once they have sent it too, so a shared run always goes.
        let is_claim = self.attempt.shared && !assisted && score.is_some();
        if (is_best || is_claim) && self.attempt.on_the_day && site::has_server() {
            if is_claim {
                queue::add_claim(&slot, &replay)
            } else {
                queue::add(&slot, &replay)
            }
            self.send_queue();
        }
        self.attempt.result = score.map(|score| (replay, score));
    }

    /// Makes the saved best run the rival, unless someone else's is.
    pub(super) fn race_own_best(&mut self) {
        if self.rival.as_ref().is_none_or(|rival| rival.name.is_none()) {
            self.rival = self.slot().best_replay().and_then(|replay| {
                let mut ghost = Vec::new();
                let trace = |state: &_| self.level.trace(state, &mut ghost);
                let score =
                    dayseed_core::verify_watching(&*self.level, &replay.inputs, trace).ok()?.score;
                Some(Rival { ghost, score, name: None })
            });
        }
    }
}
