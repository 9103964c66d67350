//! How hard a proof is to find, on the scale of a player's rating.

use crate::solver::{Inference, InferenceKind, Pattern, go_together};

/// That of one number by itself.
pub const EASIEST: usize = 400;

/// What a step of this pattern adds to [`EASIEST`]. They rise in the order in which patterns are learnt.
pub(super) fn cost_of(pattern: Pattern) -> usize {
    match pattern {
        Pattern::Basic => 0,
        Pattern::OneOne => 150,
        Pattern::OneTwo => 250,
        Pattern::OneTwoOne => 300,
        Pattern::OneTwoTwoOne => 350,
        Pattern::Reduction => 450,
        Pattern::Hole => 500,
        Pattern::Triangle => 600,
        Pattern::OneThreeOne => 700,
        Pattern::TwoTwoTwo => 750,
        Pattern::Chain | Pattern::Counting => 850,
    }
}

/// Each step after the first has to be kept in mind.
const PER_STEP: usize = 60;
/// For each group beyond the two of the plainest chain.
const PER_GROUP: usize = 150;
/// A supposition has to be picked from every cell there is.
const SUPPOSITION: usize = 1000;

fn cost_of_step(inference: &Inference) -> usize {
    if inference.kind == InferenceKind::Suppose {
        return SUPPOSITION;
    }
    // What follows from a supposition has no name.
    let pattern = inference.pattern.unwrap_or(match inference.groups.len() {
        0 => Pattern::Basic,
        1 => Pattern::Reduction,
        _ => Pattern::Chain,
    });
    cost_of(pattern) + PER_GROUP * inference.groups.len().saturating_sub(2)
}

/// The hardest step counts in full, and every other by half. It has no upper limit.
pub fn difficulty<'a>(inferences: impl IntoIterator<Item = &'a Inference>) -> usize {
    let mut steps: Vec<&Inference> = inferences.into_iter().collect();
    steps.dedup_by(|next, one| go_together(one, next));
    let costs = steps.iter().map(|step| cost_of_step(step));
    let hardest = costs.clone().max().unwrap_or(0);
    let others = costs.sum::<usize>() - hardest;
    EASIEST + hardest + others / 2 + PER_STEP * steps.len().saturating_sub(1)
}
