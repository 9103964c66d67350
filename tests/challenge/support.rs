use minesweeper::challenge::Challenge;
use minesweeper::{Game, Level, Move, Options, Status};

use crate::rules::fixed;

/// Every safe cell needs a click of its own: 1, 3, 5, 7 and 9.
pub const ROW: &str = "*.*.*.*.*.";

/// Reveals each cell at its time.
pub fn played(rows: &str, reveals: &[(u32, usize)]) -> Game {
    let mut game = fixed(rows);
    for &(time_ms, cell) in reveals {
        game.advance_to(time_ms);
        game.play(Move::reveal(cell)).unwrap().unwrap();
    }
    game
}

/// A win on [`ROW`], with these times for the clicks after the first.
pub fn row_win(times: [u32; 4]) -> Game {
    played(ROW, &[0].into_iter().chain(times).zip([1, 3, 5, 7, 9]).collect::<Vec<_>>())
}

pub fn won_in(time_ms: u32) -> Game {
    row_win([1, 2, 3, 4].map(|quarters| time_ms / 4 * quarters))
}

/// The players are numbered from 1, in this order, and have no names.
pub fn table(games: &[Game]) -> Challenge {
    let mut each = games.iter().zip(1..).map(|(game, player)| Challenge::of(game, player, "", false).unwrap());
    let mut table = each.next().unwrap();
    each.for_each(|other| table.merge(other, &[]));
    table
}

pub fn expert(seed: usize) -> Options {
    Options { level: Level::Expert, seed: Some(seed.to_string()), ..Options::default() }
}

/// A win of exactly so many moves, which jump all over the board. Flags make up the number.
pub fn win_of(fresh: &Game, moves: usize, mut wait_ms: impl FnMut(usize) -> u32) -> Game {
    let mut game = fresh.clone();
    let area = game.setup().grid.area();
    game.play(Move::reveal(game.first_cell().unwrap_or(0))).unwrap();
    let layout = game.layout().unwrap().clone();
    let mut safe: Vec<usize> = (0..area).map(|index| index * 97 % area).filter(|&cell| !layout.is_mine(cell)).collect();
    safe.sort_by_key(|&cell| layout.number(cell) > 0);
    let mut trial = game.clone();
    safe.retain(|&cell| trial.play(Move::reveal(cell)).unwrap().is_some());
    let mines = (0..area).filter(|&cell| layout.is_mine(cell)).cycle();
    let flags = mines.take(moves - 1 - safe.len()).map(Move::flag);
    for (index, played) in flags.chain(safe.into_iter().map(Move::reveal)).enumerate() {
        game.advance_to(game.now_ms() + wait_ms(index));
        game.play(played).unwrap().unwrap();
    }
    assert_eq!(game.status(), Status::Won);
    game
}
