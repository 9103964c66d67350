use minesweeper::picture::{Area, Reading, Rect, read_picture};
use minesweeper::solver::Side;
use minesweeper::{Error, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::promises;
use super::sketch::{PLAIN, Sketch};

const BEGINNER: [&str; 9] = [
    "00123####",
    "001FFF###",
    "001232###",
    "000001###",
    "000001###",
    "121101###",
    "###101###",
    "###201###",
    "###101###",
];
const CELL: usize = 24;

/// With this much around the board on each side, clockwise from the top.
fn framed(rows: &[&str], [top, right, bottom, left]: [usize; 4]) -> Sketch {
    let mut sketch = Sketch::new(left + rows[0].len() * CELL + right, top + rows.len() * CELL + bottom);
    sketch.board(rows, |col| left + col * CELL, |row| top + row * CELL, PLAIN);
    sketch
}

fn read(sketch: &Sketch) -> Reading {
    sketch.read(Area::Anywhere).unwrap()
}

#[test]
fn a_board_is_found_and_read() {
    let reading = read(&framed(&BEGINNER, [70, 31, 18, 45]));
    assert_eq!(reading.cells, BEGINNER);
    assert_eq!([reading.rect.x, reading.rect.y, reading.rect.width].map(f32::round), [45.0, 70.0, 216.0]);
    assert!(reading.cut.is_empty() && reading.doubtful.is_empty());
}

#[test]
fn like_cells_share_a_group_and_unlike_ones_do_not() {
    let reading = read(&framed(&BEGINNER, [30; 4]));
    let symbols = BEGINNER.concat().into_bytes();
    for (one, other) in reading.grid.cells().flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert_eq!(reading.groups[one] == reading.groups[other], symbols[one] == symbols[other], "{one} and {other}");
    }
}

#[test]
fn a_side_is_cut_unless_its_end_is_seen_or_the_size_is_a_level() {
    assert!(read(&framed(&BEGINNER, [0; 4])).cut.is_empty());
    assert_eq!(read(&framed(&BEGINNER[..7], [30, 0, 0, 30])).cut.sides(), [Side::Right, Side::Bottom]);
}

#[test]
fn a_sliver_in_a_colour_of_its_own_shows_the_end_and_one_like_a_gap_does_not() {
    let mut sketch = framed(&BEGINNER[..7], [30, 3, 30, 30]);
    assert!(read(&sketch).cut.has(Side::Right));
    sketch.fill([30 + 9 * CELL, 0, 3, sketch.height], [0, 200, 0]);
    assert!(!read(&sketch).cut.has(Side::Right));
}

#[test]
fn a_part_of_a_tenth_column_outweighs_a_size_of_nine_by_nine() {
    let wider = BEGINNER.map(|row| format!("{row}#"));
    let mut sketch = Sketch::new(30 + 9 * CELL + CELL / 2, 60 + 9 * CELL);
    sketch.board(&wider, |col| 30 + col * CELL, |row| 30 + row * CELL, PLAIN);
    let reading = read(&sketch);
    assert_eq!(reading.cells, BEGINNER);
    assert_eq!(reading.cut.sides(), [Side::Right]);
}

#[test]
fn numbers_that_need_mines_beyond_a_toolbar_cut_that_side() {
    let reading = read(&framed(&BEGINNER[..6], [30; 4]));
    assert_eq!(reading.cells, BEGINNER[..6]);
    assert_eq!(reading.cut.sides(), [Side::Bottom]);
}

#[test]
fn a_number_that_no_board_fits_is_kept_and_marked() {
    let mut rows = BEGINNER;
    rows[2] = "001252###";
    let reading = read(&framed(&rows, [30; 4]));
    assert_eq!(reading.cells, rows);
    assert!(reading.doubtful.contains(&(2 * 9 + 4)));
}

#[test]
fn cells_may_be_a_pixel_wider_at_one_end() {
    let rows = BEGINNER.map(|row| format!("{row}{}", "#".repeat(21)));
    for (wide_from, wide_to) in [(0, 13), (17, 30)] {
        let mut sketch = Sketch::new(840, 280);
        let across = |col: usize| 30 + col * CELL + col.clamp(wide_from, wide_to) - wide_from;
        sketch.board(&rows, across, |row| 30 + row * CELL, PLAIN);
        assert_eq!(read(&sketch).cells, rows, "from {wide_from}");
    }
}

#[test]
fn a_box_chooses_between_two_boards_and_may_be_drawn_loosely() {
    let small = ["1#1###", "111###", "000112", "000000"];
    let mut sketch = framed(&BEGINNER, [30, 260, 30, 30]);
    sketch.board(&small, |col| 320 + col * CELL, |row| 60 + row * CELL, PLAIN);
    assert_eq!(read(&sketch).cells, BEGINNER);
    let around = Rect { x: 300.0, y: 40.0, width: 190.0, height: 140.0 };
    assert_eq!(sketch.read(Area::Within(around)).unwrap().cells, small);
    let nearly = Rect { x: 324.0, y: 57.0, width: 143.0, height: 95.0 };
    assert_eq!(sketch.read(Area::Exactly(nearly, Grid::new(4, 6).unwrap())).unwrap().cells, small);
}

#[test]
fn a_board_with_nothing_open_is_one_only_at_a_level_s_size() {
    assert_eq!(read(&framed(&["#########"; 9], [30; 4])).cells, ["#########"; 9]);
    assert_eq!(framed(&["#######"; 11], [30; 4]).read(Area::Anywhere), Err(Error::NoBoardInPicture));
}

#[test]
fn a_table_of_numbers_is_no_board() {
    let table = ["53467812", "67218534", "18834256", "85676142", "42685371", "71382485"];
    assert_eq!(framed(&table, [30; 4]).read(Area::Anywhere), Err(Error::NoBoardInPicture));
}

#[test]
fn sizes_that_cannot_be_are_refused() {
    let refusal = |bytes, width, height| read_picture(vec![0; bytes], width, height, Area::Anywhere).unwrap_err();
    assert_eq!(refusal(15, 2, 2), Error::NotPixels);
    assert_eq!(refusal(0, 0, 0), Error::NotPixels);
    assert_eq!(refusal(4, 1, 1), Error::NoBoardInPicture);
    assert_eq!(refusal(4 * 9000, 9000, 1), Error::NoBoardInPicture);
    assert_eq!(refusal(0, 10_000, 5_000), Error::NotPixels);
    assert_eq!(refusal(0, 10_000, 5_001), Error::TooManyPixels);
    assert_eq!(refusal(0, usize::MAX, 2), Error::TooManyPixels);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_picture_is_refused_or_read_soundly(bytes in prop::collection::vec(any::<u8>(), 0..400)) {
        promises::check(&bytes);
    }
}
