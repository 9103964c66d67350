//! The board, the moves and the mouse.

mod board;
mod grid;
mod layout;
mod metrics;
mod mouse;
mod options;
mod view;

cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        mod last_move;
        mod measures;
        mod zini;

        pub use measures::Measures;
    }
}

pub(crate) use board::Board;
pub use board::{Move, MoveKind, Outcome, Status};
pub use grid::{Cell, Grid};
pub use layout::Layout;
pub use metrics::{Bbbv, Clicks, Pace};
pub(crate) use mouse::Mouse;
pub use mouse::{MouseAction, Point};
pub use options::{FirstClick, Guesses, Level, Logic, Options, Origin, Setup};
pub use view::{Tile, View};
