//! What the element and the page ask about a position that they show. None of it is public.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::hints::Inference;
use super::input::Position;
use super::jobs::{Attempt, attempt};
use super::output::Coordinates;
use super::positions::{place, places, read_cell_in, read_position, read_with_flags};
use crate::error::Result;
use crate::rules::Cell;
use crate::solver::{self, Conflict, Pattern, Prospect, Window};
use crate::teach::{self, Finding};

/// What there is to say of one cell, in screens. Where the position is cut off, these may name cells out of view.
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
    fn of(window: Window, account: &teach::Account) -> Self {
        let &teach::Account { cell, finding, probability, win_chance, pattern, .. } = account;
        let all = |cells: &[Cell]| places(window, cells);
        let screens = account.screens.iter().map(|screen| match screen {
            teach::Screen::Reasons(inferences) => Screen::Reasons { inferences: Inference::of_all(window, inferences) },
            teach::Screen::Limits(inference) => {
                Screen::Limits { inferences: Inference::of_all(window, std::slice::from_ref(inference)) }
            }
            teach::Screen::Counted { clues, uses_total } => {
                Screen::Counted { clues: all(clues), uses_total: *uses_total }
            }
            teach::Screen::Example { clues, mines, safe } => {
                Screen::Example { clues: all(clues), mines: all(mines), safe: all(safe) }
            }
        });
        let (cell, proven_flags) = (place(window, cell), all(&account.proven_flags));
        Self { cell, finding, probability, win_chance, screens: screens.collect(), proven_flags, pattern }
    }
}

/// There is none where no cell is safe and no guess can be named.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Advice(Option<Account>);

impl Advice {
    pub(super) fn of(window: Window, account: Option<&teach::Account>) -> Self {
        Self(account.map(|account| Account::of(window, account)))
    }
}

/// Unlike `hint`, it goes by the player's flags.
#[wasm_bindgen(unchecked_return_type = "Attempt<Advice>")]
pub fn hint_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Advice>>> {
    let (position, flags) = read_with_flags(position)?;
    attempt(quick, |budget| {
        Ok(Advice::of(position.window(), teach::Account::of_hint(&position, &flags, budget)?.as_ref()))
    })
}

/// Unlike `explain`, it goes by the player's flags.
#[wasm_bindgen(unchecked_return_type = "Attempt<Account>")]
pub fn why_job(position: &Ts<Position>, row: &Number, col: &Number, quick: bool) -> Result<Ts<Attempt<Account>>> {
    let (position, flags) = read_with_flags(position)?;
    let cell = read_cell_in(position.window(), row, col)?;
    attempt(quick, |budget| {
        Ok(Account::of(position.window(), &teach::Account::of_cell(&position, &flags, cell, budget)?))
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

impl Fit {
    fn of(window: Window, conflict: Option<Conflict>) -> Self {
        match conflict {
            None => Self::Fits,
            Some(Conflict::Numbers(cells)) => Self::Numbers { numbers: places(window, &cells) },
            Some(Conflict::Total { fitting }) => Self::Total { fitting },
        }
    }
}

#[wasm_bindgen(unchecked_return_type = "Attempt<Fit>")]
pub fn fit_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Fit>>> {
    let position = read_position(position)?;
    attempt(quick, |budget| Ok(Fit::of(position.window(), solver::conflict(&position, budget)?)))
}

/// Whether a position has a safe move. It names only cells in view.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Survey {
    Safe {
        safe: Vec<Coordinates>,
        mines: Vec<Coordinates>,
        /// The flags on safe cells.
        wrong_flags: Vec<Coordinates>,
    },
    NoSafeMove {
        mines: Vec<Coordinates>,
        could_change: Vec<Prospect>,
    },
}

/// It fails with `contradiction` where no layout fits, and `fit_job` then says why.
#[wasm_bindgen(unchecked_return_type = "Attempt<Survey>")]
pub fn survey_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Survey>>> {
    let (position, mut flags) = read_with_flags(position)?;
    let window = position.window();
    attempt(quick, |budget| {
        let solver::Survey { safe, mines, prospects } = solver::survey(&position, budget)?;
        let mines = places(window, &mines);
        if safe.is_empty() {
            return Ok(Survey::NoSafeMove { mines, could_change: prospects });
        }
        flags.retain(|flag| safe.binary_search(flag).is_ok());
        Ok(Survey::Safe { safe: places(window, &safe), mines, wrong_flags: places(window, &flags) })
    })
}

/// Throws unless the position is well formed, whether or not a layout fits it.
#[wasm_bindgen]
pub fn check_position(position: &Ts<Position>) -> Result<()> {
    read_position(position).map(drop)
}

/// Throws unless the position has this cell.
#[wasm_bindgen]
pub fn check_position_cell(position: &Ts<Position>, row: &Number, col: &Number) -> Result<()> {
    read_cell_in(read_position(position)?.window(), row, col).map(drop)
}
