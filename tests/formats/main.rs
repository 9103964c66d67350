//! Other programs' files, built here byte by byte, and our own games written in their formats.
#![cfg(all(feature = "full", not(target_arch = "wasm32")))]

mod bad_files;
mod binary;
mod built;
mod export;
mod figures;
mod history;
mod promises;
mod reopened;
mod revision_7;
mod study;
#[path = "../rules/support.rs"]
#[allow(dead_code, reason = "the tests of the rules use the rest")]
mod support;
mod text;
mod typed;
