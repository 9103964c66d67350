//! What each move of a game rested on, and what it passed over.

use super::chords::{ChordWatch, MissedChord};
use super::flags::{FlagUse, flag_uses};
use super::glance::{has_easy_move_near, is_obvious_mine, is_obviously_safe};
use crate::budget::Budget;
use crate::coach::{Judge, Judgement, Playback, Verdict};
use crate::rules::{Cell, Move, View};
use crate::solver::{Pattern, Position, Surroundings, prove};

/// The most steps spent on naming one cell's pattern.
const PROOF_LIMIT: usize = 100_000_000;
/// A move is a jump from this many rows or columns on.
const JUMP_CELLS: usize = 4;
/// An easy move is at hand within this many.
const AT_HAND_CELLS: usize = 2;

/// One change to the board.
#[derive(Debug, Clone, PartialEq)]
pub struct AnalysedMove {
    /// `None` for an undo.
    pub played: Option<Move>,
    /// On the game's clock.
    pub time_ms: u32,
    /// `None` for a move that opens nothing, and for the first.
    pub judgement: Option<Judgement>,
    /// The hardest pattern in the proof that it was safe or, for a mistake, that it met a mine.
    pub pattern: Option<Pattern>,
    /// Whether it jumped away from an easy move.
    pub(super) leaves_easy_move: bool,
    /// A chord that would have done its work and that of later clicks, in fewer.
    pub missed_chord: Option<MissedChord>,
    /// The index of the turn whose missed chord would have saved its click.
    pub(super) saved_at: Option<usize>,
    /// What came of the flag that it placed.
    pub(super) flag_use: Option<FlagUse>,
}

impl AnalysedMove {
    /// That of its judgement.
    pub fn verdict(&self) -> Option<Verdict> {
        self.judgement.as_ref().map(|judged| judged.verdict)
    }
}

/// One for each turn.
pub fn analyse_moves(playback: &Playback) -> Vec<AnalysedMove> {
    let turns = playback.turns();
    let mut judgements = Judge::new(playback.clone(), 0..turns.len()).peekable();
    let flag_uses = flag_uses(playback);
    let mut playback = playback.clone();
    let grid = playback.whole().setup().grid;
    // Playing without flags is a discipline of its own, and no fault.
    let mut chords = playback.whole().was_flagged().then(|| ChordWatch::new(grid, turns));
    let mut last_cell = None;
    let mut moves = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        playback.seek_turn(index);
        let view = playback.here().view();
        let judgement = judgements.next_if(|judged| judged.turn == index);
        let played = turn.played;
        let cell = played.map(|played| played.cell);
        let missed_chord = chords.as_mut().and_then(|chords| chords.watch(view, index, turn, flag_uses[index]));
        moves.push(AnalysedMove {
            played,
            time_ms: turn.time_ms,
            pattern: played.zip(judgement.as_ref()).and_then(|(played, judged)| pattern_of(view, played, judged)),
            judgement,
            leaves_easy_move: last_cell.zip(cell).is_some_and(|(from, to)| leaves_easy_move(view, from, to)),
            missed_chord,
            saved_at: chords.as_ref().and_then(|chords| chords.saved_at[index]),
            flag_use: flag_uses[index],
        });
        last_cell = cell;
    }
    moves
}

fn pattern_of(view: &View, played: Move, judged: &Judgement) -> Option<Pattern> {
    match judged.verdict {
        Verdict::Proven => played.targets(view).into_iter().filter_map(|cell| pattern_at(view, cell, false)).max(),
        // A chord can be certain to meet a mine although none of its cells is.
        Verdict::Mistake if judged.probability == Some(1.0) => pattern_at(view, judged.cell, true),
        _ => None,
    }
}

/// That of the proof which "Why?" gives or, on a large board, of the simplest one nearby.
fn pattern_at(view: &View, cell: Cell, is_mine: bool) -> Option<Pattern> {
    let is_obvious = if is_mine { is_obvious_mine(view, cell) } else { is_obviously_safe(view, cell) };
    if is_obvious {
        return Some(Pattern::Basic);
    }
    Surroundings::of(view, cell)
        .and_then(|nearby| pattern_in(&nearby.position, &|own| nearby.on_board(own) == cell, is_mine))
        .or_else(|| pattern_in(&Position::of(view), &|other| other == cell, is_mine))
}

/// A proof that is too long to find counts as a chain, as one that is only counted does.
fn pattern_in(position: &Position, is_wanted: &dyn Fn(Cell) -> bool, is_mine: bool) -> Option<Pattern> {
    match Budget::full().within(PROOF_LIMIT, |budget| prove(position, is_wanted, is_mine, budget)) {
        Ok(found) => found.map(|(_, proof)| proof.pattern()),
        Err(_) => Some(Pattern::Chain),
    }
}

fn leaves_easy_move(view: &View, from: Cell, to: Cell) -> bool {
    view.grid().distance(from, to) >= JUMP_CELLS && has_easy_move_near(view, from, AT_HAND_CELLS)
}
