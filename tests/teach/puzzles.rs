use std::collections::BTreeSet;

use minesweeper::solver::{Pattern, Position};
use minesweeper::teach::{Account, EASIEST, Finding, Puzzle, Rating, difficulty, next_in_streak};
use minesweeper::{Budget, Error};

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

/// The difficulty of the hint that a player gets.
fn measured(puzzle: &Puzzle) -> usize {
    difficulty(hint_for(puzzle).inferences())
}

#[test]
fn a_puzzle_suits_the_rating_and_the_hardest_are_dense() {
    for points in (400..=3000).step_by(200) {
        for seed in ["a", "b", "c"] {
            let puzzle = Puzzle::of_difficulty(seed, Rating::new(points).puzzles(), &mut Budget::full()).unwrap();
            assert!(puzzle.difficulty.abs_diff(points) <= 100, "{points}: {puzzle:?}");
            assert_eq!(measured(&puzzle), puzzle.difficulty, "{puzzle:?}");
            assert!(puzzle.cells.len().max(puzzle.cells[0].len()) <= 8, "{puzzle:?}");
            if points == 400 {
                assert_eq!(puzzle.pattern, Pattern::Basic);
            } else if points >= 1400 {
                assert!(5 * puzzle.mines.unwrap() >= puzzle.cells.concat().len(), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_rating_beyond_every_puzzle_gets_a_very_hard_one_but_not_within_a_frame() {
    let find = |mut budget| Puzzle::of_difficulty("far", Rating::new(1_000_000).puzzles(), &mut budget);
    assert!(find(Budget::full()).unwrap().difficulty > 4000);
    assert_eq!(find(Budget::frame()), Err(Error::TooHard));
}

#[test]
fn each_puzzle_of_a_streak_is_harder_than_the_last() {
    let mut last = 0;
    for place in 0..25 {
        let puzzle = Puzzle::of_difficulty(&place.to_string(), next_in_streak(last), &mut Budget::full()).unwrap();
        assert!(measured(&puzzle) > last, "{puzzle:?}");
        assert!(place > 0 || puzzle.difficulty == EASIEST);
        last = puzzle.difficulty;
    }
    assert!(last > 2000, "{last}");
}

#[test]
fn a_rating_rests_at_two_in_three_and_has_a_floor_but_no_ceiling() {
    let after =
        |points, difficulty, is_right, answers| Rating::new(points).after(difficulty, is_right, answers).points();
    assert_eq!([after(1000, 1000, true, 50), after(1000, 1000, false, 50)], [1030, 940]);
    assert_eq!([after(1000, 1100, true, 50), after(1000, 900, true, 50)], [1042, 1020]);
    assert_eq!([after(1000, 1000, true, 0), after(1000, 1000, false, 0)], [1100, 940]);
    assert_eq!(after(410, 400, false, 50), EASIEST);
    assert_eq!(after(90_000, 4000, true, 50), 90_001);
}
