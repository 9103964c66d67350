//! Reading pictures of boards that are drawn here. `tests/node/read-picture.test.js` has real fonts and JPEG.
#![cfg(all(feature = "full", not(target_arch = "wasm32")))]

mod boards;
mod promises;
mod sketch;
