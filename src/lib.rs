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

mod budget;
mod bytes;
pub mod coach;
mod error;
#[cfg(feature = "full")]
pub mod formats;
mod game;
pub mod generate;
mod rng;
mod rules;
#[cfg(feature = "full")]
pub mod sharing;
pub mod solver;
#[cfg(feature = "full")]
pub mod teach;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use budget::Budget;
pub use error::{Error, Result};
pub use game::{
    Action, Aid, DailyStanding, DailyTry, DayOutcome, DayStanding, Event, Facts, Game, Input, Kind, NoRecord, Past,
    PlayId, Response, Ruling, Sentence, Setting, Standing,
};
pub use generate::{Deal, Generator};
pub use rules::*;
