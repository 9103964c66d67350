//! What the element and the page ask about a position that they show. None of it is public.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::hints::Inference;
use super::input::{Position, property, read_cell};
use super::jobs::{Attempt, attempt};
use super::output::Coordinates;
use crate::error::Result;
use crate::rules::{Cell, Grid, Tile};
use crate::solver::{self, Pattern};
use crate::teach::{self, Finding};

/// A position and its flags. Where `mines` is `NaN`, only the numbers count.
fn read_shown(value: &Ts<Position>) -> Result<(solver::Position, Vec<Cell>)> {
    let has_total = !property(&value.js_value(), "mines").as_f64().is_some_and(f64::is_nan);
    let shown =
        if has_total { Position::read(value)? } else { Position { cells: Position::read_cells(value)?, mines: 0 } };
    let position = if has_total { shown.parse()? } else { shown.parse()?.without_total() };
    let symbols = shown.cells.iter().flat_map(|row| row.chars()).enumerate();
    Ok((position, symbols.filter(|&(_, symbol)| symbol == Tile::Flag.symbol()).map(|(cell, _)| cell).collect()))
}

/// What there is to say of one cell, in screens.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Account {
    cell: Coordinates,
    finding: Finding,
    probability: Option<f64>,
    #[tsify(optional)]
    win_chance: Option<f64>,
    screens: Vec<Screen>,
    /// The flags that its proof counts as mines.
    proven_flags: Vec<Coordinates>,
    pattern: Option<Pattern>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Screen {
    Reasons { inferences: Vec<Inference> },
    Limits { inferences: Vec<Inference> },
    Counted { clues: Vec<Coordinates>, uses_total: bool },
    Example { clues: Vec<Coordinates>, mines: Vec<Coordinates>, safe: Vec<Coordinates> },
}

impl Account {
    fn of(grid: Grid, account: &teach::Account) -> Self {
        let &teach::Account { cell, finding, probability, win_chance, pattern, .. } = account;
        let all = |cells: &[Cell]| Coordinates::of_all(grid, cells);
        let screens = account.screens.iter().map(|screen| match screen {
            teach::Screen::Reasons(inferences) => Screen::Reasons { inferences: Inference::of_all(grid, inferences) },
            teach::Screen::Limits(inference) => {
                Screen::Limits { inferences: Inference::of_all(grid, std::slice::from_ref(inference)) }
            }
            teach::Screen::Counted { clues, uses_total } => {
                Screen::Counted { clues: all(clues), uses_total: *uses_total }
            }
            teach::Screen::Example { clues, mines, safe } => {
                Screen::Example { clues: all(clues), mines: all(mines), safe: all(safe) }
            }
        });
        let (cell, proven_flags) = (Coordinates::of(grid, cell), all(&account.proven_flags));
        Self { cell, finding, probability, win_chance, screens: screens.collect(), proven_flags, pattern }
    }
}

/// There is none where no cell is safe and no guess can be named.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Advice(Option<Account>);

impl Advice {
    pub(super) fn of(grid: Grid, account: Option<&teach::Account>) -> Self {
        Self(account.map(|account| Account::of(grid, account)))
    }
}

/// Unlike `hint`, it goes by the player's flags.
#[wasm_bindgen(unchecked_return_type = "Attempt<Advice>")]
pub fn hint_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Advice>>> {
    let (position, flags) = read_shown(position)?;
    attempt(quick, |budget| {
        Ok(Advice::of(position.grid(), teach::Account::of_hint(&position, &flags, budget)?.as_ref()))
    })
}

/// Unlike `explain`, it goes by the player's flags.
#[wasm_bindgen(unchecked_return_type = "Attempt<Account>")]
pub fn why_job(position: &Ts<Position>, row: &Number, col: &Number, quick: bool) -> Result<Ts<Attempt<Account>>> {
    let (position, flags) = read_shown(position)?;
    let cell = read_cell(position.grid(), row, col)?;
    attempt(quick, |budget| {
        Ok(Account::of(position.grid(), &teach::Account::of_cell(&position, &flags, cell, budget)?))
    })
}

/// Whether some layout fits a position and, if not, why.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fit {
    Fits,
    /// These cannot all be met.
    Numbers {
        numbers: Vec<Coordinates>,
    },
    /// The numbers can, with the `fitting` total for one.
    Total {
        fitting: usize,
    },
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Fit>")]
pub fn fit_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Fit>>> {
    let (position, _) = read_shown(position)?;
    attempt(quick, |budget| {
        Ok(match solver::conflict(&position, budget)? {
            None => Fit::Fits,
            Some(solver::Conflict::Numbers(cells)) => {
                Fit::Numbers { numbers: Coordinates::of_all(position.grid(), &cells) }
            }
            Some(solver::Conflict::Total { fitting }) => Fit::Total { fitting },
        })
    })
}

/// Throws unless the position is well formed, whether or not a layout fits it.
#[wasm_bindgen]
pub fn check_position(position: &Ts<Position>) -> Result<()> {
    read_shown(position).map(drop)
}

/// Throws unless the position has this cell.
#[wasm_bindgen]
pub fn check_position_cell(position: &Ts<Position>, row: &Number, col: &Number) -> Result<()> {
    read_cell(read_shown(position)?.0.grid(), row, col).map(drop)
}
