//! Verifies a proof with a search of its own, sharing no code with the solver.

use std::collections::BTreeMap;

use minesweeper::solver::{Hint, Rule, Step};

use crate::reference::Case;

/// Decided cells: true for a mine.
type Facts = BTreeMap<usize, bool>;

/// Whether some layout agrees with the facts, these numbers and, if asked, the total.
fn is_possible(case: &Case, clues: &[usize], uses_total: bool, facts: &mut Facts) -> bool {
    let mut undecided_cell = None;
    for &clue in clues {
        let covered = case.grid().neighbours(clue).filter(|&near| case.number(near).is_none());
        let mines = covered.clone().filter(|near| facts.get(near) == Some(&true)).count();
        let undecided: Vec<_> = covered.filter(|near| !facts.contains_key(near)).collect();
        if !(mines..=mines + undecided.len()).contains(&case.number(clue).expect("a clue is an open cell")) {
            return false;
        }
        if !undecided.is_empty() && undecided_cell.is_none_or(|(fewest, _)| undecided.len() < fewest) {
            undecided_cell = Some((undecided.len(), undecided[0]));
        }
    }
    let Some((_, cell)) = undecided_cell else {
        let mines = facts.values().filter(|&&mine| mine).count();
        return !uses_total || (mines..=mines + case.covered().len() - facts.len()).contains(&case.mines);
    };
    [false, true].into_iter().any(|mine| {
        facts.insert(cell, mine);
        let possible = is_possible(case, clues, uses_total, facts);
        facts.remove(&cell);
        possible
    })
}

fn conclusions(step: &Step) -> impl Iterator<Item = (usize, bool)> {
    step.safe.iter().map(|&cell| (cell, false)).chain(step.mines.iter().map(|&cell| (cell, true)))
}

fn follows(case: &Case, step: &Step, uses_total: bool, facts: &Facts) -> bool {
    conclusions(step).all(|(cell, mine)| {
        let mut opposite = facts.clone();
        opposite.insert(cell, !mine);
        case.number(cell).is_none() && !is_possible(case, &step.clues, uses_total, &mut opposite)
    })
}

pub fn is_proof(case: &Case, steps: &[Step], cell: usize) -> bool {
    proves(case, steps, (cell, false))
}

fn proves(case: &Case, steps: &[Step], claim: (usize, bool)) -> bool {
    let mut facts = Facts::new();
    for step in steps {
        if !follows(case, step, step.rule == Rule::Total, &facts) {
            return false;
        }
        facts.extend(conclusions(step));
    }
    steps.last().is_some_and(|last| conclusions(last).any(|found| found == claim))
}

pub fn steps_of(case: &Case, hint: &Hint) -> Vec<Step> {
    Step::all_of(hint.proof.as_ref().expect("the hint is no guess"), &case.position())
}

pub fn assert_tight_proof(case: &Case, hint: &Hint) {
    assert_tight_proof_of(case, &steps_of(case, hint), (hint.cell, false));
}

/// The proof holds, no step can go, the total is used only where needed, and each rule is named rightly.
pub fn assert_tight_proof_of(case: &Case, steps: &[Step], claim: (usize, bool)) {
    assert!(proves(case, steps, claim), "no proof of {claim:?}: {steps:?} in {case:?}");
    let mut facts = Facts::new();
    for (index, step) in steps.iter().enumerate() {
        let without = [&steps[..index], &steps[index + 1..]].concat();
        assert!(!proves(case, &without, claim), "step {index} is spare: {steps:?} in {case:?}");
        let is_named_rightly = match step.rule {
            Rule::ClueSatisfied => step.needs == [0] && step.mines.is_empty(),
            Rule::ClueNeedsAll => step.needs == [step.mines.len()] && step.safe.is_empty(),
            Rule::Pair => step.clues.len() == 2 && step.needs[1] == step.needs[0] + step.mines.len(),
            Rule::Set => step.clues.len() > 2,
            Rule::Total => !follows(case, step, false, &facts),
        };
        assert!(is_named_rightly, "{step:?} in {case:?}");
        facts.extend(conclusions(step));
    }
}
