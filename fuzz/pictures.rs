//! Fuzzes the reader of pictures. `docs/development.md` has the command.

#![no_main]

#[path = "../tests/picture/promises.rs"]
mod promises;
#[path = "../tests/picture/sketch.rs"]
mod sketch;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::check(bytes));
