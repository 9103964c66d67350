//! A player's rating in puzzles, and which puzzles come next, by their difficulty.

use std::ops::RangeInclusive;

use super::difficulty::EASIEST;

/// How far a puzzle may lie from the rating. Named patterns lie at most twice this apart, so some puzzle always fits.
const REACH: usize = 100;
/// The most that a streak's puzzle is harder than the one before.
const STREAK_STEP: usize = 150;
/// The most that one answer moves a settled rating.
const SETTLED_WEIGHT: usize = 90;
/// Early right answers weigh more, so that an expert soon meets hard puzzles.
const EARLY_ANSWERS: usize = 15;
const WEIGHT_PER_ANSWER_TO_COME: usize = 14;

/// The difficulty at which a player gets two puzzles in three right. It has no ceiling.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(usize);

impl Rating {
    /// It is never below that of the easiest puzzle.
    pub fn new(points: usize) -> Self {
        Self(points.max(EASIEST))
    }

    /// From [`EASIEST`] up.
    pub fn points(self) -> usize {
        self.0
    }

    /// The difficulties that suit it.
    pub fn puzzles(self) -> RangeInclusive<usize> {
        self.0 - REACH..=self.0.saturating_add(REACH)
    }

    /// Elo's rule, with odds of two to one where the rating and the difficulty are equal. Every answer moves it.
    #[must_use]
    pub fn after(self, difficulty: usize, is_right: bool, earlier_answers: usize) -> Self {
        let odds = 2.0 * 10_f64.powf((self.0 as f64 - difficulty as f64) / 400.0);
        let chance_of_a_miss = 1.0 / (1.0 + odds);
        let surprise = if is_right { chance_of_a_miss } else { 1.0 - chance_of_a_miss };
        let head_start = WEIGHT_PER_ANSWER_TO_COME * EARLY_ANSWERS.saturating_sub(earlier_answers);
        let weight = SETTLED_WEIGHT + if is_right { head_start } else { 0 };
        let change = ((weight as f64 * surprise).round() as usize).max(1);
        Self::new(if is_right { self.0.saturating_add(change) } else { self.0.saturating_sub(change) })
    }
}

/// The difficulties that may follow this one in a streak. One starts from 0.
pub fn next_in_streak(difficulty: usize) -> RangeInclusive<usize> {
    let least = (difficulty + 1).max(EASIEST);
    least..=(difficulty + STREAK_STEP).max(least)
}
