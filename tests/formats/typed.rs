//! Boards as people type and post them.

use minesweeper::Error;
use minesweeper::formats::{Contents, File, Format, Target, Typed};
use minesweeper::solver::Side;
use proptest::prelude::*;

use crate::promises;
use crate::support::seeded;

const WALL: &str = "#####/11211/00000";
const WALL_MINES: &str = ".*.*./...../.....";

/// A position's rows or a layout's, and the total. A file, a file in UTF-16 and a field must agree on them.
#[track_caller]
fn read(text: &str) -> (String, Option<usize>) {
    let of_file = |bytes: &[u8]| match File::read(bytes, "").map(|file| file.contents) {
        Ok(Contents::Position(position)) => (position.to_rows().join("/"), position.mines()),
        Ok(Contents::Board(layout)) => (layout.to_rows().join("/"), Some(layout.mines())),
        other => panic!("{other:?} for {text}"),
    };
    let found = of_file(text.as_bytes());
    let utf16: Vec<u8> =
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(of_file(&utf16), found, "{text}");
    let of_field = match Typed::read(text).unwrap() {
        Typed::Position(position) => (position.rows.join("/"), position.mines),
        Typed::Layout(layout) => (layout.to_rows().join("/"), Some(layout.mines())),
    };
    assert_eq!(of_field, found, "{text}");
    found
}

#[track_caller]
fn assert_all_read(texts: &[&str], rows: &str, mines: Option<usize>) {
    for text in texts {
        assert_eq!(read(text), (rows.into(), mines), "{text}");
    }
}

fn refusal(text: &str) -> String {
    File::read(text.as_bytes(), "").expect_err(text).to_string()
}

#[test]
fn our_own_alphabet_is_read_however_it_is_typed() {
    let texts = [
        "F####/11211/00000",
        "\u{feff}f####\n1 1 2 1 1\n\n00000\n",
        "Ｆ＃＃＃＃／１１２１１／０００００",
        "F#### / 11211 / 00000",
    ];
    assert_all_read(&texts, "F####/11211/00000", None);
    assert_all_read(
        &["### ##/112 11/000 00", "#####\n      11211\n      00000\n    ", "##### 11211 00000"],
        WALL,
        None,
    );
    assert_all_read(&["00000\n11211\n#####"], "00000/11211/#####", None);
}

#[test]
fn any_usual_symbol_is_a_covered_cell() {
    for covered in ["x", "X", "?", "_", "-", "H", "h", "*", "#", "■", "⬜", "🟦"] {
        for zero in ["0", "."] {
            for divider in ["", " ", ",", ", ", "\t", ";", " | "] {
                let rows = [[covered; 5], ["1", "1", "2", "1", "1"], [zero; 5]].map(|row| row.join(divider));
                assert_all_read(&[&rows.join("\n")], WALL, None);
            }
        }
    }
    assert_all_read(&[".....\n11211\n00000"], WALL, None);
}

#[test]
fn a_board_is_found_in_a_post() {
    let texts = [
        "```\n#####\n11211\n00000\n```",
        "Is there a safe move? I have 2 lives.\n```text\nxxxxx\n11211\n.....\n```\nThanks!",
        "Stuck here, help:\n\n    #####\n    11211\n    00000\n\nAny ideas?\n- Bob",
        "> \\#\\#\\#\\#\\#\n> 11211\n> 00000",
        "`#####` `11211` `00000`",
        "|#|#|#|#|#|\n|---|---|---|---|---|\n|1|1|2|1|1|\n|0|0|0|0|0|",
        "┌─────┐\n│#####│\n│11211│\n│00000│\n└─────┘",
        "[#][#][#][#][#]\n[1][1][2][1][1]\n[0][0][0][0][0]",
        r#"["xxxxx", "11211", "00000"]"#,
        "[['x','x','x','x','x'], ['1','1','2','1','1'], ['0','0','0','0','0']]",
    ];
    assert_all_read(&texts, WALL, None);
    let counted =
        ["Mines: 2\n#####\n11211\n00000", "#####\n11211\n00000\n2 mines", "```\n5x3x2\nHHHHH\n11211\n00000\n```"];
    assert_all_read(&counted, WALL, Some(2));
    assert_all_read(&["Mines: 1\n#F###\n11211\n00000"], "#F###/11211/00000", None);
}

#[test]
fn a_console_game_s_labels_are_no_cells() {
    let texts = [
        "  1 2 3 4 5\n1 * * * * *\n2 1 1 2 1 1\n3 0 0 0 0 0",
        "  01234\n0 *****\n1 11211\n2 00000",
        "12345\n1 *****\n2 11211\n3 00000",
        "    A B C D E\n  -----------\n3 | . . . . .\n2 | 1 1 2 1 1\n1 | 0 0 0 0 0\n    A B C D E",
        "    1   2   3   4   5\n  +---+---+---+---+---+\nA | # | # | # | # | # |\nB | 1 | 1 | 2 | 1 | 1 |\nC | 0 | 0 | 0 | 0 | 0 |",
        "0 1 2 3 4 5\n1 * * * * *\n2 1 1 2 1 1\n3 0 0 0 0 0",
        "1: #####\n2: 11211\n3: 00000",
        "1 2 3 4 5\n# # # # #\n1 1 2 1 1\n0 0 0 0 0",
    ];
    assert_all_read(&texts, WALL, None);
    let ruler: String = (1..=12).map(|col| format!("{col:3}")).collect();
    let rows: String = (1..=11)
        .map(|row| format!("\n{row:2}{}", if row == 1 { "  1" } else { "  *" }.to_owned() + &"  *".repeat(11)))
        .collect();
    let wanted = format!("1{}{}", "#".repeat(11), format!("/{}", "#".repeat(12)).repeat(10));
    assert_all_read(&[&format!("  {ruler}{rows}")], &wanted, None);
    // These count up, and are the board's own.
    assert_all_read(&["012345\n######"], "012345/######", None);
    assert_all_read(&["1 2 3\n# # #\n# # #"], "123/###/###", None);
    assert_all_read(&["1 # #\n2 # #\n3 # #\n# # #"], "1##/2##/3##/###", None);
}

#[test]
fn an_emoji_is_one_cell() {
    assert_all_read(&["⬜🚩⬜️⬜⬜\n1️⃣1️⃣2️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣0️⃣"], "#F###/11211/00000", None);
    assert_all_read(&["1️⃣🟦1️⃣⬜\n1️⃣1️⃣1️⃣⬜\n⬜⬜⬜⬜"], "1#10/1110/0000", None);
}

#[test]
fn a_text_that_shows_the_mines_is_a_layout() {
    let discord = "1*2*1\n11211\n00000".chars().map(|symbol| match symbol {
        '0' => "||:zero:||",
        '1' => "||:one:||",
        '2' => "||:two:||",
        '*' => "||:bomb:||",
        _ => "\n",
    });
    let texts = [
        ".*.*.\n.....\n.....",
        "1*2*1\n11211\n00000",
        "0*0*0\n00000\n00000",
        "1 M 2 M 1\n1 1 2 1 1\n. . . . .",
        &discord.collect::<String>(),
        ">!1!< >!💣!< >!2!< >!💣!< >!1!<\n>!1!< >!1!< >!2!< >!1!< >!1!<\n0 0 0 0 0",
        "[[1, -1, 2, -1, 1],\n [1, 1, 2, 1, 1],\n [0, 0, 0, 0, 0]]",
        "https://example.org/?layout=.*.*./...../.....",
    ];
    assert_all_read(&texts, WALL_MINES, Some(2));
    let file = File::read(texts[0].as_bytes(), "").unwrap();
    assert_eq!(file.format, Format::Text);
    promises::check(Ok(file));
}

#[test]
fn a_space_inside_a_row_is_a_zero() {
    assert_all_read(
        &[
            "#1 1#\n#1 1#\n#1 1#",
            "#1 1#/#1 1#/#1 1#",
            "# 1   1 #\n# 1   1 #\n# 1   1 #",
            "#,1,,1,#\n#,1,,1,#\n#,1,,1,#",
        ],
        "#101#/#101#/#101#",
        None,
    );
    assert_all_read(&["  1#\n111#\n####"], "001#/111#/####", None);
    assert_all_read(&["#1\n11 11\n   1#"], "#1000/11011/0001#", None);
    assert_all_read(&["xxxxx\n     \n11211\n....."], WALL, None);
    assert_all_read(&["⬜⬜⬜\n   \n1️⃣1️⃣1️⃣"], "###/111", None);
    assert_all_read(&["###\n1 1\n000"], "###/101/000", None);
    assert_all_read(&["#####\n11211\n     "], WALL, None);
}

#[test]
fn the_numbers_choose_between_two_senses() {
    assert_all_read(&["1.1-\n111-\n----"], "1#10/1110/0000", None);
    assert_all_read(&["1-1.\n111.\n...."], "1#10/1110/0000", None);
    assert_all_read(&["x*xxx\n11211\n....."], "#F###/11211/00000", None);
    // It is only part of a board, and its dots are still zeros.
    assert_all_read(&["x3.\nx3.\nx3."], "#30/#30/#30", None);
}

#[test]
fn a_symbol_that_the_numbers_leave_open_is_named() {
    for (text, symbol) in [("-----\n11211\n_____", "-"), ("#..\n..#", "."), ("xxxxx\n23432\n.....", ".")] {
        assert!(refusal(text).starts_with(&format!("\"{symbol}\" can be read in two ways")), "{text}");
    }
}

#[test]
fn a_fault_is_named_by_its_row() {
    assert_eq!(refusal("#####/11211/0000"), "row 3 has 4 cells, and the others have 5");
    assert_eq!(refusal("0000\n11211\n#####"), "row 1 has 4 cells, and the others have 5");
    assert_eq!(refusal("⬜⬜⬜\n1️⃣1️⃣\n0️⃣0️⃣0️⃣"), "row 2 has 2 cells, and the others have 3");
    assert!(refusal("#####\n11Z11").starts_with("row 2 has \"Z\", which stands for no cell"));
    assert!(refusal("#####\nac2de\n00000").starts_with("row 2 has \"A\""));
    assert!(refusal("#####\n11911").starts_with("row 2 has \"9\""));
    for text in ["###\n111\nand later\n#1#\n111", "###\n111\n\n#1#\n111"] {
        assert_eq!(refusal(text), Error::SeveralBoards.to_string());
    }
    assert!(refusal(&"#".repeat(256)).contains("256 wide and 1 high"));
}

#[test]
fn other_text_is_no_board() {
    for text in [
        "# A heading",
        "Is there a safe move here?",
        "https://example.org/watch?v=1&t=20",
        "https://example.org/1/#/2",
        "2024-01-01\n2024-01-02",
        "1.5\n2.5",
        "555-1234",
        "30x16",
        "hmm",
        "...",
        "#1 fan",
        "Shopping\n---\nmilk\n***\neggs",
        "name,age\nBob,31\nMo,4",
    ] {
        assert_eq!(File::read(text.as_bytes(), "").unwrap_err(), Error::UnknownFormat, "{text}");
    }
}

#[test]
fn our_links_give_their_total_or_cut_sides() {
    assert_all_read(&["https://example.org/?position=%23%23%23%23%23/11211/00000"], WALL, None);
    let counted = [
        "https://example.org/?position=#####/11211/00000&mines=2.",
        "https://example.org/embed.html?mines=2&position=%23%23%23%23%23%2F11211%2F00000",
        "Safe? See https://example.org/?position=%23%23%23%23\n%23/11211/00000&amp;mines=2 and tell me",
    ];
    assert_all_read(&counted, WALL, Some(2));
    for sides in ["left+top", "top%20left.", "top left"] {
        let link = format!("https://example.org/?position={WALL}&cut={sides}");
        let Contents::Position(position) = File::read(link.as_bytes(), "").unwrap().contents else { panic!("{link}") };
        assert_eq!(position.cut().sides(), [Side::Top, Side::Left]);
    }
    for more in ["cut=up", "cut=top&mines=2"] {
        assert_eq!(refusal(&format!("?position={WALL}&{more}")), "the link data is damaged: bad options");
    }
}

#[test]
fn other_sites_links_are_read() {
    let mrgris = "https://mrgris.com/projects/minesweepr/demo/analyzer/?w=5&h=3&mines=2&board=xxxxx11211.....";
    assert_all_read(&[mrgris, &format!("({mrgris}).")], WALL, Some(2));
    assert_all_read(&["?w=3&h=1&mines=20%25&board=!1x"], "F1#", None);
    assert_eq!(refusal(&mrgris[..mrgris.len() - 1]), "the link data is cut short");
    assert!(refusal(&mrgris.replace("?w", "?topo=hex&w")).contains("other rules"));

    assert_all_read(
        &["https://llamasweeper.com/#/game/board-editor?b=53&m=a00", "?b=53&m=A00&c=xyz"],
        WALL_MINES,
        Some(2),
    );
    assert_all_read(&["?b=1001&m=g1"], "*........*", Some(2));
    let (expert, mines) = read(&format!("?b=3&m=g{}", "0".repeat(95)));
    assert_eq!((expert.find('/'), expert.len(), mines), (Some(30), 16 * 31 - 1, Some(1)));
    assert_eq!(refusal("?b=53&m=a0"), "the link data is cut short");
}

#[test]
fn metasweeper_s_text_is_a_layout_or_a_position() {
    let real =
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 3\ncolumns: 5\nmines: 2\n\n[real]\n1*2*1\n11211\n00000\n";
    let with_view = |view: &str| format!("{real}\n[view]\n{view}\n");
    assert_all_read(&[real, &with_view("UUUUU\nUUUUU\nUUUUU"), &with_view("1F2F1\n11211\n00000")], WALL_MINES, Some(2));
    let emoji = with_view("⬜⬜⬜⬜⬜\n1️⃣1️⃣2️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣0️⃣").replace('*', "💣");
    assert_all_read(&[&with_view("UUUUU\n11211\n00000"), &with_view("UXU@U\n11211\n00000"), &emoji], WALL, Some(2));
    assert_eq!(File::read(emoji.as_bytes(), "a.board").unwrap().layout().unwrap().to_rows().join("/"), WALL_MINES);
    assert_all_read(&[&with_view("#XU@U\n11211\n00000")], "F####/11211/00000", Some(2));
    assert_all_read(&["[[10, 11, 10],\n [1, 1, 1]]"], "#F#/111", None);
    assert_eq!(refusal(&real.replace("00000\n", "")), "the .board data is damaged: bad size");
}

#[test]
fn its_flags_are_not_taken_for_mines() {
    let file = File::read(b"?position=F#/11&mines=1", "").unwrap();
    assert_eq!((file.format, file.layout()), (Format::Text, None));
    assert_eq!(File::read(b"F#/11", "").unwrap().write(Target::Mine), Err(Error::NoLayout));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_jumble_of_symbols_keeps_the_promises(text in "[#x*.F?0-3 ,|/\n⬜a-]{0,40}") {
        promises::check(File::read(text.as_bytes(), ""));
        promises::check_typed(&text);
    }
}
