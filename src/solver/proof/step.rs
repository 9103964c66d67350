//! A proof restated as the steps of `docs/api.md`. Nothing in the solver reads them.

use serde::Serialize;
use tsify::Tsify;

use super::Proof;
use super::comparison::{Bound, Inference, InferenceKind};
use super::pattern::Pattern;
use crate::rules::Cell;
use crate::solver::position::Position;
use crate::solver::window::Window;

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
}

impl Step {
    /// One step for each inference, if all are of one or two numbers. Any other proof is a single step, since no step
    /// may be spare. `start` is the position that the proof starts from.
    ///
    /// Steps name only cells in view. So a proof that builds on a cell out of view is a single step too.
    pub fn all_of(proof: &Proof, start: &Position) -> Vec<Self> {
        let simple_steps = match proof {
            Proof::Shown(inferences) if !builds_on_the_margin(inferences, start.window()) => {
                inferences.iter().map(Self::of_one_or_two_numbers).collect()
            }
            _ => None,
        };
        let mut steps = simple_steps.unwrap_or_else(|| vec![Self::of_whole(proof, start)]);
        for step in &mut steps {
            step.safe.retain(|&cell| start.window().shows(cell));
            step.mines.retain(|&cell| start.window().shows(cell));
        }
        steps
    }

    fn of_one_or_two_numbers(inference: &Inference) -> Option<Self> {
        if inference.kind != InferenceKind::Deduce {
            return None;
        }
        let number = inference.number?;
        let need = inference.need as usize;
        // A pair lists first the number that limits the shared cells. Its group holds all that the group's number needs.
        let (rule, clues, needs) = match (&inference.groups[..], inference.bound) {
            ([], Bound::Least) => (Rule::ClueSatisfied, vec![number], vec![need]),
            ([], Bound::Most) => (Rule::ClueNeedsAll, vec![number], vec![need]),
            ([group], Bound::Least) => (Rule::Pair, vec![number, group.clue], vec![need, group.mines]),
            ([group], Bound::Most) => (Rule::Pair, vec![group.clue, number], vec![group.mines, need]),
            _ => return None,
        };
        let safe = inference.safe.clone();
        let mines = inference.mines.clone();
        Some(Self { rule, clues, needs, safe, mines, pattern: inference.pattern })
    }

    fn of_whole(proof: &Proof, start: &Position) -> Self {
        let rule = if proof.uses_total() { Rule::Total } else { Rule::Set };
        let clues = proof.clues();
        let needs = clues.iter().map(|&clue| start.demand(clue).0 as usize).collect();
        let (safe, mines) = proof.conclusion();
        // Players have no name for a split into cases, or for a proof that they cannot see.
        let suppositions = proof.inferences().iter().filter(|inference| inference.kind == InferenceKind::Suppose);
        let has_name = proof.uses_total() || (matches!(proof, Proof::Shown(_)) && suppositions.count() <= 1);
        Self { rule, clues, needs, safe, mines, pattern: has_name.then(|| proof.pattern()) }
    }
}

/// Whether an inference reads a cell out of view that an earlier one decided.
fn builds_on_the_margin(inferences: &[Inference], window: Window) -> bool {
    let mut decided: Vec<Cell> = Vec::new();
    for inference in inferences {
        if inference.clues().any(|clue| decided.iter().any(|&cell| window.grid().distance(clue, cell) == 1)) {
            return true;
        }
        decided.extend(inference.safe.iter().chain(&inference.mines).filter(|&&cell| !window.shows(cell)));
    }
    false
}
