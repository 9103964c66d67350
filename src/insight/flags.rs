//! Follows each flag to the chords that used it. A flag costs a click, and only a chord can win that back.

use crate::coach::{Playback, Turn};
use crate::rules::{Cell, Move, MoveKind, Tile, View};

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

/// The cells that a turn flags, by the view before it.
pub fn flagged_by(turn: &Turn, view: &View) -> Vec<Cell> {
    let Some(Move { kind: MoveKind::Flag, cell }) = turn.played else { return Vec::new() };
    let mut cells = if turn.is_flag_chord { view.grid().neighbours(cell).collect() } else { vec![cell] };
    cells.retain(|&cell| view.tile(cell).can_open());
    cells
}

/// For each turn that placed a flag.
pub fn flag_uses(playback: &Playback) -> Vec<Option<FlagUse>> {
    let turns = playback.turns();
    let grid = playback.whole().setup().grid;
    let mut playback = playback.clone();
    let mut placed_by = vec![None; grid.area()];
    let mut uses = vec![None; turns.len()];
    for (index, turn) in turns.iter().enumerate() {
        playback.seek_turn(index);
        let view = playback.here().view();
        for flagged in flagged_by(turn, view) {
            placed_by[flagged] = Some(index);
            uses[index] = Some(FlagUse::Unused);
        }
        if let Some(chord @ Move { kind: MoveKind::Chord, cell }) = turn.played {
            let gain = if chord.targets(view).len() > 1 { FlagUse::Paid } else { FlagUse::Unpaid };
            let flags = grid.neighbours(cell).filter(|&near| view.tile(near) == Tile::Flag);
            for placed in flags.filter_map(|flag| placed_by[flag]) {
                uses[placed] = uses[placed].max(Some(gain));
            }
        }
    }
    uses
}
