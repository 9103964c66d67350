//! What the element's controller needs beyond the public rules. None of it is public: the two always ship together.

use js_sys::{Array, Number, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameHandle;
use super::input::{property, read_bytes, read_cell, read_choice, read_layout, read_move};
use super::jobs::{Dealt, Ruled};
use super::output::{BoardState, Coordinates, rows_of, send};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{self, Aid, Input, Kind, NoRecord, Ruling, Setting};
use crate::generate::{self, Deal, Generator};
use crate::rules::{Cell, Guesses, Level, Logic, MouseAction, MoveKind, Origin, Outcome, Point};

/// A move that changed the board.
#[derive(Serialize, Tsify)]
pub struct MoveReport {
    kind: MoveKind,
    row: usize,
    col: usize,
    /// How many cells it opened.
    opened: usize,
}

/// What became of an input.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum InputResponse {
    Ignored,
    Logged,
    OffStart,
    Moved { report: MoveReport },
    NeedsDeal { first: Coordinates },
    NeedsRuling { kind: MoveKind, cell: Coordinates },
}

/// What is known of a game besides its cells. `docs/embedding.md` explains each field.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Summary {
    id: Option<u64>,
    level: Option<Level>,
    no_guess: bool,
    logic: Option<Logic>,
    guesses: Guesses,
    forgiven: Option<usize>,
    origin: Origin,
    date: Option<String>,
    kind: Kind,
    start: Option<Coordinates>,
    time_ms: u32,
    clicks: usize,
    bbbv: Option<usize>,
    bbbv_solved: Option<usize>,
    flagged: bool,
    assisted: bool,
    paused: bool,
    eligible: bool,
    no_record: Option<NoRecord>,
    endings: usize,
}

impl GameHandle {
    /// A player's input, as against a program's.
    fn press(&mut self, input: Input) -> Ts<InputResponse> {
        if self.0.guard_start(input) { send(&InputResponse::OffStart) } else { self.enter(input) }
    }

    /// A classic board needs no search, so a job would only add the trip of its mines through JavaScript.
    fn deal_classic(&mut self, first: Cell) -> bool {
        let setup = self.0.setup();
        !setup.no_guess && generate::deal(setup, first, &mut Budget::frame()).is_ok_and(|deal| self.0.lay(deal))
    }

    fn enter(&mut self, input: Input) -> Ts<InputResponse> {
        let grid = self.0.view().grid();
        send(&match self.0.enter(input) {
            game::Response::Ignored => InputResponse::Ignored,
            game::Response::Logged => InputResponse::Logged,
            game::Response::Moved(Outcome { played, opened }) => {
                let (row, col) = grid.row_col(played.cell);
                InputResponse::Moved { report: MoveReport { kind: played.kind, row, col, opened } }
            }
            game::Response::NeedsDeal(first) => {
                if self.deal_classic(first) {
                    return self.enter(input);
                }
                InputResponse::NeedsDeal { first: Coordinates::of(grid, first) }
            }
            game::Response::NeedsRuling(played) => {
                // Tried here, as a job would first have to read the whole game from a save.
                let mut budget = Budget::frame();
                let ruling = self.0.rule_on(played, &mut budget);
                if !budget.is_spent() && self.0.accept(ruling) {
                    return self.enter(input);
                }
                InputResponse::NeedsRuling { kind: played.kind, cell: Coordinates::of(grid, played.cell) }
            }
        })
    }
}

#[wasm_bindgen]
impl GameHandle {
    /// Lets time pass.
    pub fn advance_by(&mut self, elapsed_ms: u32) {
        self.0.advance_to(self.0.now_ms().saturating_add(elapsed_ms));
    }

    pub fn time_ms(&self) -> u32 {
        self.0.time_ms()
    }

    /// `x` and `y` are in cells.
    pub fn mouse(&mut self, action: &Ts<MouseAction>, x: f64, y: f64) -> Result<Ts<InputResponse>> {
        let action = read_choice("action", &MouseAction::ALL, &action.js_value())?;
        let pixel = |cells: f64| (cells * f64::from(self.0.setup().cell_pixels)) as i16;
        Ok(self.press(Input::Mouse(action, Point { x: pixel(x), y: pixel(y) })))
    }

    /// A move by finger or key. It chords instead on an open cell, and counts as a click even when it does nothing.
    pub fn tap(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Ts<InputResponse>> {
        let played = read_move(self.0.view().grid(), kind, row, col)?.or_chord(self.0.view());
        Ok(self.press(Input::Move(played)))
    }

    /// For a hold that turned out to begin a drag. Returns whether its flag was still the last thing done.
    pub fn retract_flag(&mut self, row: &Number, col: &Number) -> Result<bool> {
        self.0.retract_flag(read_cell(self.0.view().grid(), row, col)?)
    }

    /// A program's move.
    pub fn play(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number) -> Result<Ts<InputResponse>> {
        let played = read_move(self.0.view().grid(), kind, row, col)?;
        Ok(if self.0.has_effect(played) { self.enter(Input::Move(played)) } else { send(&InputResponse::Ignored) })
    }

    /// Lays the mines that an input asked for.
    pub fn lay(&mut self, dealt: &Ts<Dealt>) -> Result<()> {
        let layout = read_layout(&property(&dealt.js_value(), "layout"))?;
        let generator = read_choice("generator", &Generator::ALL, &property(&dealt.js_value(), "generator"))?;
        self.0.lay(Deal { layout, generator }).then_some(()).ok_or(Error::Contradiction)
    }

    /// Takes the ruling that an input asked for.
    pub fn accept(&mut self, kind: &Ts<MoveKind>, row: &Number, col: &Number, ruled: &Ts<Ruled>) -> Result<()> {
        let played = read_move(self.0.view().grid(), kind, row, col)?;
        let layout =
            Some(ruled.js_value()).filter(|rows| !rows.is_null()).map(|rows| read_layout(&rows)).transpose()?;
        self.0.accept(Ruling { played, layout }).then_some(()).ok_or(Error::Contradiction)
    }

    pub fn use_aid(&mut self, aid: &Ts<Aid>) -> Result<Ts<InputResponse>> {
        Ok(self.enter(Input::Aid(read_choice("aid", &Aid::ALL, &aid.js_value())?)))
    }

    pub fn set_rules(&mut self, question_marks: Option<bool>, click_chords: bool, flag_chords: Option<bool>) {
        if let Some(on) = question_marks {
            self.0.enter(Input::Set(Setting::QuestionMarks, on));
        }
        self.0.enter(Input::Set(Setting::ClickChords, click_chords));
        self.0.enter(Input::Set(Setting::FlagChords, flag_chords == Some(true)));
    }

    pub fn check_cell(&self, row: &Number, col: &Number) -> Result<()> {
        read_cell(self.0.view().grid(), row, col).map(drop)
    }

    /// The indices of the cells that held buttons press down.
    pub fn pressed(&self) -> Vec<usize> {
        self.0.pressed()
    }

    /// Before the first reveal: a cell that is promised to be safe.
    pub fn safe_start(&self) -> Option<Ts<Coordinates>> {
        self.0.safe_start().map(|cell| send(&Coordinates::of(self.0.view().grid(), cell)))
    }

    /// A board state whose `cells` are only the rows that the last move changed, and those between them.
    pub fn last_change(&self) -> Ts<BoardState> {
        send(&BoardState::of_rows(&self.0, self.0.last_changed_rows()))
    }

    /// The row at which the cells of `last_change` begin.
    pub fn last_change_row(&self) -> usize {
        self.0.last_changed_rows().start
    }

    /// Notes that a save of the present has been stored.
    pub fn mark_saved(&mut self) {
        self.0.mark_saved();
    }

    /// What has happened since `mark_saved`, for `join_save`.
    pub fn save_tail(&self) -> Option<Vec<u8>> {
        self.0.save_tail()
    }

    /// What the player saw before the last move, as in a board state.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn cells_before(&self) -> Array {
        rows_of(&self.0.board().view_before_last_move(), 0..self.0.view().grid().rows())
    }

    /// The same for every copy of this play.
    pub fn name(&self) -> f64 {
        self.0.name().0 as f64
    }

    /// The same for every play of this board, and the name of one that has not begun.
    pub fn board_name(&self) -> f64 {
        self.0.board_name().0 as f64
    }

    pub fn summary(&self) -> Ts<Summary> {
        let (game, setup) = (&self.0, self.0.setup());
        let standing = game.standing();
        // Before the end, these would tell about covered cells.
        let (id, bbbv) = if game.status().is_over() { (game.id(), game.bbbv()) } else { (None, None) };
        send(&Summary {
            id: id.map(|id| id.0),
            level: setup.level(),
            no_guess: setup.no_guess,
            logic: setup.logic,
            guesses: setup.guesses,
            forgiven: game.status().is_over().then(|| game.forgiven()),
            origin: setup.origin,
            date: setup.date.clone(),
            kind: standing.kind,
            start: setup.start.map(|cell| Coordinates::of(setup.grid, cell)),
            time_ms: game.time_ms(),
            clicks: game.clicks().total(),
            bbbv: bbbv.map(|bbbv| bbbv.total),
            bbbv_solved: bbbv.map(|bbbv| bbbv.solved),
            flagged: game.was_flagged(),
            assisted: game.is_assisted(),
            paused: game.used(Aid::Pause),
            eligible: standing.no_record.is_none(),
            no_record: standing.no_record,
            endings: game.endings(),
        })
    }
}

/// The whole save, from an earlier one and its tail.
#[wasm_bindgen]
pub fn join_save(save: &Uint8Array, tail: &Uint8Array) -> Result<Vec<u8>> {
    game::Game::join_save(&read_bytes(save)?, &read_bytes(tail)?)
}
