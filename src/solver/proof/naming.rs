//! Recognises the patterns that players have names for.

use super::comparison::{Bound, Group, Inference, InferenceKind};
use super::pattern::Pattern;
use crate::rules::Cell;
use crate::solver::clue::Clue;
use crate::solver::position::{Known, Position};

/// Names the deductions that rest on no supposition.
pub fn name_patterns(start: &Position, inferences: &mut [Inference]) {
    let (mut known, mut depth) = (start.clone(), 0);
    for inference in inferences {
        match inference.kind {
            InferenceKind::Suppose => depth += 1,
            InferenceKind::Clash => depth -= 1,
            InferenceKind::Deduce => {}
        }
        if depth == 0 {
            inference.pattern = pattern_of(inference, &known);
            inference.teach(&mut known);
        }
    }
}

/// The pattern of a deduction, by what was known before it.
pub fn pattern_of(inference: &Inference, known: &Position) -> Option<Pattern> {
    if inference.kind != InferenceKind::Deduce {
        return None;
    }
    let clue = |at: Cell| known.clue(at).ok().flatten();
    let Some(number) = inference.number else { return Some(Pattern::Counting) };
    let is_corner = |need: usize| {
        let limits_two =
            |group: &Group| group.cells.len() == 2 && clue(group.clue).is_some_and(|side| side.need == need);
        inference.room == 5 && inference.groups.iter().all(limits_two)
    };
    Some(match (&inference.groups[..], inference.bound, inference.need) {
        ([], ..) => Pattern::Basic,
        ([group], Bound::Most, _) => pattern_of_pair(known, &clue(group.clue)?, &clue(number)?),
        ([group], Bound::Least, _) => pattern_of_pair(known, &clue(number)?, &clue(group.clue)?),
        ([_, _], Bound::Most, 3) if is_corner(1) => Pattern::OneThreeOne,
        ([_, _], Bound::Least, 2) if is_corner(2) => Pattern::TwoTwoTwo,
        _ => Pattern::Chain,
    })
}

/// For two clues in the order of [`Clue::with`].
pub fn pattern_of_pair(known: &Position, first: &Clue, second: &Clue) -> Pattern {
    let shared: Vec<Cell> = first.cells.each().filter(|&cell| second.cells.each().any(|other| other == cell)).collect();
    let is_within = shared.len() == second.cells.len();
    let is_flanked = matches!(shared[..], [one, other] if one + other == 2 * first.at);
    if is_within && is_flanked {
        Pattern::Hole
    } else if shared.len() == 3 {
        Pattern::Triangle
    } else if !shows_its_need(known, first) || !shows_its_need(known, second) {
        Pattern::Reduction
    } else if is_within {
        Pattern::OneOne
    } else {
        along_a_wall(known, first, second).unwrap_or(Pattern::OneTwo)
    }
}

/// The longer pattern that begins with this 1-2, if it is mirrored further on.
fn along_a_wall(known: &Position, one: &Clue, two: &Clue) -> Option<Pattern> {
    let ((row, col), (next_row, next_col)) = (known.grid.row_col(one.at), known.grid.row_col(two.at));
    let is_one_two = (one.need, two.need) == (1, 2) && row.abs_diff(next_row) + col.abs_diff(next_col) == 1;
    let along = |steps: usize| {
        let stride = |from: usize, to: usize| (steps * to).checked_sub((steps - 1) * from);
        let cell = known.grid.cell(stride(row, next_row)?, stride(col, next_col)?).ok()?;
        known.clue(cell).ok()?.filter(|clue| shows_its_need(known, clue))
    };
    let mirrors = |end: &Clue, inner: &Clue| (end.need, inner.need) == (1, 2) && end.with(inner).is_some();
    let third = along(2).filter(|_| is_one_two)?;
    if mirrors(&third, two) {
        return Some(Pattern::OneTwoOne);
    }
    mirrors(&along(3)?, &third).then_some(Pattern::OneTwoTwoOne)
}

fn shows_its_need(known: &Position, clue: &Clue) -> bool {
    known.cells[clue.at] == Known::Number(clue.need as u8)
}
