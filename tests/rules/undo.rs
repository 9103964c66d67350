//! Taking moves back.

use minesweeper::MoveKind::{Flag, Reveal};
use minesweeper::{FirstClick, Game, Input, Response, Status, Tile};
use proptest::prelude::*;

use crate::support::{any_move, any_options, fixed, play, seeded, shown, sized};

#[test]
fn with_no_move_an_undo_does_nothing() {
    let mut game = fixed(".*");
    assert_eq!(game.enter(Input::Undo), Response::Ignored);
    assert!(!game.is_assisted());
}

#[test]
fn a_fatal_move_is_taken_back_and_the_game_goes_on() {
    let mut game = fixed(".*.*");
    play(&mut game, Reveal, 0, 0);
    play(&mut game, Flag, 0, 2);
    play(&mut game, Reveal, 0, 1);
    game.input(Input::Undo).unwrap();
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Playing, "1#F#"));
    play(&mut game, Flag, 0, 2);
    play(&mut game, Reveal, 0, 2);
    assert_eq!((game.status(), game.endings(), game.is_assisted()), (Status::Won, 2, true));
}

#[test]
fn after_the_first_reveal_is_undone_the_next_is_protected_too() {
    let mut game = Game::new(&sized(9, 9, 40, FirstClick::Opening, 1)).unwrap();
    for cell in 0..81 {
        play(&mut game, Reveal, cell / 9, cell % 9);
        assert_eq!(game.view().tile(cell), Tile::Open(0));
        game.input(Input::Undo).unwrap();
        assert_eq!((game.status(), game.layout(), game.is_assisted()), (Status::Ready, None, true));
    }
}

#[test]
fn endings_outlast_the_undo_of_the_first_reveal_and_a_save() {
    let mut game = Game::new(&sized(3, 3, 8, FirstClick::Safe, 1)).unwrap();
    for endings in 1..4 {
        play(&mut game, Reveal, 1, 1);
        game.input(Input::Undo).unwrap();
        game = Game::load(&game.save()).unwrap();
        assert_eq!((game.layout(), game.endings()), (None, endings));
    }
}

#[test]
fn a_fixed_layout_outlasts_the_undo_of_its_first_reveal() {
    let mut game = fixed("*..");
    play(&mut game, Reveal, 0, 0);
    game.input(Input::Undo).unwrap();
    assert_eq!(game.status(), Status::Ready);
    assert_eq!(game.layout().unwrap().to_rows(), ["*.."]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undos_pass_back_through_every_position(
        (moves, options) in any_options().prop_flat_map(|options| {
            (prop::collection::vec(any_move(&options), 1..40), Just(options))
        })
    ) {
        let mut game = Game::new(&options)?;
        let mut positions = Vec::new();
        for played in moves {
            let position = (game.view().clone(), game.status());
            positions.extend(game.play(played)?.map(|_| position));
        }
        while let Some(position) = positions.pop() {
            game.input(Input::Undo)?;
            prop_assert_eq!((game.view().clone(), game.status()), position);
        }
    }
}
