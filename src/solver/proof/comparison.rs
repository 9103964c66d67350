//! The one inference that every argument is made of: a whole, against what some groups of its cells must hold.
//!
//! With no group it is the rule of a single number, and with one that of a pair. Where the whole is the board, it is
//! counting. [`Bound::Most`] is [`Bound::Least`] with mines and safe cells swapped, so the code says "counted" for either.

use serde::Serialize;
use tsify::Tsify;

use super::pattern::Pattern;
use crate::rules::Cell;
use crate::solver::position::{Known, Position};

/// Which way the groups limit the mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    /// Each holds at least so many. If those are all that the whole needs, its other cells are safe.
    Least,
    /// Each holds at most so many. If the whole then needs all its other cells, they are mines.
    Most,
}

impl Bound {
    pub(super) const BOTH: [Self; 2] = [Self::Least, Self::Most];

    /// How many of these cells are counted: the mines, or else the safe ones. Applied again, it gives the mines.
    pub(super) fn counted(self, mines: isize, cells: usize) -> isize {
        if self == Self::Least { mines } else { cells as isize - mines }
    }
}

/// What an [`Inference`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum InferenceKind {
    /// It takes one cell to be a mine, or safe, until a clash.
    Suppose,
    /// The groups only just fit the whole, which decides some cells.
    Deduce,
    /// The groups do not fit the whole. That ends the latest supposition, and proves its opposite.
    Clash,
}

/// Cells of the whole that one number speaks for. No two groups share a cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// The number.
    pub clue: Cell,
    /// Its undecided neighbours that count here.
    pub cells: Vec<Cell>,
    /// The least or the most mines that they hold.
    pub mines: usize,
}

/// One move of an argument.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inference {
    /// What it does.
    pub kind: InferenceKind,
    /// The number whose neighbours are the whole, or `None` for the board and its total.
    pub number: Option<Cell>,
    /// How many more mines the whole needs. It is negative where it has too many.
    pub need: isize,
    /// How many of its cells are undecided.
    pub room: usize,
    /// How the groups limit it.
    pub bound: Bound,
    /// The groups.
    pub groups: Vec<Group>,
    /// Cells that are safe from here on.
    pub safe: Vec<Cell>,
    /// Cells that are mines from here on.
    pub mines: Vec<Cell>,
    /// The name that players have for it.
    pub pattern: Option<Pattern>,
}

impl Inference {
    pub(super) fn supposing(cell: Cell, is_mine: bool) -> Self {
        let (safe, mines) = if is_mine { (Vec::new(), vec![cell]) } else { (vec![cell], Vec::new()) };
        let (kind, bound) = (InferenceKind::Suppose, Bound::Least);
        Self { kind, number: None, need: 0, room: 0, bound, groups: Vec::new(), safe, mines, pattern: None }
    }

    /// The numbers that it reads.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.groups.iter().map(|group| group.clue).chain(self.number)
    }

    /// The cells that it groups or decides.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.groups.iter().flat_map(|group| &group.cells).chain(&self.safe).chain(&self.mines).copied()
    }

    /// Whether its whole is the board.
    pub fn uses_total(&self) -> bool {
        self.kind != InferenceKind::Suppose && self.number.is_none()
    }

    /// Whether one number decides cells by itself.
    pub fn is_basic(&self) -> bool {
        self.kind == InferenceKind::Deduce && self.number.is_some() && self.groups.is_empty()
    }

    pub(super) fn teach(&self, known: &mut Position) {
        self.safe.iter().for_each(|&cell| known.cells[cell] = Known::Safe);
        self.mines.iter().for_each(|&cell| known.cells[cell] = Known::Mine);
    }
}

/// The numbers of an inference. What follows from them is worked out afresh from whatever is known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub number: Option<Cell>,
    pub bound: Bound,
    /// Those of the groups. A cell that two touch goes to the first.
    pub clues: Vec<Cell>,
}

impl Comparison {
    pub fn alone(number: Cell, bound: Bound) -> Self {
        Self { number: Some(number), bound, clues: Vec::new() }
    }

    /// A deduction or a clash, if there is one. It has no pattern yet.
    pub fn infer(&self, known: &Position) -> Option<Inference> {
        let &Self { number, bound, .. } = self;
        let (need, whole) = match number {
            Some(at) => {
                let (need, cells) = known.demand(at);
                (need, cells.each().collect())
            }
            None => known.whole_demand(),
        };
        let (mut groups, mut is_taken, mut outside) = (Vec::new(), vec![false; whole.len()], Vec::new());
        let mut unplaced = bound.counted(need, whole.len());
        for &clue in &self.clues {
            let (clue_need, around) = known.demand(clue);
            let (cells, others): (Vec<Cell>, Vec<Cell>) =
                around.each().partition(|cell| whole.binary_search(cell).is_ok_and(|place| !is_taken[place]));
            let counted = bound.counted(clue_need, around.len()) - others.len() as isize;
            // A group that limits nothing is noise, and a number that is broken by itself is a clash of its own.
            if (1..=cells.len() as isize).contains(&counted) {
                unplaced -= counted;
                cells.iter().flat_map(|cell| whole.binary_search(cell)).for_each(|place| is_taken[place] = true);
                outside.extend(others);
                groups.push(Group { clue, mines: bound.counted(counted, cells.len()) as usize, cells });
            }
        }
        let (kind, room) = (InferenceKind::Clash, whole.len());
        let clash = Inference { kind, number, need, room, bound, groups, safe: vec![], mines: vec![], pattern: None };
        if unplaced != 0 {
            return (unplaced < 0).then_some(clash);
        }
        // Each group holds its very limit, so its number needs every cell that it has outside.
        outside.sort_unstable();
        outside.dedup();
        let rest: Vec<Cell> =
            whole.into_iter().zip(is_taken).filter_map(|(cell, is_taken)| (!is_taken).then_some(cell)).collect();
        let (safe, mines) = if bound == Bound::Least { (rest, outside) } else { (outside, rest) };
        (safe.len() + mines.len() > 0).then_some(Inference { kind: InferenceKind::Deduce, safe, mines, ..clash })
    }
}
