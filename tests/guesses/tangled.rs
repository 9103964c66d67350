//! Positions whose count passes its limit, where the doubt goes to the player.

use minesweeper::formats::{File, Target};
use minesweeper::solver::{Explanation, Position, explain, probabilities};
use minesweeper::{Budget, Cell, Game, Guesses, Move, MoveKind, Status};

use crate::support::played;

const SIDE: usize = 50;
/// The top left corner. Its first two cells hold one mine, and only the two numbers below them will ever see either.
const CORNER: [&str; 3] = ["*.*", "..*", "***"];
const PAIR: [Cell; 2] = [0, 1];
const NUMBERS_BELOW: [Cell; 2] = [SIDE, SIDE + 1];

/// A number below 100 that looks random, and is the same on every run.
fn scatter(cell: Cell, salt: u64) -> u64 {
    let mix = |value: u64| (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(mix(mix(cell as u64 + (salt << 16)))) >> 32) % 100
}

fn is_in_corner(cell: Cell) -> bool {
    cell / SIDE < CORNER.len() && cell % SIDE < CORNER.len()
}

fn is_mine(cell: Cell) -> bool {
    if is_in_corner(cell) { CORNER[cell / SIDE].as_bytes()[cell % SIDE] == b'*' } else { scatter(cell, 1) < 35 }
}

/// 35% mines, with over 600 scattered cells open.
fn tangled(guesses: Guesses) -> Game {
    let symbol = |cell| if is_mine(cell) { '*' } else { '.' };
    let rows: Vec<String> = (0..SIDE).map(|row| (0..SIDE).map(|col| symbol(row * SIDE + col)).collect()).collect();
    let mut game = played(&rows.join("/"), Guesses::Fair, 0, &[]);
    let scattered = (0..SIDE * SIDE).filter(|&cell| !is_in_corner(cell) && !is_mine(cell) && scatter(cell, 3) < 35);
    for cell in scattered.chain(NUMBERS_BELOW) {
        game.play(Move::reveal(cell)).unwrap();
    }
    assert!(probabilities(&Position::of(game.view()), &mut Budget::full()).is_err());
    // Strict would have punished those moves, so the rule comes afterwards, as it does in another program's replay.
    let save = File::read(&game.save(), "").unwrap();
    let rawvf = String::from_utf8(save.write(Target::Rawvf).unwrap()).unwrap();
    let rawvf = if guesses == Guesses::Strict { rawvf.replace("Guesses: fair", "Guesses: strict") } else { rawvf };
    let game = File::read(rawvf.as_bytes(), "").unwrap().game().unwrap().into_owned();
    assert_eq!(game.setup().guesses, guesses);
    game
}

#[test]
fn either_cell_of_a_sealed_coin_flip_is_safe() {
    for guesses in [Guesses::Fair, Guesses::Strict] {
        let before = tangled(guesses);
        for cell in PAIR {
            let mut game = before.clone();
            game.play(Move::reveal(cell)).unwrap();
            assert_eq!((game.status(), game.forgiven()), (Status::Playing, usize::from(is_mine(cell))));
            assert_eq!(Game::load(&game.save()).unwrap().view(), game.view());
        }
    }
}

#[test]
fn a_chord_over_the_other_cell_of_the_coin_flip_is_safe() {
    let mut game = tangled(Guesses::Fair);
    for cell in [PAIR[1], 2 * SIDE, 2 * SIDE + 1] {
        game.play(Move::flag(cell)).unwrap();
    }
    game.play(Move { kind: MoveKind::Chord, cell: NUMBERS_BELOW[0] }).unwrap();
    assert_eq!((game.status(), game.forgiven()), (Status::Playing, 1));
}

#[test]
fn a_mine_loses_only_if_the_numbers_prove_it() {
    let before = tangled(Guesses::Fair);
    let position = Position::of(before.view());
    let mut statuses = Vec::new();
    for cell in (0..SIDE * SIDE).filter(|&cell| is_mine(cell)).step_by(60) {
        let mut game = before.clone();
        game.play(Move::reveal(cell)).unwrap();
        if game.status() == Status::Lost {
            let explained = explain(&position, cell, &mut Budget::full());
            assert!(matches!(explained, Ok(Explanation::Proven { is_mine: true, .. })), "{cell}");
        }
        statuses.push(game.status());
    }
    assert!(statuses.contains(&Status::Lost) && statuses.contains(&Status::Playing));
}
