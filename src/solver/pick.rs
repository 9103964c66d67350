//! Random choices among options of unequal weight.

use super::big_float::BigFloat;
use crate::rng::Rng;

/// One of so many choices, each as likely as its share of their layouts.
pub fn pick(rng: &mut Rng, choices: usize, layouts: &dyn Fn(usize) -> BigFloat) -> usize {
    let mut all = BigFloat::ZERO;
    (0..choices).for_each(|choice| all += layouts(choice));
    pick_by_share(rng, choices, &|choice| layouts(choice).over(all))
}

/// The same, by shares that add up to 1. Rounding never picks a share of 0.
pub fn pick_by_share(rng: &mut Rng, choices: usize, share: &dyn Fn(usize) -> f64) -> usize {
    // Two draws fill the 52 bits of a fraction.
    const HALF: usize = 1 << 26;
    let mut left = (rng.below(HALF) as f64 + rng.below(HALF) as f64 / HALF as f64) / HALF as f64;
    let mut picked = 0;
    for (choice, share) in (0..choices).map(share).enumerate() {
        if share > 0.0 && left >= 0.0 {
            (left, picked) = (left - share, choice);
        }
    }
    picked
}
