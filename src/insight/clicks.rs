//! Tells the clicks that got a game further from those that could have been spared, and gives each its time.

use super::causes::Cause;
use super::flags::FlagUse;
use super::moves::AnalysedMove;
use super::numbers::median;
use crate::coach::{Click, Playback, Waste};
use crate::rules::{Cell, Grid};

/// A spare click costs at most so many times the median wait. Any more was thought, with a click thrown in.
const SPARE_WAITS: f64 = 2.0;

/// A click that opened cells, or placed a flag that paid.
pub struct UsefulClick {
    /// The index of its turn.
    pub turn: usize,
    /// Since the useful click before, less what the spare ones between them cost.
    pub wait_ms: f64,
    /// From that click, in cells, as the pointer flies.
    pub distance: f64,
}

/// Any other click.
pub struct SpareClick {
    /// The index of its turn or, if it changed nothing, of the next one.
    pub turn: usize,
    pub cause: Cause,
    pub cost_ms: f64,
}

#[derive(Default)]
pub struct SortedClicks {
    pub useful: Vec<UsefulClick>,
    pub spare: Vec<SpareClick>,
    /// The time after the last useful click that no spare one accounts for.
    pub idle_ms: f64,
}

impl SortedClicks {
    pub fn of(playback: &Playback, moves: &[AnalysedMove]) -> Self {
        let clicks = playback.clicks();
        let grid = playback.whole().setup().grid;
        let waits = waits_before(clicks);
        let most_ms = SPARE_WAITS * median(waits.clone()).unwrap_or_default();
        let mut sorted = Self::default();
        let mut accounted_ms = 0.0;
        let mut last_cell = None;
        for (index, click) in clicks.iter().enumerate() {
            let turn = playback.turn_of(click);
            if let Some(cause) = why_spare(click, moves.get(turn)) {
                // The longer of the two waits holds the looking and moving that the next useful click needed anyway.
                let cost_ms = waits[index].min(waits.get(index + 1).copied().unwrap_or(most_ms)).min(most_ms);
                sorted.spare.push(SpareClick { turn, cause, cost_ms });
                accounted_ms += cost_ms;
            } else {
                let distance = last_cell.zip(click.cell).map_or(0.0, |(from, to)| distance(grid, from, to));
                let time_ms = f64::from(click.time_ms);
                sorted.useful.push(UsefulClick { turn, wait_ms: time_ms - accounted_ms, distance });
                accounted_ms = time_ms;
                last_cell = click.cell;
            }
        }
        sorted.idle_ms = f64::from(playback.whole().time_ms()) - accounted_ms;
        sorted
    }
}

fn waits_before(clicks: &[Click]) -> Vec<f64> {
    let earlier = std::iter::once(0).chain(clicks.iter().map(|click| click.time_ms));
    clicks.iter().zip(earlier).map(|(click, earlier_ms)| f64::from(click.time_ms - earlier_ms)).collect()
}

fn why_spare(click: &Click, analysed: Option<&AnalysedMove>) -> Option<Cause> {
    match (click.waste, analysed.and_then(|analysed| analysed.flag_use)) {
        // The fatal click was meant as a move, and is timed as one.
        (Some(Waste::Mine), _) => None,
        (Some(_), _) => Some(Cause::WastedClicks),
        (None, Some(FlagUse::Unused)) => Some(Cause::UnusedFlags),
        (None, Some(FlagUse::Unpaid)) => Some(Cause::UnpaidFlags),
        (None, _) => None,
    }
}

fn distance(grid: Grid, from: Cell, to: Cell) -> f64 {
    let (row, col) = grid.row_col(from);
    let (to_row, to_col) = grid.row_col(to);
    ((row.abs_diff(to_row).pow(2) + col.abs_diff(to_col).pow(2)) as f64).sqrt()
}
