//! The log only grows, and a deal is one of its events.

use minesweeper::MoveKind::{Flag, Reveal};
use minesweeper::{Deal, FirstClick, Game, Generator, Input, Layout, Move, Options, Origin, Response, Status};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, shown, sized};

fn lay(game: &mut Game, row: &str) -> bool {
    game.lay(Deal { layout: Layout::parse(&[row]).unwrap(), generator: Generator::Classic })
}

fn mines(game: &Game) -> Option<String> {
    game.layout().map(|layout| layout.to_rows().concat())
}

#[test]
fn a_first_reveal_asks_for_a_deal_and_changes_nothing() {
    let mut game = Game::new(&sized(1, 5, 2, FirstClick::Safe, 1)).unwrap();
    let (before, input) = (game.save(), Input::Move(Move::reveal(1)));
    assert_eq!(game.enter(input), Response::NeedsDeal(1));
    assert_eq!(game.save(), before);
    assert!(lay(&mut game, "*..*."));
    assert!(matches!(game.enter(input), Response::Moved(_)));
    assert_eq!(shown(&game), "#1###");
}

#[test]
fn mines_that_moved_come_back_when_their_move_is_undone() {
    let mut game = fixed("..*.*");
    play(&mut game, Reveal, 0, 1);
    for (moved, status) in [("*..*.", Status::Playing), ("..**.", Status::Lost)] {
        assert!(lay(&mut game, moved));
        play(&mut game, Reveal, 0, 2);
        play(&mut game, Flag, 0, 4);
        game = Game::load(&game.save()).unwrap();
        assert_eq!((game.status(), mines(&game).unwrap().as_str()), (status, moved));
        while game.view().tile(2).symbol() != '#' {
            assert_eq!(mines(&game).unwrap(), moved);
            game.input(Input::Undo).unwrap();
        }
        assert_eq!(mines(&game).unwrap(), "..*.*");
    }
}

#[test]
fn mines_that_do_not_fit_what_is_open_are_refused() {
    let mut game = fixed("..*.*");
    play(&mut game, Reveal, 0, 1);
    let before = game.save();
    for wrong in ["*.*..", "...**", "**...", "*....", "*..*.."] {
        assert!(!lay(&mut game, wrong), "{wrong}");
    }
    assert_eq!(game.save(), before);
    play(&mut game, Reveal, 0, 2);
    assert!(!lay(&mut game, "*..*."), "after the end");
}

#[test]
fn an_id_outlasts_the_undo_of_the_first_reveal() {
    let mut game = Game::new(&Options::default()).unwrap();
    play(&mut game, Reveal, 0, 0);
    let id = game.id().unwrap();
    game.input(Input::Undo).unwrap();
    game = Game::load(&game.save()).unwrap();
    play(&mut game, Reveal, 8, 8);
    assert_eq!((game.id(), game.setup().origin), (Some(id), Origin::Random));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_undo_and_no_new_deal_rewrites_an_event(mut game in any_game()) {
        let before = game.events().to_vec();
        while game.enter(Input::Undo) != Response::Ignored {}
        game.play(Move::reveal(0))?;
        prop_assert!(game.events().starts_with(&before));
    }
}
