//! The solver against brute force, and its proofs against a checker.
#![cfg(not(target_arch = "wasm32"))]

mod checker;
mod coach;
mod cut;
mod explain;
mod guesses;
mod hints;
mod odds;
mod promises;
mod reference;
