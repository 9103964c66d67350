//! Teaching: reasons in screens, lessons, packs, puzzles and a second try. `docs/learning.md` has the methods.

mod account;
mod dense;
mod difficulty;
mod exercise;
mod idea;
mod par;
mod practice;
mod puzzle;
mod rating;
mod sprint;

pub use account::{Account, Finding, Screen};
pub use dense::DenseBoard;
pub use difficulty::{EASIEST, difficulty};
pub use exercise::{Exercise, Reply, Task};
pub use idea::Idea;
pub use practice::{Area, Drill};
pub use puzzle::Puzzle;
pub use rating::{Rating, next_in_streak};
pub use sprint::{Sprint, SprintGoal, SprintRemark};
