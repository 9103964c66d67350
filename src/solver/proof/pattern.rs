//! The names that players have for deductions.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A named deduction, in the order in which they are learnt. A number's need is its value less its known mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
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

    /// Of several, a hint shows the lowest. A whole wall is seen at a glance.
    pub(super) fn rank(self) -> usize {
        if matches!(self, Self::OneTwoOne | Self::OneTwoTwoOne) { 0 } else { self as usize }
    }
}
