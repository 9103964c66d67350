//! Positions in our own alphabet.

use minesweeper::Error;
use minesweeper::formats::{Contents, File, Format, Target, TypedPosition};

const ROWS: [&str; 3] = ["F####", "11211", "00000"];

fn read(bytes: &[u8]) -> (Vec<String>, Option<usize>) {
    let file = File::read(bytes, "").unwrap();
    let Contents::Position(position) = file.contents else { panic!("{:?}", file.format) };
    (position.to_rows(), position.mines())
}

#[test]
fn a_file_and_a_field_read_the_same_text_alike() {
    for (text, mines) in [
        ("F####/11211/00000", None),
        ("\u{feff}f####\r\n1 1 2 1 1\r\n\r\n00000\r\n", None),
        ("Ｆ＃＃＃＃／１１２１１／０００００", None),
        ("https://example.org/?position=F%23%23%23%23/11211/00000", None),
        ("https://example.org/?position=F####/11211/00000&mines=2.", Some(2)),
        ("https://example.org/embed.html?mines=2&position=F%23%23%23%23%2F11211%2F00000", Some(2)),
        ("5x3x2\nFHHHH\n11211\n00000", Some(2)),
    ] {
        let wanted = (ROWS.map(String::from).to_vec(), mines);
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let typed = TypedPosition::read(text).unwrap();
        assert_eq!((typed.rows, typed.mines), wanted, "{text}");
        assert_eq!(read(text.as_bytes()), wanted, "{text}");
        assert_eq!(read(&[&[0xff, 0xfe], &utf16[..]].concat()), wanted, "{text}");
    }
}

#[test]
fn a_fault_is_named_by_its_row() {
    let error = |text: &str| File::read(text.as_bytes(), "").unwrap_err();
    assert_eq!(error("#####/1121/00000"), Error::BadRow { format: "position", line: 2, found: 4, cols: 5 });
    assert!(matches!(error("#####\n11x11"), Error::BadLine { line: 2, .. }));
    assert_eq!(error("# A heading"), Error::UnknownFormat);
}

#[test]
fn its_flags_are_not_taken_for_mines() {
    let file = File::read(b"?position=F#/11&mines=1", "").unwrap();
    assert_eq!((file.format, file.layout()), (Format::Text, None));
    assert_eq!(File::read(b"F#/11", "").unwrap().write(Target::Mine), Err(Error::NoLayout));
}
