use minesweeper::solver::{Conflict, Explanation, Position, Rule, Step, conflict, explain};
use minesweeper::{Budget, Error};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::checker::assert_tight_proof_of;
use crate::reference::{Case, known_positions, small_cases};

#[test]
fn every_cell_of_a_small_position_is_explained_as_brute_force_finds_it() {
    let mut arguments = 0;
    for case in small_cases(1500) {
        let (layouts, Some(odds)) = (case.layouts(), case.odds()) else { continue };
        for cell in case.covered() {
            match explain(&case.position(), cell, &mut Budget::full()).unwrap() {
                Explanation::Proven { is_mine, proof } => {
                    let steps = Step::all_of(&proof, &case.position());
                    assert_eq!(odds[cell], f64::from(u8::from(is_mine)), "{cell} in {case:?}");
                    assert_tight_proof_of(&case, &steps, (cell, is_mine));
                    assert!(!proof.inferences().is_empty(), "{cell} in {case:?}");
                    arguments += usize::from(matches!(steps[0].rule, Rule::Set | Rule::Total));
                }
                Explanation::Uncertain { probability, examples } => {
                    assert!((probability.unwrap() - odds[cell]).abs() < 1e-9);
                    assert_eq!([examples[0][cell], examples[1][cell]], [true, false]);
                    for mined in examples {
                        let bits = mined.iter().rev().fold(0, |bits, &is_mine| bits << 1 | u64::from(is_mine));
                        assert!(layouts.contains(&bits), "{cell} in {case:?}");
                    }
                }
            }
        }
    }
    assert!(arguments > 500, "{arguments}");
}

#[test]
fn certain_cells_of_the_known_positions_get_an_argument() {
    for (name, case, odds) in known_positions() {
        let certain = case.covered().into_iter().filter(|&cell| odds[cell] == 0.0 || odds[cell] == 1.0);
        for cell in certain.step_by(11) {
            let explained = explain(&case.position(), cell, &mut Budget::full()).unwrap();
            let Explanation::Proven { is_mine, proof } = explained else { panic!("{cell} of {name}") };
            assert!(is_mine == (odds[cell] == 1.0) && !proof.inferences().is_empty(), "{cell} of {name}");
        }
    }
}

#[test]
fn without_a_total_only_the_numbers_count() {
    let position = Position::parse(&["#1##"], 1).unwrap();
    let ask = |position: &Position, cell| explain(position, cell, &mut Budget::full());
    assert!(matches!(ask(&position, 3), Ok(Explanation::Proven { is_mine: false, .. })));
    assert!(matches!(ask(&position.clone().without_total(), 3), Ok(Explanation::Uncertain { probability: None, .. })));
    assert_eq!(ask(&position, 1), Err(Error::OpenCell { row: 0, col: 1 }));
}

#[test]
fn a_conflict_names_just_the_numbers_that_clash() {
    let found = |rows: &[&str], mines| conflict(&Case::new(rows, mines).position(), &mut Budget::full()).unwrap();
    assert_eq!(found(&["#####", "11211"], 2), None);
    assert_eq!(found(&["#####", "11411"], 2), Some(Conflict::Numbers(vec![7])));
    assert_eq!(found(&["#####", "13211"], 2), Some(Conflict::Numbers(vec![5, 6])));
    assert_eq!(found(&["#####", "11211"], 3), Some(Conflict::Total { fitting: 2 }));
}

#[test]
fn there_is_a_conflict_exactly_where_no_layout_fits_and_its_total_would_do() {
    for case in small_cases(2000) {
        match conflict(&case.position(), &mut Budget::full()).unwrap() {
            None => assert!(!case.layouts().is_empty(), "{case:?}"),
            Some(Conflict::Total { fitting }) => {
                assert!(case.layouts().is_empty() && !Case { mines: fitting, ..case }.layouts().is_empty());
            }
            Some(numbers) => panic!("the numbers are those of a real board: {numbers:?}"),
        }
    }
}

#[test]
fn any_position_keeps_the_promises() {
    let mut rng = SplitMix64::seed_from_u64(1);
    for _ in 0..1500 {
        let mut bytes = vec![0; rng.next_u32() as usize % 80];
        rng.fill_bytes(&mut bytes);
        crate::promises::check(&bytes);
    }
}
