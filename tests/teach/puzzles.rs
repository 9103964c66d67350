use std::collections::BTreeSet;

use minesweeper::Budget;
use minesweeper::solver::{Pattern, Position};
use minesweeper::teach::{Account, Finding, Puzzle, Skill};

/// What a player who has only the puzzle would be told.
fn hint_for(puzzle: &Puzzle) -> Account {
    let position = Position::parse(&puzzle.cells, puzzle.mines.unwrap_or(0)).unwrap();
    let position = if puzzle.mines.is_some() { position } else { position.without_total() };
    let flags: Vec<usize> = puzzle.cells.concat().match_indices('F').map(|(cell, _)| cell).collect();
    let hint = Account::of_hint(&position, &flags, &mut Budget::full()).unwrap().unwrap();
    assert_eq!((hint.finding, &hint.proven_flags), (Finding::Safe, &flags), "{puzzle:?}");
    hint
}

#[test]
fn a_puzzle_fits_a_phone_and_stands_alone_with_its_pattern() {
    for pattern in Pattern::ALL {
        let seeds = if pattern == Pattern::TwoTwoTwo { 4 } else { 20 };
        let puzzle = |seed: usize| Puzzle::of_pattern(&seed.to_string(), pattern, &mut Budget::full()).unwrap();
        let puzzles: Vec<Puzzle> = (0..seeds).map(puzzle).collect();
        for puzzle in &puzzles {
            assert!(puzzle.cells.len().max(puzzle.cells[0].len()) <= 8, "{puzzle:?}");
            assert_eq!(puzzle.mines.is_some(), pattern == Pattern::Counting);
            assert_eq!(hint_for(puzzle).pattern, Some(pattern), "{puzzle:?}");
        }
        let distinct: BTreeSet<_> = puzzles.iter().map(|puzzle| &puzzle.cells).collect();
        assert!(distinct.len() > seeds * 3 / 4, "{pattern:?}");
    }
}

#[test]
fn mixed_puzzles_grow_harder_with_success() {
    let at = |level| -> Vec<Puzzle> {
        (0..8)
            .map(|seed| Puzzle::of_skill(&seed.to_string(), Skill::new(level), &mut Budget::full()).unwrap())
            .collect()
    };
    assert!(at(0).iter().all(|puzzle| puzzle.pattern == Pattern::Basic));
    assert!(at(8).iter().all(|puzzle| (Pattern::OneOne..=Pattern::OneTwoTwoOne).contains(&puzzle.pattern)));
    for puzzle in at(Skill::TOP) {
        assert!(puzzle.pattern >= Pattern::OneThreeOne && hint_for(&puzzle).proven_flags.is_empty());
    }
    let after = |level, is_right| Skill::new(level).after(is_right).level();
    assert_eq!([after(5, true), after(5, false), after(1, false), after(Skill::TOP, true)], [6, 3, 0, Skill::TOP]);
}
