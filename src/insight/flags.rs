//! Follows each flag to the chords that used it. A flag costs a click, and only a chord can win that back.

use crate::coach::Turn;
use crate::rules::{Grid, Move, MoveKind, Tile, View};

/// What came of a flag, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FlagUse {
    /// No chord used it.
    Unused,
    /// Its chords each opened one cell, as a plain click would have.
    Unpaid,
    /// A chord opened several cells with it.
    Paid,
}

pub struct FlagWatch {
    /// For each cell, the last turn that flagged it.
    placed_by: Vec<Option<usize>>,
    /// For each turn that placed a flag.
    uses: Vec<Option<FlagUse>>,
}

impl FlagWatch {
    pub fn new(grid: Grid, turns: usize) -> Self {
        Self { placed_by: vec![None; grid.area()], uses: vec![None; turns] }
    }

    /// Takes each turn in order, with the view before it.
    pub fn watch(&mut self, view: &View, index: usize, turn: &Turn) {
        let Some(played @ Move { kind, cell }) = turn.played else { return };
        let neighbours = view.grid().neighbours(cell);
        match kind {
            MoveKind::Flag => {
                let cells = if turn.is_flag_chord { neighbours.collect() } else { vec![cell] };
                for flagged in cells.into_iter().filter(|&cell| view.tile(cell).can_open()) {
                    self.placed_by[flagged] = Some(index);
                    self.uses[index] = Some(FlagUse::Unused);
                }
            }
            MoveKind::Chord => {
                let gain = if played.targets(view).len() > 1 { FlagUse::Paid } else { FlagUse::Unpaid };
                let flags = neighbours.filter(|&near| view.tile(near) == Tile::Flag);
                for placed in flags.filter_map(|flag| self.placed_by[flag]) {
                    self.uses[placed] = self.uses[placed].max(Some(gain));
                }
            }
            MoveKind::Reveal => {}
        }
    }

    /// One for each turn.
    pub fn into_uses(self) -> Vec<Option<FlagUse>> {
        self.uses
    }
}
