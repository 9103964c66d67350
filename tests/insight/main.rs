//! The analysis of one game, and what the coach says of many.
#![cfg(not(target_arch = "wasm32"))]

mod one_game;
mod planted;
mod player;
mod sight;
mod trend;
