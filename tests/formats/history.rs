//! What a history takes from a file: its date, its kind, and whether it is a game that it has already.

use minesweeper::formats::{File, PlayedAt, Target};
use minesweeper::{Kind, NoRecord, Standing};

use crate::built::{all, avf, evf, game, rawvf, rmv, shuffled_mvf};

fn date_of(bytes: &[u8]) -> Option<String> {
    File::read(bytes, "").unwrap().played_at.map(|start| start.to_string())
}

fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    [&bytes[..at], new, &bytes[at + old.len()..]].concat()
}

#[test]
fn a_date_is_read_in_each_spelling_that_leaves_no_doubt() {
    let read = |text: &str| PlayedAt::read(text.as_bytes()).map(|start| start.to_string());
    for text in [
        "14.11.2023.22:13:20:5503",
        "2023-11-14T22:13:20+08:00",
        "2023/11/14 10:13:20 PM",
        "1700000000",
        "1700000000999",
        " 1700000000999999 ",
    ] {
        assert_eq!(read(text).as_deref(), Some("2023-11-14T22:13:20"), "{text}");
    }
    for text in ["2000-02-29T00:00:00", "2024-12-31T23:59:59", "2100-03-01T00:00:00", "9999-12-31T23:59:59"] {
        assert_eq!(read(text).as_deref(), Some(text));
    }
    for text in ["", "0", "today", "3/4/2021", "2100-02-29", "2021-13-01", "2021-01-01 24:00", "18446744073709551615"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn every_format_gives_its_date_and_our_writers_keep_it() {
    let seconds = 1_700_000_000_u32.to_be_bytes();
    let microseconds = 1_700_000_000_000_000_u64.to_be_bytes();
    let mut mvf = shuffled_mvf(b'6');
    mvf[71..78].copy_from_slice(&[11, 14, 7, 231, 22, 13, 20]);
    for bytes in [
        replaced(&avf(), b"1.1.2026.0:0:0", b"14.11.2023.22:13:20"),
        replaced(&rmv(2), &[0, 0, 0, 0, 3, 2], &[&seconds[..], &[3, 2]].concat()),
        replaced(&evf(3), b"start", b"1700000000000000"),
        replaced(&evf(4), b"XX\0\0\0\0\0\0\0\0", &[&b"XX"[..], &microseconds].concat()),
        format!("Timestamp: 1700000000\n{}", rawvf()).into_bytes(),
        mvf,
    ] {
        let file = File::read(&bytes, "").unwrap();
        for copy in [bytes, file.write(Target::Evf).unwrap(), file.write(Target::Rawvf).unwrap()] {
            assert_eq!(date_of(&copy).as_deref(), Some("2023-11-14T22:13:20"), "{:?}", file.format);
        }
    }
    for bytes in [rmv(1), evf(0), evf(4), shuffled_mvf(b'5'), rawvf().into_bytes()] {
        assert_eq!(date_of(&bytes), None);
    }
}

#[test]
fn a_game_has_one_fingerprint_in_every_format_and_another_play_of_its_board_has_another() {
    let fingerprint = |bytes: &[u8]| game(&File::read(bytes, "").unwrap()).fingerprint();
    let own = fingerprint(&avf());
    for (name, bytes) in all() {
        let file = File::read(&bytes, name).unwrap();
        for target in [Target::Evf, Target::Rawvf, Target::Save] {
            assert_eq!(fingerprint(&file.write(target).unwrap()), own, "{name} as {target:?}");
        }
    }
    let slower = rawvf().replace("1.50 mr", "1.51 mr");
    let by_other_moves = rawvf().replace(
        "1.40 mc 2 2 (24 24)\n1.50 mr 2 2 (24 24)",
        "1.4 lc (24 8)\n1.4 lr (24 8)\n1.5 lc (40 24)\n1.5 lr (40 24)",
    );
    for other in [slower, by_other_moves] {
        assert!(File::read(other.as_bytes(), "").unwrap().finished_game().is_some());
        assert_ne!(fingerprint(other.as_bytes()), own);
    }
}

#[test]
fn a_game_is_of_the_kind_that_its_file_says() {
    for (header, kind, no_record) in [
        ("", Kind::Classic, None),
        ("Mode: ng", Kind::NoGuess, None),
        ("Mode: lucky\nGuesses: fair", Kind::Fair, None),
        ("Mode: UPK", Kind::Known, Some(NoRecord::KnownBoard)),
        ("Mode: density", Kind::Known, Some(NoRecord::KnownBoard)),
        ("Mode: UPK\nConditions: help", Kind::Classic, Some(NoRecord::Help)),
        ("Mode: UPK\nConditions: pause", Kind::Classic, Some(NoRecord::Pause)),
    ] {
        let file = File::read(format!("{header}\n{}", rawvf()).as_bytes(), "").unwrap();
        let standing = Standing::of(file.facts().unwrap());
        assert_eq!((standing.kind, standing.no_record), (kind, no_record), "{header}");

        let mut save = File::read(&file.write(Target::Save).unwrap(), "").unwrap();
        save.restore_facts(file.facts().unwrap());
        let written = File::read(&save.write(Target::Rawvf).unwrap(), "").unwrap();
        assert_eq!(Standing::of(written.facts().unwrap()), standing, "{header}");
    }
    let unfinished = rawvf().replace("1.50 mr", "1.50 mv");
    assert!(File::read(unfinished.as_bytes(), "").unwrap().facts().is_none());
}
