//! Medians and shares, with their 95% confidence intervals.

/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// Some measurements, in order.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Sample(Vec<f64>);

impl FromIterator<f64> for Sample {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        Self(values)
    }
}

impl Sample {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn median(&self) -> Option<f64> {
        let last = self.len().checked_sub(1)?;
        Some((self.0[last / 2] + self.0[self.len() / 2]) / 2.0)
    }

    /// From the ranks that hold the median between them, so it assumes no shape.
    pub fn median_interval(&self) -> Option<[f64; 2]> {
        let last = self.len().checked_sub(1)?;
        let count = self.len() as f64;
        let low = (((count - Z * count.sqrt()) / 2.0).round() as usize).saturating_sub(1);
        Some([self.0[low], self.0[last - low]])
    }

    pub fn share_reaching(&self, value: f64) -> f64 {
        share(self.len() - self.0.partition_point(|&other| other < value), self.len())
    }

    /// The widest gap between the two survival curves (Kolmogorov-Smirnov), from 0 to 1.
    pub fn gap(&self, other: &Self) -> f64 {
        let at = |&value: &f64| (self.share_reaching(value) - other.share_reaching(value)).abs();
        self.0.iter().chain(&other.0).map(at).fold(0.0, f64::max)
    }
}

/// The geometric mean of the samples' medians, with an interval that takes their errors as independent.
pub(crate) fn mean_of_medians(samples: &[Sample]) -> Option<(f64, [f64; 2])> {
    let log = |value: f64| value.max(f64::EPSILON).ln();
    let (mut sum, mut squared_errors) = (0.0, 0.0);
    for sample in samples {
        let [low, high] = sample.median_interval()?.map(log);
        sum += log(sample.median()?);
        squared_errors += ((high - low) / 2.0).powi(2);
    }
    let mean = |error: f64| ((sum + error) / samples.len() as f64).exp();
    Some((mean(0.0), [mean(-squared_errors.sqrt()), mean(squared_errors.sqrt())]))
}

pub(crate) fn share(count: usize, total: usize) -> f64 {
    count as f64 / total.max(1) as f64
}

/// Wilson's interval, which stays sound at shares near 0 and 1.
pub(crate) fn share_interval(share: f64, total: usize) -> [f64; 2] {
    let count = total.max(1) as f64;
    let pull = Z * Z / count;
    let half = Z * (share * (1.0 - share) / count + pull / (4.0 * count)).sqrt();
    [-half, half].map(|half| ((share + pull / 2.0 + half) / (1.0 + pull)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let [low, high] = share_interval(0.5, 100);
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
        assert!((share_interval(0.0, 600)[1] - 0.00636).abs() < 1e-5);
        let sample: Sample = (1..=100).rev().map(f64::from).collect();
        assert_eq!((sample.median(), sample.median_interval()), (Some(50.5), Some([40.0, 61.0])));
        assert_eq!(sample.share_reaching(91.0), 0.1);
    }

    #[test]
    fn the_gap_is_the_widest_between_two_curves() {
        let range = |from: u32| (from..from + 10).map(f64::from).collect::<Sample>();
        assert_eq!([0, 5, 20].map(|from| range(0).gap(&range(from))), [0.0, 0.5, 1.0]);
    }
}
