//! What the page's replay viewer needs. None of it is public. Times are on the game's clock, from the first reveal.

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::Attempt;
use super::load_game;
use super::output::{BoardState, Coordinates, send};
use crate::coach::{Judge, Playback, Verdict};
use crate::error::Result;
use crate::game::{Action, Game};
use crate::rules::{Bbbv, Layout, MoveKind, Status};

#[derive(Serialize, Tsify)]
struct Figures {
    time_ms: u32,
    bbbv: usize,
    bbbv_solved: usize,
    clicks: usize,
}

impl Figures {
    fn of(game: &Game, layout: &Layout, time_ms: u32) -> Self {
        let Bbbv { total, solved } = Bbbv::measure(game.layout().unwrap_or(layout), game.view());
        Self { time_ms, bbbv: total, bbbv_solved: solved, clicks: game.clicks().total() }
    }
}

/// A change to the board. An undo has no kind and no cell.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Turn {
    kind: Option<MoveKind>,
    cell: Option<Coordinates>,
    time_ms: u32,
}

/// A wait before a turn.
#[derive(Serialize, Tsify)]
struct Pause {
    turn: usize,
    length_ms: u32,
}

/// A whole game.
#[derive(Serialize, Tsify)]
pub struct Outline {
    status: Status,
    /// Whether it began at a position, so that part of the board was cleared in no time and with no click.
    is_set_up: bool,
    figures: Figures,
    turns: Vec<Turn>,
    /// Longest first.
    pauses: Vec<Pause>,
}

/// One moment of it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Frame {
    state: BoardState,
    figures: Figures,
    turns_done: usize,
    /// x and y, in cells from the top left corner. It may lie off the board.
    pointer: Option<(f64, f64)>,
    /// The indices of the cells that held buttons press down.
    pressed: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Judgement {
    turn: usize,
    verdict: Verdict,
    /// The cell clicked or, for a chord that was not proven, the riskiest one that it opened.
    cell: Coordinates,
    probability: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Judgements(Vec<Judgement>);

/// Judges the moves among the turns from `first` up to `end`. It is never tried within a frame.
#[wasm_bindgen(unchecked_return_type = "Attempt<Judgements>")]
pub fn judge_job(save: &Uint8Array, first: usize, end: usize, quick: bool) -> Result<Ts<Attempt<Judgements>>> {
    if quick {
        return Ok(send(&Attempt::TooSlow));
    }
    let game = load_game(save)?.0;
    let grid = game.view().grid();
    let judgements = Judge::new(Playback::new(game)?, first..end).map(|judged| Judgement {
        turn: judged.turn,
        verdict: judged.verdict,
        cell: Coordinates::of(grid, judged.cell),
        probability: judged.probability,
    });
    Ok(send(&Attempt::Done { answer: Judgements(judgements.collect()) }))
}

#[wasm_bindgen]
pub struct ReplayHandle(pub(super) Playback);

#[wasm_bindgen]
impl ReplayHandle {
    /// The whole game, with at most `pauses` of its longest pauses.
    pub fn outline(&self, pauses: usize) -> Ts<Outline> {
        let whole = self.0.whole();
        let turns = self.0.turns().iter().map(|turn| Turn {
            kind: turn.played.map(|played| played.kind),
            cell: turn.played.map(|played| Coordinates::of(whole.setup().grid, played.cell)),
            time_ms: turn.time_ms,
        });
        let pauses = self.0.longest_pauses(pauses).into_iter().map(|(turn, length_ms)| Pause { turn, length_ms });
        send(&Outline {
            status: whole.status(),
            is_set_up: whole.events().iter().any(|event| matches!(event.action, Action::SetUp(_))),
            figures: Figures::of(whole, self.0.layout(), whole.time_ms()),
            turns: turns.collect(),
            pauses: pauses.collect(),
        })
    }

    pub fn seek_time(&mut self, time_ms: u32) -> Ts<Frame> {
        self.0.seek_time(time_ms);
        self.frame()
    }

    /// The frame just before a turn or, past the last one, at the end.
    pub fn seek_turn(&mut self, index: usize) -> Ts<Frame> {
        self.0.seek_turn(index);
        self.frame()
    }

    fn frame(&self) -> Ts<Frame> {
        let here = self.0.here();
        send(&Frame {
            state: BoardState::of(here),
            figures: Figures::of(here, self.0.layout(), self.0.time_ms()),
            turns_done: self.0.turns_done(),
            pointer: self.0.pointer(),
            pressed: here.pressed(),
        })
    }

    /// A save to play on from the present frame.
    pub fn branch(&self) -> Vec<u8> {
        self.0.branch().save()
    }
}
