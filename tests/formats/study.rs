use minesweeper::coach::{Judge, Playback, Verdict};
use minesweeper::formats::File;
use minesweeper::solver::{Position, probabilities};
use minesweeper::{Budget, Deal, Game, Generator, Input, Layout, MoveKind, Options, Origin, Status, sharing};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, shown};

/// Opens these cells of a one-row board, each a second later than the wait before it.
fn opened(row: &str, cols: &[usize]) -> Game {
    let mut game = fixed(row);
    for (&col, wait) in cols.iter().zip(5..) {
        game.advance_to(game.now_ms() + wait * 1000);
        play(&mut game, MoveKind::Reveal, 0, col);
    }
    game
}

fn verdicts(game: Game) -> Vec<(Verdict, f64)> {
    Judge::new(Playback::new(game).unwrap(), 0..usize::MAX)
        .map(|judged| (judged.verdict, judged.probability.unwrap()))
        .collect()
}

#[test]
fn each_move_after_the_first_is_judged_by_what_was_known_before_it() {
    assert_eq!(verdicts(opened(".*...", &[0, 2])), [(Verdict::Proven, 0.0)]);
    assert_eq!(verdicts(opened(".*...", &[0, 1])), [(Verdict::Mistake, 1.0)]);
    assert_eq!(verdicts(opened("*..", &[1, 2])), [(Verdict::ForcedGuess, 0.5)]);
    assert_eq!(verdicts(opened("*....", &[1, 2])), [(Verdict::NeedlessGuess, 0.5)]);
}

#[test]
fn a_first_click_is_judged_only_if_it_misses_the_marked_start() {
    let first_click = |col| {
        let mut game = sharing::retry(&opened("*....", &[4])).unwrap();
        play(&mut game, MoveKind::Reveal, 0, col);
        verdicts(game)
    };
    assert_eq!(first_click(4), []);
    for col in [0, 1] {
        assert_eq!(first_click(col), [(Verdict::NeedlessGuess, 0.25)]);
    }
}

#[test]
fn what_an_undone_move_showed_proves_nothing() {
    let mut game = opened("*..*..", &[1, 2, 4]);
    game.input(Input::Undo).unwrap();
    game.input(Input::Undo).unwrap();
    play(&mut game, MoveKind::Reveal, 0, 4);
    let found: Vec<_> = verdicts(game).into_iter().map(|(verdict, _)| verdict).collect();
    assert_eq!(found, [Verdict::ForcedGuess, Verdict::Proven, Verdict::ForcedGuess]);
}

#[test]
fn seeking_follows_the_games_clock_in_both_directions() {
    let mut playback = Playback::new(opened(".*.*.", &[0, 2, 4])).unwrap();
    assert_eq!((shown(playback.here()), playback.pointer()), ("#####".into(), None));
    for (time_ms, expected, turns) in [(99_000, "1*2*1", 3), (5999, "1####", 1), (6000, "1#2##", 2), (0, "1####", 1)] {
        playback.seek_time(time_ms);
        assert_eq!((shown(playback.here()).as_str(), playback.turns_done()), (expected, turns));
    }
    playback.seek_turn(2);
    assert_eq!((shown(playback.here()), playback.time_ms()), ("1#2##".into(), 13_000));
    assert_eq!(playback.pointer(), Some((2.5, 0.5)));
    assert_eq!(playback.longest_pauses(5), [(2, 7000), (1, 6000)]);
}

#[test]
fn the_pace_peaks_where_cells_were_opened_and_leaves_the_first_click_out() {
    let curve = Playback::new(opened(".*.*.", &[0, 2, 4])).unwrap().pace_curve();
    let rate_at = |ms: usize| curve.rates[ms * (curve.rates.len() - 1) / 13_000];
    assert_eq!((curve.time_ms, rate_at(0), rate_at(3000), rate_at(9000)), (13_000, 0.0, 0.0, 0.0));
    // One 3BV, spread over a second and a half to either side.
    assert!((rate_at(6000) - 1.0 / 1.5).abs() < 0.05, "{}", rate_at(6000));
    assert!(Playback::new(opened("*..", &[2])).unwrap().pace_curve().rates.is_empty());
}

#[test]
fn the_pointers_path_needs_motion_and_leaves_tremor_out() {
    let path_of = |motion: &str| {
        let text = format!(
            "Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n{motion}3 lc (72 8)\n3 lr (72 8)"
        );
        let game = File::read(text.as_bytes(), "").unwrap().game().unwrap().into_owned();
        Playback::new(game).unwrap().pointer_path().iter().map(|point| (point.x, point.time_ms)).collect::<Vec<_>>()
    };
    assert_eq!(path_of(""), []);
    assert_eq!(path_of("1 mv (9 8)\n2 mv (40 8)\n"), [(0.5, 0), (2.5, 2000), (4.5, 3000)]);
}

#[test]
fn playing_on_keeps_the_clock_and_retrying_marks_the_first_cell() {
    let game = opened(".*.*.", &[2, 0, 1]);
    let mut playback = Playback::new(game.clone()).unwrap();
    playback.seek_time(8000);
    let branch = Game::load(&playback.branch().save()).unwrap();
    assert_eq!((shown(&branch), branch.time_ms(), branch.setup().origin), ("1#2##".into(), 8000, Origin::Replayed));
    let retry = sharing::retry(&game).unwrap();
    assert_eq!((retry.status(), retry.layout(), retry.setup().start), (Status::Ready, game.layout(), Some(2)));
    assert!(retry.standing().no_record.is_some());
}

#[test]
fn a_replay_follows_mines_that_moved_and_its_exports_hold_the_last() {
    let game = Game::load(include_bytes!("../fixtures/version-2.save")).unwrap();
    let mut playback = Playback::new(game.clone()).unwrap();
    let turns = (0..=playback.turns().len()).map(|turn| {
        playback.seek_turn(turn);
        assert_eq!(Game::load(&playback.branch().save()).unwrap().view(), playback.here().view());
        shown(playback.here())
    });
    assert_eq!(turns.collect::<Vec<_>>(), ["#####", "####1", "#####", "#1###", "#11##"]);
    crate::promises::check(File::read(&game.save(), ""));
}

#[test]
fn playing_on_from_the_start_is_a_new_play_of_the_same_board() {
    let mut game = Game::new(&Options::default()).unwrap();
    play(&mut game, MoveKind::Flag, 0, 0);
    play(&mut game, MoveKind::Reveal, 4, 4);
    let mut playback = Playback::new(game.clone()).unwrap();
    assert_eq!((playback.branch().layout(), playback.branch().time_ms()), (game.layout(), 0));
    playback.seek_time(0);
    let mut branch = playback.branch();
    assert!(branch.id().is_some() && branch.id() != playback.branch().id());
    branch.input(Input::Undo).unwrap();
    assert_eq!(branch.layout(), game.layout());
}

#[test]
fn moves_can_be_judged_a_range_at_a_time() {
    let playback = Playback::new(opened("*..*..*.", &[1, 2, 4, 5, 7])).unwrap();
    let judged = |turns| Judge::new(playback.clone(), turns).collect::<Vec<_>>();
    assert_eq!((judged(0..3).len(), judged(3..99).len()), (2, 2));
    assert_eq!([judged(0..3), judged(3..99)].concat(), judged(0..99));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_judgement_agrees_with_a_fresh_count(game in any_game()) {
        let Ok(mut playback) = Playback::new(game) else { return Ok(()) };
        for judged in Judge::new(playback.clone(), 0..usize::MAX) {
            playback.seek_turn(judged.turn);
            let view = playback.here().view();
            let chance = probabilities(&Position::of(view), &mut Budget::full()).unwrap();
            let any_safe = view.grid().cells().any(|cell| !view.tile(cell).is_open() && chance[cell] == 0.0);
            let expected = match chance[judged.cell] {
                0.0 => Verdict::Proven,
                1.0 => Verdict::Mistake,
                // tests/guesses checks a chord's risk and sealed regions by enumeration.
                _ if judged.risk == Some(1.0) => Verdict::Mistake,
                _ if any_safe && !judged.is_sealed => Verdict::NeedlessGuess,
                _ => Verdict::ForcedGuess,
            };
            prop_assert_eq!((judged.verdict, judged.probability), (expected, Some(chance[judged.cell])));
        }
    }
}

#[test]
fn playing_on_has_the_mines_that_an_undo_brought_back() {
    let mut game = fixed(".*..*");
    assert!(game.lay(Deal { layout: Layout::parse(&["*.*.."]).unwrap(), generator: Generator::Classic }));
    play(&mut game, MoveKind::Reveal, 0, 1);
    game.input(Input::Undo).unwrap();
    play(&mut game, MoveKind::Reveal, 0, 0);
    assert_eq!(shown(&game), "1####");
    crate::promises::check(File::read(&game.save(), ""));
}
