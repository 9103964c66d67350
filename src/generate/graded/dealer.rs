//! Finds one board of one grade: by even draws if it can, and else by a walk.

use super::super::field::PaddedCell;
use super::super::no_guess::Search;
use super::super::{Deal, Generator};
use super::judge::{Distance, Judge};
use super::walk::Walk;
use crate::budget::{Budget, Spent};
use crate::rules::{Cell, FirstClick, Logic, Setup};

/// With this many draws for each layout, a given one is missed once in 70 billion times.
const DRAWS_PER_LAYOUT: usize = 25;

/// Takes at most `effort` steps.
pub fn find(setup: &Setup, logic: Logic, first: Cell, effort: usize, budget: &mut Budget) -> Option<Deal> {
    let mut search = Search::new(&with_needed_opening(setup, first), first);
    search.field.tries_pairs = logic != Logic::Easy;
    let mut dealer = Dealer { judge: Judge::new(&search, logic, first), search, logic, closest: None };
    let generator = budget.within(effort, |budget| dealer.run(effort, budget)).ok()??;
    let Search { field, allowed, mines, first, .. } = &mut dealer.search;
    field.start(&allowed[..*mines], *first);
    dealer.search.to_deal(generator).ok()
}

/// A first number other than zero proves a cell safe only by holding every mine. Where it cannot, each board that
/// needs no guess has an opening, and to draw only those leaves out none.
fn with_needed_opening(setup: &Setup, first: Cell) -> Setup {
    let needs_opening = setup.mines > setup.grid.neighbours(first).count();
    Setup { first_click: if needs_opening { FirstClick::Opening } else { setup.first_click }, ..setup.clone() }
}

struct Dealer {
    search: Search,
    judge: Judge,
    logic: Logic,
    /// The draw that came closest, with its order of the allowed spots.
    closest: Option<(Distance, Vec<PaddedCell>)>,
}

impl Dealer {
    fn run(&mut self, effort: usize, budget: &mut Budget) -> Result<Option<Generator>, Spent> {
        let area = self.search.field.grid.area();
        // Most draws are dropped early, so these are the steps of an average one.
        let draws_within = |steps: usize| steps / (500 + area * if self.logic == Logic::Easy { 7 } else { 25 });
        let draws_for_all = self.other_layouts().saturating_mul(DRAWS_PER_LAYOUT).saturating_add(1);
        let sees_all = draws_for_all <= draws_within(effort / 2).max(1);
        let draws = if sees_all { draws_for_all } else { draws_within(self.drawing_effort(effort)) };
        if self.find_by_drawing(draws, budget)? {
            return Ok(Some(Generator::Uniform));
        }
        if sees_all {
            let is_only_kind = self.take_closest() == Some(Distance::WON_AT_ONCE);
            return Ok(is_only_kind.then_some(Generator::Uniform));
        }
        let Some(start) = self.find_start((effort - self.drawing_effort(effort)) / 2, budget)? else { return Ok(None) };
        if start != Distance::WON_AT_ONCE {
            let mut walk = Walk { search: &mut self.search, judge: &mut self.judge, distance: start };
            walk.reach_the_grade(budget)?;
            walk.mix(effort / 30, budget)?;
        }
        Ok(Some(Generator::Searched))
    }

    /// How many layouts there are besides one, or a great many.
    fn other_layouts(&self) -> usize {
        let (spots, mines) = (self.search.allowed.len(), self.search.mines);
        let choose =
            |ways: u32, taken: usize| u32::try_from(u64::from(ways) * (spots - taken) as u64 / (taken as u64 + 1)).ok();
        (0..mines.min(spots - mines)).try_fold(1, choose).unwrap_or(u32::MAX) as usize - 1
    }

    /// How much of the effort is worth spending on draws. It is fixed beforehand, so giving up favours no board.
    fn drawing_effort(&self, effort: usize) -> usize {
        let (area, mines) = (self.search.field.grid.area(), self.search.mines);
        let is_usual = area <= 600 && mines * 9 <= area * 2;
        match self.logic {
            // Small, sparse boards are hardly ever evil: a few in a million at 9 x 9 with 10 mines.
            Logic::Evil if area < 200 && mines * 7 < area => effort / 200,
            Logic::Evil if is_usual => effort / 3,
            _ if is_usual => effort / 5 * 3,
            _ => effort / 20,
        }
    }

    fn find_by_drawing(&mut self, draws: usize, budget: &mut Budget) -> Result<bool, Spent> {
        for _ in 0..draws {
            self.search.draw(budget)?;
            let Some(distance) = self.judge.distance(&self.search, budget)? else { continue };
            if distance == Distance::NONE {
                return Ok(true);
            }
            if self.closest.as_ref().is_none_or(|(closest, _)| distance < *closest) {
                self.closest = Some((distance, self.search.allowed.clone()));
            }
        }
        Ok(false)
    }

    fn take_closest(&mut self) -> Option<Distance> {
        let (distance, allowed) = self.closest.take()?;
        self.search.allowed = allowed;
        Some(distance)
    }

    /// A board that needs no guess, to walk from.
    fn find_start(&mut self, effort: usize, budget: &mut Budget) -> Result<Option<Distance>, Spent> {
        if self.closest.as_ref().is_some_and(|(closest, _)| *closest != Distance::WON_AT_ONCE) {
            return Ok(self.take_closest());
        }
        let is_repaired = budget.within(effort, |budget| self.search.find_by_repair(budget)) == Ok(true);
        budget.spend(0)?;
        if is_repaired || self.search.take_last_resort() {
            return self.judge.distance(&self.search, budget);
        }
        Ok(self.take_closest())
    }
}

impl Search {
    /// Makes a board that the first click won the current one, if any was seen.
    fn take_last_resort(&mut self) -> bool {
        let Some((mines, _)) = self.last_resort.take() else { return false };
        self.field.start(&mines, self.first);
        self.gather_mines();
        true
    }
}
