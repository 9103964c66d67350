//! Fuzzes the parser that the environment variable `PARSER` names. `docs/development.md` has the command.

#![no_main]

#[path = "../tests/challenge/promises.rs"]
mod challenges;
#[path = "../tests/solver/promises.rs"]
mod positions;
#[path = "../tests/formats/promises.rs"]
mod promises;

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use minesweeper::Game;
use minesweeper::formats::{File, Format};
use minesweeper::sharing::{read_link, write_link};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or("any".into()));

/// No fuzzer would find a checksum, and all that lies behind it would go untried.
fn with_checksum(bytes: &[u8]) -> Vec<u8> {
    [bytes, &crc32fast::hash(bytes).to_be_bytes()].concat()
}

fn check_link(text: &str) {
    match read_link(text) {
        Ok(game) => assert_eq!(read_link(&write_link(&game).unwrap()).unwrap().save(), game.save()),
        Err(error) => assert_eq!(error.code(), "invalid_file"),
    }
}

/// The first byte says where the save ends and its tail begins.
fn check_tail(bytes: &[u8]) {
    let Some((save, tail)) = bytes.split_first().and_then(|(&length, rest)| rest.split_at_checked(length.into()))
    else {
        return;
    };
    let joined = Game::join_save(&with_checksum(save), &with_checksum(tail));
    promises::check(joined.and_then(|save| File::read_as(Format::Save, &save)));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let check_as = |format| promises::check(File::read_as(format, bytes));
    match PARSER.as_str() {
        "avf" => check_as(Format::Avf),
        "rmv" => check_as(Format::Rmv),
        "mvf" => check_as(Format::Mvf),
        "evf" => check_as(Format::Evf),
        "rawvf" => check_as(Format::Rawvf),
        "mbf" => check_as(Format::Mbf),
        "mine" => check_as(Format::Mine),
        "text" => {
            check_as(Format::Text);
            promises::check_typed(&String::from_utf8_lossy(bytes));
        }
        "save" => promises::check(File::read_as(Format::Save, &with_checksum(bytes))),
        "tail" => check_tail(bytes),
        "position" => positions::check(bytes),
        "link" => {
            check_link(&String::from_utf8_lossy(bytes));
            check_link(&URL_SAFE_NO_PAD.encode(with_checksum(bytes)));
        }
        "challenge" => {
            challenges::check(&String::from_utf8_lossy(bytes));
            challenges::check(&URL_SAFE_NO_PAD.encode(with_checksum(bytes)));
        }
        "any" => promises::check(File::read(bytes, ["", "a.avf", "a.mvf", "a.evf", "a.mbf"][bytes.len() % 5])),
        other => panic!("no parser is called {other}"),
    }
});
