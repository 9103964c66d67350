//! What each click of a game achieved.

use serde::Serialize;
use tsify::Tsify;

use crate::game::{Action, Game};
use crate::rules::{Cell, Layout, MoveKind, Outcome, Status};

/// Why a click was not effective.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Waste {
    /// It changed nothing.
    NoChange,
    /// It flagged a safe cell.
    WrongFlag,
    /// It flagged a mine that had been flagged before.
    RepeatedFlag,
    /// It took a flag or a question mark away.
    Unmark,
    /// It was a left click on a mine.
    Mine,
}

/// One of the clicks that a game counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Click {
    /// What it is counted as.
    pub kind: MoveKind,
    /// `None` off the board.
    pub cell: Option<Cell>,
    /// On the game's clock.
    pub time_ms: u32,
    /// `None` if it was effective: it opened a safe cell, was a chord that opened any, or first flagged a mine.
    pub waste: Option<Waste>,
    /// The index of its event.
    pub(super) event: usize,
}

/// Every click that the game counts, in order, but for those before a position. `layout` is its last.
pub fn clicks_of(whole: &Game, layout: &Layout) -> Vec<Click> {
    let mut game = Game::blank(whole.setup().clone());
    // For each kind, its clicks with the cells that they flagged.
    let mut kinds: [Vec<(Click, Vec<Cell>)>; 3] = Default::default();
    for (index, event) in whole.events().iter().enumerate() {
        let cell = event.input().and_then(|input| game.preview(input).0).map(|played| played.cell);
        let before = game.clicks();
        let outcome = game.apply(event.clone());
        for (kind, clicks) in MoveKind::ALL.into_iter().zip(&mut kinds) {
            let (before, after) = (before.of(kind), game.clicks().of(kind));
            if matches!(event.action, Action::SetUp(_)) {
                clicks.clear();
            } else if after > before {
                let flagged = outcome.map(|_| game.board().last_flagged()).unwrap_or_default();
                let (time_ms, waste) = (whole.clock_at(event.time_ms), waste_of(outcome, game.status(), &flagged));
                clicks.push((Click { kind, cell, time_ms, waste, event: index }, flagged));
            } else {
                // A chord takes back the right press that began it, and an undone deal the clicks made on it.
                clicks.truncate(clicks.len().saturating_sub(before - after));
            }
        }
    }
    let mut clicks: Vec<_> = kinds.into_iter().flatten().collect();
    clicks.sort_unstable_by_key(|(click, _)| click.event);
    judge_flags(clicks, layout)
}

/// Leaves a click that placed flags to [`judge_flags`].
fn waste_of(outcome: Option<Outcome>, status: Status, flagged: &[Cell]) -> Option<Waste> {
    match outcome.map(|outcome| outcome.played.kind) {
        None => Some(Waste::NoChange),
        Some(MoveKind::Reveal) if status == Status::Lost => Some(Waste::Mine),
        Some(MoveKind::Flag) if flagged.is_empty() => Some(Waste::Unmark),
        Some(_) => None,
    }
}

/// Which flag on a mine is the first can only be told once the clicks that stay counted are known.
fn judge_flags(clicks: Vec<(Click, Vec<Cell>)>, layout: &Layout) -> Vec<Click> {
    let mut had_flag = vec![false; layout.grid().area()];
    let judge = |(mut click, flagged): (Click, Vec<Cell>)| {
        if flagged.iter().any(|&cell| !layout.is_mine(cell)) {
            click.waste = Some(Waste::WrongFlag);
        } else if !flagged.is_empty() && flagged.iter().all(|&cell| had_flag[cell]) {
            click.waste = Some(Waste::RepeatedFlag);
        }
        flagged.into_iter().for_each(|cell| had_flag[cell] = true);
        click
    };
    clicks.into_iter().map(judge).collect()
}
