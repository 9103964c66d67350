//! A proof's steps, and the trimming that leaves none to spare.

use serde::Serialize;
use tsify::Tsify;

use super::clue::{Clue, Finding};
use super::comparison::{Bound, Comparison, Inference, InferenceKind};
use super::failure::Result;
use super::naming::pattern_of;
use super::pattern::Pattern;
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
    /// The name that players have for it.
    pub pattern: Option<Pattern>,
    /// The reasoning. Empty where it is too long to be found.
    pub argument: Vec<Inference>,
}

impl Step {
    fn local(known: &Position, rule: Rule, clues: &[Clue], finding: &Finding) -> Self {
        // Trimming leaves a pair where its two numbers would do one after the other, which is how they are shown.
        let mut argument = match clues {
            [first, second] if first.alone().is_some() => in_turn(known, [first.at, second.at]),
            [first, second] if second.alone().is_some() => in_turn(known, [second.at, first.at]),
            _ => Vec::from_iter(comparison_of(clues, finding).infer(known)),
        };
        let pattern = argument.first().and_then(|inference| pattern_of(inference, known));
        argument.iter_mut().for_each(|inference| inference.pattern = pattern);
        let (clues, needs) = clues.iter().map(|clue| (clue.at, clue.need)).unzip();
        let (safe, mines) = (finding.safe.each().collect(), finding.mines.each().collect());
        Self { rule, clues, needs, safe, mines, pattern, argument }
    }

    /// A whole proof as one step, which so has none to spare.
    pub(super) fn argued(position: &Position, argument: Vec<Inference>) -> Self {
        let mut clues: Vec<Cell> = argument.iter().flat_map(Inference::clues).collect();
        clues.sort_unstable();
        clues.dedup();
        let suppositions = argument.iter().filter(|inference| inference.kind == InferenceKind::Suppose).count();
        let uses_total = argument.iter().any(Inference::uses_total);
        let pattern = match suppositions {
            _ if uses_total => Some(Pattern::Counting),
            0 => argument.iter().filter_map(|inference| inference.pattern).max(),
            1 => Some(Pattern::Chain),
            _ => None,
        };
        let (safe, mines) = argument.last().map(|last| (last.safe.clone(), last.mines.clone())).unwrap_or_default();
        Self { safe, mines, pattern, argument, ..Self::reading(position, clues, uses_total) }
    }

    /// The same with no argument: only a count of every layout shows it.
    pub(super) fn counted(
        position: &Position,
        clues: Vec<Cell>,
        uses_total: bool,
        (cell, is_mine): (Cell, bool),
    ) -> Self {
        let Inference { safe, mines, .. } = Inference::supposing(cell, is_mine);
        Self { safe, mines, ..Self::reading(position, clues, uses_total) }
    }

    fn reading(position: &Position, clues: Vec<Cell>, uses_total: bool) -> Self {
        let needs = clues.iter().map(|&clue| position.demand(clue).0 as usize).collect();
        let (rule, pattern) = if uses_total { (Rule::Total, Some(Pattern::Counting)) } else { (Rule::Set, None) };
        Self { rule, clues, needs, safe: Vec::new(), mines: Vec::new(), pattern, argument: Vec::new() }
    }

    /// The hardest pattern in a proof. Cases count as a chain.
    pub fn hardest(steps: &[Self]) -> Option<Pattern> {
        steps.iter().map(|step| step.pattern.unwrap_or(Pattern::Chain)).max()
    }
}

/// What each of these numbers decides alone, after the one before.
fn in_turn(known: &Position, numbers: [Cell; 2]) -> Vec<Inference> {
    let mut known = known.clone();
    let decide = |number| {
        let inference = Bound::BOTH.into_iter().find_map(|bound| Comparison::alone(number, bound).infer(&known))?;
        inference.teach(&mut known);
        Some(inference)
    };
    numbers.into_iter().filter_map(decide).collect()
}

/// The finding of one clue, or of two in the order of [`Clue::with`].
pub fn comparison_of(clues: &[Clue], finding: &Finding) -> Comparison {
    let (first, last) = (clues[0].at, clues[clues.len() - 1].at);
    let (number, other, bound) =
        if finding.mines.is_empty() { (first, last, Bound::Least) } else { (last, first, Bound::Most) };
    Comparison { number: Some(number), bound, clues: if first == last { Vec::new() } else { vec![other] } }
}

/// A step of one or two clues, by their cells. One clue is written twice.
pub type Local = [Cell; 2];

/// A proof as the clues of each step. Conclusions are worked out afresh whenever a step is left out.
#[derive(Debug, Clone)]
pub struct Plan {
    pub target: Cell,
    pub locals: Vec<Local>,
}

impl Plan {
    /// How much there is to read.
    pub fn length(&self) -> usize {
        self.locals.iter().map(|[first, second]| if first == second { 2 } else { 5 }).sum()
    }

    /// Leaves out every step that the rest can do without. One pass is enough, since
    /// leaving out more never makes a step less needed.
    pub fn trim(&mut self, position: &Position, budget: &mut Budget) -> Result<()> {
        for index in (0..self.locals.len()).rev() {
            let local = self.locals.remove(index);
            if self.follow(position, budget, &mut |_, _, _, _| {})?.is_unknown(self.target) {
                self.locals.insert(index, local);
            }
        }
        Ok(())
    }

    pub fn steps(&self, position: &Position, budget: &mut Budget) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        self.follow(position, budget, &mut |known, rule, clues, finding| {
            steps.push(Step::local(known, rule, clues, finding))
        })?;
        Ok(steps)
    }

    /// What is known after the steps.
    fn follow(&self, position: &Position, budget: &mut Budget, report: &mut Report) -> Result<Position> {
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
                report(&known, rule, &clues[..if rule == Rule::Pair { 2 } else { 1 }], &finding);
                known.learn(&finding);
            }
        }
        Ok(known)
    }
}

/// Hears of each step, with what was known before it.
type Report<'a> = dyn FnMut(&Position, Rule, &[Clue], &Finding) + 'a;
