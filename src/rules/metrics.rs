//! The community's measures of a board and of the clicks spent on it.

use super::{Layout, MoveKind, View};

/// Clicks made, wasted ones included.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Reveals.
    pub left: usize,
    /// Flags.
    pub right: usize,
    /// Chords.
    pub double: usize,
}

impl Clicks {
    pub(crate) fn count(&mut self, kind: MoveKind) {
        match kind {
            MoveKind::Reveal => self.left += 1,
            MoveKind::Flag => self.right += 1,
            MoveKind::Chord => self.double += 1,
        }
    }

    /// Those of one kind.
    pub fn of(self, kind: MoveKind) -> usize {
        [self.left, self.right, self.double][kind as usize]
    }

    /// All three kinds together.
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

/// A board's 3BV: the fewest left clicks that win it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bbbv {
    /// Openings, plus numbers that touch no zero.
    pub total: usize,
    /// How many of those are fully open.
    pub solved: usize,
}

impl Bbbv {
    pub(crate) fn measure(layout: &Layout, view: &View) -> Self {
        let grid = layout.grid();
        let mut seen = vec![false; grid.area()];
        let mut measured = Self::default();
        for first in grid.cells() {
            if seen[first] || !(layout.is_zero(first) || layout.is_lone_number(first)) {
                continue;
            }
            // A lone number has no zero beside it, so it is a group of one.
            let (mut pending, mut all_open) = (vec![first], true);
            seen[first] = true;
            while let Some(cell) = pending.pop() {
                all_open &= view.tile(cell).is_open();
                for near in grid.neighbours(cell) {
                    if layout.is_zero(near) && !std::mem::replace(&mut seen[near], true) {
                        pending.push(near);
                    }
                }
            }
            measured.total += 1;
            measured.solved += usize::from(all_open);
        }
        measured
    }
}

/// How fast, and with how few clicks, 3BV was solved.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Pace {
    /// `None` if no time passed, as in a game won by its first click.
    pub bbbv_per_second: Option<f64>,
    /// Solved 3BV for each click, which chords can push above 1. `None` without a click.
    pub efficiency: Option<f64>,
}

impl Pace {
    /// `clicks` are those of all kinds, wasted ones included.
    pub fn new(bbbv_solved: usize, clicks: usize, time_ms: u32) -> Self {
        let solved = bbbv_solved as f64;
        Self {
            bbbv_per_second: (time_ms > 0).then(|| solved * 1000.0 / f64::from(time_ms)),
            efficiency: (clicks > 0).then(|| solved / clicks as f64),
        }
    }
}
