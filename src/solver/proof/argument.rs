//! Finds the shortest argument for a cell that takes more than two numbers at a time.

use super::comparison::{Bound, Comparison, Inference, InferenceKind};
use super::naming::name_patterns;
use super::outline::{Act, Outline};
use super::prover::Prover;
use super::reasoner::{Reasoner, Round};
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::clue::Clue;
use crate::solver::count::count;
use crate::solver::failure::{Result, unless_too_hard};
use crate::solver::position::Position;
use crate::solver::shrink::shrink;

/// How many cells are tried with cases.
const CASE_TARGETS: usize = 3;
/// How many of the nearest numbers a supposition is followed through, unless it counts.
const NEAREST_CLUES: usize = 40;
/// The most steps spent on one way of arguing.
const SEARCH_LIMIT: usize = 100_000_000;

/// A cell that a count has shown to be certain.
#[derive(Debug, Clone)]
pub struct Target {
    pub cell: Cell,
    /// Numbers that are enough for it, the nearest first.
    pub clues: Vec<Cell>,
    pub uses_total: bool,
}

/// What all arguments of one search start from.
pub struct Arguer<'a> {
    pub position: &'a Position,
    /// It has made every deduction of one and two numbers.
    pub prover: &'a Prover<'a>,
    /// What the targets are.
    pub is_mine: bool,
}

type Found = Option<(Cell, Vec<Inference>)>;

impl Arguer<'_> {
    /// One of the targets and its argument. Cases are split only if nothing simpler works for any.
    pub fn argue(&self, targets: &[Target], budget: &mut Budget) -> Result<Found> {
        for (splits, uses_total) in [(false, false), (false, true), (true, false), (true, true)] {
            let alike: Vec<&Target> = targets.iter().filter(|target| target.uses_total == uses_total).collect();
            if alike.is_empty() {
                continue;
            }
            let mut best = None;
            let search = |budget: &mut Budget| match splits {
                false => self.without_cases(&alike, &mut best, budget),
                true => self.with_cases(&alike, &mut best, budget),
            };
            unless_too_hard(budget.within(SEARCH_LIMIT, search), budget)?;
            if let Some((_, inferences)) = &mut best {
                name_patterns(self.position, inferences);
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn without_cases(&self, targets: &[&Target], best: &mut Found, budget: &mut Budget) -> Result<()> {
        for (index, &target) in targets.iter().enumerate() {
            let scope =
                if target.uses_total { &target.clues } else { &target.clues[..target.clues.len().min(NEAREST_CLUES)] };
            let start = Reasoner::new(self.prover.known.clone(), scope, target.uses_total);
            // A count goes the same way whichever cell it is for.
            if index == 0 || !target.uses_total {
                let mut direct = start.clone();
                let decided = |known: &Position| targets.iter().copied().find(|target| !known.is_unknown(target.cell));
                while decided(&direct.known).is_none() && direct.round(budget)? == Round::Deduced {}
                if let Some(decided) = decided(&direct.known) {
                    self.offer(decided, direct.acts, best, budget)?;
                }
            }
            let mut supposed = start.supposing(target.cell, !self.is_mine);
            if supposed.run(budget)? {
                self.offer(target, supposed.acts, best, budget)?;
            }
        }
        Ok(())
    }

    fn with_cases(&self, targets: &[&Target], best: &mut Found, budget: &mut Budget) -> Result<()> {
        for &target in targets.iter().take(CASE_TARGETS) {
            let scope = self.needed_clues(target, budget)?;
            let start = Reasoner::new(self.prover.known.clone(), &scope, target.uses_total);
            let mut supposed = start.supposing(target.cell, !self.is_mine);
            if supposed.run_by_cases(budget)? {
                self.offer(target, supposed.acts, best, budget)?;
            }
        }
        Ok(())
    }

    /// The target's numbers, less those that it can do without. The farthest go first.
    fn needed_clues(&self, target: &Target, budget: &mut Budget) -> Result<Vec<Cell>> {
        let (known, mut clues) = (&self.prover.known, target.clues.clone());
        shrink(&mut clues, |fewer| forces(known, fewer, target.uses_total, (target.cell, self.is_mine), budget))?;
        Ok(clues)
    }

    /// Puts the earlier deductions before these acts, trims the whole, and keeps it if it is the easiest so far.
    fn offer(&self, target: &Target, acts: Vec<(usize, Act)>, best: &mut Found, budget: &mut Budget) -> Result<()> {
        let mut start = self.position.clone();
        // Some could be spared, but a player who counts takes them all off first.
        let mut inferences = if target.uses_total { obvious_mines(&mut start, budget)? } else { Vec::new() };
        let earlier = self.prover.comparisons().map(|comparison| (0, Act::Compare(comparison)));
        let outline = Outline { target: target.cell, acts: earlier.chain(acts).collect() };
        let Some(rest) = outline.trimmed(&start, budget)? else { return Ok(()) };
        inferences.extend(rest);
        if best.as_ref().is_none_or(|(_, easiest)| effort(&inferences) < effort(easiest)) {
            *best = Some((target.cell, inferences));
        }
        Ok(())
    }
}

/// Whether single numbers decide cells side by side, so that one glance takes in both.
pub fn go_together(one: &Inference, next: &Inference) -> bool {
    one.is_basic() && next.is_basic() && one.bound == next.bound
}

/// How hard an argument is to take in.
fn effort(inferences: &[Inference]) -> usize {
    let of_one = |inference: &Inference| {
        1 + 3 * inference.groups.len() + 6 * usize::from(inference.kind == InferenceKind::Suppose)
    };
    8 * inferences.chunk_by(go_together).count() + inferences.iter().map(of_one).sum::<usize>()
}

/// Learns the mines around each number that has no other cells.
pub fn obvious_mines(known: &mut Position, budget: &mut Budget) -> Result<Vec<Inference>> {
    let clues = known.clues(&known.grid.cells().collect::<Vec<_>>(), budget)?;
    let mut inferences = Vec::new();
    for clue in clues.iter().filter(|clue| clue.need == clue.cells.len()) {
        if let Some(inference) = Comparison::alone(clue.at, Bound::Most).infer(known) {
            inference.teach(known);
            inferences.push(inference);
        }
    }
    Ok(inferences)
}

/// Whether the numbers at `clues` leave a cell no choice but to be a mine, or safe.
pub fn forces(
    known: &Position,
    clues: &[Cell],
    uses_total: bool,
    (cell, is_mine): (Cell, bool),
    budget: &mut Budget,
) -> Result<bool> {
    Ok(count(known, &known.clues(clues, budget)?, uses_total, budget)?.proves(cell, is_mine))
}

/// The numbers that shared cells join to this one, the nearest first, and then the rest in the same way if asked.
pub fn clues_from(known: &Position, clues: &[Clue], cell: Cell, with_the_rest: bool) -> Vec<Cell> {
    let (mut is_listed, mut listed) = (vec![false; known.cells.len()], Vec::new());
    let other_starts = clues.iter().filter(|_| with_the_rest).filter_map(|clue| clue.cells.each().next());
    for start in std::iter::once(cell).chain(other_starts) {
        let mut cells = std::collections::VecDeque::from([start]);
        while let Some(cell) = cells.pop_front() {
            for clue in known.grid.neighbours(cell).filter(|&near| known.is_number(near)) {
                if !std::mem::replace(&mut is_listed[clue], true) {
                    listed.push(clue);
                    cells.extend(known.demand(clue).1.each());
                }
            }
        }
    }
    listed
}
