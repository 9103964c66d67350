//! Teaching: reasons in screens, lessons, puzzles and a second try. `docs/learning.md` has the methods.

mod account;
mod exercise;
mod par;
mod practice;
mod puzzle;
mod sprint;

pub use account::{Account, Finding, Screen};
pub use exercise::{Exercise, Reply, Task};
pub use practice::{Area, Drill};
pub use puzzle::{Puzzle, Skill};
pub use sprint::{Sprint, SprintGoal, SprintRemark};
