//! Watching a plan, whether or not it reaches the dock.

use dayseed_art::{
    Palette, Picture, Size,
    tether::{Framing, Moment, PlayView},
};
use dayseed_core::Game;
use dayseed_tether::{Plan, State, Tether};

use crate::input::{Held, Ticker};

/// How long the end stays on show.
const LINGER_TICKS: usize = 180;
/// A longer gap between frames is not caught up on, in milliseconds.
const STALL_MS: f64 = 400.0;

pub struct Viewing {
    tether: Tether,
    plan: Plan,
    /// The state at each tick, with the step that led to it.
    ticks: Vec<(State, usize)>,
    /// The ticks shown so far, which go on a little past the end.
    shown: usize,
    view: PlayView,
    ticker: Ticker,
    last_frame_at: f64,
}

impl Viewing {
    pub fn new(tether: Tether, plan: Plan, palette: Palette, now: f64) -> Self {
        let mut ticks = vec![(tether.start(), 0)];
        plan.play_watching(tether.world(), |step, state| ticks.push((*state, step))).ok();
        let (view, ticker) = (PlayView::new(palette), Ticker::new(now, 1.0, Held::default()));
        Self { tether, plan, ticks, shown: 0, view, ticker, last_frame_at: now }
    }

    /// The number of the step being played, and the step as a level file would write it.
    pub fn step(&self) -> (usize, String) {
        let (_, step) = self.ticks[self.shown.min(self.ticks.len() - 1)];
        (step + 1, self.plan.steps()[step].to_string())
    }

    /// The picture at `now`; `None` once it is over.
    pub fn frame(&mut self, now: f64, size: Size, calm: bool) -> Option<Picture> {
        let elapsed = now - std::mem::replace(&mut self.last_frame_at, now);
        if elapsed > STALL_MS {
            self.ticker = Ticker::new(now, 1.0, Held::default());
        }
        while self.ticker.next(now).is_some() {
            self.shown += 1;
            if let Some((state, _)) = self.ticks.get(self.shown) {
                self.view.ticked(&self.tether, state);
            }
        }
        let [before, state] = [self.shown.saturating_sub(1), self.shown]
            .map(|tick| &self.ticks[tick.min(self.ticks.len() - 1)].0);
        let moment = Moment {
            before,
            state,
            blend: self.ticker.blend(now),
            elapsed: elapsed.clamp(0.0, STALL_MS) / 1000.0,
            ghost: None,
            steered: None,
            clear: size.to_rect(),
            framing: Framing::Play,
            best: None,
            calm,
        };
        let mut picture = Picture::new(size);
        self.view.draw(&mut picture, &self.tether, &moment);
        (self.shown < self.ticks.len() + LINGER_TICKS).then_some(picture)
    }
}
