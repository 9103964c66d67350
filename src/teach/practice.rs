//! The moments of a recorded game that are worth a second try, and the patterns behind them.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use super::{Account, Finding};
use crate::budget::Budget;
use crate::coach::{Judge, Playback, Turn, Verdict};
use crate::error::Result;
use crate::rules::{Cell, Tile, View};
use crate::solver::{Pattern, Position};

/// A pause is long if it is both: in milliseconds, and in times the player's usual wait.
const LONG_PAUSE_MS: u32 = 3000;
const LONG_PAUSE_WAITS: u32 = 3;
/// The most moments of one game. Mistakes come before guesses, and those before the longest pauses.
const MOST_MOMENTS: usize = 100;
/// The most steps spent on one of them.
const MOMENT_LIMIT: usize = 100_000_000;

/// What went wrong, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    /// The move was certain to meet a mine.
    Mistake,
    /// It was a guess, while a cell was provably safe.
    NeedlessGuess,
    /// The player waited long, while a cell was provably safe.
    Pause,
}

/// The position before a move that could have been better or quicker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moment {
    /// The index of the turn.
    pub turn: usize,
    /// What went wrong.
    pub lapse: Lapse,
    /// How long the player waited before it.
    pub wait_ms: u32,
    /// What they saw, less the flags that the numbers did not prove and that are not blamed.
    pub view: View,
    /// The cell that they clicked, which for a chord is a number.
    pub played: Cell,
    /// For a chord that was a mistake or a guess: its wrong flags or, if it was lucky, its unproven ones.
    pub blamed_flags: Vec<Cell>,
    /// Whether those were wrong.
    pub were_flags_wrong: bool,
    /// The cell whose proof they missed, or took so long to find.
    pub subject: Cell,
    /// The hardest pattern in that proof.
    pub pattern: Option<Pattern>,
}

/// A turn that may become a moment.
#[derive(Clone)]
struct Candidate {
    turn: usize,
    lapse: Lapse,
    wait_ms: u32,
    wrong_flags: Vec<Cell>,
}

/// In the order of the game. A moment that is too tangled to explain is left out.
pub fn moments(mut playback: Playback) -> Vec<Moment> {
    let mut candidates = candidates(&playback);
    candidates.sort_unstable_by_key(|candidate| (candidate.lapse, Reverse(candidate.wait_ms), candidate.turn));
    // A turn keeps its worst lapse.
    let mut by_turn = vec![None; playback.turns().len()];
    for candidate in candidates.into_iter().take(MOST_MOMENTS) {
        let slot = &mut by_turn[candidate.turn];
        slot.get_or_insert(candidate);
    }
    by_turn.into_iter().flatten().filter_map(|candidate| moment(&mut playback, candidate)).collect()
}

fn candidates(playback: &Playback) -> Vec<Candidate> {
    let turns = playback.turns();
    let candidate = |turn: usize, lapse, wrong_flags| {
        let wait_ms = turns[turn].time_ms - turns[turn.saturating_sub(1)].time_ms;
        Candidate { turn, lapse, wait_ms, wrong_flags }
    };
    let bad_moves = Judge::new(playback.clone(), 0..turns.len()).filter_map(|judged| match judged.verdict {
        Verdict::Mistake => Some(candidate(judged.turn, Lapse::Mistake, judged.wrong_flags)),
        Verdict::NeedlessGuess => Some(candidate(judged.turn, Lapse::NeedlessGuess, judged.wrong_flags)),
        _ => None,
    });
    bad_moves.chain(long_pauses(turns).map(|turn| candidate(turn, Lapse::Pause, Vec::new()))).collect()
}

fn moment(playback: &mut Playback, Candidate { turn, lapse, wait_ms, wrong_flags }: Candidate) -> Option<Moment> {
    let played = playback.turns()[turn].played?.cell;
    playback.seek_turn(turn);
    // Before the first number there is nothing to reason from.
    let mut view = Some(playback.here().view()).filter(|view| view.opened() > 0)?.clone();
    let suspect = wrong_flags.first().copied().unwrap_or(played);
    let missed = Budget::full().within(MOMENT_LIMIT, |budget| missed(&view, lapse, suspect, budget));
    let Account { cell: subject, pattern, proven_flags, .. } = missed.ok()??;

    let mut unproven = flags_of(&view);
    unproven.retain(|flag| proven_flags.binary_search(flag).is_err());
    let is_bad_chord = lapse != Lapse::Pause && view.tile(played).is_open();
    let were_flags_wrong = !wrong_flags.is_empty();
    let blamed_flags = if is_bad_chord && !were_flags_wrong {
        view.grid().neighbours(played).filter(|near| unproven.contains(near)).collect()
    } else {
        wrong_flags
    };
    for flag in unproven.into_iter().filter(|flag| !blamed_flags.contains(flag)) {
        view.replace(flag, Tile::Covered);
    }
    Some(Moment { turn, lapse, wait_ms, view, played, blamed_flags, were_flags_wrong, subject, pattern })
}

/// The moves that came after one. An undo is no move.
fn long_pauses(turns: &[Turn]) -> impl Iterator<Item = usize> {
    let waits = || turns.windows(2).map(|pair| pair[1].time_ms - pair[0].time_ms);
    let mut sorted: Vec<u32> = waits().collect();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    let long = LONG_PAUSE_MS.max(usual.saturating_mul(LONG_PAUSE_WAITS));
    waits().zip(1..).filter(move |&(wait, turn)| wait >= long && turns[turn].played.is_some()).map(|(_, turn)| turn)
}

pub(super) fn flags_of(view: &View) -> Vec<Cell> {
    view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Flag).collect()
}

/// The proof about the cell that was played or wrongly flagged if it has one, and else that of a safe cell.
fn missed(view: &View, lapse: Lapse, suspect: Cell, budget: &mut Budget) -> Result<Option<Account>> {
    let (position, flags) = (Position::of(view), flags_of(view));
    let safe = Account::of_hint(&position, &flags, budget)?.filter(|hint| hint.finding == Finding::Safe);
    if view.tile(suspect).is_open() || (safe.is_none() && lapse != Lapse::Mistake) {
        return Ok(safe);
    }
    let own = Account::of_cell(&position, &flags, suspect, budget)?;
    Ok(if own.pattern.is_some() { Some(own) } else { safe.or(Some(own)) })
}

/// What one pattern cost in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
pub struct Cost {
    /// The pattern.
    pub pattern: Pattern,
    /// How many mistakes it would have spared.
    pub mistakes: usize,
    /// And how many needless guesses.
    pub guesses: usize,
    /// The long pauses spent on it, added up.
    pub pause_ms: u32,
}

/// The dearest first: by mistakes, then by guesses, then by time.
pub fn costs(moments: &[Moment]) -> Vec<Cost> {
    let cost_of = |pattern: Pattern| {
        let of = |lapse: Lapse| {
            moments.iter().filter(move |moment| (moment.pattern, moment.lapse) == (Some(pattern), lapse))
        };
        let pause_ms = of(Lapse::Pause).map(|moment| moment.wait_ms).sum();
        Cost { pattern, mistakes: of(Lapse::Mistake).count(), guesses: of(Lapse::NeedlessGuess).count(), pause_ms }
    };
    let weight = |cost: &Cost| (cost.mistakes, cost.guesses, cost.pause_ms);
    let mut costs: Vec<Cost> = Pattern::ALL.into_iter().map(cost_of).filter(|cost| weight(cost) != (0, 0, 0)).collect();
    costs.sort_unstable_by_key(|cost| (Reverse(weight(cost)), cost.pattern));
    costs
}
