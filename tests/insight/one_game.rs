//! One game's moves, time and loss.

use minesweeper::coach::{Playback, Verdict};
use minesweeper::insight::{Analysis, Cause, KeyMoment, LapseKind, LossCause, MissedChord, Topic};
use minesweeper::solver::{self, Explanation, Pattern, Position};
use minesweeper::{Budget, Game, Guesses, Input, Layout, Level, Move, MoveKind, Options};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::player::{Flaw, Player};

fn analyse(game: &Game) -> Analysis {
    Analysis::of(&Playback::new(game.clone()).unwrap())
}

/// A game on a layout whose rows are joined by `/`. Each move comes so many milliseconds after the one before.
fn played(rows: &str, moves: &[(u32, Move)]) -> Analysis {
    let layout = Layout::parse(&rows.split('/').collect::<Vec<_>>()).ok();
    let mut game = Game::new(&Options { layout, ..Options::default() }).unwrap();
    for &(wait_ms, next) in moves {
        game.advance_to(game.now_ms() + wait_ms);
        game.input(Input::Move(next)).unwrap();
    }
    analyse(&game)
}

/// The same game, with a longer wait before one of its moves.
fn delayed(game: &Game, turn: usize, more_ms: u32) -> Game {
    let mut again = Game::new(&Options { layout: game.layout().cloned(), ..Options::default() }).unwrap();
    let mut turns = 0;
    for event in game.events() {
        let Some(Input::Move(next)) = event.input() else { continue };
        let is_late = turns > turn || (turns == turn && again.has_effect(next));
        again.advance_to(event.time_ms + if is_late { more_ms } else { 0 });
        turns += usize::from(again.input(Input::Move(next)).unwrap().is_some());
    }
    again
}

#[test]
fn a_proven_move_has_the_hardest_pattern_of_the_proofs_of_its_cells() {
    let mut met = Vec::new();
    for seed in 0..12 {
        let mut playback = Playback::new(Player::new(None, seed).play(Level::Expert)).unwrap();
        for (turn, analysed) in Analysis::of(&playback).moves.iter().enumerate() {
            if analysed.verdict() != Some(Verdict::Proven) {
                continue;
            }
            playback.seek_turn(turn);
            let view = playback.here().view();
            let pattern_at = |cell| match solver::explain(&Position::of(view), cell, &mut Budget::full()) {
                Ok(Explanation::Proven { is_mine: false, proof }) => proof.pattern(),
                other => panic!("{other:?}"),
            };
            let Move { kind, cell } = analysed.played.unwrap();
            let around = view.grid().neighbours(cell).filter(|&near| view.tile(near).can_open());
            let opened = if kind == MoveKind::Chord { around.collect() } else { vec![cell] };
            assert_eq!(analysed.pattern, opened.into_iter().map(pattern_at).max());
            met.extend(analysed.pattern);
        }
    }
    assert!(
        [Pattern::Basic, Pattern::OneTwo, Pattern::Reduction, Pattern::Triangle].iter().all(|one| met.contains(one))
    );
}

#[test]
fn a_longer_wait_is_charged_to_what_its_move_needed_and_becomes_a_slow_find() {
    let game = Player::new(None, 1).play(Level::Expert);
    let before = analyse(&game);
    let ms_on =
        |analysis: &Analysis, topic| analysis.spent.topics().iter().find(|(other, _)| *other == topic).unwrap().1;
    let topics: [(Pattern, Topic); 2] =
        [(Pattern::Basic, Cause::Pauses.into()), (Pattern::OneTwo, Pattern::OneTwo.into())];
    for (pattern, topic) in topics {
        let turn = before.moves.iter().position(|analysed| analysed.pattern == Some(pattern)).unwrap();
        let after = analyse(&delayed(&game, turn, 20_000));
        let gain = ms_on(&after, topic) - ms_on(&before, topic);
        assert!((19_000..21_000).contains(&gain), "{topic:?}: {gain}");
        let slowest = after.lapses().into_iter().find(|lapse| lapse.kind == LapseKind::SlowFind).unwrap();
        assert_eq!((slowest.turn, slowest.pattern), (turn, Some(pattern)));
        assert!(
            after.key_moments().iter().any(|moment| matches!(moment, KeyMoment::Time { .. }) && moment.turn() == turn)
        );
    }
}

#[test]
fn the_key_moments_of_a_gambler_are_not_all_gambles() {
    let mut player = Player::new(Some(Flaw::Gambles), 0);
    let gambles = |game: &Analysis| game.lapses().iter().filter(|lapse| lapse.kind == LapseKind::NeedlessGuess).count();
    let game = std::iter::repeat_with(|| analyse(&player.play(Level::Expert))).find(|game| gambles(game) > 4).unwrap();
    let moments = game.key_moments();
    assert_eq!(moments.len(), 3);
    assert_eq!(moments.iter().filter(|moment| matches!(moment, KeyMoment::Risk { .. })).count(), 1);
}

/// Opening the top left corner shows the mine at 10, and leaves the right column covered.
const POCKET: &str = "...*/..../..*./..../...*";

#[test]
fn spare_clicks_are_charged_the_shorter_of_the_waits_around_them() {
    let start = (0, Move::reveal(0));
    let spent = |moves: &[(u32, Move)], cause| played(POCKET, &[&[start], moves].concat()).spent.on(cause);
    assert_eq!(spent(&[(300, Move::reveal(1)), (100, Move::reveal(7))], Cause::WastedClicks), 100);
    assert_eq!(spent(&[(100, Move::reveal(1)), (300, Move::reveal(7))], Cause::WastedClicks), 100);
    assert_eq!(spent(&[(200, Move::flag(10)), (200, Move::reveal(7))], Cause::UnusedFlags), 200);
}

#[test]
fn a_flag_pays_only_through_a_chord_that_opens_several_cells() {
    let rows = "..../..../..*./....";
    let spent = |moves: &[Move], cause| {
        played(rows, &moves.iter().map(|&next| (200, next)).collect::<Vec<_>>()).spent.on(cause)
    };
    let (start, flag) = (Move::reveal(0), Move::flag(10));
    assert_eq!(spent(&[start, flag, Move::chord(6)], Cause::UnpaidFlags), 200);
    assert_eq!(spent(&[start, Move::reveal(11), flag, Move::chord(11)], Cause::UnpaidFlags), 0);
}

#[test]
fn a_missed_chord_can_be_played_and_saves_clicks_that_no_other_does() {
    let game = Player::new(Some(Flaw::SeldomChords), 0).play(Level::Expert);
    let mut playback = Playback::new(game.clone()).unwrap();
    let mut saved = Vec::new();
    for (turn, analysed) in analyse(&game).moves.iter().enumerate() {
        let Some(MissedChord { number, flags, cells }) = &analysed.missed_chord else { continue };
        playback.seek_turn(turn);
        let mut other = playback.branch();
        for &flag in flags.iter().filter(|&&flag| playback.here().view().tile(flag).can_open()) {
            other.play(Move::flag(flag)).unwrap();
        }
        other.play(Move::chord(*number)).unwrap();
        assert!(cells.iter().all(|&cell| other.view().tile(cell).is_open() && !saved.contains(&cell)), "turn {turn}");
        assert!(cells.len() > flags.len() + 1);
        saved.extend_from_slice(cells);
    }
    assert!(saved.len() > 10);
    let without_flags = analyse(&Player::new(None, 1).play(Level::Expert));
    assert_eq!(without_flags.spent.on(Cause::MissedChords), 0);
}

#[test]
fn a_loss_is_told_by_its_cause() {
    let cause = |rows: &str, moves: &[Move]| {
        let moves: Vec<_> = moves.iter().map(|&next| (200, next)).collect();
        played(rows, &moves).loss.map(|loss| (loss.cause, loss.pattern))
    };
    let (corner, wall) = ("..../..../..*./....", "...../...../.*.*./.....");
    let start = Move::reveal(0);
    assert_eq!(cause(corner, &[start]), None);
    assert_eq!(cause(corner, &[start, Move::reveal(10)]), Some((LossCause::Slip, None)));
    assert_eq!(cause(corner, &[start, Move::flag(11), Move::chord(6)]), Some((LossCause::WrongFlag, None)));
    assert_eq!(cause(wall, &[start, Move::reveal(11)]), Some((LossCause::Misread, Some(Pattern::OneTwoOne))));
    assert_eq!(cause("..../..../..*./..../...*", &[start, Move::reveal(19)]), Some((LossCause::NeedlessGuess, None)));
    assert_eq!(cause("../../*.", &[start, Move::reveal(4)]), Some((LossCause::BadLuck, None)));
    assert_eq!(cause("../../*./../../.*", &[start, Move::reveal(11)]), Some((LossCause::BadLuck, None)));
    assert_eq!(cause("../../*./../../.*", &[start, Move::reveal(4)]), Some((LossCause::WorseGuess, None)));
}

/// A large board is judged piece by piece, which must change no verdict.
#[test]
fn on_a_large_board_a_move_is_proven_exactly_if_the_whole_board_proves_it() {
    let size = Options { rows: Some(33), cols: Some(47), mines: Some(310), ..Options::default() };
    let mut game = Game::new(&Options { seed: Some("large".into()), ..size }).unwrap();
    let grid = game.setup().grid;
    game.play(Move::reveal(0)).unwrap();
    let layout = game.layout().unwrap().clone();
    let mut were_safe = Vec::new();
    for cell in grid.cells().filter(|&cell| !layout.is_mine(cell)) {
        if !game.view().tile(cell).is_open() {
            let odds = solver::probabilities(&Position::of(game.view()), &mut Budget::full()).unwrap();
            were_safe.push(odds[cell] == 0.0);
            game.play(Move::reveal(cell)).unwrap();
        }
    }
    assert!(were_safe.contains(&true) && were_safe.contains(&false));
    for (analysed, was_safe) in analyse(&game).moves[1..].iter().zip(were_safe) {
        assert_eq!(analysed.verdict() == Some(Verdict::Proven), was_safe, "{analysed:?}");
        assert_eq!(analysed.pattern.is_some(), was_safe, "{analysed:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_played_the_causes_add_up_to_the_clock(
        seed in any::<u16>(),
        rule in 0..3usize,
        inputs in prop::collection::vec((0..4usize, 0..81usize, prop_oneof![Just(0), 0..600u32, 0..9_000_000u32]), 0..60),
    ) {
        let options = Options { seed: Some(seed.to_string()), guesses: Guesses::ALL[rule], ..Options::default() };
        let mut game = Game::new(&options).unwrap();
        game.play(Move::reveal(40)).unwrap();
        for (kind, cell, wait_ms) in inputs {
            game.advance_to(game.now_ms() + wait_ms);
            game.input(MoveKind::ALL.get(kind).map_or(Input::Undo, |&kind| Input::Move(Move { kind, cell }))).unwrap();
        }
        prop_assume!(game.layout().is_some());
        game.advance_to(game.now_ms() + 700);
        let analysis = analyse(&game);
        prop_assert_eq!(analysis.spent.topics().iter().map(|(_, ms)| ms).sum::<u32>(), game.time_ms());
        prop_assert!(analysis.key_moments().iter().all(|moment| moment.turn() < analysis.moves.len()));
        prop_assert!(analysis.lapses().iter().all(|lapse| analysis.moves[lapse.turn].judgement.is_some()));
    }
}
