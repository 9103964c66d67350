use minesweeper::Error;
use minesweeper::formats::{Contents, File, Snapshot, Target};

use crate::built::{self, assert_is_the_game, game};

/// The text as editors and people save it.
fn spellings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut spellings: Vec<Vec<u8>> = ["\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\u{a0}\n", "\u{3000}\n", "\n  "]
        .map(|ending| text.replace('\n', ending).into())
        .into();
    spellings
        .extend([text.to_uppercase(), text.to_lowercase(), text.trim().into(), format!("\n \n{text}")].map(Into::into));
    for text in [text, &marked] {
        spellings.extend([text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]);
    }
    spellings
}

fn snapshot(text: impl AsRef<[u8]>) -> Snapshot {
    let Contents::Position(snapshot) = File::read(text.as_ref(), "").unwrap().contents else { panic!("no position") };
    snapshot
}

fn refusal(text: &str) -> String {
    File::read(text.as_bytes(), "").unwrap_err().to_string()
}

#[test]
fn every_spelling_of_a_text_gives_the_same_result() {
    for bytes in spellings(&built::rawvf()) {
        assert_is_the_game(&bytes);
    }
    for bytes in spellings("3x2x2\n1H?\nF2H\n") {
        assert_eq!(snapshot(&bytes).to_rows(), ["1##", "F2#"]);
        assert_eq!(snapshot(&bytes).layout().unwrap().to_rows(), ["..*", "*.."]);
    }
    for bytes in spellings("0b 01 00 01\n0a 00\n") {
        assert_eq!(File::read(&bytes, "").unwrap().layout().unwrap().to_rows(), ["..........*"]);
    }
}

#[test]
fn rawvf_is_read_as_each_program_writes_it() {
    let text = built::rawvf();
    for (from, to) in [
        ("Events:\n", "0.000 start\nnumber1 1 1\n"),
        ("0.00 lc 1 1", "-0.044 lc"),
        (")\n", ") (lr)\n"),
        (".", ","),
        ("1.50 mr", "1.5004 mr"),
        ("Width", "Level: Expert\nWeather: fine\nWidth"),
        ("0.41 rc", "0.41 cc"),
    ] {
        assert_is_the_game(text.replace(from, to).as_bytes());
    }
    assert_eq!(game(&File::read(text.replace("1.50", "4.015").as_bytes(), "").unwrap()).time_ms(), 4015);
}

#[test]
fn a_name_in_an_old_encoding_is_kept_as_it_is() {
    let bytes = [b"Player: ", built::PLAYER, b"\r\n", built::rawvf().as_bytes()].concat();
    assert_eq!(assert_is_the_game(&bytes).player, built::PLAYER);
}

#[test]
fn a_fault_in_a_text_is_named() {
    let changed = |from, to| refusal(&built::rawvf().replacen(from, to, 1));
    assert_eq!(changed("Mines: 2", "Mines: 3"), "the file states a mine count of 3, but its board has 2");
    assert_eq!(changed("Height: 2\n", ""), "the RAWVF text is cut short or damaged: it has no Height line");
    assert_eq!(changed("*00", "*0"), "line 7 of the RAWVF text is 2 wide, but the board is 3 wide");
    assert_eq!(changed("(8 8)", "(8"), r#"line 9 of the RAWVF text is cut short or damaged: "0.00 lc 1 1 (8""#);
    assert!(changed("Width", "Mode: Cheat\nWidth").ends_with(r#"cannot be replayed here: "Mode: Cheat""#));
    assert!(changed("Width: 3", "Width: 4000000000").contains("4000000000 wide and 2 high"));
    assert_eq!(refusal("3x2x1\nHHH\n"), "the .mine data is cut short");
    assert_eq!(refusal("1x1x0\nH\nH\n"), r#"line 3 of the .mine text is cut short or damaged: "H""#);
    assert!(refusal("03 02 00 01 02 1").ends_with(r#"two hex digits for each number, not "1""#));
}

#[test]
fn notes_under_a_position_are_passed_over_but_not_a_second_board() {
    assert_eq!(snapshot("3x1x1\n1mh\nMade by a program\nSeed 12\n").layout().unwrap().to_rows(), [".*."]);
    assert!(refusal("3x1x1\n1MH\nAnd then:\n3x1x1\n1M1\n").starts_with("line 4 of the .mine text"));
}

#[test]
fn a_position_has_a_layout_only_if_its_marks_are_all_the_mines() {
    for text in ["3x1x1\nH1H", "3x1x1\nF1F", "3x1x1\nF0H", "3x1x9\nH1."] {
        assert_eq!(snapshot(text).layout(), None, "{text}");
        let file = File::read(text.as_bytes(), "").unwrap();
        assert_eq!(file.write(Target::Save), Err(Error::NoLayout));
        assert_eq!(snapshot(file.write(Target::Mine).unwrap()), snapshot(text));
    }
}

#[test]
fn a_position_with_its_mines_can_be_played_on() {
    let save = File::read(b"3x2x2\n1HM\nF2H\n", "").unwrap().write(Target::Save).unwrap();
    let game = minesweeper::Game::load(&save).unwrap();
    assert_eq!((game.view().to_rows(), game.standing().no_record.is_none()), (vec!["1##".into(), "F2#".into()], false));
    assert_eq!((game.time_ms(), game.clicks().total()), (0, 0));
    let mut undone = game.clone();
    undone.enter(minesweeper::Input::Undo);
    assert_eq!((undone.view(), undone.is_assisted()), (game.view(), false));
}
