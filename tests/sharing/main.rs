//! Links and the daily board, which every later release must read and deal alike.
#![cfg(all(feature = "full", not(target_arch = "wasm32")))]

mod daily;
mod links;
