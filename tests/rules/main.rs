//! The rules, through the crate's public interface.

#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "full")]
mod copies;
mod dealing;
mod endings;
mod flag_chords;
mod log;
#[cfg(feature = "full")]
mod measures;
mod mouse;
mod moves;
mod options;
mod reference;
mod saves;
mod seeds;
mod slips;
mod standing;
mod statistics;
mod streak;
mod support;
mod tails;
mod undo;
