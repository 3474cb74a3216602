//! A roof that makes a chamber look like a place, and stays out of the way.

use dayseed_core::random::Stream;
use dayseed_tether::{Column, Tile};

/// Rows kept clear above anything that a core can stand on or use: a boost's height and a core's.
const HEADROOM: usize = 6;
/// The thickest roof, in rows.
const THICKEST: usize = 3;

pub(super) fn roofed(stream: &mut Stream, bare: &[Column]) -> Vec<Column> {
    let mut columns = bare.to_vec();
    if stream.chance(0.3) {
        return columns;
    }
    let first_in_use = |column: &Column| {
        let below_roof = column.iter().take_while(|&&tile| tile == Tile::Rock).count();
        (below_roof..column.len()).find(|&row| column[row] != Tile::Air).unwrap_or(column.len())
    };
    let (mut thickness, mut held): (usize, u32) = (0, 0);
    for (x, column) in columns.iter_mut().enumerate() {
        let near = &bare[x.saturating_sub(2)..(x + 3).min(bare.len())];
        let room = near.iter().map(first_in_use).min().unwrap_or(0).saturating_sub(HEADROOM);
        if held == 0 {
            thickness =
                if thickness < 2 || stream.chance(0.5) { thickness + 1 } else { thickness - 1 };
            held = 2 + stream.below(3);
        }
        // It thins out towards the open sky of the next connector.
        thickness = thickness.min(room).min(THICKEST).min(bare.len() - x);
        held -= 1;
        column[..thickness].fill(Tile::Rock);
    }
    columns
}
