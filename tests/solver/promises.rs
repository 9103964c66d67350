//! What must hold for any position that a link, an attribute or the editor can give. The fuzzer and the tests share it.

use minesweeper::solver::{Conflict, Position, conflict};
use minesweeper::teach::{Account, Finding};
use minesweeper::{Budget, Error, Grid, Result};

/// Reads the bytes as a position's text, and again as a real board, since random text seldom fits any.
pub fn check(bytes: &[u8]) {
    let &[choice, size, ref rest @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(rest);
    check_rows(&text.split('/').collect::<Vec<_>>(), size.into(), choice, None);

    let cols = 1 + usize::from(size % 12);
    let Ok(grid) = Grid::new(rest.len() / cols, cols) else { return };
    let mined: Vec<bool> = rest[..grid.area()].iter().map(|byte| byte % 4 == 0).collect();
    let symbol = |cell: usize| match rest[cell] / 4 % 8 {
        0 => 'F',
        4.. if !mined[cell] => char::from(b'0' + grid.neighbours(cell).filter(|&near| mined[near]).count() as u8),
        _ => '#',
    };
    let rows: Vec<String> = (0..grid.rows()).map(|row| (row * cols..(row + 1) * cols).map(symbol).collect()).collect();
    check_rows(&rows, mined.iter().filter(|&&is_mine| is_mine).count(), choice, Some(&mined));
}

/// `choice` says whether the total counts, and which cell is asked about.
fn check_rows(rows: &[impl AsRef<str>], mines: usize, choice: u8, mined: Option<&[bool]>) {
    let position = match Position::parse(rows, mines) {
        Ok(position) if choice.is_multiple_of(2) => position,
        Ok(position) => position.without_total(),
        Err(error) => return assert!(mined.is_none() && error.code() == "invalid_position", "{error}"),
    };
    match unless_too_hard(conflict(&position, &mut Budget::frame())) {
        None => return,
        Some(None) => {}
        Some(Some(found)) => {
            assert_eq!(mined, None, "{found:?}");
            if let Conflict::Total { fitting } = found {
                let offered = Position::parse(rows, fitting).unwrap();
                assert_eq!(unless_too_hard(conflict(&offered, &mut Budget::frame())).flatten(), None);
            }
            return;
        }
    }
    let symbols: Vec<char> = rows.iter().flat_map(|row| row.as_ref().chars()).collect();
    let covered: Vec<usize> = (0..symbols.len()).filter(|&cell| !symbols[cell].is_ascii_digit()).collect();
    let flags: Vec<usize> = covered.iter().copied().filter(|&cell| symbols[cell] == 'F').collect();
    let hint = unless_too_hard(Account::of_hint(&position, &flags, &mut Budget::frame())).flatten();
    let asked = covered.get(usize::from(choice / 2) % covered.len().max(1));
    let why = asked.and_then(|&cell| unless_too_hard(Account::of_cell(&position, &flags, cell, &mut Budget::frame())));
    for Account { cell, finding, proven_flags, .. } in hint.into_iter().chain(why) {
        assert!(covered.contains(&cell));
        let Some(mined) = mined else { continue };
        assert_ne!(finding, if mined[cell] { Finding::Safe } else { Finding::Mine });
        assert!(proven_flags.iter().all(|&flag| mined[flag]));
    }
}

fn unless_too_hard<T>(result: Result<T>) -> Option<T> {
    result.map_err(|error| assert_eq!(error, Error::TooHard)).ok()
}
