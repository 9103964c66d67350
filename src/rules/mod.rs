//! The board, the moves and the mouse.

mod board;
mod grid;
mod layout;
#[cfg(feature = "full")]
mod measures;
mod metrics;
mod mouse;
mod options;
mod view;
#[cfg(feature = "full")]
mod zini;

pub(crate) use board::Board;
pub use board::{Move, MoveKind, Outcome, Status};
pub use grid::{Cell, Grid};
pub use layout::Layout;
#[cfg(feature = "full")]
pub use measures::Measures;
pub use metrics::{Bbbv, Clicks, Pace};
pub(crate) use mouse::Mouse;
pub use mouse::{MouseAction, Point};
pub use options::{FirstClick, Guesses, Level, Logic, Options, Origin, Setup};
pub use view::{Tile, View};
