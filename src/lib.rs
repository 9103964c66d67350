//! Minesweeper's rules, with no clock, screen or input device of their own.
//!
//! ```
//! use minesweeper::{Game, Move, Options, Status};
//!
//! let mut game = Game::new(&Options { seed: Some("7".into()), ..Options::default() })?;
//! let centre = game.view().grid().cell(4, 4)?;
//! game.play(Move::reveal(centre))?;
//! assert_eq!(game.status(), Status::Playing);
//! # Ok::<(), minesweeper::Error>(())
//! ```

#![cfg_attr(feature = "picture", allow(unused, reason = "this build leaves out the game's exports"))]

mod budget;
mod bytes;
pub mod coach;
mod error;
mod game;
pub mod generate;
mod rng;
mod rules;
pub mod solver;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

// The solver needs no gate: no export of the play build calls its proofs and guesses, so the linker leaves them out.
cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        pub mod challenge;
        pub mod formats;
        pub mod insight;
        pub mod picture;
        pub mod sharing;
        pub mod teach;
    }
}

pub use budget::Budget;
pub use error::{Error, Result};
pub use game::{
    Action, Aid, DailyStanding, DailyTry, DayOutcome, DayStanding, Event, Facts, Game, GuessOutcome, Input, Kind,
    NoRecord, Past, PlayId, Response, Ruling, Setting, Standing,
};
pub use generate::{Deal, Generator};
pub use rng::Rng;
pub use rules::*;
