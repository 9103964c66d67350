use std::collections::{BTreeMap, HashMap};

use minesweeper::solver::{Hint, Position, certain, hint, probabilities, trial};
use minesweeper::{Budget, FirstClick, Game, Grid, Move, Options, Status};

use crate::reference::{Case, scattered, small_cases};

fn ask(position: &Position) -> Hint {
    hint(position, &mut Budget::full()).unwrap().unwrap()
}

/// The best play, by trying every cell in every position.
struct Perfect {
    grid: Grid,
    memo: HashMap<Vec<u64>, usize>,
}

impl Perfect {
    fn answers(&self, layouts: &[u64], cell: usize) -> Vec<Vec<u64>> {
        let mut by_number: BTreeMap<usize, Vec<u64>> = BTreeMap::new();
        for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
            let number = self.grid.neighbours(cell).filter(|near| layout >> near & 1 == 1).count();
            by_number.entry(number).or_default().push(layout);
        }
        by_number.into_values().collect()
    }

    fn wins_after(&mut self, layouts: &[u64], cell: usize) -> usize {
        let narrower = self.answers(layouts, cell).into_iter().filter(|left| left.len() < layouts.len());
        narrower.map(|left| self.wins(left)).sum()
    }

    fn wins(&mut self, layouts: Vec<u64>) -> usize {
        if let Some(&wins) = self.memo.get(&layouts) {
            return wins;
        }
        let wins = self.grid.cells().map(|cell| self.wins_after(&layouts, cell)).fold(1, usize::max);
        self.memo.insert(layouts, wins);
        wins
    }
}

#[test]
fn a_guess_in_a_small_ending_wins_as_often_as_any_and_says_how_often() {
    let mut guesses = 0;
    for case in small_cases(4000).filter(|case| case.covered().len() <= 11) {
        let layouts = case.layouts();
        let Some(guess) = (layouts.len() > 1).then(|| ask(&case.position())) else { continue };
        if guess.proof.is_some() {
            assert_eq!(guess.win_chance, None);
            continue;
        }
        let mut perfect = Perfect { grid: case.grid(), memo: HashMap::new() };
        let best = perfect.wins(layouts.clone());
        assert_eq!(perfect.wins_after(&layouts, guess.cell), best, "{case:?}");
        assert_eq!(guess.win_chance, Some(best as f64 / layouts.len() as f64), "{case:?}");
        guesses += 1;
    }
    assert!(guesses > 100, "{guesses}");
}

/// These rows in the top left corner of an expert board that is otherwise covered.
fn in_corner(rows: &[&str]) -> Position {
    let row = |index: usize| format!("{:#<30}", rows.get(index).unwrap_or(&""));
    Position::parse(&Vec::from_iter((0..16).map(row)), 99).unwrap()
}

#[test]
fn a_corner_is_preferred_to_an_equally_safe_cell() {
    assert_eq!(ask(&in_corner(&[])).cell, 0);
    let second = ask(&in_corner(&["1"]));
    assert_eq!((second.cell, second.win_chance), (15 * 30, None), "the nearest other corner");
}

/// The row, column and risk in percent of the guess, on a board with too many layouts to search whole.
fn guess_on(rows: &[&str], mines: usize) -> ((usize, usize), f64) {
    let position = Position::parse(rows, mines).unwrap();
    let guess = ask(&position);
    assert_eq!(guess.win_chance, None);
    (position.grid().row_col(guess.cell), (100.0 * guess.probability).round())
}

#[test]
fn a_sealed_region_is_played_first_and_perfectly() {
    // Mines wall in the first three cells, which hold one more. Either end tells where, and the middle does not.
    let rows = [&["####2", "#3##2", "12221", "23332"][..], &["#####"; 11]].concat();
    let (cell, risk) = guess_on(&rows, 15);
    assert!([(0, 0), (0, 2)].contains(&cell) && risk == 33.0, "{cell:?} at {risk}%, where the rest are at 10%");
}

#[test]
fn a_chain_that_no_number_can_settle_is_not_put_off() {
    // Six cells of column 5 alternate, and each cell beside them touches one of either kind.
    let rows = "11001##### #2112##### 12#12##### 12234##### #11####### 11124##### 00113##### 001#2#####";
    let ((_, col), risk) = guess_on(&Vec::from_iter(rows.split(' ')), 20);
    assert_eq!((col, risk), (5, 50.0));
}

#[test]
fn a_safer_cell_that_the_best_guess_would_prove_safe_goes_first() {
    // Looking ahead picks row 3, column 0, at 6%.
    let rows = [&["1#11######", "2#21#3####", "2#2112####"][..], &["##########"; 5]].concat();
    assert_eq!(guess_on(&rows, 20), ((3, 2), 2.0));
}

#[test]
fn the_search_gives_way_to_the_safest_cell_on_a_huge_board() {
    let mut rows = vec!["#".repeat(255); 255];
    rows[100].replace_range(100..101, "1");
    let position = Case { rows, mines: 30_000 }.position();
    assert_eq!(ask(&position).probability, 0.125);
}

/// Each stall of some expert games, played by hints with every guess forgiven.
fn stalls(games: usize) -> Vec<(Position, Hint)> {
    let mut stalls = Vec::new();
    for seed in 0..games {
        let game = Game::new(&classic(16, 30, 99, seed)).unwrap();
        let mut guess = |position: &Position| {
            let guess = hint(position, &mut Budget::full())?;
            stalls.extend(guess.clone().map(|guess| (position.clone(), guess)));
            Ok(guess)
        };
        trial(game.setup(), 0, &mut guess).unwrap();
    }
    stalls
}

#[test]
fn a_guess_names_its_cell_s_true_risk_and_a_coin_flip_is_not_put_off() {
    let mut flips_taken_early = 0;
    for (position, guess) in stalls(30) {
        let odds = probabilities(&position, &mut Budget::full()).unwrap();
        assert!((guess.probability - odds[guess.cell]).abs() < 1e-12 && 0.0 < guess.probability);
        assert!(guess.win_chance.is_none_or(|chance| chance <= 1.0 - guess.probability + 1e-12));
        // Two cells at even odds, and every cell that touches only one of them is a mine.
        let grid = position.grid();
        let is_even = |cell: usize| (odds[cell] - 0.5).abs() < 1e-9;
        let is_hidden =
            |one, other| grid.neighbours(one).all(|near| odds[near] == 1.0 || grid.distance(near, other) < 2);
        let is_flip =
            |one| grid.neighbours(one).any(|other| is_even(other) && is_hidden(one, other) && is_hidden(other, one));
        if guess.win_chance.is_none() && grid.cells().any(|cell| is_even(cell) && is_flip(cell)) {
            assert!(guess.probability > 0.3, "{position:?}");
            flips_taken_early += 1;
        }
    }
    assert!(flips_taken_early > 3, "{flips_taken_early}");
}

#[test]
fn scattered_numbers_always_get_a_guess_that_could_be_safe() {
    for seed in 0..40 {
        let guess = ask(&scattered(seed, 12, 12, 50, 6).position());
        assert!(guess.probability < 1.0, "seed {seed}");
    }
}

fn classic(rows: usize, cols: usize, mines: usize, seed: usize) -> Options {
    let (rows, cols, mines, seed) = (Some(rows), Some(cols), Some(mines), Some(seed.to_string()));
    Options { rows, cols, mines, seed, first_click: FirstClick::Safe, ..Options::default() }
}

#[test]
fn forgiven_games_estimate_the_share_that_real_ones_win() {
    const GAMES: usize = 6000;
    // A poor guesser meets many mines, and the estimate then depends on their being laid again evenly.
    let mut riskiest = |position: &Position| {
        let odds = probabilities(position, &mut Budget::full())?;
        let uncertain = (0..odds.len()).filter(|&cell| 0.0 < odds[cell] && odds[cell] < 1.0);
        let cell = uncertain.max_by(|&one, &other| odds[one].total_cmp(&odds[other]));
        Ok(cell.map(|cell| Hint { cell, probability: odds[cell], win_chance: None, proof: None }))
    };
    let (mut estimated, mut won) = (0.0, 0);
    for seed in 0..GAMES {
        let mut game = Game::new(&classic(5, 5, 5, seed)).unwrap();
        estimated += trial(game.setup(), 0, &mut riskiest).unwrap();
        game.play(Move::reveal(0)).unwrap();
        while !game.status().is_over() {
            let position = Position::of(game.view());
            let safe = certain(&position, &mut Budget::full()).unwrap().into_iter().find(|&(_, is_mine)| !is_mine);
            let cell = safe.map_or_else(|| riskiest(&position).unwrap().unwrap().cell, |(cell, _)| cell);
            game.play(Move::reveal(cell)).unwrap();
        }
        won += usize::from(game.status() == Status::Won);
    }
    let (estimated, won) = (estimated / GAMES as f64, won as f64 / GAMES as f64);
    assert!((0.2..0.8).contains(&won) && (estimated - won).abs() < 0.02, "{estimated} against {won}");
}
