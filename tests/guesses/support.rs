//! Short ways to set up games under a rule.

use minesweeper::{Game, Guesses, Layout, Move, Options};

/// A game on a layout whose rows are joined by `/`, after some moves.
pub fn played(rows: &str, guesses: Guesses, seed: impl ToString, moves: &[Move]) -> Game {
    let layout = Layout::parse(&rows.split('/').collect::<Vec<_>>()).ok();
    let mut game = Game::new(&Options { layout, guesses, seed: Some(seed.to_string()), ..Options::default() }).unwrap();
    for &next in moves {
        game.advance_to(game.now_ms() + 100);
        game.play(next).unwrap();
    }
    game
}

/// The rows of a layout, joined by `/`.
pub fn rows_of(layout: Option<&Layout>) -> String {
    layout.unwrap().to_rows().join("/")
}
