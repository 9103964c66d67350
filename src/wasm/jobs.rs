//! Dealing, ruling and counting, which can outlast a frame. A job starts from plain data, so it runs alike in a worker.

use js_sys::{Float64Array, Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{Position, read_cell, read_counted, read_move};
use super::load_game;
use super::output::{Coordinates, send};
use crate::budget::Budget;
use crate::coach::{self, Verdict};
use crate::error::Result;
use crate::game::Game;
use crate::generate::{self, Deal, Generator};
use crate::rules::{Layout, MoveKind};
use crate::solver;

/// A job's answer, unless it was only given a frame and needs longer. tsify leaves `T` out of a function's
/// signature, so each job names it again.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Attempt<T> {
    Done { answer: T },
    TooSlow,
}

pub fn attempt<T: Serialize>(quick: bool, work: impl FnOnce(&mut Budget) -> Result<T>) -> Result<Ts<Attempt<T>>> {
    let mut budget = if quick { Budget::frame() } else { Budget::full() };
    let result = work(&mut budget);
    Ok(send(&if quick && budget.is_spent() { Attempt::TooSlow } else { Attempt::Done { answer: result? } }))
}

/// For work that is not worth trying within a frame.
pub fn attempt_slow<T: Serialize>(quick: bool, work: impl FnOnce(&mut Budget) -> Result<T>) -> Result<Ts<Attempt<T>>> {
    if quick { Ok(send(&Attempt::TooSlow)) } else { attempt(false, work) }
}

/// Mines for a game to lay.
#[derive(Serialize, Tsify)]
pub struct Dealt {
    layout: Vec<String>,
    generator: Generator,
}

/// Where the mines must lie for a move, unless they stay.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Ruled(Option<Vec<String>>);

/// Each cell's chance of being a mine, row by row.
#[derive(Serialize, Tsify)]
#[tsify(type = "Float64Array")]
pub struct Odds(#[serde(with = "serde_wasm_bindgen::preserve")] Float64Array);

/// A loss, judged by the position before the fatal move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Review {
    verdict: LossVerdict,
    row: usize,
    col: usize,
    probability: Option<f64>,
    forced: bool,
    risk: Option<f64>,
    safe: Vec<Coordinates>,
}

/// The same, with what the element's words go by.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Loss {
    pub review: Review,
    /// On the whole move.
    verdict: Verdict,
    wrong_flag: Option<Coordinates>,
    safer: Option<SaferGuess>,
}

/// A guess that was on offer in place of the fatal one.
#[derive(Serialize, Tsify)]
pub struct SaferGuess {
    cell: Coordinates,
    risk: f64,
}

/// The public names of the verdicts that a loss can get.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum LossVerdict {
    Mistake,
    NeedlessGuess,
    BadLuck,
    Unknown,
}

pub fn loss_within(game: &Game, budget: &mut Budget) -> Result<Loss> {
    let (judged, grid) = (game.review(budget)?, game.view().grid());
    let coach::Review { cell, probability, forced, risk, .. } = judged;
    let verdict = match judged.verdict {
        Verdict::Mistake => LossVerdict::Mistake,
        Verdict::NeedlessGuess => LossVerdict::NeedlessGuess,
        Verdict::ForcedGuess => LossVerdict::BadLuck,
        Verdict::Unknown | Verdict::Proven => LossVerdict::Unknown,
    };
    let ((row, col), safe) = (grid.row_col(cell), Coordinates::of_all(grid, &judged.safe));
    Ok(Loss {
        review: Review { verdict, row, col, probability, forced, risk, safe },
        verdict: judged.of_move(),
        wrong_flag: judged.wrong_flag.map(|flag| Coordinates::of(grid, flag)),
        safer: judged.safer.map(|(cell, risk)| SaferGuess { cell: Coordinates::of(grid, cell), risk }),
    })
}

pub fn odds_within(position: &Ts<Position>, budget: &mut Budget) -> Result<Odds> {
    Ok(Odds(solver::probabilities(&read_counted(position)?, budget)?.as_slice().into()))
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Dealt>")]
pub fn deal_job(save: &Uint8Array, row: &Number, col: &Number, quick: bool) -> Result<Ts<Attempt<Dealt>>> {
    let game = load_game(save)?.0;
    let first = read_cell(game.view().grid(), row, col)?;
    attempt(quick, |budget| {
        let Deal { layout, generator } = generate::deal(game.setup(), first, budget)?;
        Ok(Dealt { layout: layout.to_rows(), generator })
    })
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Odds>")]
pub fn odds_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Odds>>> {
    attempt(quick, |budget| odds_within(position, budget))
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Loss>")]
pub fn review_job(save: &Uint8Array, quick: bool) -> Result<Ts<Attempt<Loss>>> {
    attempt(quick, |budget| loss_within(&load_game(save)?.0, budget))
}

/// For a move that the game could not rule on within a frame, so it is not tried in one again.
#[wasm_bindgen(unchecked_return_type = "Attempt<Ruled>")]
pub fn ruling_job(
    save: &Uint8Array,
    kind: &Ts<MoveKind>,
    row: &Number,
    col: &Number,
    quick: bool,
) -> Result<Ts<Attempt<Ruled>>> {
    attempt_slow(quick, |budget| {
        let game = load_game(save)?.0;
        let played = read_move(game.view().grid(), kind, row, col)?;
        Ok(Ruled(game.rule_on(played, budget).layout.as_ref().map(Layout::to_rows)))
    })
}

/// Whether some covered cell is provably safe.
#[wasm_bindgen(unchecked_return_type = "Attempt<boolean>")]
pub fn safe_move_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<bool>>> {
    attempt(quick, |budget| solver::has_safe_move(&read_counted(position)?, budget))
}
