use minesweeper::coach::Playback;
use minesweeper::solver::Pattern;
use minesweeper::teach::{Area, Drill};
use minesweeper::{Budget, Cell, Game, Guesses, Layout, Move, MoveKind, Options, Tile};

const WALL: [&str; 3] = [".*.*.", ".....", "....."];

fn chord(cell: Cell) -> Move {
    Move { kind: MoveKind::Chord, cell }
}

fn played(layout: &[&str], guesses: Guesses, moves: &[Move]) -> Playback {
    let mut game = Game::new(&Options { layout: Layout::parse(layout).ok(), guesses, ..Options::default() }).unwrap();
    for &played in moves {
        game.play(played).unwrap();
    }
    Playback::new(game).unwrap()
}

/// The drill of the last move.
fn bad_move(layout: &[&str], moves: &[Move]) -> Drill {
    Drill::of_bad_move(played(layout, Guesses::Luck, moves), moves.len() - 1, &mut Budget::full()).unwrap().unwrap()
}

fn slow_find(layout: &[&str], moves: &[Move]) -> Option<Drill> {
    Drill::of_slow_find(played(layout, Guesses::Luck, moves), moves.len() - 1, &mut Budget::full()).unwrap()
}

#[test]
fn a_mistake_has_the_position_before_it_and_the_proof_of_its_mine() {
    let drill = bad_move(&WALL, &[Move::reveal(10), Move::reveal(2), Move::flag(1), Move::reveal(3)]);
    assert_eq!((drill.subject, drill.pattern), (3, Some(Pattern::Basic)));
    assert_eq!(drill.view.to_rows(), ["#F2##", "11211", "00000"]);
}

#[test]
fn a_needless_guess_points_at_the_nearest_safe_cell() {
    let drill = bad_move(&["*...."], &[Move::reveal(1), Move::flag(0), Move::reveal(2)]);
    assert_eq!((drill.subject, drill.pattern), (3, Some(Pattern::Counting)));
    assert_eq!(drill.view.to_rows(), ["#1###"], "the flag was not proven");
}

#[test]
fn a_forced_guess_is_no_find_however_long_it_took() {
    assert_eq!(slow_find(&["*.."], &[Move::reveal(1), Move::flag(0), Move::reveal(2)]), None);
}

#[test]
fn a_slow_find_starts_before_the_flags_that_led_to_it() {
    let drill = slow_find(&WALL, &[Move::reveal(10), Move::flag(1), chord(5)]).unwrap();
    assert_eq!((drill.view.to_rows()[0].as_str(), drill.subject), ("#####", 0));
}

#[test]
fn a_slow_find_is_not_answered_by_a_cell_far_away_or_by_an_easier_one() {
    let layout = ["*..*..*..*..*..*", "................", "................"];
    let drill = slow_find(&layout, &[Move::reveal(32), Move::reveal(2)]).unwrap();
    assert_eq!((drill.area, drill.too_easy), (Area { top: 0, left: 0, bottom: 2, right: 6 }, vec![]));

    let layout = ["*..*..*", ".......", ".......", ".......", ".*....."];
    let drill = slow_find(&layout, &[Move::reveal(14), Move::reveal(2)]).unwrap();
    assert_eq!((drill.pattern, drill.too_easy), (Some(Pattern::OneOne), vec![28]));
}

#[test]
fn a_chord_that_met_a_mine_blames_its_wrong_flag_and_proves_that_safe() {
    let drill = bad_move(&WALL, &[Move::reveal(10), Move::flag(0), Move::flag(4), chord(5)]);
    assert_eq!((drill.played, drill.subject), (5, 0));
    assert_eq!((&drill.blamed_flags[..], drill.were_flags_wrong), (&[0][..], true));
    assert_eq!(drill.view.to_rows()[0], "F####", "the other wrong flag played no part");
}

#[test]
fn a_chord_on_a_guessed_flag_blames_that_flag_whether_or_not_it_was_right() {
    for (flag, is_wrong) in [(0, false), (2, true)] {
        let drill = bad_move(&["*...."], &[Move::reveal(1), Move::flag(flag), chord(1)]);
        assert_eq!((drill.played, drill.subject), (1, 3));
        assert_eq!((&drill.blamed_flags[..], drill.were_flags_wrong), (&[flag][..], is_wrong));
        assert_eq!(drill.view.tile(flag), Tile::Flag);
    }
}

#[test]
fn a_flag_is_wrong_by_the_mines_as_the_strict_rule_moved_them() {
    let playback = played(&["*...."], Guesses::Strict, &[Move::reveal(1), Move::flag(0), chord(1)]);
    let drill = Drill::of_bad_move(playback, 2, &mut Budget::full()).unwrap().unwrap();
    assert_eq!((drill.blamed_flags, drill.were_flags_wrong), (vec![0], true));
}
