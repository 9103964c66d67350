//! The solver's view of a game: what to do next, and whether each move was sound and worth its click.

mod advice;
#[cfg(feature = "full")]
mod effort;
#[cfg(feature = "full")]
mod figures;
#[cfg(feature = "full")]
mod judge;
#[cfg(feature = "full")]
mod playback;
mod review;

#[cfg(feature = "full")]
pub(crate) use advice::with_proven_flags;
pub use advice::{Advice, advise};
#[cfg(feature = "full")]
pub use effort::{Click, Waste};
#[cfg(feature = "full")]
pub use figures::Figures;
#[cfg(feature = "full")]
pub use judge::{Judge, Judgement};
#[cfg(feature = "full")]
pub use playback::{Playback, Turn};
pub use review::{Review, Verdict};
