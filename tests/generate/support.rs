//! Short ways to deal no-guess boards.

use minesweeper::{AutoDeal, Cell, FirstClick, Game, Move, Options, Result};

pub const RULES: [FirstClick; 3] = [FirstClick::Opening, FirstClick::Safe, FirstClick::Any];

/// Rows, columns and mines.
pub type Size = (usize, usize, usize);

pub fn options((rows, cols, mines): Size, first_click: FirstClick, seed: usize) -> Options {
    let (rows, cols, mines, seed) = (Some(rows), Some(cols), Some(mines), Some(seed.to_string()));
    Options { rows, cols, mines, first_click, seed, no_guess: true, ..Options::default() }
}

pub fn unplayed(size: Size, rule: FirstClick, seed: usize) -> Game {
    Game::new(&options(size, rule, seed)).unwrap()
}

/// A game after its first click.
pub fn dealt(size: Size, rule: FirstClick, first: Cell, seed: usize) -> Result<Game> {
    let mut game = unplayed(size, rule, seed);
    game.play(Move::reveal(first))?;
    Ok(game)
}

pub fn centre((rows, cols, _): Size) -> Cell {
    rows / 2 * cols + cols / 2
}
