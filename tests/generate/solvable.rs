//! Boards of real sizes, played to the end by the solver, which sees only what a player does.

use minesweeper::solver::{self, Position};
use minesweeper::{Budget, FirstClick, Game, Generator, Move, Status};

use crate::support::{RULES, Size, assert_logic_wins, centre, dealt};

/// Deals under every rule, from first clicks spread over the board.
fn deals(size: Size, count: usize) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| {
        let game = dealt(size, RULES[seed % 3], seed * 37 % (size.0 * size.1), seed).unwrap();
        assert_eq!(game.layout().unwrap().mines(), size.2);
        game
    })
}

#[test]
fn the_usual_sizes_are_uniform_and_need_no_guess() {
    for size in [(9, 9, 10), (16, 16, 40), (16, 30, 99), (20, 30, 130)] {
        for game in deals(size, 30) {
            assert_eq!(game.generator(), Some(Generator::Uniform));
            assert_logic_wins(game);
        }
    }
}

#[test]
fn dense_boards_are_repaired_and_need_no_guess() {
    for size in [(16, 30, 170), (16, 30, 240), (16, 30, 400), (3, 100, 100)] {
        for game in deals(size, 15) {
            assert_eq!(game.generator(), Some(Generator::Repaired));
            assert_logic_wins(game);
        }
    }
}

#[test]
fn hints_always_have_a_proof() {
    for mut game in deals((16, 30, 99), 6).chain(deals((16, 30, 170), 3)) {
        while game.status() == Status::Playing {
            let hint = solver::hint(&Position::of(game.view()), &mut Budget::full()).unwrap().unwrap();
            assert!(hint.proof.is_some(), "a guess is needed in {:#?}", game.view().to_rows());
            game.play(Move::reveal(hint.cell)).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn large_boards_need_no_guess() {
    for size in [(30, 30, 240), (100, 100, 2000), (255, 255, 1)] {
        deals(size, 2).for_each(assert_logic_wins);
    }
}

#[test]
fn repair_keeps_the_opening_and_hardly_clumps() {
    const BOARDS: usize = 100;
    let size = (16, 30, 170);
    let mut touching = 0;
    for seed in 0..BOARDS {
        let game = dealt(size, FirstClick::Opening, centre(size), seed).unwrap();
        let layout = game.layout().unwrap();
        assert_eq!(layout.number(centre(size)), 0);
        let mines = layout.grid().cells().filter(|&cell| layout.is_mine(cell));
        touching += mines.map(|mine| usize::from(layout.number(mine))).sum::<usize>() / 2;
    }
    // Classic boards have about 225.
    assert!((220..240).contains(&(touching / BOARDS)), "{} touching pairs", touching / BOARDS);
}
