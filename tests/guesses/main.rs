//! The rules for guesses: against enumeration on small boards, in whole games, and in all that keeps a game.
#![cfg(not(target_arch = "wasm32"))]

mod enumerated;
mod kept;
mod reference;
mod support;
mod tangled;
mod whole_games;
