//! Finds the clicks that chords would have saved. It imagines each chord with its flags, so none is saved twice.

use super::flags::{FlagUse, flagged_by};
use super::glance::{is_obvious_mine, shut_around};
use crate::coach::Turn;
use crate::rules::{Cell, Grid, Move, MoveKind, Tile, View};

/// A chord that could have been made.
struct Chance {
    /// The flags that it would cost.
    flags: Vec<Cell>,
    /// The cells that the player opened with a click each.
    cells: Vec<Cell>,
}

impl Chance {
    fn clicks_saved(&self) -> usize {
        self.cells.len().saturating_sub(self.flags.len() + 1)
    }
}

pub struct ChordWatch {
    /// For each cell, the turn that clicks it open, until an imagined chord takes its place.
    clicked_by: Vec<Option<usize>>,
    /// For each cell, whether it has a flag that costs a further chord nothing: an imagined one, or a real one that paid.
    /// Any other real flag is already counted as a click to spare.
    has_free_flag: Vec<bool>,
    /// For each turn.
    is_saved: Vec<bool>,
}

impl ChordWatch {
    pub fn new(grid: Grid, turns: &[Turn]) -> Self {
        let mut clicked_by = vec![None; grid.area()];
        for (index, turn) in turns.iter().enumerate() {
            if let Some(Move { kind: MoveKind::Reveal, cell }) = turn.played {
                clicked_by[cell] = Some(index);
            }
        }
        Self { clicked_by, has_free_flag: vec![false; grid.area()], is_saved: vec![false; turns.len()] }
    }

    /// Takes each turn in order, with the view before it. Returns whether a chord would have saved its click.
    pub fn watch(&mut self, view: &View, index: usize, turn: &Turn, flag_use: Option<FlagUse>) -> bool {
        for flag in flagged_by(turn, view) {
            self.has_free_flag[flag] |= flag_use == Some(FlagUse::Paid);
        }
        let clicked = turn.played.map(|played| played.cell).filter(|&cell| self.clicked_by[cell] == Some(index));
        if let Some(chance) = clicked.and_then(|cell| self.best_chance(view, cell)) {
            for &flag in &chance.flags {
                self.has_free_flag[flag] = true;
            }
            let mut turns: Vec<usize> = chance.cells.iter().filter_map(|&cell| self.clicked_by[cell].take()).collect();
            turns.sort_unstable();
            for &saved in turns.iter().rev().take(chance.clicks_saved()) {
                self.is_saved[saved] = true;
            }
        }
        self.is_saved[index]
    }

    fn best_chance(&self, view: &View, cell: Cell) -> Option<Chance> {
        let chances = view.grid().neighbours(cell).filter_map(|number| self.chance_at(view, number));
        chances
            .filter(|chance| chance.clicks_saved() > 0 && chance.cells.contains(&cell))
            .max_by_key(Chance::clicks_saved)
    }

    /// Only where the number's mines are obvious, or flagged already.
    fn chance_at(&self, view: &View, at: Cell) -> Option<Chance> {
        let Tile::Open(number) = view.tile(at) else { return None };
        let is_mine = |&cell: &Cell| view.tile(cell) == Tile::Flag || is_obvious_mine(view, cell);
        let (mut flags, mut cells): (Vec<Cell>, Vec<Cell>) = shut_around(view, at).partition(is_mine);
        if flags.len() != usize::from(number) {
            return None;
        }
        flags.retain(|&cell| !self.has_free_flag[cell]);
        cells.retain(|&cell| self.clicked_by[cell].is_some());
        Some(Chance { flags, cells })
    }
}
