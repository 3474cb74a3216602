//! What a well-tuned game's report looks like.

use serde::Serialize;

use crate::{
    Report,
    format::{change, grouped, percent},
};

/// Content that fewer of the typical tier's runs meet is flagged as unseen.
pub(crate) const UNSEEN_BELOW: f64 = 0.05;
/// How far an archetype's median may be from the first's.
pub(crate) const ARCHETYPE_SPREAD: f64 = 0.15;

/// One thing that the tuning should achieve.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Target {
    /// What it is.
    pub target: String,
    /// Whether it holds.
    pub met: bool,
    /// The figures that say so.
    pub found: String,
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub(crate) fn judge(report: &Report) -> Vec<Target> {
    let mut targets = Vec::new();
    let mut add = |target: String, met, found| targets.push(Target { target, met, found });
    let (Some(typical), Some(best)) = (report.group(report.typical), report.tiers.last()) else {
        return targets;
    };
    add(
        "Medians rise by tier".into(),
        report.tiers.is_sorted_by(|a, b| a.median_x < b.median_x),
        list(report.tiers.iter().map(|tier| format!("{} {}", tier.name, grouped(tier.median_x)))),
    );
    if let Some((&x, &share)) = typical.reach.first_key_value() {
        let target = format!("25% to 75% of {} runs reach {}", typical.name, grouped(x));
        add(target, (0.25..=0.75).contains(&share), percent(share));
    }
    if let Some((&x, &share)) = best.reach.last_key_value() {
        add(
            format!("Under 10% of {} runs reach {}", best.name, grouped(x)),
            share < 0.1,
            percent(share),
        );
    }
    if let [first, others @ ..] = &report.archetypes[..]
        && !others.is_empty()
    {
        add(
            format!("Each archetype's median is within 15% of {}'s", first.name),
            others
                .iter()
                .all(|other| (other.median_x / first.median_x - 1.0).abs() <= ARCHETYPE_SPREAD),
            list(
                others.iter().map(|other| {
                    format!("{} {}", other.name, change(other.median_x, first.median_x))
                }),
            ),
        );
    }
    for baseline in &report.baselines {
        add(
            format!("The {} baseline does worse than {}", baseline.name, typical.name),
            baseline.median_x < typical.median_x,
            format!("{} against {}", grouped(baseline.median_x), grouped(typical.median_x)),
        );
    }
    if let Some(share) = best.median_bonus_share {
        add(
            format!("Bonus is at most a third of the {} score", best.name),
            share <= 1.0 / 3.0,
            percent(share),
        );
    }
    if !report.features.is_empty() {
        let unseen = report.features.iter().filter(|feature| feature.unseen && !feature.held_back);
        let unseen = list(unseen.map(|feature| feature.name.into()));
        let found =
            if unseen.is_empty() { "none unseen".into() } else { format!("unseen: {unseen}") };
        add(
            format!("5% or more of {} runs meet all content not held back", typical.name),
            unseen.is_empty(),
            found,
        );
    }
    targets
}
