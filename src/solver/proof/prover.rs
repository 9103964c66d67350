//! Makes the deductions of one and two clues, and looks among them for the simplest proof.

use super::comparison::Comparison;
use super::naming::pattern_of_pair;
use super::plan::{Local, Plan, comparison_of};
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::clue::{Clue, Finding};
use crate::solver::failure::Result;
use crate::solver::position::Position;

/// How many proofs of one kind are trimmed and compared.
const PROOFS_COMPARED: usize = 12;
/// After so many rounds of single clues, a pair that ends the proof is simpler than more of them.
const ROUNDS_BEFORE_PAIRS: usize = 2;

/// One clue written twice, or two, and what they decide.
type Found = ([Clue; 2], Finding);

pub struct Prover<'a> {
    position: &'a Position,
    /// Which cells a proof may end at.
    wanted: &'a dyn Fn(Cell) -> bool,
    /// Whether it is to show a mine there, or a safe cell.
    is_mine: bool,
    /// The position with all that has been deduced.
    pub known: Position,
    /// Its clues that still touch unknown cells.
    pub clues: Vec<Clue>,
    /// Each deduction, with how many had been made before the round that found it.
    trail: Vec<(Found, usize)>,
    /// For each cell, the length of the trail once it was decided, or 0.
    decided_by: Vec<u16>,
}

impl<'a> Prover<'a> {
    pub fn new(position: &'a Position, wanted: &'a dyn Fn(Cell) -> bool, is_mine: bool) -> Self {
        let (known, decided_by) = (position.clone(), vec![0; position.cells.len()]);
        Self { position, wanted, is_mine, known, clues: Vec::new(), trail: Vec::new(), decided_by }
    }

    /// A proof from one- and two-clue steps. Without one, `known` holds all that they decide.
    pub fn by_local_steps(&mut self, budget: &mut Budget) -> Result<Option<Plan>> {
        let mut active: Vec<Cell> = self.position.grid.cells().collect();
        for round in 0.. {
            self.clues = self.known.clues(&active, budget)?;
            active = self.clues.iter().map(|clue| clue.at).collect();
            let mut found: Vec<Found> =
                self.clues.iter().filter_map(|&clue| Some(([clue; 2], clue.alone()?))).collect();
            let mut plan = self.best_plan(&found, budget)?;
            if found.is_empty() {
                found = self.pairs(&|_| true, budget)?;
                plan = self.best_plan(&found, budget)?;
            } else if plan.is_none() && round >= ROUNDS_BEFORE_PAIRS {
                plan = self.best_plan(&self.pairs(self.wanted, budget)?, budget)?;
            }
            if plan.is_some() || found.is_empty() {
                return Ok(plan);
            }
            // Steps of one rule side by side are read at one glance.
            let (first, last): (Vec<Found>, Vec<Found>) =
                found.iter().partition(|(_, finding)| finding.mines.is_empty() == (round % 2 == 1));
            self.learn_round(&[first, last].concat());
        }
        Ok(None)
    }

    /// The shortest proof that ends in one of these.
    fn best_plan(&self, found: &[Found], budget: &mut Budget) -> Result<Option<Plan>> {
        let target_of = |finding: &Finding| {
            (if self.is_mine { finding.mines } else { finding.safe }).each().find(|&cell| (self.wanted)(cell))
        };
        let mut ends = Vec::new();
        for (index, ([first, second], finding)) in found.iter().enumerate() {
            let rank = || if first.at == second.at { 0 } else { pattern_of_pair(&self.known, first, second).rank() };
            ends.extend(target_of(finding).map(|target| (rank(), index, target)));
        }
        ends.sort_unstable();
        let mut best: Option<Plan> = None;
        for (_, index, target) in ends.into_iter().take(PROOFS_COMPARED) {
            let local = found[index].0.map(|clue| clue.at);
            let mut plan = Plan { target, locals: self.support(&local) };
            plan.locals.push(local);
            plan.trim(self.position, budget)?;
            if best.as_ref().is_none_or(|best| plan.length() < best.length()) {
                best = Some(plan);
            }
        }
        Ok(best)
    }

    /// What each clue that touches one of these cells decides with another.
    fn pairs(&self, cells: &dyn Fn(Cell) -> bool, budget: &mut Budget) -> Result<Vec<Found>> {
        let mut found = Vec::new();
        for clue in self.clues.iter().filter(|clue| clue.cells.each().any(cells)) {
            budget.spend(1000)?;
            for near in self.position.grid.around(clue.at, 2) {
                let Some(other) = self.known.clue(near)? else { continue };
                // What a clue decides alone is no work for two, and nor is anything then for two that share no cell.
                if clue.alone().is_none() && other.alone().is_none() {
                    let (limiter, needier) = if self.is_mine { (other, *clue) } else { (*clue, other) };
                    found.extend(limiter.with(&needier).map(|finding| ([limiter, needier], finding)));
                }
            }
        }
        Ok(found)
    }

    fn learn_round(&mut self, found: &[Found]) {
        let earlier = self.trail.len();
        for &(clues, finding) in found {
            // A pair that this round has touched waits for the next, so that an argument can go through it as it was found.
            let is_touched = |clue: &Clue| clue.cells.each().any(|cell| !self.known.is_unknown(cell));
            if clues[0].at != clues[1].at && clues.iter().any(is_touched) {
                continue;
            }
            let mut is_new = false;
            for cell in finding.safe.each().chain(finding.mines.each()) {
                if self.known.is_unknown(cell) {
                    is_new = true;
                    self.decided_by[cell] = self.trail.len() as u16 + 1;
                }
            }
            if is_new {
                self.trail.push(((clues, finding), earlier));
                self.known.learn(&finding);
            }
        }
    }

    /// Every deduction so far, in order.
    pub fn comparisons(&self) -> impl Iterator<Item = Comparison> {
        self.trail.iter().map(|((clues, finding), _)| comparison_of(clues.map(|clue| clue.at), finding))
    }

    /// These clues, and those of the deductions that they rest on. The total rests on all.
    pub fn with_support(&self, clues: &[Cell], uses_total: bool) -> Vec<Cell> {
        let all = || self.trail.iter().map(|((clues, _), _)| clues.map(|clue| clue.at)).collect();
        let locals: Vec<Local> = if uses_total { all() } else { self.support(clues) };
        let mut clues = [clues, locals.as_flattened()].concat();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// The deductions that these clues rest on, in order.
    fn support(&self, clues: &[Cell]) -> Vec<Local> {
        let mut needed = vec![false; self.trail.len()];
        let require = |needed: &mut [bool], clues: &[Cell]| {
            for &clue in clues {
                for near in self.position.grid.neighbours(clue) {
                    if let Some(flag) = needed.get_mut(usize::from(self.decided_by[near]).wrapping_sub(1)) {
                        *flag = true;
                    }
                }
            }
        };
        require(&mut needed, clues);
        let mut locals = Vec::new();
        for (index, ((clues, _), earlier)) in self.trail.iter().enumerate().rev() {
            if needed[index] {
                let local = clues.map(|clue| clue.at);
                require(&mut needed[..*earlier], &local);
                locals.push(local);
            }
        }
        locals.reverse();
        locals
    }
}
