//! Budgets, and requests at the edge of what is possible.

use minesweeper::{Budget, Error, FirstClick, Move, Status, generate};

use crate::support::{RULES, centre, dealt, unplayed};

#[test]
fn an_unspent_budget_gives_the_same_board_as_the_full_one() {
    for size in [(16, 30, 99), (16, 30, 170)] {
        let (mut unspent, mut spent) = (0, 0);
        // One budget serves deal after deal, so it runs out at all stages of the work.
        let mut budget = Budget::frame();
        for seed in 0..100 {
            match generate::deal(unplayed(size, FirstClick::Opening, seed).setup(), 0, &mut budget) {
                Err(error) => {
                    assert_eq!(error.code(), "no_board");
                    assert!(budget.is_spent());
                    spent += 1;
                    budget = Budget::frame();
                }
                Ok(deal) => {
                    assert_eq!(Some(&deal.layout), dealt(size, FirstClick::Opening, 0, seed).unwrap().layout());
                    unspent += 1;
                }
            }
        }
        assert!(spent > 0 && unspent > 0, "{size:?}: {spent} spent, {unspent} unspent");
    }
}

#[test]
fn an_impossible_request_leaves_the_game_ready() {
    // With two rows, a column's cells look alike, so an odd mine is a coin flip.
    let mut game = unplayed((2, 20, 7), FirstClick::Opening, 0);
    assert_eq!(game.play(Move::reveal(0)).unwrap_err(), Error::NoBoard { rows: 2, cols: 20, mines: 7 });
    assert_eq!(game.status(), Status::Ready);
    assert_eq!(game.generator(), None);
}

#[test]
fn the_first_click_wins_where_nothing_else_is_possible() {
    for size in [(1, 1, 0), (255, 255, 0), (255, 255, 255 * 255 - 1), (1, 255, 50)] {
        for rule in RULES {
            assert_eq!(dealt(size, rule, centre(size), 0).unwrap().status(), Status::Won, "{size:?} {rule:?}");
        }
    }
}

#[test]
fn the_largest_board_is_dealt_at_any_density() {
    for mines in [2, 13_000, 40_000, 65_000] {
        let size = (255, 255, mines);
        assert_eq!(dealt(size, FirstClick::Opening, centre(size), 0).unwrap().status(), Status::Playing);
    }
}
