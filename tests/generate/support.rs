//! Short ways to deal no-guess boards, and checks on them.

use minesweeper::solver::{self, Position};
use minesweeper::{Budget, Cell, FirstClick, Game, Logic, Move, Options, Result, Status};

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

/// A game of one grade, after its first click.
pub fn graded(size: Size, logic: Logic, rule: FirstClick, first: Cell, seed: usize) -> Result<Game> {
    let mut game = Game::new(&Options { logic: Some(logic), ..options(size, rule, seed) })?;
    game.play(Move::reveal(first))?;
    Ok(game)
}

pub fn assert_logic_wins(mut game: Game) {
    assert_eq!(game.status(), Status::Playing, "the first click must not end the game");
    while game.status() == Status::Playing {
        let proven = solver::certain(&Position::of(game.view()), &mut Budget::full()).unwrap();
        let safe: Vec<_> = proven.into_iter().filter(|&(_, is_mine)| !is_mine).collect();
        assert!(!safe.is_empty(), "a guess is needed in {:#?}", game.view().to_rows());
        for (cell, _) in safe {
            game.play(Move::reveal(cell)).unwrap();
        }
    }
    assert_eq!(game.status(), Status::Won);
}

pub const DEALS_EACH: usize = 30;

/// Takes how often each layout was dealt, where [`DEALS_EACH`] is expected.
pub fn assert_even(counts: &[usize], size: Size) {
    assert!(!counts.contains(&0), "{size:?}: a layout is never dealt");
    let chi_square = counts.iter().map(|count| count.abs_diff(DEALS_EACH).pow(2)).sum::<usize>() / DEALS_EACH;
    let freedom = (counts.len() - 1) as f64;
    let four_deviations_above = freedom + 4.0 * (2.0 * freedom).sqrt();
    assert!((chi_square as f64) < four_deviations_above, "{size:?}: {chi_square} with {freedom} degrees");
}
