use minesweeper::formats::{File, Target};
use minesweeper::{Aid, Game, Input, Move, MoveKind, Options, Status};
use proptest::prelude::*;

use crate::built::{self, assert_is_the_game, game};
use crate::promises;
use crate::support::{any_game, fixed, play, seeded};

fn export(game: &Game, target: Target) -> Vec<u8> {
    File::read(&game.save(), "").unwrap().write(target).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn any_game_keeps_its_board_result_and_time(game in any_game()) {
        promises::check(Ok(File::read(&game.save(), "").unwrap()));
    }
}

#[test]
fn a_mouse_game_keeps_its_click_counts() {
    for target in [Target::Evf, Target::Rawvf, Target::Save] {
        assert_is_the_game(&File::read(&built::avf(), "").unwrap().write(target).unwrap());
    }
}

#[test]
fn taps_become_clicks_and_an_undone_loss_is_left_out() {
    let mut played = fixed("..*/*..");
    play(&mut played, MoveKind::Reveal, 0, 0);
    played.advance_to(70_000);
    play(&mut played, MoveKind::Reveal, 1, 0);
    played.input(Input::Undo).unwrap();
    play(&mut played, MoveKind::Flag, 1, 0);
    play(&mut played, MoveKind::Chord, 0, 0);
    let text = String::from_utf8(export(&played, Target::Rawvf)).unwrap();
    let events: Vec<&str> = text.split_once("Events:\n").unwrap().1.lines().collect();
    let chord = ["lc", "rc", "lr", "rr"].map(|name| format!("70.000 {name} 1 1 (8 8)"));
    assert_eq!(
        events[1..5],
        ["0.000 lc 1 1 (8 8)", "0.000 lr 1 1 (8 8)", "70.000 rc 1 2 (8 24)", "70.000 rr 1 2 (8 24)"]
    );
    assert_eq!(events[5..], chord);
}

#[test]
fn only_an_unaided_win_on_a_fresh_board_is_fair_and_none_is_official() {
    const OFFICIAL_AND_FAIR: u8 = 0x60;
    let claims = |seed: Option<&str>, aid: Option<Aid>| {
        let mut game =
            Game::new(&Options { mines: Some(0), seed: seed.map(Into::into), ..Options::default() }).unwrap();
        aid.map(|aid| game.input(Input::Aid(aid)).unwrap());
        game.play(Move::reveal(0)).unwrap();
        assert_eq!(game.status(), Status::Won);
        let bytes = export(&game, Target::Evf);
        (bytes[1] & OFFICIAL_AND_FAIR, bytes[9])
    };
    assert_eq!(claims(None, None), (0x20, 0));
    assert_eq!(claims(Some("known"), None), (0, 1));
    assert_eq!(Aid::ALL.map(|aid| claims(None, Some(aid))), [(0, 2), (0, 2), (0, 2), (0, 0), (0, 2)]);
    assert_eq!(File::read(&built::evf(3), "").unwrap().write(Target::Evf).unwrap()[1] & OFFICIAL_AND_FAIR, 0);
}

#[test]
fn a_name_cannot_add_a_field() {
    let mut file = File::read(&built::avf(), "").unwrap();
    file.player = "玩家\0\nWidth: 9".into();
    for target in [Target::Evf, Target::Rawvf] {
        let again = assert_is_the_game(&file.write(target).unwrap());
        assert_eq!((game(&again).setup().grid.cols(), &again.player[..]), (3, "玩家Width: 9".as_bytes()));
    }
}

#[test]
fn boards_and_positions_have_their_documented_bytes() {
    let mut played = fixed("..*/*..");
    play(&mut played, MoveKind::Reveal, 0, 0);
    play(&mut played, MoveKind::Flag, 1, 0);
    play(&mut played, MoveKind::Flag, 1, 1);
    assert_eq!(export(&played, Target::Mbf), [3, 2, 0, 2, 2, 0, 0, 1]);
    assert_eq!(export(&played, Target::Mine), b"3x2x2\n1H?\nFHH\n");
}
