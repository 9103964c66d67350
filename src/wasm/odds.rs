//! The odds and the review of a loss, as `www/core.js` gives them out. The element asks for them as jobs.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::input::Position;
use super::jobs::{Odds, Review, loss_within, odds_within};
use super::output::send;
use super::positions::read_position;
use crate::budget::Budget;
use crate::error::Result;

/// Each cell's exact chance of being a mine.
#[wasm_bindgen]
pub fn probabilities(position: &Ts<Position>) -> Result<Ts<Odds>> {
    // This refuses a total beside cut sides, which a count alone would overlook.
    read_position(position)?;
    Ok(send(&odds_within(position, &mut Budget::full())?))
}

/// Judges a loss.
#[wasm_bindgen]
pub fn review(game: &GameHandle) -> Result<Ts<Review>> {
    Ok(send(&loss_within(&game.0, &mut Budget::full())?.review))
}
