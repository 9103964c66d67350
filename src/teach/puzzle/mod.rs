//! "Find a safe cell": positions of a wanted pattern or difficulty.

mod cut_out;
mod hard;

use std::ops::RangeInclusive;

use super::difficulty::{EASIEST, cost_of, difficulty};
use crate::budget::Budget;
use crate::error::Result;
use crate::rng::Rng;
use crate::rules::Tile;
use crate::solver::{Known, Pattern, Position, Proof, certain};
use cut_out::CutOut;

/// How much the steps around a pattern may add to its own difficulty.
const MOST_ADDED: usize = 200;
/// How many games are searched for one pattern, before another gets its turn.
const GAMES_FOR_A_PATTERN: usize = 40;

/// A position that has a provably safe cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    /// As in a board state. Its flags are provable.
    pub cells: Vec<String>,
    /// The total, where the puzzle may need it.
    pub mines: Option<usize>,
    /// The hardest pattern in its simplest proof.
    pub pattern: Pattern,
    /// That proof's.
    pub difficulty: usize,
}

impl Puzzle {
    /// A puzzle whose simplest proof has this pattern.
    ///
    /// # Errors
    /// `TooHard` if none is found within the budget.
    pub fn of_pattern(seed: &str, pattern: Pattern, budget: &mut Budget) -> Result<Self> {
        let mut rng = Rng::new(seed);
        loop {
            if let Some(puzzle) = (CutOut { rng: &mut rng, pattern }).play_a_game(budget)? {
                return Ok(puzzle);
            }
        }
    }

    /// One of a wanted difficulty. Beyond the named patterns it is a dense board, and the nearest that was found.
    ///
    /// # Errors
    /// As for [`Self::of_pattern`].
    pub fn of_difficulty(seed: &str, wanted: RangeInclusive<usize>, budget: &mut Budget) -> Result<Self> {
        let mut rng = Rng::new(seed);
        if *wanted.start() > EASIEST + cost_of(Pattern::Chain) {
            return hard::search(&wanted, &mut rng, budget);
        }
        let plainest = wanted.start().saturating_sub(MOST_ADDED)..=EASIEST.max(*wanted.end());
        let suits = |&pattern: &Pattern| plainest.contains(&(EASIEST + cost_of(pattern)));
        let patterns: Vec<Pattern> = Pattern::ALL.into_iter().filter(suits).collect();
        loop {
            let pattern = patterns[rng.below(patterns.len())];
            for _ in 0..GAMES_FOR_A_PATTERN {
                let found = CutOut { rng: &mut rng, pattern }.play_a_game(budget)?;
                if let Some(puzzle) = found.filter(|puzzle| wanted.contains(&puzzle.difficulty)) {
                    return Ok(puzzle);
                }
            }
        }
    }

    /// The position with its known mines flagged. `None` unless a click at random is wrong more often than not.
    fn of_position(known: &Position, proof: &Proof, budget: &mut Budget) -> Result<Option<Self>> {
        let safe = certain(known, budget)?.iter().filter(|&&(_, is_mine)| !is_mine).count();
        let undecided = known.grid.cells().filter(|&cell| known.is_unknown(cell)).count();
        let tile = |cell| match known.cells[cell] {
            Known::Mine => Tile::Flag,
            Known::Number(number) => Tile::Open(number),
            Known::Nothing | Known::Safe => Tile::Covered,
        };
        Ok((2 * safe < undecided).then(|| Self {
            cells: known.grid.draw(&|cell| tile(cell).symbol()),
            mines: known.has_total.then_some(known.mines),
            pattern: proof.pattern(),
            difficulty: difficulty(proof.inferences()),
        }))
    }
}
