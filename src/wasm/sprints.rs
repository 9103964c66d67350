//! What the page's lessons on speed need. None of it is public.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{read_choice, read_move};
use super::output::{Coordinates, send};
use crate::error::Result;
use crate::rules::{MouseAction, MoveKind};
use crate::teach::{Sprint, SprintGoal, SprintRemark};

/// How an attempt stands.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SprintState {
    /// As in a board state.
    cells: Vec<String>,
    /// Counted row by row.
    pressed: Vec<usize>,
    last_cell: Coordinates,
    left_behind: Vec<Coordinates>,
    clicks: usize,
    par: Option<usize>,
    is_cleared: bool,
    is_spoilt: bool,
}

#[derive(Serialize, Tsify)]
pub struct SprintHint {
    kind: MoveKind,
    cell: Coordinates,
}

#[wasm_bindgen]
pub struct SprintHandle(Sprint);

#[wasm_bindgen]
impl SprintHandle {
    /// `start` counts the cells row by row.
    #[wasm_bindgen(constructor)]
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of strings")]
    pub fn new(rows: Vec<String>, goal: &Ts<SprintGoal>, start: usize) -> Result<Self> {
        Sprint::new(&rows, read_choice("goal", &SprintGoal::ALL, &goal.js_value())?, start).map(Self)
    }

    pub fn state(&self) -> Ts<SprintState> {
        let sprint = &self.0;
        let grid = sprint.view().grid();
        send(&SprintState {
            cells: sprint.view().to_rows(),
            pressed: sprint.pressed(),
            last_cell: Coordinates::of(grid, sprint.last_cell()),
            left_behind: Coordinates::of_all(grid, sprint.left_behind()),
            clicks: sprint.clicks(),
            par: sprint.par(),
            is_cleared: sprint.is_cleared(),
            is_spoilt: sprint.is_spoilt(),
        })
    }

    pub fn hint(&mut self) -> Result<Option<Ts<SprintHint>>> {
        let grid = self.0.view().grid();
        Ok(self
            .0
            .hint()?
            .map(|played| send(&SprintHint { kind: played.kind, cell: Coordinates::of(grid, played.cell) })))
    }

    /// Without a row and a column, the pointer is off the board.
    pub fn mouse(
        &mut self,
        action: &Ts<MouseAction>,
        row: Option<usize>,
        col: Option<usize>,
    ) -> Result<Option<Ts<SprintRemark>>> {
        let action = read_choice("action", &MouseAction::ALL, &action.js_value())?;
        let cell = row.zip(col).and_then(|(row, col)| self.0.view().grid().cell(row, col).ok());
        Ok(self.0.mouse(action, cell)?.as_ref().map(send))
    }

    pub fn tap(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Option<Ts<SprintRemark>>> {
        Ok(self.0.tap(read_move(self.0.view().grid(), kind, row, col)?)?.as_ref().map(send))
    }
}
