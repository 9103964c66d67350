//! Finds the chords that would have saved clicks. Each pays for its own flags, and no cell is saved twice.

use super::flags::{FlagUse, flagged_by};
use super::glance::{is_obvious_mine, shut_around};
use crate::coach::Turn;
use crate::rules::{Cell, Grid, Move, MoveKind, Tile, View};

/// A chord that could have been made in place of a click.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MissedChord {
    /// Where.
    pub number: Cell,
    /// The flags that it would have cost.
    pub flags: Vec<Cell>,
    /// What it would have opened, and the player opened with a click each.
    pub cells: Vec<Cell>,
}

impl MissedChord {
    fn clicks_saved(&self) -> usize {
        self.cells.len().saturating_sub(self.flags.len() + 1)
    }
}

pub struct ChordWatch {
    /// For each cell, the turn that clicks it open, until a missed chord takes its place.
    clicked_by: Vec<Option<usize>>,
    /// For each cell, whether it has a flag that paid. Any other flag is already counted as a click to spare.
    has_paid_flag: Vec<bool>,
    /// For each turn, the one at which a chord would have saved its click.
    pub saved_at: Vec<Option<usize>>,
}

impl ChordWatch {
    pub fn new(grid: Grid, turns: &[Turn]) -> Self {
        let mut clicked_by = vec![None; grid.area()];
        for (index, turn) in turns.iter().enumerate() {
            if let Some(Move { kind: MoveKind::Reveal, cell }) = turn.played {
                clicked_by[cell] = Some(index);
            }
        }
        Self { clicked_by, has_paid_flag: vec![false; grid.area()], saved_at: vec![None; turns.len()] }
    }

    /// Takes each turn in order, with the view before it.
    pub fn watch(&mut self, view: &View, index: usize, turn: &Turn, flag_use: Option<FlagUse>) -> Option<MissedChord> {
        for flag in flagged_by(turn, view) {
            self.has_paid_flag[flag] = flag_use == Some(FlagUse::Paid);
        }
        let cell = turn.played.map(|played| played.cell).filter(|&cell| self.clicked_by[cell] == Some(index))?;
        let chords = view.grid().neighbours(cell).filter_map(|number| self.chord_at(view, number));
        let best = chords.filter(|chord| chord.cells.contains(&cell)).max_by_key(MissedChord::clicks_saved);
        let best = best.filter(|chord| chord.clicks_saved() > 0)?;
        let mut turns: Vec<usize> = best.cells.iter().filter_map(|&cell| self.clicked_by[cell].take()).collect();
        turns.sort_unstable();
        for &saved in turns.iter().rev().take(best.clicks_saved()) {
            self.saved_at[saved] = Some(index);
        }
        Some(best)
    }

    /// Only where the number's mines are obvious, or flagged already.
    fn chord_at(&self, view: &View, number: Cell) -> Option<MissedChord> {
        let Tile::Open(mines) = view.tile(number) else { return None };
        let is_mine = |&cell: &Cell| view.tile(cell) == Tile::Flag || is_obvious_mine(view, cell);
        let (mut flags, mut cells): (Vec<Cell>, Vec<Cell>) = shut_around(view, number).partition(is_mine);
        if flags.len() != usize::from(mines) {
            return None;
        }
        flags.retain(|&cell| !self.has_paid_flag[cell]);
        cells.retain(|&cell| self.clicked_by[cell].is_some());
        Some(MissedChord { number, flags, cells })
    }
}
