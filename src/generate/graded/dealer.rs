//! Finds one board of one grade.

use super::super::coin_flips::CoinFlips;
use super::super::no_guess::Search;
use super::super::{Deal, Generator};
use super::grader::{Grade, play_rounds};
use crate::budget::{Budget, Spent};
use crate::rules::{Cell, Logic, Setup};

pub fn find(setup: &Setup, logic: Logic, first: Cell, effort: usize, budget: &mut Budget) -> Option<Deal> {
    let search = Search::new(setup, first);
    let mut dealer = Dealer { coin_flips: CoinFlips::new(&search.field, search.first), search, logic };
    let generator = budget.within(effort, |budget| dealer.run(budget)).ok()?;
    dealer.search.to_deal(generator).ok()
}

struct Dealer {
    search: Search,
    coin_flips: CoinFlips,
    logic: Logic,
}

impl Dealer {
    fn run(&mut self, budget: &mut Budget) -> Result<Generator, Spent> {
        for _ in 0..5000 {
            self.search.draw(budget)?;
            if self.grade(budget)?.is_some_and(|grade| grade.logic == self.logic) {
                return Ok(Generator::Uniform);
            }
        }
        let mut best = None;
        loop {
            let Search { rng, allowed, mines, .. } = &mut self.search;
            if *mines == 0 || *mines == allowed.len() {
                return Err(Spent);
            }
            let (from, to) = (rng.below(*mines), *mines + rng.below(allowed.len() - *mines));
            allowed.swap(from, to);
            let grade = self.grade(budget)?;
            let score = grade.map(|grade| (grade.deep_stalls, grade.pair_stalls));
            if grade.is_some_and(|grade| grade.logic == self.logic) {
                return Ok(Generator::Searched);
            } else if score >= best {
                best = score;
            } else {
                self.search.allowed.swap(from, to);
            }
        }
    }

    fn grade(&mut self, budget: &mut Budget) -> Result<Option<Grade>, Spent> {
        let Search { field, allowed, mines, first, .. } = &mut self.search;
        budget.spend(field.span() + 20 * *mines)?;
        if self.coin_flips.found_among(&allowed[..*mines]) || field.start(&allowed[..*mines], *first) {
            return Ok(None);
        }
        let grade = play_rounds(field, *mines, self.logic, budget).unwrap_or_default();
        budget.spend(0).map(|()| grade)
    }
}
