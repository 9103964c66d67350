//! How hard a board's logic is.

use js_sys::{Number, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::{read_cell, read_layout};
use super::jobs::{Attempt, attempt};
use super::load_game;
use super::output::serialize;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::generate::{self, Grade};

/// A board's grade from a first click, or `null` if it needs a guess. `layout` is as in `new_game`.
#[wasm_bindgen(unchecked_return_type = "Grade | null")]
pub fn grade(
    #[wasm_bindgen(unchecked_param_type = "string[]")] layout: &JsValue,
    row: &Number,
    col: &Number,
) -> Result<JsValue> {
    let layout = read_layout(layout)?;
    let first = read_cell(layout.grid(), row, col)?;
    Ok(serialize(&generate::grade(&layout, first, &mut Budget::full())?))
}

/// The same for a game, from its starting layout and its first cell.
#[wasm_bindgen(unchecked_return_type = "Attempt<Grade | null>")]
pub fn grade_job(save: &Uint8Array, quick: bool) -> Result<Ts<Attempt<Option<Grade>>>> {
    let game = load_game(save)?.0;
    let (layout, first) = game.starting_layout().zip(game.first_cell()).ok_or(Error::NoMinesYet)?;
    attempt(quick, |budget| generate::grade(layout, first, budget))
}
