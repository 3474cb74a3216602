//! The ways from one phase to the next.

use dayseed_core::{Playback, Run};

use super::{Attempt, Feed, Phase, Shell};
use crate::{browser::clock, input::Ticker, scene::Scene};

/// Slow mode's share of full speed.
const SLOW_SPEED: f64 = 0.6;
/// Each of the three beats before play resumes, in milliseconds.
pub const BEAT_MS: f64 = 500.0;

impl<S: Scene> Shell<S> {
    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.render();
    }

    /// Takes ticks from `feed` from now on.
    pub(super) fn switch_to(&mut self, feed: Feed<S::Game>) {
        self.bank();
        self.before = feed.state().clone();
        self.feed = feed;
        self.scene.reset();
        self.restart_ticker(clock::milliseconds(), 1.0);
    }

    pub(super) fn restart_ticker(&mut self, now: f64, speed: f64) {
        self.ticker = Ticker::new(now, speed, self.controls.held());
    }

    pub(super) fn show_title(&mut self) {
        self.switch_to(Feed::Recorded(Playback::new(self.level.clone(), S::demo(&self.level))));
        self.practice = None;
        self.enter(Phase::Title);
    }

    pub(super) fn get_ready(&mut self) {
        self.follow_the_day();
        self.switch_to(Feed::Live(Run::starting_in(self.start(), self.level.clone())));
        self.attempt = Attempt::default();
        self.controls.reset(&self.settings);
        self.enter(Phase::Ready);
    }

    /// The first press. `at` is its time.
    pub(super) fn begin(&mut self, at: f64) {
        self.attempt.on_the_day = self.is_today();
        self.play_from(at);
        let on_the_day = self.attempt.on_the_day;
        self.record = self.slot().update(|record| {
            record.runs += 1;
            record.on_the_day |= on_the_day;
        });
    }

    pub(super) fn play_from(&mut self, at: f64) {
        self.attempt.slowed |= self.settings.slow;
        self.restart_ticker(at, if self.settings.slow { SLOW_SPEED } else { 1.0 });
        self.enter(Phase::Playing);
    }

    /// Stops whatever is moving, and lets go of every input.
    pub(super) fn pause(&mut self) {
        self.controls.reset(&self.settings);
        match self.phase {
            Phase::Playing | Phase::Countdown { .. } => self.enter(Phase::Paused),
            Phase::Watching { playing: true, speed } => {
                self.enter(Phase::Watching { playing: false, speed })
            }
            _ => {}
        }
    }

    pub(super) fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.enter(Phase::Countdown { until: clock::milliseconds() + 3.0 * BEAT_MS });
        }
    }
}
