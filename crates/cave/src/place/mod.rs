//! Where objects go. Placement depends on the day and on the object's own position, nothing else.
//!
//! Each kind first makes candidates from its own stream. They then yield in a fixed order:
//! boulders, cannons, stalactites, apex mines, mines, coins. A candidate yields to the candidates of
//! earlier kinds, whether or not those are kept, so no chain of causes reaches past a fixed distance.

mod coins;
mod hazards;
mod slots;

use std::ops::Range;

use dayseed_core::math::blend;
use slots::Slots;

use crate::{Body, Cave, OBJECT_REACH, Object, Params, Point, Rules, params::Salt};

/// The least air between a mine or a coin and another object.
const BREATHING_ROOM: f64 = 6.0;
/// The furthest that an object lies from its slot.
const MAX_SHIFT: f64 = 100.0;
/// Turns a distance from the guide into a height, at the steepest that the guide runs (0.5).
const GUIDE_SLANT: f64 = 1.12;

/// The slots of every kind.
pub(crate) struct Layout {
    boulders: Slots,
    cannons: Slots,
    stalactites: Slots,
    mines: Slots,
    coins: Slots,
}

impl Layout {
    pub fn new(params: &Params, rules: &Rules) -> Self {
        let Rules { ramps, stalactites, mines, cannons, coins, deep, .. } = rules;
        let mix = rules.mix(params.archetype);
        let narrowest = ramps.hall_end + ramps.narrowing_length;
        Self {
            boulders: Slots::new(Salt::Boulders, deep.from, deep.from, |_| rules.boulders.spacing),
            cannons: Slots::new(Salt::Cannons, cannons.from, narrowest, |x| {
                mix.cannons * blend(cannons.spacing_start, cannons.spacing_end, ramps.narrowing(x))
            }),
            stalactites: Slots::ramped(
                Salt::Stalactites,
                stalactites.from,
                ramps,
                [stalactites.spacing_start, stalactites.spacing_opening, stalactites.spacing_late],
                mix.stalactites,
            ),
            mines: Slots::ramped(
                Salt::Mines,
                mines.from,
                ramps,
                [mines.spacing_start, mines.spacing_opening, mines.spacing_late],
                mix.mines,
            ),
            coins: Slots::ramped(
                Salt::Coins,
                coins.from + coins.arc_length,
                ramps,
                [coins.spacing_start, coins.spacing_opening, coins.spacing_late],
                mix.coins,
            ),
        }
    }
}

/// The part of `sorted` that lies within `reach` of `x`.
fn within(sorted: &[Object], x: f64, reach: f64) -> impl Iterator<Item = &Object> {
    let first = sorted.partition_point(|object| object.x < x - reach);
    sorted[first..].iter().take_while(move |object| object.x <= x + reach)
}

/// Whether a disc would touch any of `hazards`, wherever in their motion they are.
fn crowds(hazards: &[Object], centre: Point, radius: f64) -> bool {
    let room = radius + BREATHING_ROOM;
    within(hazards, centre.x, OBJECT_REACH + room).any(|hazard| {
        hazard.may_reach(centre, room)
            && (matches!(hazard.body, Body::Mine(_) | Body::Cannon(_))
                || hazard.distance(centre, 0.0) < room)
    })
}

impl Cave {
    /// Works out the objects in `window`, in order of `x`.
    pub(crate) fn place(&self, window: Range<f64>) -> Vec<Object> {
        let widened = |by: f64| window.start - by..window.end + by;
        let rules = &self.rules;
        let near = widened(
            MAX_SHIFT + OBJECT_REACH + BREATHING_ROOM + rules.mines.bob + rules.mines.radius,
        );
        let far =
            widened(OBJECT_REACH * 2.0 + rules.boulders.elbow_room.max(rules.cannons.elbow_room));

        let boulders = self.boulders(&far);
        let cannons = self.cannons(&far);
        let stalactites = self.stalactites(&near);
        let apex_mines = self.apex_mines(&near);
        let mines = self.mines(&near);

        let beside = |set_pieces: &[Object], room: f64, object: &Object| {
            set_pieces.iter().any(|piece| (piece.x - object.x).abs() < room)
        };
        let by_boulder = |object: &Object| beside(&boulders, rules.boulders.elbow_room, object);
        let in_the_open = |object: &&Object| {
            !by_boulder(object) && !beside(&cannons, rules.cannons.elbow_room, object)
        };
        let floats_free = |mine: &&Object| {
            let (centre, reach) =
                (Point { x: mine.x, y: mine.y }, rules.mines.radius + rules.mines.bob);
            !crowds(&stalactites, centre, reach)
        };
        let apart = |mine: &&Object| !beside(&apex_mines, 4.0 * rules.mines.radius, mine);
        let coins = self.coins(&window, [&boulders, &cannons, &stalactites, &apex_mines, &mines]);

        let mut objects = Vec::with_capacity(stalactites.len() + mines.len() + coins.len() + 8);
        objects.extend(&boulders);
        objects.extend(cannons.iter().filter(|cannon| !by_boulder(cannon)));
        objects.extend(stalactites.iter().filter(in_the_open));
        objects.extend(apex_mines.iter().filter(in_the_open).filter(floats_free));
        objects.extend(mines.iter().filter(in_the_open).filter(floats_free).filter(apart));
        objects.extend(coins);
        objects.retain(|object: &Object| window.contains(&object.x));
        objects.sort_by(|a, b| a.x.total_cmp(&b.x));
        objects
    }
}
