//! Was a move proven, a guess or a mistake?

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Cell, MoveKind, Tile};
use crate::solver::Gamble;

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
    /// Where the move was a forced guess: a clearly safer one that was on offer, and its chance of being a mine.
    pub safer: Option<(Cell, f64)>,
    /// Where the move was a fatal chord: the wrong flag that had the least to go on.
    pub wrong_flag: Option<Cell>,
}

impl Review {
    /// Judges opening some cells at once. `suspects`, of which there is at least one, are those to name.
    /// A real game's position has no contradiction, so only a limit can have left it without a gamble.
    pub(crate) fn of(gamble: Option<Gamble>, suspects: &[Cell]) -> Self {
        let unknown = Self {
            verdict: Verdict::Unknown,
            cell: suspects[0],
            probability: None,
            forced: false,
            risk: None,
            safe: Vec::new(),
            safer: None,
            wrong_flag: None,
        };
        let Some(Gamble { chance, safe, risk, is_forced, .. }) = gamble else { return unknown };
        let riskier = |worst: Cell, &cell: &Cell| if chance[cell] > chance[worst] { cell } else { worst };
        let cell = suspects.iter().fold(unknown.cell, riskier);
        let verdict = Verdict::of(Some(chance[cell]), safe.is_empty());
        Self { verdict, cell, probability: Some(chance[cell]), forced: is_forced, risk: Some(risk), safe, ..unknown }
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
        let played = self.fatal_move().ok_or(Error::NotLost)?;
        let cells = played.targets(&before);
        let exploded: Vec<Cell> =
            cells.iter().copied().filter(|&cell| self.view().tile(cell) == Tile::Exploded).collect();
        if exploded.is_empty() {
            // A game that was set up as lost has no position before.
            return Err(Error::NotLost);
        }
        let gamble = Gamble::of(&self.known_from(&before), &cells, budget).ok();
        let chance = |cell: &Cell| gamble.as_ref().map_or(0.0, |gamble| gamble.chance[*cell]);
        let wrong_flag = before
            .grid()
            .neighbours(played.cell)
            .filter(|&near| played.kind == MoveKind::Chord && self.view().tile(near) == Tile::WrongFlag)
            .min_by(|one, other| chance(one).total_cmp(&chance(other)));
        let safer = gamble.as_ref().and_then(|gamble| gamble.safer_cell(budget).ok()?);
        let safer = safer.map(|cell| (cell, chance(&cell)));
        Ok(Review { safer, wrong_flag, ..Review::of(gamble, &exploded) })
    }
}
