//! The only code that handles JavaScript's values.

#![allow(missing_docs, reason = "docs/api.md is the reference")]

mod input;
mod output;

cfg_if::cfg_if! {
    if #[cfg(feature = "picture")] {
        mod picture;
    } else {
        mod controller;
        mod game;
        mod jobs;
        mod options;

        pub use game::*;
    }
}

cfg_if::cfg_if! {
    if #[cfg(all(feature = "full", not(feature = "picture")))] {
        mod accounts;
        mod challenges;
        mod files;
        mod grades;
        mod hints;
        mod importing;
        mod insight;
        mod measures;
        mod odds;
        mod positions;
        mod sharing;
        mod sprints;
        mod statistics;
        mod puzzles;
        mod teaching;
        mod replay;
    }
}

use wasm_bindgen::prelude::*;

/// Smaller and faster than the default one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A panic would otherwise show only as "unreachable executed".
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
