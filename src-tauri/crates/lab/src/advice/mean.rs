//! An average, and how far chance could have moved it.

use std::fmt;

/// Of independent samples.
#[derive(Clone, Default)]
pub(super) struct Mean(Vec<f64>);

impl Mean {
    pub(super) fn value(&self) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.0.iter().sum::<f64>() / self.0.len() as f64)
    }
}

impl FromIterator<f64> for Mean {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        Self(samples.into_iter().collect())
    }
}

/// With its 95% interval.
impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.0.len() as f64;
        let Some(mean) = self.value().filter(|_| count > 1.0) else { return f.pad("-") };
        let squares: f64 = self.0.iter().map(|sample| (sample - mean).powi(2)).sum();
        f.pad(&format!("{mean:.1} ± {:.1}", 1.96 * (squares / (count - 1.0) / count).sqrt()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_a_worked_example() {
        // A variance of 2,500 * 100 / 99, so a standard error of 5.03.
        assert_eq!(Mean::from_iter([0.0, 100.0].repeat(50)).to_string(), "50.0 ± 9.8");
        assert_eq!(Mean::from_iter([1.0]).to_string(), "-");
    }
}
