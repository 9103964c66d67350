//! Proofs and guesses.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::{Attempt, Position, attempt};
use super::output::{Coordinates, send};
use crate::budget::Budget;
use crate::coach::advise;
use crate::error::Result;
use crate::rules::{Grid, Tile};
use crate::solver::{self, Rule};

/// A cell to open: a safe one with its proof, or else the best guess.
#[derive(Serialize, Tsify)]
pub struct Hint {
    kind: HintKind,
    row: usize,
    col: usize,
    probability: f64,
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum HintKind {
    Safe,
    Guess,
}

/// Conclusions that follow from some numbers and the earlier steps.
#[derive(Serialize, Tsify)]
struct Step {
    rule: Rule,
    clues: Vec<Coordinates>,
    /// How many mines each clue still needs after the earlier steps.
    needs: Vec<usize>,
    uses_total: bool,
    safe: Vec<Coordinates>,
    mines: Vec<Coordinates>,
}

/// There is no hint where no covered cell can be safe.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeHint(Option<Hint>);

fn report(grid: Grid, hint: Option<solver::Hint>) -> MaybeHint {
    let report_step = |step: solver::Step| Step {
        rule: step.rule,
        clues: Coordinates::of_all(grid, &step.clues),
        needs: step.needs,
        uses_total: step.rule == Rule::Total,
        safe: Coordinates::of_all(grid, &step.safe),
        mines: Coordinates::of_all(grid, &step.mines),
    };
    MaybeHint(hint.map(|solver::Hint { cell, probability, steps }| {
        let kind = if steps.is_empty() { HintKind::Guess } else { HintKind::Safe };
        let (row, col) = grid.row_col(cell);
        Hint { kind, row, col, probability, steps: steps.into_iter().map(report_step).collect() }
    }))
}

/// A safe cell with its proof, or else the best guess.
#[wasm_bindgen]
pub fn hint(position: &Ts<Position>) -> Result<Ts<MaybeHint>> {
    let position = Position::read(position)?.parse()?;
    Ok(send(&report(position.grid(), solver::hint(&position, &mut Budget::full())?)))
}

/// A hint, and the flags that its proof counts as mines.
#[derive(Serialize, Tsify)]
pub struct Advice {
    hint: MaybeHint,
    proven_flags: Vec<Coordinates>,
}

/// Unlike `hint`, it goes by the player's flags.
#[wasm_bindgen(unchecked_return_type = "Attempt<Advice>")]
pub fn hint_job(position: &Ts<Position>, quick: bool) -> Result<Ts<Attempt<Advice>>> {
    let shown = Position::read(position)?;
    let position = shown.parse()?;
    let symbols = shown.cells.iter().flat_map(|row| row.chars()).enumerate();
    let flags: Vec<_> = symbols.filter(|&(_, symbol)| symbol == Tile::Flag.symbol()).map(|(cell, _)| cell).collect();
    attempt(quick, |budget| {
        let (advice, grid) = (advise(&position, &flags, budget)?, position.grid());
        Ok(Advice { hint: report(grid, advice.hint), proven_flags: Coordinates::of_all(grid, &advice.proven_flags) })
    })
}
