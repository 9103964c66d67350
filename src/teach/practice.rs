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
    /// What they saw, less the flags that the numbers did not prove.
    pub view: View,
    /// The cell that they went for.
    pub played: Cell,
    /// The cell whose proof they missed, or took so long to find.
    pub subject: Cell,
    /// The hardest pattern in that proof.
    pub pattern: Option<Pattern>,
}

/// In the order of the game. A moment that is too tangled to explain is left out.
pub fn moments(mut playback: Playback) -> Vec<Moment> {
    let turns = playback.turns().to_vec();
    let wait_before = |turn: usize| turns[turn].time_ms - turns[turn.saturating_sub(1)].time_ms;
    let mut lapses: Vec<(Lapse, usize, Cell)> = Judge::new(playback.clone(), 0..turns.len())
        .filter_map(|judged| match judged.verdict {
            Verdict::Mistake => Some((Lapse::Mistake, judged.turn, judged.cell)),
            Verdict::NeedlessGuess => Some((Lapse::NeedlessGuess, judged.turn, judged.cell)),
            _ => None,
        })
        .collect();
    lapses.extend(long_pauses(&turns).map(|(turn, cell)| (Lapse::Pause, turn, cell)));
    lapses.sort_unstable_by_key(|&(lapse, turn, _)| (lapse, Reverse(wait_before(turn)), turn));
    // A turn keeps its worst lapse.
    let mut by_turn = vec![None; turns.len()];
    for &(lapse, turn, cell) in lapses.iter().take(MOST_MOMENTS) {
        by_turn[turn].get_or_insert((lapse, turn, cell));
    }

    let moment = |(lapse, turn, played): (Lapse, usize, Cell)| {
        playback.seek_turn(turn);
        let mut view = playback.here().view().clone();
        let missed = Budget::full().within(MOMENT_LIMIT, |budget| missed(&view, lapse, played, budget));
        // Before the first number there is nothing to reason from.
        let Account { cell: subject, pattern, proven_flags, .. } = missed.ok()?.filter(|_| view.opened() > 0)?;
        for cell in flags_of(&view).into_iter().filter(|flag| proven_flags.binary_search(flag).is_err()) {
            view.replace(cell, Tile::Covered);
        }
        Some(Moment { turn, lapse, wait_ms: wait_before(turn), view, played, subject, pattern })
    };
    by_turn.into_iter().flatten().filter_map(moment).collect()
}

/// Each with the cell that was played after it.
fn long_pauses(turns: &[Turn]) -> impl Iterator<Item = (usize, Cell)> {
    let waits = || turns.windows(2).map(|pair| pair[1].time_ms - pair[0].time_ms);
    let mut sorted: Vec<u32> = waits().collect();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    let long = LONG_PAUSE_MS.max(usual.saturating_mul(LONG_PAUSE_WAITS));
    waits()
        .zip(1..)
        .filter(move |&(wait, _)| wait >= long)
        .filter_map(|(_, turn)| Some((turn, turns[turn].played?.cell)))
}

fn flags_of(view: &View) -> Vec<Cell> {
    view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Flag).collect()
}

/// The proof about the cell that was played if it has one, and else that of a safe cell.
fn missed(view: &View, lapse: Lapse, played: Cell, budget: &mut Budget) -> Result<Option<Account>> {
    let (position, flags) = (Position::of(view), flags_of(view));
    let safe = Account::of_hint(&position, &flags, budget)?.filter(|hint| hint.finding == Finding::Safe);
    if view.tile(played).is_open() || (safe.is_none() && lapse != Lapse::Mistake) {
        return Ok(safe);
    }
    let own = Account::of_cell(&position, &flags, played, budget)?;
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
