//! Stored copies of a play.

use minesweeper::MoveKind::{Flag, Reveal};
use minesweeper::{Game, Input, MouseAction, Options, Status};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded};

const WALL: &str = "..*.../..*.../......";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_save_without_motion_is_the_same_game(game in any_game()) {
        let whole = Game::load(&game.save()).unwrap();
        let light = Game::load(&whole.save_without_motion()).unwrap();
        let facts = |game: &Game| (game.id(), game.time_ms(), game.clicks(), game.endings(), game.standing());
        prop_assert_eq!(light.view(), whole.view());
        prop_assert_eq!(facts(&light), facts(&whole));
        prop_assert!(light.continues(&whole) && whole.continues(&light));
        let has_motion = light.events().iter().any(|event| {
            matches!(event.input(), Some(Input::Mouse(MouseAction::Motion, _)))
        });
        prop_assert!(!has_motion);
    }
}

#[test]
fn a_copy_continues_only_those_whose_moves_it_has() {
    let mut start = fixed(WALL);
    play(&mut start, Reveal, 0, 0);
    let mut flagged = start.clone();
    play(&mut flagged, Flag, 0, 2);
    let mut lost = start.clone();
    play(&mut lost, Reveal, 0, 2);
    assert!(flagged.continues(&start) && lost.continues(&start));
    assert!(!start.continues(&flagged) && !flagged.continues(&lost) && !lost.continues(&flagged));

    let another = Game::load(&lost.save_as_another_play()).unwrap();
    assert_eq!(another.view(), lost.view());
    assert_ne!(another.id(), lost.id());
    assert_ne!(another.id(), Game::load(&flagged.save_as_another_play()).unwrap().id());
    assert_eq!(another.save(), lost.save_as_another_play());
}

#[test]
fn the_first_ending_can_be_had_back_after_an_undo() {
    let mut game = fixed(WALL);
    play(&mut game, Reveal, 0, 0);
    game.advance_to(700);
    play(&mut game, Reveal, 0, 2);
    game.enter(Input::Undo);
    game.advance_to(5000);
    play(&mut game, Reveal, 0, 5);
    let first = Game::load(&game.save_to_first_ending()).unwrap();
    assert_eq!((first.status(), first.time_ms(), first.id()), (Status::Lost, 700, game.id()));
    assert!(!first.is_assisted());
}

#[test]
fn a_board_keeps_its_name_when_play_begins() {
    for mut game in [fixed(WALL), Game::new(&Options::default()).unwrap()] {
        let before = game.name();
        play(&mut game, Reveal, 0, 0);
        assert_eq!(game.board_name(), before);
        assert_ne!(game.name(), before);
    }
}
