//! Axes and curves in inline SVG. Colours are classes, so that the page's style sheet sets them.

use maud::{Markup, html};

use crate::format::grouped;

const WIDTH: f64 = 960.0;
/// The room for labels to the left of the plot, to its right, and below it.
const LEFT: f64 = 76.0;
const RIGHT: f64 = 28.0;
const BELOW: f64 = 30.0;

/// Maps values to places in a picture. Both axes start at 0.
pub(super) struct Plot {
    pub x_max: f64,
    pub y_max: f64,
    /// The room above the plot.
    pub top: f64,
    /// The plot's own height.
    pub height: f64,
    /// The power to which `x` is raised: 0.5 spreads out the start.
    pub x_power: f64,
}

/// Round values from 0 to `max`, about `count` of them.
pub(super) fn ticks(max: f64, count: f64) -> impl Iterator<Item = f64> {
    let rough = (max / count).max(f64::EPSILON);
    let decade = 10f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0].map(|m| m * decade).into_iter().find(|&step| step >= rough);
    let step = step.unwrap_or(10.0 * decade);
    (0..=(max / step) as u32).map(move |index| f64::from(index) * step)
}

/// The class that gives a series its colour.
pub(super) fn series(index: usize) -> String {
    format!("s{}", index % 6)
}

pub(super) fn legend<'a>(names: impl Iterator<Item = &'a str>) -> Markup {
    html! { ul.legend { @for (index, name) in names.enumerate() { li class=(series(index)) { (name) } } } }
}

fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0
}

impl Plot {
    pub fn x(&self, value: f64) -> f64 {
        tenths(LEFT + (WIDTH - LEFT - RIGHT) * (value / self.x_max).powf(self.x_power))
    }

    pub fn y(&self, value: f64) -> f64 {
        tenths(self.top + self.height * (1.0 - value / self.y_max))
    }

    /// The `points` attribute of a line or a polygon.
    pub fn points(&self, values: impl Iterator<Item = (f64, f64)>) -> String {
        values.map(|(x, y)| format!("{},{} ", self.x(x), self.y(y))).collect()
    }

    /// The whole picture, with labelled `rows` behind `content`.
    pub fn draw(&self, title: &str, rows: &[(f64, String)], content: Markup) -> Markup {
        let bottom = self.y(0.0);
        let mut columns: Vec<f64> = ticks(self.x_max, 6.0).collect();
        if self.x_power < 1.0 && columns.len() > 1 {
            columns.extend([0.05, 0.25, 0.5].map(|share| share * columns[1]));
        }
        html! {
            div.scrolls tabindex="0" {
                svg viewBox={ "0 0 " (WIDTH) " " (bottom + BELOW) } role="img" aria-label=(title) {
                    @for (value, label) in rows {
                        @let y = self.y(*value);
                        line.grid x1=(LEFT) x2=(WIDTH - RIGHT) y1=(y) y2=(y) {}
                        text x=(LEFT - 10.0) y=(y + 4.0) text-anchor="end" { (label) }
                    }
                    @for value in columns {
                        @let x = self.x(value);
                        line.grid x1=(x) x2=(x) y1=(bottom) y2=(bottom + 6.0) {}
                        text x=(x) y=(bottom + 21.0) text-anchor="middle" { (grouped(value)) }
                    }
                    (content)
                }
            }
        }
    }
}
