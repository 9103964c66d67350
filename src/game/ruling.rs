//! The rules for guesses: where the rule and the layout disagree about a move, the mines are laid again.

use std::sync::Arc;

use super::{Action, Game, GuessOutcome};
use crate::budget::Budget;
use crate::generate::Deal;
use crate::rng::Rng;
use crate::rules::{Cell, Guesses, Layout, Move, View};
use crate::solver::{Failure, Gamble, Known, Position, are_plainly_safe, spare_nearby};

/// The most steps spent on judging a move. The rest of a full budget is kept for sparing a move that cannot be judged.
const JUDGING_LIMIT: usize = 1_000_000_000;

/// What the rule for guesses makes of one move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ruling {
    /// The move.
    pub played: Move,
    /// Where the mines must lie for it, unless they stay.
    pub layout: Option<Layout>,
}

impl Game {
    /// Rules on a move. Where the count passes its limit, the doubt goes to the player.
    /// Any budget that is left unspent gives the same ruling.
    pub fn rule_on(&self, played: Move, budget: &mut Budget) -> Ruling {
        let layout = if self.rule_applies_to(played) { self.redraw(played, budget) } else { None };
        Ruling { played, layout }
    }

    /// Holds a ruling until its move is entered again, or the board changes. Returns whether its mines fit.
    #[must_use]
    pub fn accept(&mut self, ruling: Ruling) -> bool {
        let fits = ruling.layout.as_ref().is_none_or(|layout| self.can_move_mines(layout));
        self.ruling = fits.then_some(ruling);
        fits
    }

    /// The guesses that met a mine, which was then moved. One that was undone is not counted.
    pub fn forgiven(&self) -> usize {
        self.deals.forgiven()
    }

    /// Whether the rule could overturn what the layout does to this move.
    pub(super) fn rule_applies_to(&self, played: Move) -> bool {
        let Some(layout) = self.layout().filter(|_| !self.status().is_over()) else { return false };
        match self.setup().guesses {
            Guesses::Luck => false,
            Guesses::Fair => meets_mine(layout, &played.targets(self.view())),
            Guesses::Strict => !played.targets(self.view()).is_empty(),
        }
    }

    /// Carries out the ruling that is held for this move. Returns whether there was one.
    pub(super) fn enforce_ruling(&mut self, played: Move) -> bool {
        let Some(ruling) = self.ruling.take_if(|ruling| ruling.played == played) else { return false };
        if let Some((layout, generator)) = ruling.layout.zip(self.generator()) {
            let is_fatal = meets_mine(&layout, &played.targets(self.view()));
            let guess_outcome = if is_fatal { GuessOutcome::Punished } else { GuessOutcome::Forgiven };
            self.apply_now(Action::MoveMines(Arc::new(Deal { layout, generator }), guess_outcome));
        }
        true
    }

    pub(super) fn can_move_mines(&self, layout: &Layout) -> bool {
        self.setup().guesses != Guesses::Luck && self.layout().is_some() && self.can_lay(layout)
    }

    /// The open numbers or, before there are any, the marked start: it is promised to be safe, which no number shows.
    pub(crate) fn known_from(&self, view: &View) -> Position {
        let mut known = Position::of(view);
        if let Some(start) = self.pending_start(view) {
            known.cells[start] = Known::Safe;
        }
        known
    }

    fn redraw(&self, played: Move, budget: &mut Budget) -> Option<Layout> {
        let layout = self.layout()?;
        let position = self.known_from(self.view());
        let cells = played.targets(self.view());
        let mined = match budget.within(JUDGING_LIMIT, |budget| self.draw_by_rule(&position, layout, &cells, budget)) {
            Ok(mined) => mined?,
            // A real game's position has no contradiction, so the count has passed its limit.
            Err(_) if meets_mine(layout, &cells) => {
                spare_nearby(&position, layout, &cells, &mut self.rng_for(layout, &cells), budget).ok()?
            }
            Err(_) => return None,
        };
        Layout::new(layout.grid(), mined).ok()
    }

    /// Other mines, if the rule and the layout disagree about opening these cells.
    fn draw_by_rule(
        &self,
        position: &Position,
        layout: &Layout,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Option<Vec<bool>>, Failure> {
        if are_plainly_safe(position, cells, budget)? {
            return Ok(None);
        }
        let gamble = Gamble::of(position, cells, budget)?;
        let by_luck = meets_mine(layout, cells);
        let by_rule = match self.setup().guesses {
            _ if gamble.is_forced => false,
            Guesses::Strict if gamble.is_guess() => true,
            _ => by_luck,
        };
        if by_rule == by_luck {
            return Ok(None);
        }
        gamble.draw(by_rule, &mut self.rng_for(layout, cells), budget).map(Some)
    }

    /// Seeded by the mines, the open cells and those about to open, beside the game's seed. Marks and wasted clicks
    /// play no part, so an undo and the same move again give the same mines.
    fn rng_for(&self, layout: &Layout, cells: &[Cell]) -> Rng {
        let mut seed = self.setup().seed.clone();
        for cell in layout.grid().cells() {
            let facts = [layout.is_mine(cell), self.view().tile(cell).is_open(), cells.contains(&cell)];
            seed.push(char::from(facts.into_iter().fold(0, |bits, fact| 2 * bits + u8::from(fact))));
        }
        Rng::new(&seed)
    }
}

fn meets_mine(layout: &Layout, cells: &[Cell]) -> bool {
    cells.iter().any(|&cell| layout.is_mine(cell))
}
