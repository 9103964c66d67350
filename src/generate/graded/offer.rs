//! What to offer in place of a request that found no board.

use super::{dealer, name};
use crate::budget::Budget;
use crate::error::Offer;
use crate::rules::{Cell, Logic, Setup};

/// Far less than a real request gets, so what passes a trial can be relied on.
const TRIAL_EFFORT: usize = 40_000_000;
/// Easy and medium boards come from a repair, which a very large board needs this much for.
const REPAIR_STEPS_PER_CELL: usize = 2000;

/// The nearest request of the same size that deals from this first click and from others.
pub fn nearest(setup: &Setup, logic: Logic, first: Cell, budget: &mut Budget) -> Option<Offer> {
    let (rows, cols, area) = (setup.grid.rows(), setup.grid.cols(), setup.grid.area());
    let clicks = [first, 0, rows / 2 * cols + cols / 2, cols / 2, rows / 4 * cols + cols / 4];
    // On a large board the first click matters little, and each trial is dear.
    let clicks = if area > 1000 { &clicks[..2] } else { &clicks };
    let mut works = |logic, mines| {
        let setup = Setup { mines, ..setup.clone() };
        let effort = TRIAL_EFFORT.max(if logic <= Logic::Medium { REPAIR_STEPS_PER_CELL * area } else { 0 });
        clicks.iter().all(|&first| !budget.is_spent() && dealer::find(&setup, logic, first, effort, budget).is_some())
    };
    let (logic, mut mines) = candidates(setup, logic).into_iter().find(|&(logic, mines)| works(logic, mines))?;
    // Halving brings the mine count back towards the one asked for.
    let mut failing = setup.mines;
    while mines.abs_diff(failing) > 1 {
        let middle = mines.midpoint(failing);
        *if works(logic, middle) { &mut mines } else { &mut failing } = middle;
    }
    // A board without mines is no game, unless one was asked for.
    (mines > 0 || setup.mines == 0).then_some(Offer { logic: name(logic), mines })
}

/// Nearest first: ever more grades away, in turn with ever more mines away, and then both at once.
fn candidates(setup: &Setup, logic: Logic) -> Vec<(Logic, usize)> {
    // Each grade is most common at about this density.
    let usual = |logic| setup.grid.area() / if logic == Logic::Easy { 10 } else { 6 };
    let mut all = Vec::new();
    for (grades_away, quarters) in [(1, 1), (2, 2), (3, 4)] {
        all.push((logic, (setup.mines * (4 - quarters) + usual(logic) * quarters) / 4));
        let others = Logic::ALL.into_iter().filter(|&other| (other as usize).abs_diff(logic as usize) == grades_away);
        all.extend(others.map(|other| (other, setup.mines)));
    }
    all.extend(Logic::ALL.into_iter().rev().filter(|&other| other < logic).map(|other| (other, usual(other))));
    all.push((Logic::Easy, 0));

    let mut seen = vec![(logic, setup.mines)];
    for candidate in all {
        if !seen.contains(&candidate) {
            seen.push(candidate);
        }
    }
    seen.split_off(1)
}
