//! What the page's lessons, packs and practice need. None of it is public.

use js_sys::{Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::accounts::Advice;
use super::input::{read_choice, read_move};
use super::jobs::{Attempt, attempt_slow};
use super::load_game;
use super::output::{Coordinates, send};
use crate::coach::Playback;
use crate::error::Result;
use crate::rules::MoveKind;
use crate::solver::{Pattern, Window};
use crate::teach::{self, Area, Exercise, Idea, Reply, Task};

#[wasm_bindgen]
pub struct ExerciseHandle(Exercise);

#[wasm_bindgen]
impl ExerciseHandle {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of strings")]
    pub fn new(rows: Vec<String>, task: &Ts<Task>, has_total: bool) -> Result<Self> {
        Exercise::new(&rows, read_choice("task", &Task::ALL, &task.js_value())?, has_total).map(Self)
    }

    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of strings")]
    pub fn resume(&mut self, cells: Vec<String>) -> Result<()> {
        self.0.resume(&cells)
    }

    /// As in a board state.
    pub fn cells(&self) -> Vec<String> {
        self.0.view().to_rows()
    }

    pub fn mines(&self) -> usize {
        self.0.view().mines()
    }

    pub fn hint(&self) -> Result<Ts<Advice>> {
        Ok(send(&Advice::of(Window::whole(self.0.view().grid()), self.0.hint()?.as_ref())))
    }

    /// The hint, if it needs this idea.
    pub fn hint_with(&self, idea: &Ts<Idea>) -> Result<Ts<Advice>> {
        let idea = read_choice("idea", &Idea::OF_PACKS, &idea.js_value())?;
        let hint = self.0.hint()?.filter(|hint| Idea::of(hint) == Some(idea));
        Ok(send(&Advice::of(Window::whole(self.0.view().grid()), hint.as_ref())))
    }

    pub fn answer(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Ts<Reply>> {
        Ok(send(&self.0.answer(read_move(self.0.view().grid(), kind, row, col)?)?))
    }

    pub fn doubtful_cell(&self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Ts<Coordinates>> {
        let grid = self.0.view().grid();
        Ok(send(&Coordinates::of(grid, self.0.doubtful_cell(read_move(grid, kind, row, col)?)?)))
    }
}

/// The position before a move that could have been better or quicker.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Drill {
    cells: Vec<String>,
    mines: usize,
    played: Coordinates,
    /// For a chord: its wrong flags or, if it was lucky, its unproven ones.
    blamed_flags: Vec<Coordinates>,
    were_flags_wrong: bool,
    /// The cell whose proof was missed.
    subject: Coordinates,
    pattern: Option<Pattern>,
    area: Area,
    /// Safe cells in the area that are no answer.
    too_easy: Vec<Coordinates>,
}

impl Drill {
    fn of(drill: &teach::Drill) -> Self {
        let grid = drill.view.grid();
        Self {
            cells: drill.view.to_rows(),
            mines: drill.view.mines(),
            played: Coordinates::of(grid, drill.played),
            blamed_flags: Coordinates::of_all(grid, &drill.blamed_flags),
            were_flags_wrong: drill.were_flags_wrong,
            subject: Coordinates::of(grid, drill.subject),
            pattern: drill.pattern,
            area: drill.area,
            too_easy: Coordinates::of_all(grid, &drill.too_easy),
        }
    }
}

/// Nothing where the turn leaves nothing to try again.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeDrill(Option<Drill>);

#[wasm_bindgen(unchecked_return_type = "Attempt<MaybeDrill>")]
pub fn drill_job(save: &Uint8Array, turn: usize, was_slow: bool, quick: bool) -> Result<Ts<Attempt<MaybeDrill>>> {
    attempt_slow(quick, |budget| {
        let playback = Playback::new(load_game(save)?.0)?;
        let set_up = if was_slow { teach::Drill::of_slow_find } else { teach::Drill::of_bad_move };
        Ok(MaybeDrill(set_up(playback, turn, budget)?.as_ref().map(Drill::of)))
    })
}
