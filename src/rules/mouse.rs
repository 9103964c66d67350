//! Turns raw button events into moves, for live play and replays alike.

use serde::Serialize;
use tsify::Tsify;

use super::{Cell, Clicks, Grid, Move, MoveKind, View};

/// Something that the mouse did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the undocumented names say it all")]
pub enum MouseAction {
    Motion,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A left press whose release chords.
    ShiftLeftDown,
    /// Every button is let go with no effect, as when the window loses focus.
    Cancel,
}

impl MouseAction {
    /// Every action, at the index that is its code in a save.
    pub const ALL: [Self; 9] = [
        Self::Motion,
        Self::LeftDown,
        Self::LeftUp,
        Self::RightDown,
        Self::RightUp,
        Self::MiddleDown,
        Self::MiddleUp,
        Self::ShiftLeftDown,
        Self::Cancel,
    ];
}

/// A pointer position from the board's top left corner. It may lie off the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i16,
    /// Downwards.
    pub y: i16,
}

impl Point {
    pub(crate) fn cell(self, grid: Grid, cell_pixels: u8) -> Option<Cell> {
        let index = |pixel| Some(usize::try_from(pixel).ok()? / usize::from(cell_pixels));
        let (row, col) = (index(self.y)?, index(self.x)?);
        (row < grid.rows() && col < grid.cols()).then_some(row * grid.cols() + col)
    }
}

/// Which buttons are held, and the clicks so far.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mouse {
    left: bool,
    right: bool,
    middle: bool,
    shift: bool,
    /// This left press has already chorded.
    spent: bool,
    /// The right press marked nothing, so a chord that follows takes its count back.
    refund: bool,
    hovered: Option<Cell>,
    /// Whether a plain click on a number chords.
    pub click_chords: bool,
    pub clicks: Clicks,
}

impl Mouse {
    /// Takes an action over `cell` (`None` off the board) and returns the move that it makes.
    /// A press of a held button and a release of a free one are ignored: real files have both.
    pub fn feed(&mut self, action: MouseAction, cell: Option<Cell>, view: &View) -> Option<Move> {
        use MouseAction::*;
        self.hovered = cell;
        match action {
            LeftDown | ShiftLeftDown if !self.left => {
                (self.left, self.spent, self.shift) = (true, false, action == ShiftLeftDown);
            }
            RightDown if !self.right => {
                self.right = true;
                self.refund = !self.left && cell.is_none_or(|cell| view.tile(cell).is_open());
                if !self.left {
                    return self.click(MoveKind::Flag);
                }
            }
            LeftUp | RightUp if self.left && self.right => {
                self.clicks.right = self.clicks.right.saturating_sub(std::mem::take(&mut self.refund).into());
                (self.left, self.right, self.spent) = (action == RightUp, action == LeftUp, true);
                return self.click(MoveKind::Chord);
            }
            LeftUp if self.left => {
                self.left = false;
                if !self.spent {
                    return self.click(self.left_click_kind(view));
                }
            }
            RightUp => self.right = false,
            MiddleDown => self.middle = true,
            MiddleUp if self.middle => {
                self.middle = false;
                return self.click(MoveKind::Chord);
            }
            Cancel => self.release_all(),
            _ => {}
        }
        None
    }

    /// The right press did mark something after all, so its count stays.
    pub fn cancel_refund(&mut self) {
        self.refund = false;
    }

    pub fn is_held(&self) -> bool {
        self.left || self.right || self.middle
    }

    pub fn release_all(&mut self) {
        (self.left, self.right, self.middle) = (false, false, false);
    }

    /// The cells that look pressed: those that a release would try to open.
    pub fn pressed(&self, view: &View) -> Vec<Cell> {
        let Some(cell) = self.hovered else { return Vec::new() };
        let clicking = self.left && !self.spent;
        let chording =
            self.middle || (self.left && self.right) || (clicking && self.left_click_kind(view) == MoveKind::Chord);
        let mut cells = Vec::new();
        if chording {
            cells.extend(view.grid().neighbours(cell));
        }
        if chording || clicking {
            cells.push(cell);
        }
        cells.retain(|&cell| view.tile(cell).can_open());
        cells
    }

    fn left_click_kind(&self, view: &View) -> MoveKind {
        let on_number = self.hovered.is_some_and(|cell| view.tile(cell).is_open());
        if self.shift || (self.click_chords && on_number) { MoveKind::Chord } else { MoveKind::Reveal }
    }

    fn click(&mut self, kind: MoveKind) -> Option<Move> {
        // Off the board, other programs count single clicks but not chords.
        if self.hovered.is_some() || kind != MoveKind::Chord {
            self.clicks.count(kind);
        }
        Some(Move { kind, cell: self.hovered? })
    }
}
