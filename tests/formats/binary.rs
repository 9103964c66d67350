use minesweeper::formats::{Contents, File, Format};
use minesweeper::{Error, Status};

use crate::built::{self, PLAYER, assert_is_the_game, game};

#[test]
fn every_variant_is_recognised_without_a_name_and_gives_the_same_game() {
    for (name, bytes) in built::all() {
        let file = assert_is_the_game(&bytes);
        assert_eq!(format!("a.{:?}", file.format).to_lowercase(), name);
        assert_eq!(file.player, if file.format == Format::Rawvf { b"" } else { PLAYER }, "{name}");
    }
}

#[test]
fn a_wrong_name_changes_nothing() {
    for (_, bytes) in built::all() {
        for name in ["a.avf", "a.rmv", "a.mvf", "A.EVF", "a.rawvf", "a.mbf", "a.mine", "a.png"] {
            assert_eq!(game(&File::read(&bytes, name).unwrap()).time_ms(), 1500, "{name}");
        }
    }
}

#[test]
fn the_older_endings_of_mvf_are_read() {
    let named = built::headerless_mvf(b"0123456789");
    assert_eq!(assert_is_the_game(&named).player, PLAYER);
    let nameless = [&named[..named.len() - 110], b"0123456789"].concat();
    assert_eq!(assert_is_the_game(&nameless).player, b"");
    assert_is_the_game(&[&[0; 7], &built::shuffled_mvf(b'5')[74..]].concat());
}

#[test]
fn question_marks_change_what_a_second_right_click_does() {
    let shown = |marks: u8| {
        let mut bytes = built::avf();
        bytes[23] = marks;
        // Events 5 to 8 become a second right click on the flag.
        let start = bytes.iter().position(|&byte| byte == b']').unwrap() + 4 + 8 * 5;
        let events = [9, 17, 1].map(|code| [code, 0, 1, 8, 40, 0, 0, 24]).concat();
        bytes.splice(start..start + 8 * 8, events);
        game(&File::read(&bytes, "").unwrap()).view().to_rows()[1].clone()
    };
    assert_eq!((shown(17), shown(127)), ("?##".into(), "###".into()));
}

#[test]
fn an_early_flag_counts_as_a_right_click() {
    let mut bytes = built::evf(3);
    let first = bytes.len() - 1 - 8 * built::EVENTS.len();
    bytes.splice(first..bytes.len() - 1, [8, 0, 0, 0, 0, 40, 0, 8]);
    let file = File::read(&bytes, "").unwrap();
    assert_eq!((game(&file).status(), game(&file).clicks().right), (Status::Ready, 1));
    assert_eq!(game(&file).view().to_rows(), ["##F", "###"]);
}

#[test]
fn a_board_has_x_before_y_in_any_order() {
    for bytes in [[3, 2, 0, 2, 2, 0, 0, 1], [3, 2, 0, 2, 0, 1, 2, 0]] {
        let Contents::Board(layout) = File::read(&bytes, "a.abf").unwrap().contents else { panic!("not a board") };
        assert_eq!(layout.to_rows(), ["..*", "*.."]);
    }
}

#[test]
fn other_rules_and_later_versions_are_refused_by_name() {
    let changed = |mut bytes: Vec<u8>, index: usize, value, name| {
        bytes[index] = value;
        File::read(&bytes, name).unwrap_err()
    };
    assert!(changed(built::evf(4), 9, 11, "").to_string().ends_with("recursive chording or flagging"));
    assert_eq!(changed(built::evf(4), 0, 5, "a.evf"), Error::UnknownVersion { format: "EVF", version: 5 });
    assert_eq!(changed(built::rmv(2), 5, 3, ""), Error::UnknownVersion { format: "RMV", version: 3 });
}
