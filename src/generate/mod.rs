//! Laying the mines.

mod classic;
mod coin_flip_filter;
mod field;
mod no_guess;
mod repair;

cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        mod graded;
        mod grader;

        pub use crate::error::{Nearest, Offer};
        pub use grader::{Grade, Rounds, grade};
    } else {
        mod no_grades;

        use no_grades as graded;
    }
}

use serde::Serialize;
use tsify::Tsify;

use crate::budget::Budget;
use crate::error::Result;
use crate::rng::Rng;
use crate::rules::{Cell, Layout, Setup};

/// How a board's mines were laid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Generator {
    /// Drawn evenly from all layouts that the first-click rule allows.
    Classic,
    /// Drawn evenly from those that the solver clears, or from those of the grade asked for.
    Uniform,
    /// No-guess, but made by moving mines, so not evenly drawn.
    Repaired,
    /// Given.
    Fixed,
    /// Of the grade asked for, but found by moving mines, so not evenly drawn.
    Searched,
}

impl Generator {
    /// Every generator, at the index that is its code in a save.
    pub const ALL: [Self; 5] = [Self::Classic, Self::Uniform, Self::Repaired, Self::Fixed, Self::Searched];
}

/// A layout, and how it was made.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    /// The mines.
    pub layout: Layout,
    /// How they were laid.
    pub generator: Generator,
}

/// Lays a game's mines around its first click. Any budget that is left unspent gives the same board.
///
/// # Errors
/// `NoBoard` if no no-guess board is found within the budget, or `NoGradedBoard` if none of the grade is. The play
/// build deals no grades, and answers `NoBoard`.
pub fn deal(setup: &Setup, first: Cell, budget: &mut Budget) -> Result<Deal> {
    if let Some(logic) = setup.logic {
        return graded::deal(setup, logic, first, budget);
    }
    if setup.no_guess {
        return no_guess::deal(setup, first, budget);
    }
    let layout = classic::draw(setup, first, &mut Rng::new(&setup.seed))?;
    Ok(Deal { layout, generator: Generator::Classic })
}
