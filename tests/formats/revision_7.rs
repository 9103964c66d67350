//! What RAWVF's revision 7 adds, and the files that are refused by name.

use minesweeper::Status;
use minesweeper::formats::{Conditions, File, Target};

use crate::built::game;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/rawvf/{name}.rawvf", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn read(text: &str) -> File {
    File::read(text.as_bytes(), "").unwrap()
}

fn rewritten(text: &str) -> String {
    String::from_utf8(read(text).write(Target::Rawvf).unwrap()).unwrap()
}

fn with_header(line: &str) -> String {
    fixture("plain").replace("Mode: Classic", line)
}

#[test]
fn scrolling_and_a_press_stamped_after_its_release_change_no_time() {
    for name in ["plain", "scroll", "press-after-release", "marks-on", "mode-no-guess"] {
        let file = read(&fixture(name));
        assert_eq!((game(&file).status(), game(&file).time_ms()), (Status::Won, 2_050), "{name}");
    }
}

#[test]
fn each_spelling_of_a_mode_is_kept() {
    const MODE_AT: usize = 9;
    for line in ["Mode: No Guess", "Mode: ng", "Mode: Classic NG"] {
        let text = with_header(line);
        assert_eq!(read(&text).write(Target::Evf).unwrap()[MODE_AT], 5);
        assert!(rewritten(&text).contains("\nMode: ng\n"));
        assert_eq!(read(&rewritten(&text)).conditions(), Conditions::NoGuess);
    }
    let evf = read(&with_header("Mode: Cheat (hinted)")).write(Target::Evf).unwrap();
    assert_eq!((evf[MODE_AT], File::read(&evf, "").unwrap().conditions()), (2, Conditions::Help));
}

#[test]
fn a_header_that_changes_the_rules_is_refused_by_name() {
    let refusal = |text: &str| File::read(text.as_bytes(), "").unwrap_err().to_string();
    assert!(refusal(&fixture("lives")).ends_with(r#"other rules, which cannot be replayed here: "Lives: 3""#));
    for name in ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"] {
        assert!(refusal(&with_header(&format!("{name}: On"))).ends_with(&format!(r#""{name}: On""#)));
        assert_eq!(game(&read(&with_header(&format!("{name}: Off\nLives: 1")))).status(), Status::Won);
    }
    assert!(refusal(&fixture("plain").repeat(2)).starts_with("line 27 of the RAWVF text starts a second board"));
}

#[test]
fn question_marks_are_switched_in_the_header_and_by_mt_only_in_mid_game() {
    let text = rewritten(&fixture("marks-on"));
    assert!(text.contains("\nMarks: On\n") && !text.contains(" mt "), "{text}");
    let text = rewritten(&fixture("plain").replace("1.20 lc", "1.00 mt (0 0)\n1.20 lc"));
    assert!(text.contains("\nMarks: Off\n") && text.contains("\n1.000 mt "), "{text}");
}

#[test]
fn metasweeper_s_collections_are_refused_by_name() {
    let error = File::read(&[0, 9, 200, 3, 1, 4, 1, 5], "Evening.EVFS").unwrap_err();
    assert!(error.to_string().starts_with("this is one of Metasweeper's .evfs files"), "{error}");
    assert!(File::read(fixture("plain").as_bytes(), "misnamed.evfs").is_ok());
}

#[test]
fn a_time_alone_and_a_missing_mine_count_change_nothing() {
    for (from, to) in [("Events:\n", "Events:\n-0.001\n"), ("1.20 lc", "0.700\n1.20 lc"), ("Mines: 2\n", "")] {
        let file = read(&fixture("plain").replace(from, to));
        assert_eq!((game(&file).status(), game(&file).time_ms()), (Status::Won, 2_050), "{to}");
    }
}

#[test]
fn a_practice_game_begins_with_the_cells_that_are_open_before_its_first_time() {
    let header = "RawVF_Version: Rev7\nWidth: 4\nHeight: 1\nMode: Upk\nBoard:\n00*0\nEvents:\n";
    let events = "0.000 start\n1.400 lc (56 8)\n1.500 lr (56 8)\nnumber1 4 1\n";
    let file = read(&format!("{header}-0.001\nnumber0 1 1\nnumber1 2 1\nflag 3 1\n{events}"));
    let played = game(&file);
    assert_eq!((played.status(), played.time_ms(), played.clicks().total()), (Status::Won, 1_500, 1));
    assert_eq!(played.view().to_rows(), ["01F1"]);
    crate::promises::check(Ok(file));
    let on_a_mine = File::read(format!("{header}number1 3 1\n{events}").as_bytes(), "").unwrap_err();
    assert!(on_a_mine.to_string().starts_with("line 8 of the RAWVF text"), "{on_a_mine}");
}
