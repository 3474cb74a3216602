//! Numbers as reports write them.

/// A number rounded to a whole one, with its thousands apart.
///
/// ```
/// assert_eq!(dayseed_lab::grouped(92_999.7), "93,000");
/// ```
pub fn grouped(value: impl Into<f64>) -> String {
    match value.into().round() as u64 {
        whole @ ..1000 => whole.to_string(),
        whole => format!("{},{:03}", grouped((whole / 1000) as f64), whole % 1000),
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// How `value` differs from `reference`, such as `+3.2%`.
pub(crate) fn change(value: f64, reference: f64) -> String {
    format!("{:+.1}%", (value / reference - 1.0) * 100.0)
}

pub(crate) fn span([low, high]: [f64; 2], write: impl Fn(f64) -> String) -> String {
    format!("{}–{}", write(low), write(high))
}
