//! An argument as the numbers to read, in order. It is followed into inferences, and trimmed of all that it can spare.

use super::comparison::{Comparison, Inference, InferenceKind};
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::failure::Result;
use crate::solver::position::Position;

#[derive(Debug, Clone)]
pub enum Act {
    Suppose { cell: Cell, is_mine: bool },
    Compare(Comparison),
}

#[derive(Debug, Clone)]
pub struct Outline {
    /// The cell to decide.
    pub target: Cell,
    /// Each with the number of suppositions that are open before it.
    pub acts: Vec<(usize, Act)>,
}

impl Outline {
    /// The inferences, each with the index of its act, if they decide the target.
    pub fn follow(&self, start: &Position, budget: &mut Budget) -> Result<Option<Vec<(usize, Inference)>>> {
        budget.spend(start.cells.len() + 500 * self.acts.len())?;
        let (mut known, mut inferences) = (start.clone(), Vec::new());
        let mut suppositions: Vec<(Position, Inference)> = Vec::new();
        for (index, (depth, act)) in self.acts.iter().enumerate() {
            if *depth < suppositions.len() {
                return Ok(None);
            }
            let inference = match act {
                // Its supposition was not needed, or has clashed sooner than planned.
                _ if *depth > suppositions.len() => None,
                &Act::Suppose { cell, is_mine } => known.is_unknown(cell).then(|| Inference::supposing(cell, is_mine)),
                Act::Compare(comparison) => comparison.infer(&known),
            };
            let Some(mut inference) = inference else { continue };
            match inference.kind {
                InferenceKind::Suppose => suppositions.push((known.clone(), inference.clone())),
                InferenceKind::Deduce => {}
                InferenceKind::Clash => {
                    let Some((before, supposed)) = suppositions.pop() else { return Ok(None) };
                    (known, inference.safe, inference.mines) = (before, supposed.mines, supposed.safe);
                }
            }
            inference.teach(&mut known);
            inferences.push((index, inference));
            if suppositions.is_empty() && !known.is_unknown(self.target) {
                return Ok(Some(inferences));
            }
        }
        Ok(None)
    }

    /// Its inferences once every act that can go has gone, if it decides the target.
    pub fn trimmed(mut self, start: &Position, budget: &mut Budget) -> Result<Option<Vec<Inference>>> {
        let Some(mut inferences) = self.follow(start, budget)? else { return Ok(None) };
        self.drop_unread(start, &inferences);
        for index in (0..self.acts.len()).rev() {
            let depth = self.acts[index].0;
            let supposed = self.acts[index + 1..].iter().take_while(|(inner, _)| *inner > depth).count();
            let is_supposition = matches!(self.acts[index].1, Act::Suppose { .. });
            let mut shorter = self.clone();
            shorter.acts.drain(index..=index + if is_supposition { supposed } else { 0 });
            if shorter.follow(start, budget)?.is_some() {
                self = shorter;
            }
        }
        inferences = self.follow(start, budget)?.unwrap_or(inferences);
        Ok(Some(inferences.into_iter().map(|(_, inference)| inference).collect()))
    }

    /// The quick part of trimming: a deduction goes if no later one reads a cell that it decided.
    fn drop_unread(&mut self, start: &Position, inferences: &[(usize, Inference)]) {
        let (mut is_read, mut kept) = (vec![false; start.cells.len()], Vec::new());
        is_read[self.target] = true;
        for (index, inference) in inferences.iter().rev() {
            let is_deduction = inference.kind == InferenceKind::Deduce;
            if is_deduction && !inference.safe.iter().chain(&inference.mines).any(|&cell| is_read[cell]) {
                continue;
            }
            if inference.uses_total() {
                is_read.fill(true);
            }
            inference.clues().flat_map(|clue| start.grid.neighbours(clue)).for_each(|cell| is_read[cell] = true);
            kept.push(self.acts[*index].clone());
        }
        kept.reverse();
        self.acts = kept;
    }
}
