//! What the cores and the rope touch, and what comes of it.

use super::{Rope, collide::span};
use crate::{
    Cell, DeviceKind, DeviceState, Event, RADIUS, ROWS, Rect, Side, State, Tile, Vec2, World,
    geometry::{SHIFT, units},
    level::{bit, indices, row_bits},
};

/// Nothing further than this from a core's centre along either axis can touch it, in tiles.
const REACH: f64 = 0.56;
/// How far beyond its tile a plate or pad still feels a core's centre, in tiles.
const PLATE_REACH: f64 = 0.2;
/// A core that has fallen this far below the level is lost, in tiles.
const LOST_BELOW: f64 = 1.0;

impl World<'_> {
    /// The deadly part of the spikes in `cell`. A core dies when its circle touches it.
    pub fn spike_bounds(self, cell: Cell) -> Rect {
        let (tile, rules) = (Rect::around(&[cell]), self.rules);
        let (left, right) = (tile.left + rules.spike_inset, tile.right - rules.spike_inset);
        match self.map.tile(cell) {
            Tile::CeilingSpikes => {
                Rect { left, right, bottom: tile.top + rules.spike_height, ..tile }
            }
            _ => Rect { left, right, top: tile.bottom - rules.spike_height, ..tile },
        }
    }

    /// How the device at `index` of [`Map::devices`](crate::Map::devices) stands.
    pub fn device_state(self, state: &State, index: usize) -> DeviceState {
        let has = |devices: u64| devices & bit(index) != 0;
        let share = |of: u8| f64::from(state.timers[index]) / f64::from(of);
        let (active, timer) = match self.map.devices()[index].kind {
            DeviceKind::Plate | DeviceKind::Pad => (has(state.pressed), 0.0),
            DeviceKind::Gate => (has(state.open), share(self.rules.gate_ticks)),
            DeviceKind::Door => (has(state.open), share(self.rules.pad_ticks)),
            DeviceKind::Key | DeviceKind::Crystal => (has(state.open), 0.0),
            DeviceKind::Blade => (state.tension() >= self.rules.taut, 0.0),
            DeviceKind::Draught => (state.rope.cut, 0.0),
            DeviceKind::Membrane => (has(state.cores[0].touching | state.cores[1].touching), 0.0),
        };
        DeviceState { active, timer }
    }

    /// Finds what a core that has moved is touching now.
    #[inline]
    pub(super) fn sense(self, state: &mut State, side: Side) {
        let at = state.core(side).at;
        let near = |at: i32| ((at - units(REACH)) >> SHIFT, (at + units(REACH)) >> SHIFT);
        let ((left, right), (top, bottom)) = (near(at.x), near(at.y));
        let rows = row_bits(top, bottom);
        let (mut touching, mut dies) = (0, at.y > units(ROWS as f64 + LOST_BELOW));
        for x in left..=right {
            let strip = self.map.strip(x);
            if strip.sensed & rows == 0 {
                continue;
            }
            if strip.beam & 2 << (at.y >> SHIFT) != 0 {
                if (state.cores[0].crossed | state.cores[1].crossed) >> strip.checkpoint & 1 == 0 {
                    state.open_at_beam = state.open;
                }
                state.cores[side.index()].crossed |= 1 << strip.checkpoint;
            }
            for row in indices((strip.sensed & rows).into()) {
                let cell = Cell { x: x as i16, y: row as i16 - 1 };
                if self.touches(state, side, cell) {
                    match self.map.device_at(cell) {
                        Some(device) => touching |= bit(device),
                        None => dies = true,
                    }
                }
            }
        }
        let before = std::mem::replace(&mut state.cores[side.index()].touching, touching);
        for membrane in indices(touching & !before & self.map.all(DeviceKind::Membrane)) {
            state.note(Event::Pierce(side, membrane as u8));
        }
        if dies && state.dying == 0 {
            state.dying = self.rules.death_ticks;
            state.deaths += 1;
            state.note(Event::Death(side));
        }
    }

    fn touches(self, state: &State, side: Side, cell: Cell) -> bool {
        let core = state.core(side);
        let (centre, offset) = (core.position(), core.position() - cell.centre());
        let covers = |at: i32, tile: i16| (span(at).0..=span(at).1).contains(&tile.into());
        match self.map.tile(cell) {
            Tile::Spikes | Tile::CeilingSpikes => {
                let Rect { left, top, right, bottom } = self.spike_bounds(cell);
                let nearest =
                    Vec2 { x: centre.x.clamp(left, right), y: centre.y.clamp(top, bottom) };
                (centre - nearest).length() < RADIUS
            }
            Tile::Plate | Tile::Pad => {
                core.grounded && core.at.cell().y == cell.y && offset.x.abs() <= 0.5 + PLATE_REACH
            }
            Tile::Draught => core.at.cell() == cell,
            Tile::Key | Tile::Gate | Tile::Membrane => {
                covers(core.at.x, cell.x) && covers(core.at.y, cell.y)
            }
            _ => false,
        }
    }

    pub(super) fn work_devices(self, state: &mut State) {
        let open = state.open;
        let touching = state.cores[0].touching | state.cores[1].touching;
        if touching | state.pressed | state.counting != 0 {
            self.work_switches(state, touching);
        }
        if state.tension() >= self.rules.taut {
            self.shatter(state);
            self.cut(state);
        }
        if state.rope.cut {
            self.lift_or_rejoin(state);
        }
        if state.open != open {
            self.recheck_floors(state);
        }
        if state.dying == 0 {
            self.arrive(state);
        }
    }

    /// Plates, pads and keys, and the gates and doors that they open.
    fn work_switches(self, state: &mut State, touching: u64) {
        let map = self.map;
        let pressed = touching & (map.all(DeviceKind::Plate) | map.all(DeviceKind::Pad));
        for index in indices(pressed ^ state.pressed) {
            let event = if pressed & bit(index) != 0 { Event::Press } else { Event::Release };
            state.note(event(index as u8));
        }
        let taken = touching & map.all(DeviceKind::Key) & !state.open;
        for key in indices(taken) {
            state.note(Event::Key(key as u8));
        }
        let stirred =
            indices(pressed | state.pressed | taken).filter_map(|i| map.devices()[i].opens);
        let stirred = stirred.fold(state.counting, |all, index| all | bit(index));
        (state.pressed, state.counting) = (pressed, 0);
        state.open |= taken;
        for index in indices(stirred) {
            let (device, was_open) = (&map.devices()[index], state.open & bit(index) != 0);
            let timer = &mut state.timers[index];
            let (is_open, is_counting) = if device.kind == DeviceKind::Gate {
                let held = device.openers & pressed != 0;
                *timer = if held { self.rules.gate_ticks } else { timer.saturating_sub(1) };
                (*timer > 0, *timer > 0 && !held)
            } else {
                let ready = !was_open && device.openers & !(pressed | state.open) == 0;
                *timer = if ready { *timer + 1 } else { 0 };
                let has_pads = device.openers & map.all(DeviceKind::Pad) != 0;
                let latches = ready && (!has_pads || *timer >= self.rules.pad_ticks);
                (was_open || latches, ready)
            };
            state.counting |= u64::from(is_counting) << index;
            if is_open != was_open {
                state.open ^= bit(index);
                state.note(if is_open { Event::Open } else { Event::Close }(index as u8));
            }
        }
    }

    fn shatter(self, state: &mut State) {
        let crystals = self.map.all(DeviceKind::Crystal) & !state.open;
        if crystals == 0 {
            return;
        }
        let around =
            |corner: Cell| [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, y)| corner.offset(x, y));
        let cells = state.rope.pivots.iter().flat_map(|pivot| around(pivot.corner));
        let bent_round =
            cells.filter_map(|cell| self.map.device_at(cell)).fold(0, |all, i| all | bit(i));
        for crystal in indices(bent_round & crystals) {
            state.open |= bit(crystal);
            state.note(Event::Shatter(crystal as u8));
            self.drop_lost_corners(state);
        }
    }

    fn cut(self, state: &mut State) {
        let crosses = |&blade: &usize| {
            let mut tiles =
                self.map.devices()[blade].cells.iter().map(|&cell| Rect::around(&[cell]));
            let pieces = || state.rope().zip(state.rope().skip(1));
            tiles.any(|tile| pieces().any(|(from, to)| tile.is_crossed_by(from, to)))
        };
        if let Some(blade) = indices(self.map.all(DeviceKind::Blade)).find(crosses) {
            state.rope = Rope { cut: true, ..Rope::default() };
            state.note(Event::Cut(blade as u8));
        }
    }

    fn lift_or_rejoin(self, state: &mut State) {
        for core in &mut state.cores {
            core.lifted = core.touching & self.map.all(DeviceKind::Draught) != 0;
        }
        // Cores that ride together must not drop each other by touching.
        let [a, b] = &state.cores;
        if !a.lifted && !b.lifted && (a.at - b.at).tiles().length() < 2.0 * RADIUS - 0.001 {
            state.rope.cut = false;
            self.measure_rope(state);
            state.note(Event::Rejoin);
        }
    }

    /// Checkpoints and the dock.
    #[inline]
    fn arrive(self, state: &mut State) {
        for index in indices((state.cores[0].crossed & state.cores[1].crossed & !state.lit).into())
        {
            // What the first core has done beyond the beam belongs to the next chamber.
            let keeps = state.open_at_beam | self.map.checkpoints()[index].behind;
            state.lit |= 1 << index;
            state.checkpoint = Some(index as u8);
            state.splits[index] = state.tick;
            state.saved = state.open & keeps & !self.map.all(DeviceKind::Gate);
            state.note(Event::Checkpoint(index as u8));
        }
        if state.cores.iter().all(|core| self.map.dock().contains(core.position()))
            && !state.rope.cut
        {
            state.docked = true;
            state.note(Event::Dock);
        }
    }
}
