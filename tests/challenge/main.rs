//! Challenges: their links, their tables, the ghost and the changes of lead.
#![cfg(all(feature = "full", not(target_arch = "wasm32")))]

mod links;
mod pinned;
mod promises;
mod races;
#[path = "../rules/support.rs"]
#[allow(dead_code, reason = "the tests of the rules use the rest")]
mod rules;
mod support;
mod tables;
