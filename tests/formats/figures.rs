//! Wasted clicks, and the figures of a game.

use minesweeper::MouseAction::{LeftDown, LeftUp, RightDown, RightUp};
use minesweeper::MoveKind::{Chord, Flag, Reveal};
use minesweeper::coach::{Playback, Waste};
use minesweeper::formats::File;
use minesweeper::{FirstClick, Game, Input, Move, MoveKind, Point, Setting};
use proptest::prelude::*;

use crate::support::{any_game, fixed, seeded, sized};

/// Clicks on these cells, a second apart.
fn clicked(mut game: Game, clicks: &[(MoveKind, usize)]) -> Game {
    for &(kind, cell) in clicks {
        game.advance_to(game.now_ms() + 1000);
        game.input(Input::Move(Move { kind, cell })).unwrap();
    }
    game
}

fn wastes(game: Game) -> Vec<Option<Waste>> {
    Playback::new(game).unwrap().clicks().iter().map(|click| click.waste).collect()
}

#[test]
fn each_wasted_click_has_its_reason() {
    let script = [
        ((Reveal, 1), None),
        ((Reveal, 1), Some(Waste::NoChange)),
        ((Chord, 1), Some(Waste::NoChange)),
        ((Flag, 2), Some(Waste::WrongFlag)),
        ((Flag, 2), Some(Waste::Unmark)),
        ((Flag, 0), None),
        ((Flag, 0), Some(Waste::Unmark)),
        ((Flag, 0), Some(Waste::RepeatedFlag)),
        ((Chord, 1), None),
        ((Reveal, 3), Some(Waste::Mine)),
    ];
    let (clicks, expected): (Vec<_>, Vec<_>) = script.into_iter().unzip();
    assert_eq!(wastes(clicked(fixed("*..*."), &clicks)), expected);
}

#[test]
fn a_flag_chord_is_one_effective_click() {
    let mut game = fixed(".*.");
    game.enter(Input::Set(Setting::FlagChords, true));
    let game = clicked(game, &[(Reveal, 0), (Chord, 0), (Chord, 0)]);
    assert!(Playback::new(game.clone()).unwrap().turns()[1].is_flag_chord);
    assert_eq!(wastes(game), [None, None, Some(Waste::NoChange)]);
}

#[test]
fn the_right_press_that_begins_a_chord_is_no_click() {
    let mut game = clicked(fixed("*..*."), &[(Reveal, 1), (Flag, 0)]);
    for action in [RightDown, LeftDown, LeftUp, RightUp] {
        game.enter(Input::Mouse(action, Point { x: 24, y: 8 }));
    }
    assert_eq!(wastes(game), [None; 3]);
}

#[test]
fn clicks_on_a_deal_that_was_undone_are_forgotten() {
    let mut game = clicked(Game::new(&sized(9, 9, 30, FirstClick::Safe, 1)).unwrap(), &[(Reveal, 0), (Reveal, 0)]);
    game.enter(Input::Undo);
    assert_eq!(wastes(clicked(game, &[(Reveal, 40)])), [None]);
}

#[test]
fn a_loss_has_an_estimated_time_and_every_moment_its_own_figures() {
    let game = clicked(fixed("*..*."), &[(Reveal, 1), (Chord, 1), (Flag, 0), (Chord, 1), (Reveal, 3)]);
    let mut playback = Playback::new(game).unwrap();
    let end = playback.final_figures();
    assert_eq!((end.bbbv_solved, end.bbbv, end.left, end.right, end.double), (2, 3, 2, 1, 2));
    assert_eq!((end.bbbv_per_second, end.efficiency, end.correctness), (Some(0.5), Some(0.4), Some(0.6)));
    assert_eq!((end.openings, end.islands, end.estimated_ms), (0, 2, Some(6000.0)));
    playback.seek_click(1);
    let early = playback.figures();
    assert_eq!((early.time_ms, early.clicks, early.correctness, early.estimated_ms), (1000, 2, Some(0.5), None));
}

#[test]
fn a_game_that_began_at_a_position_has_no_ratios() {
    let position = File::read(b"5x1x2\n?1H?H\n", "").unwrap().game().unwrap().into_owned();
    let playback = Playback::new(clicked(position, &[(Reveal, 2), (Reveal, 3)])).unwrap();
    let end = playback.final_figures();
    assert_eq!((end.clicks, playback.clicks().len(), end.is_lost), (2, 2, true));
    assert_eq!([end.bbbv_per_second, end.efficiency, end.correctness, end.estimated_ms], [None; 4]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn every_click_that_counts_is_listed_once_and_can_be_sought(game in any_game()) {
        let counted = game.clicks();
        let Ok(mut playback) = Playback::new(game) else { return Ok(()) };
        for kind in MoveKind::ALL {
            prop_assert_eq!(playback.clicks().iter().filter(|click| click.kind == kind).count(), counted.of(kind));
        }
        for index in 0..counted.total() {
            playback.seek_click(index);
            prop_assert_eq!(playback.clicks_done(), index + 1);
            prop_assert!(playback.figures().correctness.is_some_and(|share| share <= 1.0));
        }
    }
}
