//! The solver's view of a game: what to do next, and whether each move was sound.

mod advice;
#[cfg(feature = "full")]
mod judge;
#[cfg(feature = "full")]
mod playback;
mod review;

pub use advice::{Advice, advise};
#[cfg(feature = "full")]
pub use judge::{Judge, Judgement};
#[cfg(feature = "full")]
pub use playback::{Playback, Turn};
pub use review::{Review, Verdict};
