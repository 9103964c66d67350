//! Proofs. A proof is one list of inferences: `search.rs` finds it, and `step.rs` restates it for the public API.

mod argument;
mod comparison;
mod naming;
mod outline;
mod packing;
mod pattern;
mod plan;
mod prover;
mod reasoner;
mod search;
mod sightings;
mod step;

pub use argument::go_together;
pub use comparison::{Bound, Group, Inference, InferenceKind};
pub use pattern::Pattern;
pub use search::{COUNT_LIMIT, Outcome, prove, search};
pub use sightings::{patterns_in, safe_by_two_clues, with_obvious_mines};
pub use step::{Rule, Step};

use crate::rules::Cell;

/// Why a cell is safe, or is a mine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Proof {
    /// Each inference follows from the numbers and from those before it. The last decides the cell.
    Shown(Vec<Inference>),
    /// The inferences are too many to find. Only a count of every layout shows it.
    Counted {
        /// The cell.
        cell: Cell,
        /// What it is.
        is_mine: bool,
        /// The numbers that were counted, in order.
        clues: Vec<Cell>,
        /// Whether the total is needed too.
        uses_total: bool,
    },
}

impl Proof {
    /// Empty where it is only counted.
    pub fn inferences(&self) -> &[Inference] {
        match self {
            Self::Shown(inferences) => inferences,
            Self::Counted { .. } => &[],
        }
    }

    /// The safe cells and the mines that it ends with.
    pub fn conclusion(&self) -> (Vec<Cell>, Vec<Cell>) {
        match self {
            Self::Shown(all) => all.last().map(|last| (last.safe.clone(), last.mines.clone())).unwrap_or_default(),
            Self::Counted { cell, is_mine: false, .. } => (vec![*cell], Vec::new()),
            Self::Counted { cell, is_mine: true, .. } => (Vec::new(), vec![*cell]),
        }
    }

    /// The numbers that it reads, in order and once each.
    pub fn clues(&self) -> Vec<Cell> {
        let mut clues = match self {
            Self::Shown(inferences) => inferences.iter().flat_map(Inference::clues).collect(),
            Self::Counted { clues, .. } => clues.clone(),
        };
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// Whether it needs the mine total.
    pub fn uses_total(&self) -> bool {
        match self {
            Self::Shown(inferences) => inferences.iter().any(Inference::uses_total),
            Self::Counted { uses_total, .. } => *uses_total,
        }
    }

    /// Its hardest pattern. Suppositions count as a chain, and so does a proof that is only counted.
    pub fn pattern(&self) -> Pattern {
        if self.uses_total() {
            return Pattern::Counting;
        }
        let patterns = self.inferences().iter().map(|inference| inference.pattern.unwrap_or(Pattern::Chain));
        patterns.max().unwrap_or(Pattern::Chain)
    }
}
