//! The page's puzzles, their rating and the streak. None of it is public.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::read_choice;
use super::jobs::{Attempt, attempt};
use crate::error::Result;
use crate::solver::Pattern;
use crate::teach::{self, Rating, next_in_streak};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Puzzle {
    cells: Vec<String>,
    mines: Option<usize>,
    pattern: Pattern,
    difficulty: usize,
}

impl From<teach::Puzzle> for Puzzle {
    fn from(teach::Puzzle { cells, mines, pattern, difficulty }: teach::Puzzle) -> Self {
        Self { cells, mines, pattern, difficulty }
    }
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Puzzle>")]
pub fn pattern_puzzle_job(seed: &str, pattern: &Ts<Pattern>, quick: bool) -> Result<Ts<Attempt<Puzzle>>> {
    let pattern = read_choice("pattern", &Pattern::ALL, &pattern.js_value())?;
    attempt(quick, |budget| teach::Puzzle::of_pattern(seed, pattern, budget).map(Puzzle::from))
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Puzzle>")]
pub fn rated_puzzle_job(seed: &str, rating: usize, quick: bool) -> Result<Ts<Attempt<Puzzle>>> {
    attempt(quick, |budget| teach::Puzzle::of_difficulty(seed, Rating::new(rating).puzzles(), budget).map(Puzzle::from))
}

/// The puzzle that follows one of this difficulty, or the first after 0.
#[wasm_bindgen(unchecked_return_type = "Attempt<Puzzle>")]
pub fn streak_puzzle_job(seed: &str, difficulty: usize, quick: bool) -> Result<Ts<Attempt<Puzzle>>> {
    attempt(quick, |budget| teach::Puzzle::of_difficulty(seed, next_in_streak(difficulty), budget).map(Puzzle::from))
}

#[wasm_bindgen]
pub fn rating_after(rating: usize, difficulty: usize, is_right: bool, earlier_answers: usize) -> usize {
    Rating::new(rating).after(difficulty, is_right, earlier_answers).points()
}
