//! The names that players have for deductions.

use serde::Serialize;
use tsify::Tsify;

use super::clue::Clue;
use super::comparison::{Bound, Inference, InferenceKind};
use super::position::{Known, Position};
use crate::rules::Cell;

/// A named deduction, in the order in which they are learnt. A number's need is its value less its known mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// One number has all its mines, or only as many cells as it needs.
    Basic,
    /// One number's cells lie within another's, and their needs are equal.
    #[serde(rename = "1-1")]
    OneOne,
    /// Two needs differ by the count of the needier number's own cells.
    #[serde(rename = "1-2")]
    OneTwo,
    /// A 1-2 from both sides of one 2, along a wall.
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    /// The same with two 2s.
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    /// Any of those four, once known mines are subtracted.
    Reduction,
    /// A 1-1 through a gap in a wall.
    Hole,
    /// Two numbers that share three cells.
    Triangle,
    /// A 3 on a corner, where a 1 on each side limits two of its cells.
    #[serde(rename = "1-3-1")]
    OneThreeOne,
    /// A 2 on a corner, where a 2 on each side forces a mine into two of its cells.
    #[serde(rename = "2-2-2")]
    TwoTwoTwo,
    /// Three or more numbers, each limiting the next.
    Chain,
    /// The mines that are left, against the least or the most that groups can hold.
    Counting,
}

impl Pattern {
    /// Every pattern, in order.
    pub const ALL: [Self; 12] = [
        Self::Basic,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::OneThreeOne,
        Self::TwoTwoTwo,
        Self::Chain,
        Self::Counting,
    ];

    /// By what was known before it.
    pub(super) fn of(inference: &Inference, known: &Position) -> Option<Self> {
        if inference.kind != InferenceKind::Deduce {
            return None;
        }
        let clue = |at: Cell| known.clue(at).ok().flatten();
        let Some(number) = inference.number else { return Some(Self::Counting) };
        let is_corner = |need: usize| {
            let limits_two =
                |group: &super::Group| group.cells.len() == 2 && clue(group.clue).is_some_and(|side| side.need == need);
            inference.room == 5 && inference.groups.iter().all(limits_two)
        };
        Some(match (&inference.groups[..], inference.bound, inference.need) {
            ([], ..) => Self::Basic,
            ([group], Bound::Most, _) => Self::of_pair(known, &clue(group.clue)?, &clue(number)?),
            ([group], Bound::Least, _) => Self::of_pair(known, &clue(number)?, &clue(group.clue)?),
            ([_, _], Bound::Most, 3) if is_corner(1) => Self::OneThreeOne,
            ([_, _], Bound::Least, 2) if is_corner(2) => Self::TwoTwoTwo,
            _ => Self::Chain,
        })
    }

    /// For two clues in the order of [`Clue::with`].
    pub(super) fn of_pair(known: &Position, first: &Clue, second: &Clue) -> Self {
        let shared: Vec<Cell> =
            first.cells.each().filter(|&cell| second.cells.each().any(|other| other == cell)).collect();
        let is_within = shared.len() == second.cells.len();
        let is_flanked = matches!(shared[..], [one, other] if one + other == 2 * first.at);
        if is_within && is_flanked {
            Self::Hole
        } else if shared.len() == 3 {
            Self::Triangle
        } else if !shows_its_need(known, first) || !shows_its_need(known, second) {
            Self::Reduction
        } else if is_within {
            Self::OneOne
        } else {
            Self::along_a_wall(known, first, second).unwrap_or(Self::OneTwo)
        }
    }

    /// The longer pattern that begins with this 1-2, if it is mirrored further on.
    fn along_a_wall(known: &Position, one: &Clue, two: &Clue) -> Option<Self> {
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
            return Some(Self::OneTwoOne);
        }
        mirrors(&along(3)?, &third).then_some(Self::OneTwoTwoOne)
    }

    /// Of several, a hint shows the lowest. A whole wall is seen at a glance.
    pub(super) fn rank(self) -> usize {
        if matches!(self, Self::OneTwoOne | Self::OneTwoTwoOne) { 0 } else { self as usize }
    }
}

fn shows_its_need(known: &Position, clue: &Clue) -> bool {
    known.cells[clue.at] == Known::Number(clue.need as u8)
}
