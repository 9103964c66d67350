//! What a player's games say about how they play. `docs/coach.md` explains the methods.

mod analysis;
mod causes;
mod chords;
mod clicks;
mod digest;
mod findings;
mod flags;
mod glance;
mod loss;
mod mean_game;
mod moments;
mod moves;
mod numbers;
mod report;
mod timing;
mod trend;

pub use analysis::Analysis;
pub use causes::{Cause, Spent, Topic};
pub use chords::MissedChord;
pub use digest::{Digest, TopicCost};
pub use findings::{Example, Habit};
pub use loss::{Defeat, LossCause};
pub use mean_game::{MeanCost, MeanGame};
pub use moments::{KeyMoment, Lapse, LapseKind};
pub use moves::AnalysedMove;
pub use report::{LossCount, Report};
pub use trend::{Change, Direction, Trend};
