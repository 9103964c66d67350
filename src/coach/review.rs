//! Was a move proven, a guess or a mistake?

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Cell, Status, Tile, View};
use crate::solver::{Known, Position, probabilities};

/// What the player could have known about a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// All that it opened was provably safe.
    Proven,
    /// No cell was provably safe.
    ForcedGuess,
    /// It might have been safe, but other cells provably were.
    NeedlessGuess,
    /// It opened a provable mine.
    Mistake,
    /// The position was too hard to count.
    Unknown,
}

/// A move, judged by the position before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// The judgement.
    pub verdict: Verdict,
    /// The riskiest of the cells judged.
    pub cell: Cell,
    /// Its chance of being a mine, unless the verdict is unknown.
    pub probability: Option<f64>,
    /// The covered cells that were provably safe.
    pub safe: Vec<Cell>,
}

impl Review {
    pub(crate) fn unknown(cell: Cell) -> Self {
        Self { verdict: Verdict::Unknown, cell, probability: None, safe: Vec::new() }
    }

    /// Judges opening these cells, of which there is at least one.
    pub(crate) fn of(before: &Position, cells: &[Cell], budget: &mut Budget) -> Result<Self> {
        let chance = match probabilities(before, budget) {
            Err(Error::TooHard) => return Ok(Self::unknown(cells[0])),
            other => other?,
        };
        let cell = cells.iter().fold(cells[0], |worst, &cell| if chance[cell] > chance[worst] { cell } else { worst });
        let is_covered = |cell: Cell| !matches!(before.cells[cell], Known::Number(_));
        let safe: Vec<Cell> = before.grid().cells().filter(|&cell| is_covered(cell) && chance[cell] == 0.0).collect();
        let verdict = match chance[cell] {
            0.0 => Verdict::Proven,
            1.0 => Verdict::Mistake,
            _ if safe.is_empty() => Verdict::ForcedGuess,
            _ => Verdict::NeedlessGuess,
        };
        Ok(Self { verdict, cell, probability: Some(chance[cell]), safe })
    }
}

impl Game {
    /// Judges the move that lost the game.
    ///
    /// # Errors
    /// `NotLost`.
    pub fn review(&self, budget: &mut Budget) -> Result<Review> {
        if self.status() != Status::Lost {
            return Err(Error::NotLost);
        }
        let view = self.view();
        let exploded: Vec<Cell> = view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Exploded).collect();
        Review::of(&self.known_from(&self.board().view_before_last_move()), &exploded, budget)
    }

    /// The open numbers or, before there are any, the marked start: it is promised to be safe, which no number shows.
    pub(super) fn known_from(&self, view: &View) -> Position {
        let mut known = Position::of(view);
        if let Some(start) = self.setup().start.filter(|_| view.grid().cells().all(|cell| known.is_unknown(cell))) {
            known.cells[start] = Known::Safe;
        }
        known
    }
}
