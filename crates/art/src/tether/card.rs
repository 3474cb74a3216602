//! The card: the whole course as a strip, with both cores' paths and the time at each checkpoint.

use dayseed_core::{Game, Replay, verify_watching};
use dayseed_tether::{Event, ROWS, Side, State, Tether};
use kurbo::{Affine, Point, Rect};

use super::{Medal, course::still, lead_text, pair::COLORS, point, time_text};
use crate::{
    Align, Card, CardFacts, Palette, Picture, Shape,
    palette::{LEAF, LIGHT},
};

/// The band under the course that holds the splits, in pixels.
const SPLITS_HEIGHT: f64 = 44.0;
/// A path has at most about this many points, however long the run.
const PATH_POINTS: u32 = 1_500;
/// Splits nearer than this to the one after them are left out, in pixels.
const SPLIT_ROOM: f64 = 96.0;

impl Card for Tether {
    fn score_text(score: u32) -> String {
        time_text(score)
    }

    fn draw_run(
        &self,
        picture: &mut Picture,
        area: Rect,
        replay: &Replay,
        facts: &CardFacts,
    ) -> String {
        let palette = Palette::of(&replay.level);
        let (end, paths) = follow(self, replay);
        let best = facts.best.and_then(|best| dayseed_core::verify(self, best).ok());
        let best = best.map(|best| best.state).filter(|best| best.tick() < end.tick());

        let (columns, rows) = (self.map().width() as f64, ROWS as f64);
        let room = area.height() - SPLITS_HEIGHT;
        let scale = (area.width() / (columns + 2.0)).min(room / (rows + 0.5));
        let origin =
            Point::new(area.center().x - columns * scale / 2.0, area.y0 + room - rows * scale);
        let view = Rect::new(-0.5, -0.5, columns + 0.5, rows);
        picture.clipped(Affine::scale(scale).then_translate(origin.to_vec2()), view, |p| {
            still(p, self, &end, &palette, view);
            for (side, path) in paths {
                p.stroke(Shape::Line(path), COLORS[side.index()].0.faded(0.9), 2.0 / scale);
            }
        });

        let mut taken = f64::MAX;
        for (index, checkpoint) in self.map().checkpoints().iter().enumerate().rev() {
            let at = origin + (checkpoint.cell.centre().x * scale, rows * scale);
            let Some(split) = end.split(index).filter(|_| at.x < taken) else { continue };
            taken = at.x - SPLIT_ROOM;
            picture.stroke(Shape::line([at - (0.0, 12.0), at + (0.0, 6.0)]), LEAF, 2.0);
            picture.letters(&time_text(split), at + (0.0, 32.0), 16.0, Align::Middle, LIGHT);
            if let Some(best) = best.and_then(|best| best.split(index)) {
                picture.letters(
                    &lead_text(split, best),
                    at + (0.0, 52.0),
                    11.0,
                    Align::Middle,
                    palette.rim,
                );
            }
        }
        let Some(par) = self.par_ticks() else { return String::new() };
        if let Some(medal) = Medal::of(end.tick(), par) {
            let beside = 150.0 + crate::lettering::width(&time_text(end.tick()), 100.0);
            medal.draw(picture, Point::new(beside, area.y0 - 100.0), 40.0);
        }
        format!("PAR {}  {}", time_text(par), lead_text(end.tick(), par))
    }
}

/// The last state of a run, and each core's path since the start or a return to a checkpoint.
fn follow(tether: &Tether, replay: &Replay) -> (State, Vec<(Side, Vec<Point>)>) {
    let every = (replay.inputs.ticks() / PATH_POINTS).max(4);
    let mut paths: Vec<(Side, Vec<Point>)> = Vec::new();
    let outcome = verify_watching(tether, &replay.inputs, |state| {
        if paths.is_empty() || state.events().contains(&Event::Respawn) {
            paths.retain(|(_, path)| path.len() > 1);
            paths.extend(Side::BOTH.map(|side| (side, Vec::new())));
        }
        if state.tick().is_multiple_of(every) {
            for (side, path) in paths.iter_mut().rev().take(2) {
                path.push(point(state.core(*side).position()));
            }
        }
    });
    (outcome.map_or_else(|_| tether.start(), |outcome| outcome.state), paths)
}
