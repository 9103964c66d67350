use minesweeper::coach::Playback;
use minesweeper::solver::Pattern;
use minesweeper::teach::{Cost, Lapse, Moment, costs, moments};
use minesweeper::{Cell, Game, Guesses, Layout, Move, MoveKind, Options, Tile};

fn chord(cell: Cell) -> Move {
    Move { kind: MoveKind::Chord, cell }
}

/// Plays each move after its wait, in seconds.
fn moments_of(layout: &[&str], moves: &[(u32, Move)]) -> Vec<Moment> {
    let mut game = Game::new(&Options { layout: Some(Layout::parse(layout).unwrap()), ..Options::default() }).unwrap();
    for &(wait, played) in moves {
        game.advance_to(game.now_ms() + wait * 1000);
        game.play(played).unwrap();
    }
    moments(Playback::new(game).unwrap())
}

fn outline(moments: &[Moment]) -> Vec<(usize, Lapse, usize, Option<Pattern>)> {
    moments.iter().map(|moment| (moment.turn, moment.lapse, moment.subject, moment.pattern)).collect()
}

#[test]
fn each_lapse_is_found_with_the_position_before_it_and_its_pattern() {
    let moves = [(0, Move::reveal(10)), (9, Move::reveal(2)), (1, Move::flag(1)), (1, Move::reveal(3))];
    let found = moments_of(&[".*.*.", ".....", "....."], &moves);
    assert_eq!(
        outline(&found),
        [(1, Lapse::Pause, 2, Some(Pattern::OneOne)), (3, Lapse::Mistake, 3, Some(Pattern::Basic))]
    );
    assert_eq!(found[1].view.to_rows(), ["#F2##", "11211", "00000"]);
    assert_eq!(
        costs(&found),
        [
            Cost { pattern: Pattern::Basic, mistakes: 1, guesses: 0, pause_ms: 0 },
            Cost { pattern: Pattern::OneOne, mistakes: 0, guesses: 0, pause_ms: 9000 }
        ]
    );
}

#[test]
fn a_needless_guess_points_at_a_safe_cell_and_hides_the_pause_before_it() {
    let found = moments_of(&["*...."], &[(0, Move::reveal(1)), (1, Move::flag(0)), (60, Move::reveal(2))]);
    assert_eq!(outline(&found), [(2, Lapse::NeedlessGuess, 3, Some(Pattern::Counting))]);
    assert_eq!(found[0].view.to_rows(), ["#1###"], "the flag was not proven");
}

#[test]
fn a_forced_guess_is_nothing_to_practise_however_long_it_took() {
    assert_eq!(moments_of(&["*.."], &[(0, Move::reveal(1)), (1, Move::flag(0)), (60, Move::reveal(2))]), []);
}

#[test]
fn a_chord_that_met_a_mine_blames_its_wrong_flag_and_proves_that_safe() {
    let moves = [(0, Move::reveal(10)), (1, Move::flag(0)), (1, Move::flag(4)), (1, chord(5))];
    let [moment] = &moments_of(&[".*.*.", ".....", "....."], &moves)[..] else { panic!("not one moment") };
    assert_eq!((moment.lapse, moment.played, moment.subject), (Lapse::Mistake, 5, 0));
    assert_eq!((&moment.blamed_flags[..], moment.were_flags_wrong), (&[0][..], true));
    assert_eq!(moment.view.to_rows()[0], "F####", "the other wrong flag played no part");
}

#[test]
fn a_chord_on_a_guessed_flag_blames_that_flag_whether_or_not_it_was_right() {
    for (flag, is_wrong) in [(0, false), (2, true)] {
        let moves = [(0, Move::reveal(1)), (1, Move::flag(flag)), (1, chord(1))];
        let [moment] = &moments_of(&["*...."], &moves)[..] else { panic!("not one moment") };
        assert_eq!((moment.lapse, moment.played, moment.subject), (Lapse::NeedlessGuess, 1, 3));
        assert_eq!((&moment.blamed_flags[..], moment.were_flags_wrong), (&[flag][..], is_wrong));
        assert_eq!(moment.view.tile(flag), Tile::Flag);
    }
}

#[test]
fn a_flag_is_wrong_by_the_mines_as_the_strict_rule_moved_them() {
    let layout = Layout::parse(&["*...."]).ok();
    let mut game = Game::new(&Options { layout, guesses: Guesses::Strict, ..Options::default() }).unwrap();
    for played in [Move::reveal(1), Move::flag(0), chord(1)] {
        game.play(played).unwrap();
    }
    let moment = moments(Playback::new(game).unwrap()).pop().unwrap();
    assert_eq!((moment.blamed_flags, moment.were_flags_wrong), (vec![0], true));
}
