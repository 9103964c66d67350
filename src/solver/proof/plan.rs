//! The prover's draft of a proof: only the clues of each deduction, which makes trimming cheap.

use super::comparison::{Bound, Comparison, Inference};
use super::naming::pattern_of;
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::clue::Finding;
use crate::solver::failure::Result;
use crate::solver::position::Position;

/// The cells of two clues in the order of `Clue::with`, or of one clue written twice.
pub type Local = [Cell; 2];

/// Conclusions are worked out afresh whenever a deduction is left out.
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

    /// Leaves out every deduction that the rest can do without. One pass is enough, since
    /// leaving out more never makes one less needed.
    pub fn trim(&mut self, position: &Position, budget: &mut Budget) -> Result<()> {
        for index in (0..self.locals.len()).rev() {
            let local = self.locals.remove(index);
            if self.follow(position, budget, &mut |_, _, _| {})?.is_unknown(self.target) {
                self.locals.insert(index, local);
            }
        }
        Ok(())
    }

    /// The proof in full, with its patterns named.
    pub fn inferences(&self, position: &Position, budget: &mut Budget) -> Result<Vec<Inference>> {
        let mut inferences = Vec::new();
        self.follow(position, budget, &mut |known, local, finding| {
            if let Some(mut inference) = comparison_of(local, finding).infer(known) {
                inference.pattern = pattern_of(&inference, known);
                inferences.push(inference);
            }
        })?;
        Ok(inferences)
    }

    /// What is known at the end. `report` hears of each deduction, with what was known before it.
    fn follow(
        &self,
        position: &Position,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Position, Local, &Finding),
    ) -> Result<Position> {
        budget.spend(position.cells.len() / 4 + 150 * self.locals.len())?;
        let mut known = position.clone();
        for &local in &self.locals {
            // The prover pairs only clues that decide nothing alone, and with less known they still do not.
            let finding = match (known.clue(local[0])?, known.clue(local[1])?) {
                (Some(first), Some(second)) if first.at == second.at => first.alone(),
                (Some(first), Some(second)) => first.with(&second),
                _ => None,
            };
            if let Some(finding) = finding {
                report(&known, local, &finding);
                known.learn(&finding);
            }
        }
        Ok(known)
    }
}

/// The comparison that gives this finding.
pub fn comparison_of([first, second]: Local, finding: &Finding) -> Comparison {
    let (number, other, bound) =
        if finding.mines.is_empty() { (first, second, Bound::Least) } else { (second, first, Bound::Most) };
    let clues = if first == second { Vec::new() } else { vec![other] };
    Comparison { number: Some(number), bound, clues }
}
