//! No-guess boards, through the crate's public interface.

#![cfg(not(target_arch = "wasm32"))]

mod brute_force;
mod graded;
mod grader;
mod limits;
mod slow_grader;
mod solvable;
mod support;
mod uniform;
