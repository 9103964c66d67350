//! Lessons, puzzles and practice, against the solver.
#![cfg(not(target_arch = "wasm32"))]

mod lessons;
mod practice;
mod puzzles;
mod sprints;
