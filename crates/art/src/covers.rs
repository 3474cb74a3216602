//! Pictures that stand for the games and for the site.

use dayseed_cave::{Cave, Ghost};
use dayseed_core::Game;
use kurbo::{Point, Size, Vec2};

use crate::{
    Palette, Picture, Shape,
    cave::{FlightView, Moment},
    palette::{DEEP_SKY, LEAF, NIGHT, SKY, SUN},
    scenery,
    seedling::Seedling,
};

/// Where the cave's cover is taken: a little past the first stalactites.
const COVER_DISTANCE: f64 = 4_700.0;

/// A real moment of the cave, as its proof flies it.
pub fn cave(cave: &Cave, palette: Palette, size: Size) -> Picture {
    let (mut view, mut state) = (FlightView::new(palette), cave.start());
    for input in cave.prove(COVER_DISTANCE).unwrap_or_default().iter() {
        cave.step(&mut state, input);
        view.ticked(cave, &state);
    }
    let mut picture = Picture::new(size);
    let (before, ghost) = (&state, Ghost(&[]));
    let moment =
        Moment { before, state: &state, blend: 1.0, elapsed: 1.0, ghost, score: None, calm: true };
    view.draw(&mut picture, cave, &moment);
    picture
}

/// Two seedlings on one rope. It shows no real course, so the home page need not download Tether.
pub fn tether(palette: Palette, size: Size) -> Picture {
    let mut picture = Picture::new(size);
    scenery::backdrop(&mut picture, &palette, size.to_rect(), 0.0);
    picture.place((size.width / 2.0, 0.0), size.height / 10.0, 0.0, |p| {
        for (x, top, width) in [(-14.0, 7.4, 11.6), (3.6, 6.0, 11.0)] {
            for (depth, color) in [(0.0, palette.rim), (0.1, palette.crust), (0.8, palette.rock)] {
                p.fill(Shape::rect(x, top + depth, width, 5.0), color);
            }
        }
        let (anchor, leaper) = (Point::new(-3.6, 6.6), Point::new(2.2, 3.2));
        p.dashed(Shape::Path("M-8.5 6.6Q-3 1.2 1 2.9"), palette.rim.faded(0.4), 0.1, 0.3);
        p.stroke(Shape::Path("M-3.6 6.6Q0 5.6 2.2 3.2"), LEAF, 0.2);
        p.glow(anchor, 3.0, SKY.faded(0.35));
        p.glow(leaper, 3.0, SUN.faded(0.4));
        let gaze = Vec2::new(0.8, -0.5);
        Seedling { colors: (SKY, DEEP_SKY), gaze, spread: 0.0, ..Seedling::default() }
            .draw(p, anchor, 0.8);
        Seedling { gaze: Vec2::new(0.9, 0.2), sprout: -2.0, ..Seedling::default() }
            .draw(p, leaper, 0.8);
    });
    picture
}

/// The site's icon. All that matters is in the middle, because launchers crop it.
pub fn icon(side: f64) -> Picture {
    let mut picture = Picture::new((side, side));
    let centre = Point::new(0.5 * side, 0.6 * side);
    picture.clear(NIGHT);
    picture.glow(centre, 0.55 * side, SUN.faded(0.45));
    Seedling::default().draw(&mut picture, centre, 0.25 * side);
    picture
}

/// The seedling alone, on nothing.
pub fn mascot(size: Size) -> Picture {
    let mut picture = Picture::new(size);
    Seedling::default().draw(
        &mut picture,
        Point::new(0.5 * size.width, 0.64 * size.height),
        0.33 * size.height,
    );
    picture
}
