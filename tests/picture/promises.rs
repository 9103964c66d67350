//! What must hold for any picture. The fuzzer shares this file.

use minesweeper::picture::{Area, Reading, Rect};
use minesweeper::solver::{Position, conflict};
use minesweeper::{Budget, Error, Grid};

use super::sketch::{PLAIN, Sketch};

/// Any bytes draw a picture: a board of some size and colours, with rectangles over it. Noise alone would hold no board.
pub fn check(bytes: &[u8]) {
    let mut bytes = bytes.iter().map(|&byte| usize::from(byte));
    let mut next = || bytes.next().unwrap_or(0);
    let mut sketch = Sketch::new(next() + next() / 2, next() + next() / 2);
    let [left, top, width, height] = [next() % 40, next() % 40, next() % 50, next() % 50];
    let colours = PLAIN.map(|colour| colour.map(|channel| channel ^ next() as u8));
    let [rows, cols, kind] = [1 + next() % 16, 1 + next() % 16, next()];
    let rect = Rect {
        x: next() as f32 - 20.0,
        y: next() as f32 - 20.0,
        width: 2.0 * next() as f32,
        height: 2.0 * next() as f32,
    };
    let area =
        [Area::Anywhere, Area::Anywhere, Area::Within(rect), Area::Exactly(rect, Grid::new(rows, cols).unwrap())]
            [kind % 4];
    let cells: Vec<Vec<u8>> =
        (0..rows).map(|_| (0..cols).map(|_| b"####011122345678F"[next() % 17]).collect()).collect();
    sketch.board(&cells, |col| left + col * width, |row| top + row * height, colours);
    for _ in 0..next() % 64 {
        sketch.fill([next(), next(), next(), next()], [next(), next(), next()].map(|channel| channel as u8));
    }
    match sketch.read(area) {
        Ok(reading) => check_reading(&reading, &sketch),
        Err(Error::NotPixels) => assert!(sketch.rgba.is_empty()),
        Err(error) => assert_eq!(error, Error::NoBoardInPicture),
    }
}

fn check_reading(Reading { grid, cells, rect, cut, doubtful, groups, .. }: &Reading, sketch: &Sketch) {
    let position = Position::parse(cells, 0).unwrap();
    assert_eq!(position.grid(), *grid);
    assert_eq!(groups.len(), grid.area());
    assert!(doubtful.iter().all(|&cell| cell < grid.area()));
    let symbols = cells.concat().into_bytes();
    let first_of = |group: usize| groups.iter().position(|&other| other == group).unwrap();
    assert!(grid.cells().all(|cell| symbols[cell] == symbols[first_of(groups[cell])]), "a group has one name");

    let slack = (rect.width / grid.cols() as f32).max(rect.height / grid.rows() as f32) / 4.0;
    assert!(rect.x.min(rect.y) > -slack, "{rect:?}");
    assert!(rect.x + rect.width < sketch.width as f32 + slack && rect.y + rect.height < sketch.height as f32 + slack);

    let is_impossible = matches!(conflict(&position.cut_off(*cut), &mut Budget::frame()), Ok(Some(_)));
    assert!(!is_impossible || !doubtful.is_empty(), "no board fits {cells:?}, and nothing is doubtful");
}
