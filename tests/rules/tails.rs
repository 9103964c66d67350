//! Saving only what came after an earlier save.

use minesweeper::{Error, Game, Input, MouseAction, MoveKind, Options, Point};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, sized};

const BOARD: &str = "..*.../..*...";

fn wander(game: &mut Game, motions: i16) {
    for motion in 0..motions {
        game.advance_to(game.now_ms() + 17);
        game.enter(Input::Mouse(MouseAction::Motion, Point { x: motion % 90, y: motion % 30 }));
    }
}

/// A game under way, marked as saved, and that save.
fn saved(board: &str, motions: i16) -> (Game, Vec<u8>) {
    let mut game = fixed(board);
    play(&mut game, MoveKind::Reveal, 0, 0);
    wander(&mut game, motions);
    game.mark_saved();
    let save = game.save();
    (game, save)
}

#[test]
fn a_tail_is_as_short_in_a_long_game() {
    let lengths = [2_000, 30_000].map(|motions| {
        let (mut game, _) = saved(BOARD, motions);
        play(&mut game, MoveKind::Flag, 0, 2);
        game.save_tail().unwrap().len()
    });
    assert!(lengths[0] == lengths[1] && lengths[1] < 50, "{lengths:?}");
}

#[test]
fn a_loaded_or_condensed_game_has_no_tail() {
    let (mut game, save) = saved(BOARD, 10);
    assert_eq!(Game::load(&save).unwrap().save_tail(), None);
    for _ in 0..1_000_000 {
        game.enter(Input::Mouse(MouseAction::MiddleDown, Point { x: -1, y: -1 }));
    }
    assert_eq!(game.save_tail(), None);
}

#[test]
fn a_tail_that_is_cut_short_or_cannot_follow_is_refused() {
    let (mut game, save) = saved(BOARD, 10);
    wander(&mut game, 10);
    let tail = game.save_tail().unwrap();
    assert!((0..tail.len()).all(|length| Game::join_save(&save, &tail[..length]).is_err()));
    for (_, other) in [saved("..*./..*.", 10), saved(BOARD, 20)] {
        assert_eq!(Game::join_save(&other, &tail), Err(Error::Damaged { format: "save", part: "event" }));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_and_its_tail_are_the_later_save(played in any_game(), share in 0.0..1.0_f64) {
        let mut game = new_like(&played);
        let (mut save, cut) = (game.save(), (share * played.events().len() as f64) as usize);
        game.mark_saved();
        for (index, event) in played.events().iter().enumerate() {
            if index == cut {
                save = game.save();
                game.mark_saved();
            }
            game.advance_to(event.time_ms);
            if let Some(input) = event.input() {
                game.input(input).unwrap();
            }
            prop_assert_eq!(Game::join_save(&save, &game.save_tail().unwrap()).unwrap(), game.save());
        }
    }
}

/// A new game of the same size and rule for guesses.
fn new_like(game: &Game) -> Game {
    let setup = game.setup();
    let options = sized(setup.grid.rows(), setup.grid.cols(), setup.mines, setup.first_click, &setup.seed);
    Game::new(&Options { guesses: setup.guesses, ..options }).unwrap()
}
