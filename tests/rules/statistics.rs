//! The clock, 3BV and aids.

use std::collections::HashSet;

use minesweeper::MoveKind::{Flag, Reveal};
use minesweeper::{Aid, Bbbv, FirstClick, Game, Input, Options};

use crate::support::{fixed, play, sized};

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end() {
    let mut game = fixed(".*.");
    for (now_ms, kind, col, time_ms) in [(100, Flag, 1, 0), (500, Reveal, 0, 0), (1_734, Reveal, 2, 1_234)] {
        game.advance_to(now_ms);
        play(&mut game, kind, 0, col);
        assert_eq!(game.time_ms(), time_ms);
    }
    game.advance_to(9_000);
    assert_eq!(game.time_ms(), 1_234);
    game.input(Input::Undo).unwrap();
    assert_eq!(game.time_ms(), 1_234, "the time spent looking at the ending is not on the clock");
    game.input(Input::Undo).unwrap();
    assert_eq!(game.time_ms(), 0);
}

#[test]
fn the_clock_never_runs_backwards() {
    let mut game = fixed(".*.");
    play(&mut game, Reveal, 0, 0);
    game.advance_to(700);
    game.advance_to(300);
    assert_eq!(game.time_ms(), 700);
}

#[test]
fn bbbv_counts_openings_and_numbers_that_touch_no_zero() {
    let mut game = fixed("...*.*..");
    for (col, solved) in [(2, 0), (0, 1), (4, 2), (7, 3)] {
        play(&mut game, Reveal, 0, col);
        assert_eq!(game.bbbv(), Some(Bbbv { total: 3, solved }));
    }
}

#[test]
fn every_aid_but_a_pause_assists() {
    for aid in Aid::ALL {
        let mut game = fixed(".*");
        game.input(Input::Aid(aid)).unwrap();
        assert_eq!(Aid::ALL.map(|other| game.used(other)), Aid::ALL.map(|other| other == aid));
        assert_eq!(game.is_assisted(), aid != Aid::Pause);
    }
}

#[test]
fn copies_of_a_game_share_its_id_and_other_games_do_not() {
    let begun = |options: &Options| {
        let mut game = Game::new(options).unwrap();
        assert_eq!(game.id(), None);
        play(&mut game, Reveal, 4, 4);
        game
    };
    let (random, seeded) = (Options::default(), sized(9, 9, 10, FirstClick::Opening, 1));
    let games = [&random, &random, &seeded, &seeded].map(begun);
    assert_eq!(games.iter().map(Game::id).collect::<HashSet<_>>().len(), games.len());
    for game in games {
        let mut copy = Game::load(&game.save()).unwrap();
        copy.advance_to(900);
        for cell in 0..81 {
            play(&mut copy, Reveal, cell / 9, cell % 9);
        }
        assert!(copy.status().is_over());
        assert_eq!(copy.id(), game.id());
    }
}
