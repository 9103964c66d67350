//! What the page's lessons, puzzles and practice need. None of it is public.

use js_sys::{Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::accounts::Advice;
use super::input::{read_choice, read_move};
use super::jobs::{Attempt, attempt, attempt_slow};
use super::load_game;
use super::output::{Coordinates, send};
use crate::coach::Playback;
use crate::error::Result;
use crate::rules::MoveKind;
use crate::solver::{Pattern, Window};
use crate::teach::{self, Area, Exercise, Reply, Skill, Task};

#[wasm_bindgen]
pub struct ExerciseHandle(Exercise);

#[wasm_bindgen]
impl ExerciseHandle {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::needless_pass_by_value, reason = "wasm-bindgen lends no slice of strings")]
    pub fn new(rows: Vec<String>, task: &Ts<Task>, has_total: bool) -> Result<Self> {
        Exercise::new(&rows, read_choice("task", &Task::ALL, &task.js_value())?, has_total).map(Self)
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

    pub fn answer(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Ts<Reply>> {
        Ok(send(&self.0.answer(read_move(self.0.view().grid(), kind, row, col)?)?))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Puzzle {
    cells: Vec<String>,
    mines: Option<usize>,
    pattern: Pattern,
}

/// Without a pattern, it is one for a player of this level.
#[wasm_bindgen(unchecked_return_type = "Attempt<Puzzle>")]
pub fn puzzle_job(seed: &str, pattern: Option<Ts<Pattern>>, level: usize, quick: bool) -> Result<Ts<Attempt<Puzzle>>> {
    let pattern = pattern.map(|pattern| read_choice("pattern", &Pattern::ALL, &pattern.js_value())).transpose()?;
    attempt(quick, |budget| {
        let teach::Puzzle { cells, mines, pattern } = match pattern {
            Some(pattern) => teach::Puzzle::of_pattern(seed, pattern, budget)?,
            None => teach::Puzzle::of_skill(seed, Skill::new(level), budget)?,
        };
        Ok(Puzzle { cells, mines, pattern })
    })
}

/// A player's level in mixed puzzles after one more answer.
#[wasm_bindgen]
pub fn level_after(level: usize, is_right: bool) -> usize {
    Skill::new(level).after(is_right).level()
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
