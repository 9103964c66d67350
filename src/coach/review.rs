//! Was a move proven, a guess or a mistake?

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Cell, Tile};
use crate::solver::{Gamble, Position};

/// What the player could have known about a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// All that it opened was provably safe.
    Proven,
    /// It was a guess that nothing could have spared the player.
    ForcedGuess,
    /// It might have been safe, but other cells provably were.
    NeedlessGuess,
    /// It was certain to meet a mine.
    Mistake,
    /// The position was too hard to count.
    Unknown,
}

/// A move, judged by the position before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// That of [`Self::cell`] alone, by which a guess is forced only if no cell was provably safe.
    pub verdict: Verdict,
    /// The riskiest of the cells judged.
    pub cell: Cell,
    /// Its chance of being a mine, unless the verdict is unknown.
    pub probability: Option<f64>,
    /// Whether the move was a forced guess, as the rules for guesses see it.
    pub forced: bool,
    /// The chance that the whole move, a chord too, met a mine, unless the verdict is unknown.
    pub risk: Option<f64>,
    /// The covered cells that were provably safe.
    pub safe: Vec<Cell>,
}

impl Review {
    /// Judges opening these cells at once. `suspects`, of which there is at least one, are those to name.
    pub(crate) fn of(before: &Position, cells: &[Cell], suspects: &[Cell], budget: &mut Budget) -> Self {
        let cell = suspects[0];
        // A real game's position has no contradiction, so only a limit can make this fail.
        let Ok(Gamble { chance, safe, risk, is_forced, .. }) = Gamble::of(before, cells, budget) else {
            let (probability, risk) = (None, None);
            return Self { verdict: Verdict::Unknown, cell, probability, forced: false, risk, safe: Vec::new() };
        };
        let cell = suspects.iter().fold(cell, |worst, &cell| if chance[cell] > chance[worst] { cell } else { worst });
        let verdict = Verdict::of(Some(chance[cell]), safe.is_empty());
        Self { verdict, cell, probability: Some(chance[cell]), forced: is_forced, risk: Some(risk), safe }
    }

    /// The verdict on the whole move, which is the one that players are told.
    pub fn of_move(&self) -> Verdict {
        Verdict::of(self.risk, self.forced)
    }
}

impl Verdict {
    fn of(risk: Option<f64>, is_forced: bool) -> Self {
        match risk {
            None => Self::Unknown,
            Some(0.0) => Self::Proven,
            Some(1.0) => Self::Mistake,
            _ if is_forced => Self::ForcedGuess,
            _ => Self::NeedlessGuess,
        }
    }
}

impl Game {
    /// Judges the move that lost the game.
    ///
    /// # Errors
    /// `NotLost`.
    pub fn review(&self, budget: &mut Budget) -> Result<Review> {
        let before = self.board().view_before_last_move();
        let cells = self.fatal_move().ok_or(Error::NotLost)?.targets(&before);
        let exploded: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.view().tile(cell) == Tile::Exploded).collect();
        if exploded.is_empty() {
            // A game that was set up as lost has no position before.
            return Err(Error::NotLost);
        }
        Ok(Review::of(&self.known_from(&before), &cells, &exploded, budget))
    }
}
