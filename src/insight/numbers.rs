//! The little statistics that the analysis and the report need.

/// Of an even number of values, the lower of the middle two.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_unstable_by(f64::total_cmp);
    values.get(values.len().checked_sub(1)? / 2).copied()
}

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The variance of the mean of a sample, which has at least two values.
pub fn variance_of_mean(values: &[f64]) -> f64 {
    let centre = mean(values).unwrap_or_default();
    let count = values.len() as f64;
    values.iter().map(|value| (value - centre).powi(2)).sum::<f64>() / (count - 1.0) / count
}

/// Widens a number of standard errors for a small sample: the first term of Student's t over the normal.
pub fn widened(errors: f64, count: usize) -> f64 {
    errors * (1.0 + (errors * errors + 1.0) / (4.0 * (count as f64 - 1.0)))
}

/// A measured share, and how far chance alone may have raised it.
#[derive(Debug, Clone, Copy)]
pub struct Share {
    pub value: f64,
    pub doubt: f64,
}

impl Share {
    /// The sum of the parts over that of the wholes. There are at least two pairs, and some whole is above 0.
    pub fn of_sums(pairs: &[(f64, f64)], errors: f64) -> Self {
        let whole: f64 = pairs.iter().map(|(_, whole)| whole).sum();
        let value = pairs.iter().map(|(part, _)| part).sum::<f64>() / whole;
        let residuals: Vec<f64> = pairs.iter().map(|(part, whole)| part - value * whole).collect();
        let error = variance_of_mean(&residuals).sqrt() * pairs.len() as f64 / whole;
        Self { value, doubt: widened(errors, pairs.len()) * error }
    }

    /// By Wilson's interval, which holds for few hits too.
    pub fn of_hits(hits: usize, tries: usize, errors: f64) -> Self {
        let tries = tries as f64;
        let value = hits as f64 / tries;
        let pull = errors * errors / tries;
        let spread = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt();
        Self { value, doubt: value - (value + pull / 2.0 - spread) / (1.0 + pull) }
    }
}
