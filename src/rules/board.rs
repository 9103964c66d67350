//! The rules: what each move does to the board, and how it is taken back.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{Cell, Grid, Layout, Tile, View};

/// How far a game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Nothing is open yet.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// The three things that a player can do to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    /// Open it.
    Reveal,
    /// Cycle its mark. In an [`Outcome`] on an open number, a flag chord has flagged its neighbours.
    Flag,
    /// Open its neighbours, if its number equals the flags around it.
    Chord,
}

impl MoveKind {
    /// Every kind, at the index that is its code in a save.
    pub const ALL: [Self; 3] = [Self::Reveal, Self::Flag, Self::Chord];
}

/// One move, from whichever device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// What is done.
    pub kind: MoveKind,
    /// Where.
    pub cell: Cell,
}

impl Move {
    /// See [`MoveKind::Reveal`].
    pub fn reveal(cell: Cell) -> Self {
        Self { kind: MoveKind::Reveal, cell }
    }

    /// See [`MoveKind::Flag`].
    pub fn flag(cell: Cell) -> Self {
        Self { kind: MoveKind::Flag, cell }
    }

    /// See [`MoveKind::Chord`].
    pub fn chord(cell: Cell) -> Self {
        Self { kind: MoveKind::Chord, cell }
    }

    /// For devices with one button: this move, or a chord where the cell is open.
    pub fn or_chord(self, view: &View) -> Self {
        if view.tile(self.cell).is_open() { Self::chord(self.cell) } else { self }
    }

    /// The cells that this move opens itself, before any flood.
    pub(crate) fn targets(self, view: &View) -> Vec<Cell> {
        let around = view.grid().neighbours(self.cell);
        match (self.kind, view.tile(self.cell)) {
            (MoveKind::Reveal, tile) if tile.can_open() => vec![self.cell],
            (MoveKind::Chord, Tile::Open(number))
                if around.clone().filter(|&near| view.tile(near) == Tile::Flag).count() == usize::from(number) =>
            {
                around.filter(|&near| view.tile(near).can_open()).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A move that changed the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// The move.
    pub played: Move,
    /// How many safe cells it opened.
    pub opened: usize,
}

/// The visible board, and what is needed to take each move back.
#[derive(Debug, Clone)]
pub struct Board {
    view: View,
    status: Status,
    /// Each changed cell with its former tile, oldest first.
    changes: Vec<(u16, Tile)>,
    /// For each move, the length of `changes` and the status before it.
    moves: Vec<(usize, Status)>,
}

impl Board {
    pub fn new(grid: Grid, mines: usize) -> Self {
        Self { view: View::covered(grid, mines), status: Status::Ready, changes: Vec::new(), moves: Vec::new() }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Plays a move, or returns `None` if the rules ignore it. Only a flag works without a layout.
    pub fn play(&mut self, played: Move, layout: Option<&Layout>, question_marks: bool) -> Option<Outcome> {
        if self.status.is_over() {
            return None;
        }
        let before = (self.changes.len(), self.status);
        let opened_before = self.view.opened();
        match played.kind {
            MoveKind::Flag => self.cycle_mark(played.cell, question_marks),
            MoveKind::Reveal | MoveKind::Chord => self.open(&played.targets(&self.view), layout?),
        }
        (self.changes.len() > before.0).then(|| {
            self.moves.push(before);
            Outcome { played, opened: self.view.opened() - opened_before }
        })
    }

    /// Flags the neighbours of a number that has only as many left shut, as one move. `None` if it flags nothing.
    pub fn flag_chord(&mut self, cell: Cell) -> Option<Outcome> {
        let mut shut: Vec<Cell> = self.view.grid().neighbours(cell).collect();
        shut.retain(|&near| !self.view.tile(near).is_open());
        if self.view.tile(cell) != Tile::Open(shut.len() as u8) {
            return None;
        }
        shut.retain(|&near| self.view.tile(near).can_open());
        (!shut.is_empty()).then(|| {
            self.moves.push((self.changes.len(), self.status));
            shut.into_iter().for_each(|near| self.set(near, Tile::Flag));
            Outcome { played: Move::flag(cell), opened: 0 }
        })
    }

    /// From the first row that the last move changed to the last.
    pub fn last_changed_rows(&self) -> Range<usize> {
        let (mut first, mut last) = (u16::MAX, 0);
        for &(cell, _) in self.last_changes() {
            (first, last) = (first.min(cell), last.max(cell));
        }
        let row = |cell: u16| self.view.grid().row_col(cell.into()).0;
        if first > last { 0..0 } else { row(first)..row(last) + 1 }
    }

    pub(super) fn last_changes(&self) -> &[(u16, Tile)] {
        &self.changes[self.moves.last().map_or(0, |&(first, _)| first)..]
    }

    pub fn view_before_last_move(&self) -> View {
        let mut view = self.view.clone();
        for &(cell, tile) in self.last_changes().iter().rev() {
            view.replace(cell.into(), tile);
        }
        view
    }

    /// Makes the moves so far final.
    pub fn forget_moves(&mut self) {
        self.changes.clear();
        self.moves.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Takes back the last move. Returns how many cells changed, which is 0 if there was none.
    pub fn undo(&mut self) -> usize {
        let Some((first_change, status)) = self.moves.pop() else { return 0 };
        let changed = self.changes.len() - first_change;
        for (cell, tile) in self.changes.drain(first_change..).rev() {
            self.view.replace(cell.into(), tile);
        }
        self.status = status;
        changed
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.changes.push((cell as u16, self.view.replace(cell, tile)));
    }

    fn cycle_mark(&mut self, cell: Cell, question_marks: bool) {
        match self.view.tile(cell) {
            Tile::Covered => self.set(cell, Tile::Flag),
            Tile::Flag if question_marks => self.set(cell, Tile::Question),
            Tile::Flag | Tile::Question => self.set(cell, Tile::Covered),
            _ => {}
        }
    }

    fn open(&mut self, targets: &[Cell], layout: &Layout) {
        if targets.is_empty() {
            return;
        }
        let grid = layout.grid();
        self.status = Status::Playing;
        // The list of changes doubles as the flood's queue, so each cell is visited once.
        let mut next = self.changes.len();
        for &cell in targets {
            if layout.is_mine(cell) {
                self.set(cell, Tile::Exploded);
                self.status = Status::Lost;
            } else {
                self.set(cell, Tile::Open(layout.number(cell)));
            }
        }
        while let Some(&(cell, _)) = self.changes.get(next) {
            next += 1;
            if !matches!(self.view.tile(cell.into()), Tile::Open(0)) {
                continue;
            }
            for near in grid.neighbours(cell.into()) {
                if self.view.tile(near).can_open() {
                    self.changes.push((near as u16, self.view.open(near, layout.number(near))));
                }
            }
        }
        if self.status == Status::Playing && self.view.opened() + layout.mines() == grid.area() {
            self.status = Status::Won;
        }
        if self.status.is_over() {
            self.show_mines(layout);
        }
    }

    fn show_mines(&mut self, layout: &Layout) {
        for cell in layout.grid().cells() {
            match (self.view.tile(cell), layout.is_mine(cell)) {
                (Tile::Covered | Tile::Question, true) => self.set(cell, Tile::Mine),
                (Tile::Flag, false) => self.set(cell, Tile::WrongFlag),
                _ => {}
            }
        }
    }
}
