//! Whether a player's results are changing by more than chance.

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{mean, variance_of_mean, widened};

/// The most results on each side of a comparison.
const MOST_COMPARED: usize = 50;
/// And the fewest.
const FEWEST_COMPARED: usize = 5;
/// A change counts from so many standard errors on. Chance alone gives that about once in twenty times.
const ERRORS: f64 = 2.0;

/// Which way a figure went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// It fell.
    Down,
    /// It rose.
    Up,
    /// Chance could explain the change.
    Unclear,
}

/// The means of two runs of results.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Change {
    /// How many results each run has.
    pub count: usize,
    /// The earlier mean.
    pub from: f64,
    /// The later one.
    pub to: f64,
    /// What can be said of it.
    pub direction: Direction,
}

impl Change {
    fn between(earlier: &[f64], later: &[f64]) -> Option<Self> {
        let count = later.len();
        let from = mean(earlier).filter(|_| count >= FEWEST_COMPARED)?;
        let to = mean(later)?;
        let doubt = widened(ERRORS, count) * (variance_of_mean(earlier) + variance_of_mean(later)).sqrt();
        let direction = match to - from {
            rise if rise > doubt => Direction::Up,
            rise if rise < -doubt => Direction::Down,
            _ => Direction::Unclear,
        };
        Some(Self { count, from, to, direction })
    }
}

/// How a figure, such as the time of a win, has gone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trend {
    /// How many more results it takes to say anything.
    pub needed: usize,
    /// From the first results to the latest.
    pub overall: Option<Change>,
    /// From those before the latest, once they are not the first too.
    pub lately: Option<Change>,
}

impl Trend {
    /// Oldest first. Only the first 50 and the last 100 are read, so any between them may be left out.
    pub fn of(results: &[f64]) -> Self {
        let count = (results.len() / 2).min(MOST_COMPARED);
        let (earlier, latest) = results.split_at(results.len() - count);
        let before_latest = (earlier.len() >= 2 * MOST_COMPARED).then(|| &earlier[earlier.len() - count..]);
        Self {
            needed: (2 * FEWEST_COMPARED).saturating_sub(results.len()),
            overall: Change::between(&earlier[..count], latest),
            lately: before_latest.and_then(|before| Change::between(before, latest)),
        }
    }
}
