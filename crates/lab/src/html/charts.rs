//! The report's four charts.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::plot::{Plot, legend, series, ticks};
use crate::{
    Group, Report,
    format::{grouped, percent},
    stats::share_interval,
    targets::ARCHETYPE_SPREAD,
};

/// How many points make a survival curve.
const CURVE_POINTS: u32 = 240;
/// The height of one row of gate labels.
const LABEL_ROW: f64 = 16.0;
/// A part of a bar smaller than this share has no room for its figure.
const LABELLED_SHARE: f64 = 0.06;

/// Each gate in order, with the names of all that opens there.
fn gates(report: &Report) -> Vec<(f64, String)> {
    let mut features: Vec<_> = report.features.iter().collect();
    features.sort_by(|a, b| a.gate.total_cmp(&b.gate));
    let gates = features.chunk_by(|a, b| a.gate == b.gate).map(|same| {
        (same[0].gate, same.iter().map(|feature| feature.name).collect::<Vec<_>>().join(", "))
    });
    gates.collect()
}

pub(super) fn survival(report: &Report, current: Option<&Report>) -> Markup {
    let gates = gates(report);
    let milestones = report.tiers.iter().flat_map(|tier| tier.reach.keys()).map(|&x| f64::from(x));
    let x_max = milestones.chain(gates.iter().map(|gate| gate.0)).fold(1.0, f64::max) * 1.08;
    let top = LABEL_ROW * (gates.len() + 1) as f64;
    let plot = Plot { x_max, y_max: 1.0, top, height: 300.0, x_power: 0.5 };
    let curve = |group: &Group| -> Vec<(f64, f64)> {
        let places =
            (0..=CURVE_POINTS).map(|i| x_max * (f64::from(i) / f64::from(CURVE_POINTS)).powi(2));
        places.map(|x| (x, group.progress.share_reaching(x))).collect()
    };
    let content = html! {
        @for (row, (gate, names)) in gates.iter().enumerate() {
            @let (x, y) = (plot.x(*gate), LABEL_ROW * (row + 1) as f64);
            @let leftward = *gate > x_max / 3.0;
            line.gate x1=(x) x2=(x) y1=(y - 10.0) y2=(plot.y(0.0)) {}
            text x=(if leftward { x - 5.0 } else { x + 5.0 }) y=(y) text-anchor=[leftward.then_some("end")] {
                tspan.strong { (grouped(*gate)) } " " (names)
            }
        }
        @for (index, group) in report.groups().enumerate() {
            @let points = curve(group);
            @let edge = |side: usize| points.iter().map(move |&(x, y)| (x, share_interval(y, group.runs)[side]));
            g class=(series(index)) {
                title { (group.name) }
                polygon.band points=(plot.points(edge(0).chain(edge(1).rev()))) {}
                polyline points=(plot.points(points.iter().copied())) {}
                @if let Some(before) = current.and_then(|other| other.group(group.name)) {
                    polyline.before points=(plot.points(curve(before).into_iter())) {}
                }
            }
        }
    };
    let rows = [0, 25, 50, 75, 100].map(|n| (f64::from(n) / 100.0, format!("{n}%")));
    html! {
        (legend(report.groups().map(|group| group.name)))
        (plot.draw("The share of each tier's runs that reach each distance", &rows, content))
    }
}

pub(super) fn endings(report: &Report) -> Markup {
    let causes: BTreeSet<&str> =
        report.groups().flat_map(|group| group.endings.keys().copied()).collect();
    html! {
        (legend(causes.iter().copied()))
        dl.bars {
            @for group in report.groups() {
                dt { (group.name) }
                dd {
                    @for (index, cause) in causes.iter().enumerate() {
                        @if let Some(&share) = group.endings.get(cause) {
                            span class=(series(index)) style={ "width:" (percent(share)) } title={ (cause) " " (percent(share)) } {
                                @if share >= 2.0 * LABELLED_SHARE { (cause) " " }
                                @if share >= LABELLED_SHARE { (format!("{:.0}%", share * 100.0)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn archetypes(report: &Report) -> Markup {
    let all = &report.archetypes;
    let [low, high] = [-1.0, 1.0].map(|side| all[0].median_x * (1.0 + side * ARCHETYPE_SPREAD));
    let x_max = all.iter().map(|one| one.median_interval[1]).fold(high, f64::max) * 1.1;
    let count = all.len() as f64;
    let plot = Plot { x_max, y_max: count, top: 4.0, height: 34.0 * count, x_power: 1.0 };
    let rows: Vec<_> =
        all.iter().enumerate().map(|(i, one)| (count - i as f64 - 0.5, one.name.into())).collect();
    let content = html! {
        polygon.allowed points=(plot.points([(low, 0.0), (high, 0.0), (high, count), (low, count)].into_iter())) {}
        @for (one, (y, _)) in all.iter().zip(&rows) {
            g class=(series(0)) {
                polyline points=(plot.points(one.median_interval.map(|x| (x, *y)).into_iter())) {}
                circle cx=(plot.x(one.median_x)) cy=(plot.y(*y)) r="6" {}
            }
        }
    };
    plot.draw("The median distance on each archetype", &rows, content)
}

pub(super) fn delivered(report: &Report, current: Option<&Report>) -> Markup {
    let bands = || [report].into_iter().chain(current).flat_map(|report| &report.delivered);
    let kinds: BTreeSet<&str> = bands().flat_map(|band| band.per_second.keys().copied()).collect();
    let x_max = bands().map(|band| band.to).fold(1.0, f64::max);
    let y_max =
        bands().flat_map(|band| band.per_second.values().copied()).fold(0.1, f64::max) * 1.1;
    let plot = Plot { x_max, y_max, top: 10.0, height: 260.0, x_power: 1.0 };
    let curve = |report: &Report, kind: &str| {
        let rate = |band: &crate::Delivery| {
            Some(((band.from + band.to) / 2.0, *band.per_second.get(kind)?))
        };
        plot.points(report.delivered.iter().filter_map(rate))
    };
    let content = html! {
        @for (index, kind) in kinds.iter().enumerate() {
            g class=(series(index)) {
                title { (kind) }
                polyline points=(curve(report, kind)) {}
                @if let Some(other) = current { polyline.before points=(curve(other, kind)) {} }
            }
        }
    };
    let rows: Vec<_> = ticks(y_max, 6.0).map(|rate| (rate, format!("{rate:.1}/s"))).collect();
    html! {
        (legend(kinds.iter().copied()))
        (plot.draw("Objects each second, by distance", &rows, content))
    }
}
