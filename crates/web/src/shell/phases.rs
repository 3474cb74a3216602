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
        if self.room().is_some() {
            return self.play_together();
        }
        self.follow_the_day();
        self.switch_to(Feed::Live(Run::starting_in(self.start(), self.level.clone())));
        self.attempt = Attempt::default();
        self.controls.reset(&self.settings);
        self.show_touch_controls();
        self.enter(Phase::Ready);
    }

    /// The first press. `at` is its time.
    pub(super) fn begin(&mut self, at: f64) {
        self.play_from(at);
        self.count_attempt(self.is_today());
    }

    pub(super) fn count_attempt(&mut self, on_the_day: bool) {
        self.attempt.on_the_day = on_the_day;
        self.record = self.slot().update(|record| {
            record.runs += 1;
            record.on_the_day |= on_the_day;
        });
    }

    pub(super) fn play_from(&mut self, at: f64) {
        let slow = self.settings.slow && self.room().is_none();
        self.attempt.slowed |= slow;
        self.restart_ticker(at, if slow { SLOW_SPEED } else { 1.0 });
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
            self.start_countdown();
        }
    }

    pub(super) fn start_countdown(&mut self) {
        self.show_touch_controls();
        self.enter(Phase::Countdown { until: clock::milliseconds() + 3.0 * BEAT_MS });
    }

    /// The player has looked away, or the page has stalled. With a partner the game goes on, and
    /// waits by itself if no ticks come from here.
    pub(super) fn interrupt(&mut self) {
        if matches!(self.feed, Feed::Shared(_)) {
            self.controls.reset(&self.settings);
            self.restart_ticker(clock::milliseconds(), 1.0);
        } else {
            self.pause();
        }
    }
}
