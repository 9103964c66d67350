//! Boards dealt by grade.

use minesweeper::generate::{self, Nearest, Offer};
use minesweeper::{Budget, Cell, Error, FirstClick, Game, Generator, Grid, Layout, Logic, Options};

use crate::brute_force::{Cells, fair_layouts, mines_of};
use crate::grader::stalls;
use crate::slow_grader::slow_grade;
use crate::support::{DEALS_EACH, RULES, Size, assert_even, assert_logic_wins, centre, graded, options};

const USUAL_SIZES: [Size; 4] = [(9, 9, 10), (16, 16, 40), (16, 30, 99), (20, 30, 130)];
const SLOWLY_GRADED_SEEDS: usize = 1000;

/// Deals a board, checks it against the request and the slow grader, and plays it to a win.
fn check_deal(size: Size, logic: Logic, rule: FirstClick, first: Cell, seed: usize) -> Generator {
    let request = format!("{size:?} {logic:?} {rule:?} from {first}, seed {seed}");
    let game = graded(size, logic, rule, first, seed).expect(&request);
    let (layout, generator) = (game.layout().unwrap(), game.generator().unwrap());
    let grade = stalls(layout, first).expect(&request);
    assert_eq!((layout.mines(), grade.0), (size.2, logic), "{request}");
    assert!(seed >= SLOWLY_GRADED_SEEDS || slow_grade(layout, first) == Some(grade), "{request}");
    assert!(rule != FirstClick::Opening || layout.number(first) == 0, "{request}");
    assert_logic_wins(game);
    generator
}

/// Takes the usual sizes in turn, under every rule, from first clicks that start at a corner and visit every cell.
fn play_each_grade(boards: usize) {
    for logic in Logic::ALL {
        let mut drawn = [0; USUAL_SIZES.len()];
        for seed in 0..boards {
            let (turn, index) = (seed / USUAL_SIZES.len(), seed % USUAL_SIZES.len());
            let size = USUAL_SIZES[index];
            let first = turn * 37 % (size.0 * size.1);
            let rule = RULES[(turn + turn / (size.0 * size.1)) % 3];
            drawn[index] += usize::from(check_deal(size, logic, rule, first, seed) == Generator::Uniform);
        }
        println!("{logic:?}: {boards} won, and of each size {drawn:?} drawn evenly");
        assert!(drawn[1..].iter().all(|&count| count > boards / 8), "{logic:?} is seldom drawn: {drawn:?}");
    }
}

#[test]
fn the_usual_sizes_have_their_grade_and_need_no_guess() {
    play_each_grade(24);
}

#[test]
#[ignore = "takes minutes: cargo test --release --test generate -- --ignored --nocapture"]
fn ten_thousand_boards_of_each_grade_are_won() {
    play_each_grade(10_000);
}

#[test]
fn a_beginner_board_is_evil_from_any_first_click() {
    // Every cell mirrors one of these.
    for first in (0..5).flat_map(|row| (row..5).map(move |col| row * 9 + col)) {
        check_deal((9, 9, 10), Logic::Evil, RULES[first % 3], first, first);
    }
}

#[test]
fn dense_boards_are_searched_and_say_so() {
    for logic in Logic::ALL {
        assert_eq!(check_deal((16, 30, 170), logic, FirstClick::Opening, 0, 0), Generator::Searched);
    }
}

fn layout_of(mines: Cells, grid: Grid) -> Layout {
    let symbol = |cell: Cell| if mines >> cell & 1 == 1 { '*' } else { '.' };
    let row = |row: usize| (0..grid.cols()).map(|col| symbol(row * grid.cols() + col)).collect();
    Layout::parse(&(0..grid.rows()).map(row).collect::<Vec<String>>()).unwrap()
}

/// Every layout of a grade that may be dealt, in order.
fn layouts_of_grade(size: Size, logic: Logic, rule: FirstClick, first: Cell) -> Vec<Cells> {
    let grid = Grid::new(size.0, size.1).unwrap();
    let mut layouts = fair_layouts(size, rule, first);
    layouts.retain(|&mines| slow_grade(&layout_of(mines, grid), first).unwrap().0 == logic);
    layouts
}

#[test]
fn every_layout_of_a_grade_is_dealt_equally_often() {
    for (size, logic, rule, first) in [
        ((4, 4, 3), Logic::Easy, FirstClick::Opening, 0),
        ((4, 4, 4), Logic::Easy, FirstClick::Safe, 0),
        ((4, 4, 4), Logic::Medium, FirstClick::Any, 1),
        ((3, 5, 3), Logic::Hard, FirstClick::Safe, 1),
        ((4, 4, 4), Logic::Hard, FirstClick::Opening, 0),
        ((4, 4, 6), Logic::Evil, FirstClick::Safe, 0),
    ] {
        let layouts = layouts_of_grade(size, logic, rule, first);
        assert!(layouts.len() > 1, "{size:?} {logic:?} has nothing to compare");
        let mut counts = vec![0; layouts.len()];
        for seed in 0..layouts.len() * DEALS_EACH {
            let game = graded(size, logic, rule, first, seed).unwrap();
            assert_eq!(game.generator(), Some(Generator::Uniform));
            counts[layouts.binary_search(&mines_of(&game)).expect("a layout of the grade")] += 1;
        }
        assert_even(&counts, size);
    }
}

#[test]
fn a_tiny_board_is_dealt_exactly_when_one_exists_and_its_offer_deals() {
    let mut without_offer = Vec::new();
    for (rows, cols) in [(1, 1), (1, 6), (2, 2), (2, 4), (3, 3)] {
        for (mines, logic) in (0..rows * cols).flat_map(|mines| Logic::ALL.map(|logic| (mines, logic))) {
            let (size, rule, first) = ((rows, cols, mines), RULES[mines % 3], mines % 2);
            let layouts = layouts_of_grade(size, logic, rule, first);
            match graded(size, logic, rule, first, 0) {
                // Where every other board is harder, a first click that wins is the only easy one.
                Ok(game) if layouts.is_empty() => assert!(logic == Logic::Easy && game.status().is_over()),
                Ok(game) => assert!(layouts.contains(&mines_of(&game)), "{size:?} {logic:?}"),
                Err(error) => {
                    assert_eq!(layouts, [], "{size:?} {logic:?}");
                    if matches!(error, Error::NoGradedBoard { nearest: Nearest(None), .. }) {
                        without_offer.push(size);
                    } else {
                        let (logic, offered) = offer_in(&error);
                        assert!(offered > 0 || mines == 0, "{size:?} {logic:?}");
                        graded((rows, cols, offered), logic, rule, first, 1).unwrap();
                    }
                }
            }
        }
    }
    // For these, the trials found only a board without mines.
    let expected = [(2, 2, 1), (2, 2, 2), (2, 4, 1), (2, 4, 3), (2, 4, 6)].into_iter().chain((1..8).map(|n| (3, 3, n)));
    without_offer.dedup();
    assert_eq!(without_offer, expected.collect::<Vec<_>>());
}

fn offer_in(error: &Error) -> (Logic, usize) {
    let Error::NoGradedBoard { nearest: Nearest(Some(Offer { logic, mines })), .. } = *error else { panic!("{error}") };
    (Logic::ALL.into_iter().find(|other| format!("{other:?}").to_lowercase() == logic).unwrap(), mines)
}

#[test]
fn an_empty_board_is_offered_a_few_mines() {
    let size = (9, 9, 0);
    let (logic, mines) = offer_in(&graded(size, Logic::Medium, FirstClick::Opening, centre(size), 0).unwrap_err());
    assert!(logic == Logic::Medium && mines < 5, "{logic:?} with {mines}");
    check_deal((9, 9, mines), logic, FirstClick::Opening, 7, 1);
}

#[test]
fn an_unspent_budget_gives_the_same_board_as_the_full_one() {
    for (size, logic) in [((16, 30, 99), Logic::Easy), ((16, 30, 99), Logic::Hard), ((2, 3, 2), Logic::Evil)] {
        let (mut budget, mut spent) = (Budget::frame(), 0);
        for seed in 0..40 {
            let game = Game::new(&Options { logic: Some(logic), ..options(size, FirstClick::Safe, seed) }).unwrap();
            let quick = generate::deal(game.setup(), 0, &mut budget);
            if budget.is_spent() {
                assert_eq!(quick.unwrap_err().code(), "no_board");
                (budget, spent) = (Budget::frame(), spent + 1);
            } else {
                assert_eq!(quick, generate::deal(game.setup(), 0, &mut Budget::full()));
            }
        }
        assert!((1..40).contains(&spent), "{size:?} {logic:?}: {spent} spent");
    }
}
