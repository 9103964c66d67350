//! Dealing and counting, which can outlast a frame. A job starts from plain data, so it runs alike in a worker.

use js_sys::{Float64Array, Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{describe, property, read_cell, read_rows};
use super::load_game;
use super::output::{Coordinates, send};
use crate::budget::Budget;
use crate::coach::Verdict;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::generate::{self, Deal, Generator};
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

/// What the solver sees. A board state is one.
#[derive(Tsify)]
pub struct Position {
    pub mines: usize,
    pub cells: Vec<String>,
}

impl Position {
    pub fn read(value: &Ts<Self>) -> Result<Self> {
        let (cells, mines) = (property(&value.js_value(), "cells"), property(&value.js_value(), "mines"));
        let cells = read_rows(&cells).ok_or_else(|| Error::BadCells { value: describe(&cells) })?;
        let total = mines.as_f64().filter(|&total| total >= 0.0 && Number::is_integer(&mines));
        Ok(Self { cells, mines: total.ok_or_else(|| Error::BadTotal { value: describe(&mines) })? as usize })
    }

    pub fn parse(&self) -> Result<solver::Position> {
        solver::Position::parse(&self.cells, self.mines)
    }
}

/// Mines for a game to lay.
#[derive(Serialize, Tsify)]
pub struct Dealt {
    layout: Vec<String>,
    generator: Generator,
}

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
    safe: Vec<Coordinates>,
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

fn review_within(game: &Game, budget: &mut Budget) -> Result<Review> {
    let (review, grid) = (game.review(budget)?, game.view().grid());
    let verdict = match review.verdict {
        Verdict::Mistake => LossVerdict::Mistake,
        Verdict::NeedlessGuess => LossVerdict::NeedlessGuess,
        Verdict::ForcedGuess => LossVerdict::BadLuck,
        Verdict::Unknown | Verdict::Proven => LossVerdict::Unknown,
    };
    let (row, col) = grid.row_col(review.cell);
    Ok(Review { verdict, row, col, probability: review.probability, safe: Coordinates::of_all(grid, &review.safe) })
}

fn odds_within(position: &Ts<Position>, budget: &mut Budget) -> Result<Odds> {
    Ok(Odds(solver::probabilities(&Position::read(position)?.parse()?, budget)?.as_slice().into()))
}

/// Each cell's exact chance of being a mine.
#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn probabilities(position: &Ts<Position>) -> Result<Ts<Odds>> {
    Ok(send(&odds_within(position, &mut Budget::full())?))
}

/// Judges a loss.
#[cfg(feature = "full")]
#[wasm_bindgen]
pub fn review(game: &super::GameHandle) -> Result<Ts<Review>> {
    Ok(send(&review_within(&game.0, &mut Budget::full())?))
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

#[wasm_bindgen(unchecked_return_type = "Attempt<Review>")]
pub fn review_job(save: &Uint8Array, quick: bool) -> Result<Ts<Attempt<Review>>> {
    attempt(quick, |budget| review_within(&load_game(save)?.0, budget))
}
