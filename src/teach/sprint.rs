//! One board of a lesson on speed. It is to be cleared, and is judged by how: by its clicks, or by their order.

use serde::Serialize;
use tsify::Tsify;

use super::Account;
use super::exercise::read_board;
use super::par::Par;
use super::practice::flags_of;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::rules::{Board, Cell, Layout, Mouse, MouseAction, Move, MoveKind, Status, Tile, View};
use crate::solver::{Pattern, Position, probabilities};

/// A move may lie this many cells further off than the nearest easy one, and be no jump.
const DETOUR: usize = 2;

/// How a board is to be cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum SprintGoal {
    /// In the fewest clicks.
    Par,
    /// By chords, each in one motion with its last flag.
    OneAndAHalf,
    /// Without jumping away from an easy move.
    Route,
}

impl SprintGoal {
    /// Every goal.
    pub const ALL: [Self; 3] = [Self::Par, Self::OneAndAHalf, Self::Route];
}

/// What is to be said of a click.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum SprintRemark {
    /// It was played, and serves the goal.
    Played,
    /// It was a chord in one motion with its flag.
    OneAndAHalf,
    /// It was refused, since the numbers do not prove it.
    Unproven,
    /// It was refused, since it would open a cell that the numbers prove to be a mine.
    Mine,
    /// It was refused, since it would open a cell that a chord is to open.
    WantsChord,
    /// It was a chord that did not follow on from its flag. The flags are taken back.
    Apart,
    /// It was a chord on a number that lacks flags.
    NotReady,
    /// It was a chord on a number with nothing left to open.
    Finished,
    /// It was a flag that put par out of reach.
    CostlyFlag,
    /// Likewise a click on a safe cell.
    CostlyReveal,
    /// Likewise a chord.
    CostlyChord,
    /// It left an easy move behind.
    Jump,
}

/// A board, its goal, and the attempt so far.
#[derive(Debug, Clone)]
pub struct Sprint {
    goal: SprintGoal,
    layout: Layout,
    board: Board,
    /// The board before the flags that still wait for their chord.
    after_last_chord: Board,
    search: Par,
    par: Option<usize>,
    mouse: Mouse,
    /// The flag that a chord would now follow on from.
    fresh_flag: Option<Cell>,
    last_cell: Cell,
    left_behind: Vec<Cell>,
    clicks: usize,
    is_spoilt: bool,
}

impl Sprint {
    /// `rows` are as for an [`Exercise`](super::Exercise), and `start` is where the pointer is taken to be.
    ///
    /// # Errors
    /// `BadCells`; `Contradiction` if a number does not fit the mines.
    pub fn new(rows: &[impl AsRef<str>], goal: SprintGoal, start: Cell) -> Result<Self> {
        let game = read_board(rows)?;
        let layout = game.layout().ok_or(Error::NoLayout)?.clone();
        let board = game.board().clone();
        let mut search = Par::new(layout.clone());
        let mut mouse = Mouse::default();
        mouse.click_chords = true;
        Ok(Self {
            goal,
            layout,
            par: (goal == SprintGoal::Par).then(|| search.clicks(&board)),
            search,
            after_last_chord: board.clone(),
            board,
            mouse,
            fresh_flag: None,
            last_cell: start,
            left_behind: Vec::new(),
            clicks: 0,
            is_spoilt: false,
        })
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        self.board.view()
    }

    /// The fewest clicks that clear the board, where those are the goal.
    pub fn par(&self) -> Option<usize> {
        self.par
    }

    /// The clicks so far, with the chords that opened nothing.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.board.status() == Status::Won
    }

    /// Whether the goal can no longer be met.
    pub fn is_spoilt(&self) -> bool {
        self.is_spoilt
    }

    /// Where the last move was made.
    pub fn last_cell(&self) -> Cell {
        self.last_cell
    }

    /// The easy cells that the last move jumped away from.
    pub fn left_behind(&self) -> &[Cell] {
        &self.left_behind
    }

    /// The cells that held mouse buttons press down.
    pub fn pressed(&self) -> Vec<Cell> {
        self.mouse.pressed(self.view())
    }

    /// A move that serves the goal. The 1.5 click has none, since its boards show where to make it.
    ///
    /// # Errors
    /// `TooHard`, which no board of a lesson's size is. So too for the two below.
    pub fn hint(&mut self) -> Result<Option<Move>> {
        Ok(match self.goal {
            SprintGoal::Par => self.search.first_click(&self.board),
            SprintGoal::OneAndAHalf => None,
            SprintGoal::Route => self.nearest_easy_cells()?.first().copied().map(Move::reveal),
        })
    }

    /// Takes a mouse action over a cell, or off the board. Nothing is said of one that makes no click.
    #[allow(clippy::missing_errors_doc, reason = "see `hint`")]
    pub fn mouse(&mut self, action: MouseAction, cell: Option<Cell>) -> Result<Option<SprintRemark>> {
        let played = self.mouse.feed(action, cell, self.board.view());
        let remark = played.map_or(Ok(None), |played| self.judge(played));
        // With a mouse, the chord must come before the flag's button is up again.
        if matches!(action, MouseAction::RightUp | MouseAction::Cancel) {
            self.fresh_flag = None;
        }
        remark
    }

    /// Takes a reveal or a flag by finger or key. On a number, either is a chord.
    #[allow(clippy::missing_errors_doc, reason = "see `hint`")]
    pub fn tap(&mut self, played: Move) -> Result<Option<SprintRemark>> {
        self.judge(played.or_chord(self.view()))
    }

    fn judge(&mut self, played: Move) -> Result<Option<SprintRemark>> {
        let tile = self.view().tile(played.cell);
        let is_chord = played.kind == MoveKind::Chord;
        // Every flag is proven, so none is taken away. A right press on a number only begins a chord.
        if self.is_cleared() || (!is_chord && tile != Tile::Covered) {
            return Ok(None);
        }
        self.left_behind.clear();
        if is_chord && played.targets(self.view()).is_empty() {
            return Ok(self.waste_chord(played.cell));
        }
        if !is_chord && !self.is_proven(played)? {
            let is_mine = played.kind == MoveKind::Reveal && self.is_proven(Move::flag(played.cell))?;
            return Ok(Some(if is_mine { SprintRemark::Mine } else { SprintRemark::Unproven }));
        }
        Ok(Some(match self.goal {
            SprintGoal::Par => self.play_for_par(played),
            SprintGoal::OneAndAHalf => self.play_one_and_a_half(played),
            SprintGoal::Route => self.play_on_route(played)?,
        }))
    }

    fn waste_chord(&mut self, cell: Cell) -> Option<SprintRemark> {
        let view = self.board.view();
        if !view.tile(cell).is_open() {
            return (self.goal == SprintGoal::OneAndAHalf).then(|| self.take_flags_back());
        }
        let has_covered = view.grid().neighbours(cell).any(|near| view.tile(near) == Tile::Covered);
        self.clicks += 1;
        self.is_spoilt |= self.goal == SprintGoal::Par;
        Some(if has_covered { SprintRemark::NotReady } else { SprintRemark::Finished })
    }

    fn play(&mut self, played: Move) {
        self.board.play(played, Some(&self.layout), false);
        self.clicks += 1;
        self.last_cell = played.cell;
        self.fresh_flag = (played.kind == MoveKind::Flag).then_some(played.cell);
    }

    fn play_for_par(&mut self, played: Move) -> SprintRemark {
        let before = self.search.clicks(&self.board);
        self.play(played);
        if self.search.clicks(&self.board) < before {
            return SprintRemark::Played;
        }
        self.is_spoilt = true;
        match played.kind {
            MoveKind::Flag => SprintRemark::CostlyFlag,
            MoveKind::Reveal => SprintRemark::CostlyReveal,
            MoveKind::Chord => SprintRemark::CostlyChord,
        }
    }

    fn play_one_and_a_half(&mut self, played: Move) -> SprintRemark {
        let grid = self.view().grid();
        let mut waiting = flags_of(self.view());
        waiting.retain(|&flag| self.after_last_chord.view().tile(flag) != Tile::Flag);
        let follows_on = self.fresh_flag.is_some() && waiting.iter().all(|&flag| grid.distance(flag, played.cell) == 1);
        match played.kind {
            MoveKind::Reveal => SprintRemark::WantsChord,
            MoveKind::Flag => {
                self.play(played);
                SprintRemark::Played
            }
            MoveKind::Chord if !follows_on && !waiting.is_empty() => self.take_flags_back(),
            MoveKind::Chord => {
                self.play(played);
                self.after_last_chord = self.board.clone();
                if follows_on { SprintRemark::OneAndAHalf } else { SprintRemark::Played }
            }
        }
    }

    fn take_flags_back(&mut self) -> SprintRemark {
        self.board = self.after_last_chord.clone();
        self.fresh_flag = None;
        SprintRemark::Apart
    }

    fn play_on_route(&mut self, played: Move) -> Result<SprintRemark> {
        let nearest = self.nearest_easy_cells()?;
        let is_jump = nearest.first().is_some_and(|&easy| self.way_to(played.cell) > self.way_to(easy) + DETOUR);
        self.play(played);
        if !is_jump {
            return Ok(SprintRemark::Played);
        }
        self.is_spoilt = true;
        self.left_behind = nearest;
        Ok(SprintRemark::Jump)
    }

    fn way_to(&self, cell: Cell) -> usize {
        self.view().grid().distance(self.last_cell, cell)
    }

    /// Of the cells that single numbers prove safe, those nearest to the last move.
    fn nearest_easy_cells(&self) -> Result<Vec<Cell>> {
        let position = self.position();
        let flags = flags_of(self.view());
        let chance = probabilities(&position, &mut Budget::full())?;
        let mut easy = Vec::new();
        for cell in self.view().grid().cells() {
            let is_safe = self.view().tile(cell) == Tile::Covered && chance[cell] == 0.0;
            if is_safe
                && Account::of_cell(&position, &flags, cell, &mut Budget::full())?.pattern == Some(Pattern::Basic)
            {
                easy.push(cell);
            }
        }
        let least = easy.iter().map(|&cell| self.way_to(cell)).min();
        easy.retain(|&cell| Some(self.way_to(cell)) == least);
        Ok(easy)
    }

    fn is_proven(&self, played: Move) -> Result<bool> {
        let chance = probabilities(&self.position(), &mut Budget::full())?[played.cell];
        Ok(chance == if played.kind == MoveKind::Flag { 1.0 } else { 0.0 })
    }

    /// The player is not told how many mines there are.
    fn position(&self) -> Position {
        Position::of(self.view()).without_total()
    }
}
