//! The layouts that a game has had, so that an undo can bring back the one before.

use std::sync::Arc;

use super::log::GuessOutcome;
use crate::generate::{Deal, Generator};

#[derive(Debug, Clone)]
struct Laid {
    deal: Arc<Deal>,
    /// How many cells were open at the time.
    opened: usize,
    /// Whether a rule for guesses moved the mines here.
    is_moved: bool,
    /// The guesses forgiven so far.
    forgiven: usize,
}

/// Those that no undo has taken back, oldest first.
#[derive(Debug, Clone, Default)]
pub struct Deals(Vec<Laid>);

impl Deals {
    pub fn push(&mut self, deal: Arc<Deal>, opened: usize, guess_outcome: Option<GuessOutcome>) {
        let forgiven = self.forgiven() + usize::from(guess_outcome == Some(GuessOutcome::Forgiven));
        self.0.push(Laid { deal, opened, is_moved: guess_outcome.is_some(), forgiven });
    }

    /// Drops those laid for a move that an undo has left with `opened` cells, so that the next first click is
    /// protected again. A given board stays.
    pub fn take_back(&mut self, opened: usize) {
        let is_given = |laid: &Laid| laid.is_start() && laid.deal.generator == Generator::Fixed;
        while self.0.pop_if(|laid| laid.opened >= opened && !is_given(laid)).is_some() {}
    }

    /// The one that holds.
    pub fn latest(&self) -> Option<&Arc<Deal>> {
        self.0.last().map(|laid| &laid.deal)
    }

    /// The one that the first click met.
    pub fn starting(&self) -> Option<&Arc<Deal>> {
        self.0.iter().rfind(|laid| laid.is_start()).map(|laid| &laid.deal)
    }

    pub fn forgiven(&self) -> usize {
        self.0.last().map_or(0, |laid| laid.forgiven)
    }

    /// For a position, whose earlier layouts are not kept.
    pub fn set_forgiven(&mut self, forgiven: usize) {
        if let Some(laid) = self.0.last_mut() {
            laid.forgiven = forgiven;
        }
    }
}

impl Laid {
    fn is_start(&self) -> bool {
        self.opened == 0 && !self.is_moved
    }
}
