//! Games from the first click to the last, on boards too large to enumerate.

use minesweeper::solver::{Position, probabilities};
use minesweeper::{Budget, FirstClick, Game, Guesses, Input, Layout, Level, Logic, Move, Options, Response, Status};

use crate::support::{played, rows_of};

/// Opens what is safe, and when nothing is, the riskiest cell that could be.
fn play_out(game: &mut Game) {
    while !game.status().is_over() {
        let chance = probabilities(&Position::of(game.view()), &mut Budget::full()).unwrap();
        let mut cells: Vec<_> = game.view().grid().cells().filter(|&cell| game.view().tile(cell).can_open()).collect();
        cells.retain(|&cell| chance[cell] < 1.0);
        cells.sort_by(|&one, &other| chance[one].total_cmp(&chance[other]));
        let safe = cells.partition_point(|&cell| chance[cell] == 0.0);
        for &cell in if safe > 0 { &cells[..safe] } else { &cells[cells.len() - 1..] } {
            game.play(Move::reveal(cell)).unwrap();
        }
        assert!(game.layout().unwrap().fits(game.view()), "an open number changed");
    }
}

#[test]
fn whoever_guesses_only_when_forced_wins() {
    let mut forgiven = 0;
    for seed in 0..100 {
        let (guesses, first_click) = ([Guesses::Fair, Guesses::Strict][seed % 2], FirstClick::ALL[seed % 3]);
        let options = Options { level: Level::Expert, seed: Some(seed.to_string()), ..Options::default() };
        let mut game = Game::new(&Options { guesses, first_click, ..options }).unwrap();
        play_out(&mut game);
        assert_eq!(game.status(), Status::Won, "seed {seed}");
        assert_eq!(Game::load(&game.save()).unwrap().layout(), game.layout());
        forgiven += game.forgiven();
    }
    assert!(forgiven > 100, "{forgiven}");
}

#[test]
fn a_graded_board_has_nothing_to_forgive() {
    for seed in 0..20 {
        let options = Options { logic: Some(Logic::Hard), guesses: Guesses::Strict, ..Options::default() };
        let mut game = Game::new(&Options { seed: Some(seed.to_string()), ..options }).unwrap();
        game.play(Move::reveal(0)).unwrap();
        play_out(&mut game);
        assert_eq!((game.status(), game.layout()), (Status::Won, game.starting_layout()));
    }
}

#[test]
fn the_draw_follows_from_the_seed_and_the_moves() {
    let rows = "*......./......../..*..*../.......*";
    let after = |seed, moves: &[Move]| rows_of(played(rows, Guesses::Fair, seed, moves).layout());
    assert_eq!(after(1, &[Move::reveal(0)]), after(1, &[Move::flag(9), Move::reveal(0)]));
    assert_ne!(after(1, &[Move::reveal(0)]), after(2, &[Move::reveal(0)]));
}

#[test]
fn a_ruling_serves_only_its_own_move_on_its_own_board() {
    let guess = Move::reveal(0);
    let mut game = played("*..", Guesses::Fair, 0, &[Move::reveal(1)]);
    let before = game.save();
    assert_eq!(game.enter(Input::Move(guess)), Response::NeedsRuling(guess));
    assert!(game.accept(game.rule_on(guess, &mut Budget::full())));
    assert_eq!(game.save(), before);
    game.play(Move::flag(2)).unwrap();
    assert_eq!(game.enter(Input::Move(guess)), Response::NeedsRuling(guess));
    assert!(!game.accept(minesweeper::Ruling { played: guess, layout: Layout::parse(&[".*."]).ok() }));
}
