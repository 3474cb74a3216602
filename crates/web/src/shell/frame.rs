//! One frame: play the ticks that are due, then paint.

use dayseed_art::Picture;
use dayseed_core::Digest;

use super::{Feed, Phase, Shell, phases::BEAT_MS};
use crate::{
    browser::{clock, dom},
    scene::{Frame, Scene, Showing},
    sound, t,
    ui::{self, notice},
};

/// A longer gap between frames is not caught up on, because the player could not see it. It pauses.
const STALL_MS: f64 = 400.0;

impl<S: Scene> Shell<S> {
    pub(super) fn frame(&mut self, now: f64) {
        let elapsed = (now - self.last_frame_at).max(0.0);
        self.last_frame_at = now;
        if elapsed > STALL_MS {
            match self.phase {
                Phase::Title => self.restart_ticker(now, 1.0),
                // Held keys are kept, so that a slow device only slows the game down.
                _ if matches!(self.feed, Feed::Shared(_)) => self.ticker.wait_until(now),
                _ => self.pause(),
            }
        }
        self.read_gamepads(now);
        self.keep_time();
        self.watch_connection(now);
        match self.phase {
            Phase::Countdown { until } => self.count_down(until - now, now),
            Phase::Title if self.devices.calm => {}
            Phase::Playing if matches!(self.feed, Feed::Shared(_)) => {
                self.play_shared_ticks(now, elapsed.min(STALL_MS))
            }
            Phase::Title | Phase::Playing | Phase::Watching { playing: true, .. } => {
                self.play_due_ticks(now)
            }
            _ => {}
        }
        self.show_hint();
        if self.phase != Phase::Paused {
            self.paint(now, elapsed.min(STALL_MS) / 1000.0);
            if self.settings.music {
                self.sound.keep_playing(|| {
                    Digest::of(self.link.level.to_string().as_bytes()).finish_short()
                });
            }
        }
    }

    /// What needs doing once a second.
    pub(super) fn keep_time(&mut self) {
        let second = clock::unix_seconds();
        if second == self.last_second || self.phase == Phase::Playing {
            return;
        }
        let last = std::mem::replace(&mut self.last_second, second);
        if matches!(self.phase, Phase::Title | Phase::Ready) {
            self.follow_the_day();
        }
        if last != 0 && last / 60 != second / 60 {
            self.refresh_countdown();
        }
        notice::report_storage(&mut self.storage_trouble);
    }

    pub(super) fn refresh_countdown(&mut self) {
        self.countdown = ui::countdown();
        dom::set_text("#countdown", &self.countdown);
    }

    fn count_down(&mut self, left: f64, now: f64) {
        if left <= 0.0 {
            return self.play_from(now);
        }
        let beat = ((left / BEAT_MS) as u32 + 1).min(3).to_string();
        if dom::element("#beat").text_content().as_ref() != Some(&beat) {
            dom::set_text("#beat", &beat);
            self.sound.play(sound::TICK, &self.settings);
        }
    }

    fn play_due_ticks(&mut self, now: f64) {
        let (mut sounds, mut is_over) = (Vec::new(), false);
        while !is_over && let Some(held) = self.ticker.next(now) {
            self.before.clone_from(self.feed.state());
            is_over = match &mut self.feed {
                Feed::Live(run) => {
                    run.advance(self.scene.input(held, &self.level, run.state()));
                    run.is_over()
                }
                Feed::Recorded(playback) => {
                    playback.advance();
                    playback.is_over()
                }
                Feed::Shared(_) => return,
            };
            self.scene.ticked(&self.level, self.feed.state(), &mut sounds);
        }
        match self.phase {
            Phase::Title if is_over => self.seek(0),
            Phase::Title => {}
            Phase::Playing if is_over => self.finish(now),
            Phase::Watching { .. } if is_over => self.pause(),
            Phase::Watching { .. } => self.show_position(),
            _ => {}
        }
        if self.phase != Phase::Title {
            self.sound.play(&sounds, &self.settings);
        }
    }

    fn show_hint(&mut self) {
        let hint =
            if self.phase == Phase::Playing { self.scene.hint(&self.context()) } else { None };
        if std::mem::replace(&mut self.hint, hint) != hint {
            dom::set_text(
                "#hint",
                &hint.map(|(id, number)| t!(id, number = number)).unwrap_or_default(),
            );
        }
    }

    fn paint(&mut self, now: f64, elapsed: f64) {
        let (showing, moving) = match self.phase {
            Phase::Title => (Showing::Title, !self.devices.calm),
            Phase::Ready => (Showing::Ready, false),
            Phase::Playing => (Showing::Run, true),
            Phase::Paused | Phase::Countdown { .. } => (Showing::Run, false),
            Phase::Over { .. } => (Showing::Ending, false),
            Phase::Watching { playing, .. } => (Showing::Run, playing),
        };
        // A new best is its own ghost, which says nothing.
        let is_own_ghost = showing == Showing::Ending && self.attempt.is_best;
        let races =
            !matches!(self.feed, Feed::Recorded(_)) && self.practice.is_none() && !is_own_ghost;
        let rival = self
            .rival
            .as_ref()
            .filter(|rival| races && (self.settings.ghost || rival.name.is_some()));
        let frame = Frame {
            showing,
            level: &*self.level,
            before: &self.before,
            state: self.feed.state(),
            blend: if moving { self.ticker.blend(now) } else { 1.0 },
            elapsed,
            ghost: rival.map_or(&[], |rival| &rival.ghost),
            target: rival.map(|rival| rival.score),
            calm: self.devices.calm,
        };
        let mut picture = Picture::new(self.size);
        self.scene.draw(&frame, &mut picture);
        self.canvas.paint(&picture);
    }
}
