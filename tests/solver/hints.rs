use minesweeper::solver::{Hint, Rule, hint};
use minesweeper::{Budget, Error, FirstClick, Game, Level, Move, Options};

use crate::checker::{assert_tight_proof, is_proof, steps_of};
use crate::reference::{Case, known_positions, scattered, small_cases};

fn ask(case: &Case) -> Option<Hint> {
    hint(&case.position(), &mut Budget::full()).unwrap()
}

fn rules(rows: &[&str], mines: usize) -> Vec<Rule> {
    let case = Case::new(rows, mines);
    steps_of(&case, &ask(&case).unwrap()).iter().map(|step| step.rule).collect()
}

fn assert_agrees_with_odds(case: &Case, odds: &[f64]) -> Option<Hint> {
    let lowest = case.covered().iter().map(|&cell| odds[cell]).fold(1.0, f64::min);
    let hint = ask(case);
    assert_eq!(hint.is_none(), lowest == 1.0, "{case:?}");
    let hint = hint?;
    assert_eq!(hint.proof.is_none(), lowest > 0.0, "{case:?}");
    assert!(case.number(hint.cell).is_none() && odds[hint.cell] < 1.0, "{case:?}");
    assert!((hint.probability - odds[hint.cell]).abs() < 1e-9, "{case:?}");
    Some(hint).filter(|hint| hint.proof.is_some())
}

#[test]
fn the_checker_refuses_a_false_proof() {
    let case = Case::new(&["1#1#"], 1);
    let steps = steps_of(&case, &ask(&case).unwrap());
    assert!(is_proof(&case, &steps, 3));
    assert!(!is_proof(&case, &steps[1..], 3));
    assert!(!is_proof(&Case::new(&["1#2#"], 2), &steps, 3));
}

#[test]
fn the_simplest_rule_comes_first() {
    assert_eq!(rules(&["1#1#"], 1), [Rule::ClueNeedsAll, Rule::ClueSatisfied]);
    assert_eq!(rules(&["####", "11##"], 2), [Rule::Pair]);
    assert_eq!(rules(&["#1##"], 1), [Rule::Total]);
}

#[test]
fn small_positions_get_a_tight_proof_whenever_one_exists() {
    let mut last_rules = Vec::new();
    for case in small_cases(4000) {
        if let Some(hint) = case.odds().and_then(|odds| assert_agrees_with_odds(&case, &odds)) {
            assert_tight_proof(&case, &hint);
            last_rules.push(steps_of(&case, &hint).last().unwrap().rule);
        }
    }
    for rule in [Rule::ClueSatisfied, Rule::Pair, Rule::Set, Rule::Total] {
        assert!(last_rules.contains(&rule), "{rule:?} was never tried");
    }
}

#[test]
fn known_positions_get_a_tight_proof_whenever_one_exists() {
    for (_, case, odds) in known_positions() {
        if let Some(hint) = assert_agrees_with_odds(&case, &odds) {
            assert_tight_proof(&case, &hint);
        }
    }
}

#[test]
fn every_hint_of_whole_games_is_a_tight_proof() {
    for seed in 0..12 {
        let options = Options { level: Level::Expert, first_click: FirstClick::Safe, ..Options::default() };
        let mut game = Game::new(&Options { seed: Some(seed.to_string()), ..options }).unwrap();
        while !game.status().is_over() {
            let case = Case::of(&game);
            let hint = ask(&case).unwrap();
            if hint.proof.is_some() {
                assert_tight_proof(&case, &hint);
            }
            game.play(Move::reveal(hint.cell)).unwrap();
        }
    }
}

#[test]
fn a_cheap_proof_is_given_where_the_count_is_too_hard() {
    let case = scattered(1, 255, 255, 16_000, 30);
    assert_tight_proof(&case, &ask(&case).unwrap());
}

#[test]
fn a_contradiction_is_reported() {
    assert_eq!(hint(&Case::new(&["#2"], 1).position(), &mut Budget::full()), Err(Error::Contradiction));
}

#[test]
fn an_answer_within_a_frame_is_the_full_answer() {
    let mut quick_answers = 0;
    for (name, case, _) in known_positions().into_iter().step_by(5) {
        let mut frame = Budget::frame();
        let quick = hint(&case.position(), &mut frame);
        if !frame.is_spent() {
            assert_eq!(quick.unwrap(), ask(&case), "{name}");
            quick_answers += 1;
        }
    }
    assert!(quick_answers > 0);
}
