//! Every move of many small positions, against the list of all their layouts.

use std::collections::BTreeMap;

use minesweeper::coach::{Judge, Playback, Verdict};
use minesweeper::solver::{Position, has_safe_move};
use minesweeper::{Budget, FirstClick, Game, Guesses, Input, Move, Options, Status, Tile};

use crate::reference::{Cells, Listed, around, members, mines_of, subsets};
use crate::support::{played, rows_of};

/// A position that was reached with no mine moved under any rule, and one way to go on.
struct Trial<'a> {
    rows: &'a str,
    mines: Cells,
    /// The last is the one on trial. A chord's flags come just before it.
    moves: Vec<Move>,
    cells: Cells,
    listed: &'a Listed,
}

impl Trial<'_> {
    fn play(&self, guesses: Guesses, seed: usize) -> Game {
        played(self.rows, guesses, seed, &self.moves)
    }
}

fn for_each_trial(boards: usize, mut check: impl FnMut(&Trial)) {
    for seed in 0..boards {
        let (rows, cols, mines) = [(4, 5, 5), (2, 9, 5), (3, 6, 6), (1, 12, 4), (4, 4, 5), (3, 7, 4)][seed % 6];
        let size = Options { rows: Some(rows), cols: Some(cols), mines: Some(mines), ..Options::default() };
        let options = Options { seed: Some(seed.to_string()), first_click: FirstClick::Safe, ..size };
        let mut game = Game::new(&options).unwrap();
        let mut moves = vec![Move::reveal(seed / 6 % (rows * cols))];
        game.play(moves[0]).unwrap();
        let (rows, mines, grid) = (rows_of(game.layout()), mines_of(game.layout().unwrap()), game.view().grid());
        while game.status() == Status::Playing {
            let listed = Listed::of(game.view());
            assert_eq!(has_safe_move(&Position::of(game.view()), &mut Budget::full()), Ok(listed.safe != 0));
            let mut trial = |last: Vec<Move>, cells| {
                check(&Trial { rows: &rows, mines, moves: [&moves[..], &last].concat(), cells, listed: &listed });
            };
            for cell in grid.cells() {
                let Tile::Open(number) = game.view().tile(cell) else {
                    trial(vec![Move::reveal(cell)], 1 << cell);
                    continue;
                };
                let shut = around(grid, cell) & listed.covered;
                for flags in subsets(shut, number.into()).into_iter().filter(|&flags| flags != shut).take(6) {
                    trial(members(flags).map(Move::flag).chain([Move::chord(cell)]).collect(), shut ^ flags);
                }
            }
            let onward: Vec<_> =
                members(if listed.safe == 0 { listed.covered & !mines } else { listed.safe }).collect();
            moves.push(Move::reveal(onward[seed % onward.len()]));
            game.play(moves[moves.len() - 1]).unwrap();
        }
    }
}

#[test]
fn each_rule_decides_each_move_as_defined() {
    let (mut sealed, mut doomed_chords) = (0, 0);
    for_each_trial(150, |trial @ &Trial { cells, listed, .. }| {
        let by_luck = trial.play(Guesses::Luck, 0);
        let (is_unlucky, is_forced) = (by_luck.status() == Status::Lost, listed.is_forced(cells));
        sealed += usize::from(is_forced && listed.safe != 0);
        for (guesses, loses) in [
            (Guesses::Fair, is_unlucky && !is_forced),
            (Guesses::Strict, !is_forced && (is_unlucky || listed.is_guess(cells))),
        ] {
            let mut game = trial.play(guesses, 0);
            let context = format!("{guesses:?} on {} after {:?}", trial.rows, trial.moves);
            assert_eq!(game.status() == Status::Lost, loses, "{context}");
            assert_eq!(game.layout() == by_luck.layout(), loses == is_unlucky, "{context}");
            assert_eq!(game.forgiven(), usize::from(is_unlucky && !loses), "{context}");
            assert!(listed.layouts.contains(&mines_of(game.layout().unwrap())), "a number changed: {context}");
            game.input(Input::Undo).unwrap();
            assert_eq!((game.layout(), game.forgiven()), (by_luck.layout(), 0), "{context}");
        }
        let last = trial.moves.len() - 1;
        if let Some(judged) = Judge::new(Playback::new(by_luck.clone()).unwrap(), last..last + 1).next() {
            assert_eq!(judged.verdict == Verdict::ForcedGuess, is_forced);
            assert!((judged.risk.unwrap() - listed.risk(cells)).abs() < 1e-12);
        }
        if let Ok(review) = by_luck.review(&mut Budget::full()) {
            assert_eq!(review.forced, is_forced);
            assert!((review.risk.unwrap() - listed.risk(cells)).abs() < 1e-12);
            assert_eq!(review.of_move() == Verdict::Mistake, !listed.is_guess(cells));
            doomed_chords += usize::from(review.of_move() == Verdict::Mistake && review.verdict != Verdict::Mistake);
        }
    });
    assert!(sealed > 30 && doomed_chords > 30, "{sealed} sealed guesses, {doomed_chords} doomed chords");
}

#[test]
fn moved_mines_are_drawn_evenly() {
    const DRAWS_EACH: usize = 40;
    const CASES_OF_A_KIND: usize = 4;
    let mut tried: BTreeMap<_, usize> = BTreeMap::new();
    let mut last_board = String::new();
    for_each_trial(900, |trial @ &Trial { cells, listed, rows, .. }| {
        if !listed.is_guess(cells) || last_board == rows {
            return;
        }
        let is_forced = listed.is_forced(cells);
        let mut allowed = listed.layouts.clone();
        allowed.retain(|layout| (layout & cells == 0) == is_forced);
        if !(3..=60).contains(&allowed.len()) || allowed.contains(&trial.mines) {
            return;
        }
        let situation = match is_forced {
            true if listed.safe == 0 => "no cell is safe",
            true => "sealed",
            false if listed.only_the_total_decides() => "only the total proves a cell safe",
            false => "a number proves a cell safe",
        };
        let cases = tried.entry((situation, if cells.count_ones() > 1 { "chord" } else { "reveal" })).or_default();
        if *cases == CASES_OF_A_KIND {
            return;
        }
        (*cases, last_board) = (*cases + 1, rows.into());

        let mut counts = vec![0_usize; allowed.len()];
        for seed in 0..allowed.len() * DRAWS_EACH {
            let mines = mines_of(trial.play(Guesses::Strict, seed).layout().unwrap());
            counts[allowed.binary_search(&mines).expect("a layout that fits the numbers and the rule")] += 1;
        }
        let chi_square = counts.iter().map(|count| count.abs_diff(DRAWS_EACH).pow(2)).sum::<usize>() / DRAWS_EACH;
        let freedom = (allowed.len() - 1) as f64;
        let is_even = !counts.contains(&0) && (chi_square as f64) < freedom + 5.0 * (2.0 * freedom).sqrt();
        assert!(is_even, "{situation} on {rows} after {:?}: {counts:?}", trial.moves);
    });
    assert_eq!(tried.len(), 8, "each situation, by a reveal and by a chord: {tried:?}");
}

#[test]
fn a_chord_of_four_cells_in_five_risks_four_in_five() {
    let game = played("*../...", Guesses::Luck, 0, &[Move::reveal(1), Move::flag(2), Move::chord(1)]);
    let review = game.review(&mut Budget::full()).unwrap();
    assert!((review.probability.unwrap() - 0.2).abs() < 1e-12 && (review.risk.unwrap() - 0.8).abs() < 1e-12);
    assert!(review.forced);
}
