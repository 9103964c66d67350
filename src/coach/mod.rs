//! The solver's view of a game: what to do next, and whether each move was sound and worth its click.

mod advice;
mod review;

cfg_if::cfg_if! {
    if #[cfg(feature = "full")] {
        mod effort;
        mod figures;
        mod judge;
        mod playback;
        mod trace;

        pub(crate) use advice::with_proven_flags;
        pub use effort::{Click, Waste};
        pub use figures::Figures;
        pub use judge::{Judge, Judgement};
        pub use playback::{Playback, Turn};
        pub use trace::{PaceCurve, PathPoint};
    }
}

pub use advice::{Advice, advise};
pub use review::{Review, Verdict};
