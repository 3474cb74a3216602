//! The drawing board: which columns are in view, and the marks on top of the level.

use dayseed_art::{
    Affine, Align, Palette, Picture, Point, Rect, Shape, Size,
    palette::{DANGER, LIGHT, NIGHT, SUN},
    seedling,
    tether::{cell_at, sketch, still},
};
use dayseed_core::Game;
use dayseed_tether::{Cell, Column, RADIUS, ROWS, Tether, Vec2};

const HEIGHT: f64 = ROWS as f64;
/// The border round the level, in tiles. The columns are numbered in it.
const BORDER: f64 = 0.7;

#[derive(Default)]
pub struct Board {
    pub size: Size,
    /// How many columns are out of sight on the left.
    pub scroll: f64,
}

/// What is marked on the level.
pub struct Marks {
    pub cursor: Option<Cell>,
    pub fault: Option<Cell>,
    /// How far the solver has got.
    pub cores: Option<[Vec2; 2]>,
}

impl Board {
    fn scale(&self) -> f64 {
        self.size.height / (HEIGHT + 1.5 * BORDER)
    }

    fn columns_shown(&self) -> f64 {
        self.size.width / self.scale() - 2.0 * BORDER
    }

    /// How far a level of `width` can scroll.
    pub fn most_scroll(&self, width: usize) -> f64 {
        (width as f64 - self.columns_shown()).max(0.0)
    }

    /// A level narrower than the board lies in its middle.
    fn view(&self, width: usize) -> Rect {
        let beyond = width as f64 - self.columns_shown();
        let left = if beyond > 0.0 { self.scroll.clamp(0.0, beyond) } else { beyond / 2.0 };
        Rect::from_origin_size((left - BORDER, -BORDER), self.size / self.scale())
    }

    pub fn scroll_by(&mut self, pixels: f64) {
        self.scroll += pixels / self.scale();
    }

    /// Scrolls no further than it takes to show column `x` and its neighbours.
    pub fn reveal(&mut self, x: f64) {
        self.scroll = self.scroll.max(x + 2.0 - self.columns_shown()).min(x - 1.0);
    }

    /// The tile under a pixel.
    pub fn cell(&self, pixel: Point, width: usize) -> Cell {
        cell_at(self.view(width).origin() + pixel.to_vec2() / self.scale())
    }

    /// Draws `columns`; as `tether`, with its cables, if they make a level.
    pub fn draw(
        &self,
        columns: &[Column],
        tether: Option<&Tether>,
        palette: &Palette,
        marks: &Marks,
    ) -> Picture {
        let (mut picture, view) = (Picture::new(self.size), self.view(columns.len()));
        picture.group(Affine::translate(-view.origin().to_vec2()).then_scale(self.scale()), |p| {
            match tether {
                Some(tether) => still(p, tether, &tether.start(), palette, view),
                None => sketch(p, columns, palette, view),
            }
            grid(
                p,
                view.intersect(Rect::new(0.0, 0.0, columns.len() as f64, HEIGHT)),
                palette,
                1.0 / self.scale(),
            );
            for at in marks.cores.into_iter().flatten() {
                p.glow((at.x, at.y), 1.5, SUN.faded(0.35));
                seedling::ghost(p, Point::new(at.x, at.y), RADIUS);
            }
            if let Some(Vec2 { x, y }) = marks.fault.map(Cell::centre) {
                p.stroke(Shape::circle((x, y), 0.85), NIGHT, 0.26);
                p.dashed(Shape::circle((x, y), 0.85), DANGER, 0.14, 0.27);
            }
            if let Some(Vec2 { x, y }) = marks.cursor.map(Cell::corner) {
                p.stroke(Shape::rect(x, y, 1.0, 1.0), NIGHT, 0.2);
                p.stroke(Shape::rect(x, y, 1.0, 1.0), SUN, 0.1);
            }
        });
        picture
    }
}

/// Lines between the tiles, with every fifth column numbered as a text editor would count it.
fn grid(picture: &mut Picture, area: Rect, palette: &Palette, pixel: f64) {
    for x in area.x0.ceil() as u32..=area.x1 as u32 {
        let is_numbered = x % 5 == 0 && x > 0;
        picture.fill(
            Shape::rect(x.into(), 0.0, pixel, HEIGHT),
            LIGHT.faded(if is_numbered { 0.17 } else { 0.08 }),
        );
        if is_numbered {
            picture.letters(
                &x.to_string(),
                (f64::from(x) - 0.5, -0.18),
                0.34,
                Align::Middle,
                palette.rim,
            );
        }
    }
    for y in 0..=ROWS {
        picture.fill(Shape::rect(area.x0, y as f64, area.width(), pixel), LIGHT.faded(0.08));
    }
}
