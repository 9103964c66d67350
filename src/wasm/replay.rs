//! What the page's Review needs. None of it is public. Times are on the game's clock, from the first reveal.

use std::cmp::Reverse;

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::{Attempt, attempt_slow};
use super::load_game;
use super::output::{BoardState, Coordinates, send};
use crate::coach::{self, Figures, PaceCurve, PathPoint, Playback, Verdict, Waste};
use crate::error::Result;
use crate::game::GuessOutcome;
use crate::insight::{Analysis, KeyMoment, Lapse, Topic};
use crate::rules::{Grid, MoveKind, Status};

/// A change to the board. An undo has no kind and no cell.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Turn {
    kind: Option<MoveKind>,
    cell: Option<Coordinates>,
    is_flag_chord: bool,
    guess_outcome: Option<GuessOutcome>,
    time_ms: u32,
}

/// A click that was not effective. One off the board has no cell.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct WastedClick {
    /// Its index among all the clicks.
    click: usize,
    /// That of the turn that it made or, if it changed nothing, of the next.
    turn: usize,
    kind: MoveKind,
    cell: Option<Coordinates>,
    waste: Waste,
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
    figures: Figures,
    turns: Vec<Turn>,
    wasted: Vec<WastedClick>,
    /// Longest first.
    pauses: Vec<Pause>,
    pace: PaceCurve,
}

/// Empty if the recording has no motion.
#[derive(Serialize, Tsify)]
pub struct PointerPath(Vec<PathPoint>);

/// One moment of it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Frame {
    state: BoardState,
    figures: Figures,
    turns_done: usize,
    clicks_done: usize,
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
    /// The chance that the whole move met a mine.
    risk: Option<f64>,
    is_sealed: bool,
    /// For a chord that met a mine, the flags that misled it.
    wrong_flags: Vec<Coordinates>,
}

impl Judgement {
    fn of(grid: Grid, judged: &coach::Judgement) -> Self {
        Self {
            turn: judged.turn,
            verdict: judged.verdict,
            cell: Coordinates::of(grid, judged.cell),
            risk: judged.risk,
            is_sealed: judged.is_sealed,
            wrong_flags: Coordinates::of_all(grid, &judged.wrong_flags),
        }
    }
}

#[derive(Serialize, Tsify)]
struct TimeSpent {
    topic: Topic,
    ms: u32,
}

/// A chord that would have saved clicks, in place of a turn.
#[derive(Serialize, Tsify)]
struct MissedChord {
    turn: usize,
    number: Coordinates,
    flags: Vec<Coordinates>,
    cells: Vec<Coordinates>,
}

/// What the analysis found in one game.
#[derive(Serialize, Tsify)]
pub struct GameFindings {
    /// One for each move that opened cells, but for the first.
    judgements: Vec<Judgement>,
    /// Those that mattered most.
    moments: Vec<KeyMoment>,
    /// Every move at which time was lost.
    time_losses: Vec<KeyMoment>,
    /// Worst first.
    lapses: Vec<Lapse>,
    missed_chords: Vec<MissedChord>,
    /// The longest first.
    spent: Vec<TimeSpent>,
}

#[wasm_bindgen(unchecked_return_type = "Attempt<GameFindings>")]
pub fn findings_job(save: &Uint8Array, quick: bool) -> Result<Ts<Attempt<GameFindings>>> {
    attempt_slow(quick, |_| {
        let game = load_game(save)?.0;
        let grid = game.setup().grid;
        let analysis = Analysis::of(&Playback::new(game)?);
        let missed_chords = analysis.moves.iter().enumerate().filter_map(|(turn, analysed)| {
            let chord = analysed.missed_chord.as_ref()?;
            Some(MissedChord {
                turn,
                number: Coordinates::of(grid, chord.number),
                flags: Coordinates::of_all(grid, &chord.flags),
                cells: Coordinates::of_all(grid, &chord.cells),
            })
        });
        let mut spent: Vec<_> = analysis.spent.topics().iter().map(|&(topic, ms)| TimeSpent { topic, ms }).collect();
        spent.sort_by_key(|part| Reverse(part.ms));
        let judged = analysis.moves.iter().filter_map(|analysed| analysed.judgement.as_ref());
        Ok(GameFindings {
            judgements: judged.map(|judged| Judgement::of(grid, judged)).collect(),
            moments: analysis.key_moments(),
            time_losses: analysis.time_losses().collect(),
            lapses: analysis.lapses(),
            missed_chords: missed_chords.collect(),
            spent,
        })
    })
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
            is_flag_chord: turn.is_flag_chord,
            guess_outcome: turn.guess_outcome,
            time_ms: turn.time_ms,
        });
        let wasted = self.0.clicks().iter().enumerate().filter_map(|(index, click)| {
            let cell = click.cell.map(|cell| Coordinates::of(whole.setup().grid, cell));
            let turn = self.0.turn_of(click);
            Some(WastedClick {
                click: index,
                turn,
                kind: click.kind,
                cell,
                waste: click.waste?,
                time_ms: click.time_ms,
            })
        });
        let pauses = self.0.longest_pauses(pauses).into_iter().map(|(turn, length_ms)| Pause { turn, length_ms });
        send(&Outline {
            status: whole.status(),
            figures: self.0.final_figures(),
            turns: turns.collect(),
            wasted: wasted.collect(),
            pauses: pauses.collect(),
            pace: self.0.pace_curve(),
        })
    }

    pub fn pointer_path(&self) -> Ts<PointerPath> {
        send(&PointerPath(self.0.pointer_path()))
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

    /// The frame just after a click.
    pub fn seek_click(&mut self, index: usize) -> Ts<Frame> {
        self.0.seek_click(index);
        self.frame()
    }

    fn frame(&self) -> Ts<Frame> {
        let here = self.0.here();
        send(&Frame {
            state: BoardState::of(here),
            figures: self.0.figures(),
            turns_done: self.0.turns_done(),
            clicks_done: self.0.clicks_done(),
            pointer: self.0.pointer(),
            pressed: here.pressed(),
        })
    }

    /// A save to play on from the present frame.
    pub fn branch(&self) -> Vec<u8> {
        self.0.branch().save()
    }
}
