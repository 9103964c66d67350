//! A proof's steps, and the trimming that leaves none to spare.

use serde::Serialize;
use tsify::Tsify;

use super::clue::{Clue, Finding};
use super::count::count;
use super::failure::Result;
use super::position::Position;
use crate::budget::Budget;
use crate::rules::Cell;

/// The kind of reasoning in a step, simplest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// A number touches all its mines, so its other neighbours are safe.
    ClueSatisfied,
    /// A number has only as many undecided neighbours as it needs mines.
    ClueNeedsAll,
    /// The first number limits the shared cells, so the second needs all of its own.
    Pair,
    /// Every way to satisfy these numbers agrees.
    Set,
    /// Every way to satisfy these numbers and the mine total agrees.
    Total,
}

/// Conclusions that follow from some numbers and the earlier steps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The kind of reasoning.
    pub rule: Rule,
    /// The numbers used.
    pub clues: Vec<Cell>,
    /// How many mines each of them still needs.
    pub needs: Vec<usize>,
    /// Cells proven safe.
    pub safe: Vec<Cell>,
    /// Cells proven to be mines.
    pub mines: Vec<Cell>,
}

impl Step {
    fn new(rule: Rule, clues: &[Clue], finding: &Finding) -> Self {
        let mut step = Self { rule, clues: Vec::new(), needs: Vec::new(), safe: Vec::new(), mines: Vec::new() };
        for clue in clues {
            step.clues.push(clue.at);
            step.needs.push(clue.need);
        }
        finding.safe.each().for_each(|cell| step.safe.push(cell));
        finding.mines.each().for_each(|cell| step.mines.push(cell));
        step
    }
}

/// A step of one or two clues, by their cells. One clue is written twice.
pub type Local = [Cell; 2];

/// A proof as the clues of each step. Conclusions are worked out afresh whenever a step is left out.
#[derive(Debug, Clone)]
pub struct Plan {
    pub target: Cell,
    pub locals: Vec<Local>,
    /// The clues of a last step that counts, and whether it uses the total.
    pub counted: Option<(Vec<Cell>, bool)>,
}

impl Plan {
    /// How much there is to read.
    pub fn length(&self) -> usize {
        let local: usize = self.locals.iter().map(|[first, second]| if first == second { 2 } else { 5 }).sum();
        local + self.counted.as_ref().map_or(0, |(clues, _)| 5 * clues.len())
    }

    /// Leaves out every local step that the rest can do without. One pass is enough, since
    /// leaving out more never makes a step less needed.
    pub fn trim(&mut self, position: &Position, budget: &mut Budget) -> Result<()> {
        for index in (0..self.locals.len()).rev() {
            let local = self.locals.remove(index);
            if !self.holds(position, budget)? {
                self.locals.insert(index, local);
            }
        }
        Ok(())
    }

    fn holds(&self, position: &Position, budget: &mut Budget) -> Result<bool> {
        let known = self.follow(position, budget, &mut |_, _, _| {})?;
        match &self.counted {
            Some((clues, uses_total)) => forces_safe(&known, clues, *uses_total, self.target, budget),
            None => Ok(!known.is_unknown(self.target)),
        }
    }

    pub fn steps(&self, position: &Position, budget: &mut Budget) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        let known =
            self.follow(position, budget, &mut |rule, clues, finding| steps.push(Step::new(rule, clues, finding)))?;
        if let Some((clues, uses_total)) = &self.counted {
            let mut finding = Finding::default();
            finding.safe.push(self.target);
            let rule = if *uses_total { Rule::Total } else { Rule::Set };
            steps.push(Step::new(rule, &known.clues(clues, budget)?, &finding));
        }
        Ok(steps)
    }

    /// What is known after the local steps.
    fn follow(
        &self,
        position: &Position,
        budget: &mut Budget,
        report: &mut dyn FnMut(Rule, &[Clue], &Finding),
    ) -> Result<Position> {
        budget.spend(position.cells.len() / 4 + 150 * self.locals.len())?;
        let mut known = position.clone();
        for &[first, second] in &self.locals {
            let (first, second) = (known.clue(first)?, known.clue(second)?);
            let pair = |one: Option<Clue>, other: Option<Clue>| Some((Rule::Pair, [one?, other?], one?.with(&other?)?));
            let single = |clue: Option<Clue>| {
                let rule = if clue?.need == 0 { Rule::ClueSatisfied } else { Rule::ClueNeedsAll };
                Some((rule, [clue?; 2], clue?.alone()?))
            };
            let found = pair(first, second)
                .or_else(|| pair(second, first))
                .or_else(|| single(first))
                .or_else(|| single(second));
            if let Some((rule, clues, finding)) = found {
                report(rule, &clues[..if rule == Rule::Pair { 2 } else { 1 }], &finding);
                known.learn(&finding);
            }
        }
        Ok(known)
    }
}

/// Whether the numbers at `clues` leave no room for a mine on `target`.
pub fn forces_safe(
    known: &Position,
    clues: &[Cell],
    uses_total: bool,
    target: Cell,
    budget: &mut Budget,
) -> Result<bool> {
    Ok(count(known, &known.clues(clues, budget)?, uses_total, budget)?.chance[target] == 0.0)
}
