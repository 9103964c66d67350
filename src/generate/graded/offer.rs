//! What to offer in place of a request that found no board.

use super::{dealer, name};
use crate::budget::Budget;
use crate::error::Offer;
use crate::rules::{Cell, Logic, Setup};

/// Far less than a real request gets, so what passes a trial can be relied on.
const TRIAL_EFFORT: usize = 40_000_000;

/// The nearest request of the same size that deals from this first click, from a corner and from the centre.
pub fn nearest(setup: &Setup, logic: Logic, first: Cell, budget: &mut Budget) -> Option<Offer> {
    let centre = setup.grid.rows() / 2 * setup.grid.cols() + setup.grid.cols() / 2;
    let mut works = |logic, mines| {
        let setup = Setup { mines, ..setup.clone() };
        let deals = |first| !budget.is_spent() && dealer::find(&setup, logic, first, TRIAL_EFFORT, budget).is_some();
        [first, 0, centre].into_iter().all(deals)
    };
    let (logic, mut mines) = candidates(setup, logic).into_iter().find(|&(logic, mines)| works(logic, mines))?;
    // Halving brings the mine count back towards the one asked for.
    let mut failing = setup.mines;
    while mines.abs_diff(failing) > 1 {
        let middle = mines.midpoint(failing);
        *if works(logic, middle) { &mut mines } else { &mut failing } = middle;
    }
    Some(Offer { logic: name(logic), mines })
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

    let mut seen = vec![(logic, setup.mines)];
    for candidate in all {
        if !seen.contains(&candidate) {
            seen.push(candidate);
        }
    }
    seen.split_off(1)
}
