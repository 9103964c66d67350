//! Lessons, packs, puzzles and practice, against the solver.
#![cfg(not(target_arch = "wasm32"))]

mod lessons;
mod packs;
mod practice;
mod puzzles;
mod sprints;
