//! Coin flips: mines that could trade places with safe cells, so that no number ever tells which is which.
//!
//! Of two layouts that differ by one flip, any play loses one. So a mine in such a layout costs less to step on.

use super::outlook::Outlook;
use super::ranking::ROUNDING;
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::failure::{Result, unless_too_hard};
use crate::solver::position::Known;

/// A flip is counted only if its cells' own odds, multiplied, come to this.
const WORTH_COUNTING: f64 = 0.003;
/// The share of a coming loss that is written off. Flips overlap, so the whole would be too much.
const WRITTEN_OFF: f64 = 0.9;
/// The most steps to spend, so that a large board leaves some for looking ahead.
const LIMIT: usize = 30_000_000;

/// Rows down and columns right from a shape's first cell.
type Offsets = &'static [(isize, isize)];

/// The two sides and the witnesses of a pair across, a pair upright and a chequered square.
const SHAPES: [[Offsets; 3]; 3] = [
    [&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]],
    [&[(0, 0)], &[(1, 0)], &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)]],
    [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)], &[(-1, -1), (-1, 2), (2, -1), (2, 2)]],
];

/// What the coin flips mean for the next guess.
pub struct Flips {
    /// A factor on each cell's safety: above 1 where its mine tends to come with a flip.
    pub credit: Vec<f64>,
    /// Cells whose every mine is part of one flip. Waiting cannot help there, and what the guess shows may.
    pub unavoidable: Vec<Cell>,
}

/// One side holds mines and the other none. It is a coin flip if the witnesses are all mines.
struct Flip {
    sides: [Vec<Cell>; 2],
    /// The cells whose numbers would tell the sides apart.
    witnesses: Vec<Cell>,
}

pub fn weigh(outlook: &Outlook, budget: &mut Budget) -> Result<Flips> {
    let chance = &outlook.odds.chance;
    let mut flips = Flips { credit: vec![1.0; chance.len()], unavoidable: Vec::new() };
    // How much likelier each cell is to be a mine in the layouts that flips lose than in all, times their share.
    let mut excess = vec![0.0; chance.len()];
    let weighed = budget.within(LIMIT, |budget| {
        for flip in likely_flips(outlook, budget)? {
            let Some((flipped, share)) = outlook.given(&flip.facts(), budget)? else { continue };
            flips.unavoidable = flip.sides.concat();
            flips.unavoidable.retain(|&cell| chance[cell] < share + ROUNDING);
            if !flips.unavoidable.is_empty() {
                excess.fill(0.0);
                break;
            }
            for cell in outlook.uncertain() {
                let within = if flip.sides[1].contains(&cell) { 1.0 } else { flipped.odds.chance[cell] };
                excess[cell] += share * (within - chance[cell]);
            }
        }
        Ok(())
    });
    unless_too_hard(weighed, budget)?;
    for cell in outlook.uncertain() {
        flips.credit[cell] = (1.0 + WRITTEN_OFF * excess[cell].min(chance[cell]) / (1.0 - chance[cell])).max(0.5);
    }
    Ok(flips)
}

fn likely_flips(outlook: &Outlook, budget: &mut Budget) -> Result<Vec<Flip>> {
    let (known, chance) = (&outlook.known, &outlook.odds.chance);
    budget.spend(100 * chance.len() + outlook.clues.len().pow(2))?;
    let mut flips = Vec::new();
    for first in outlook.uncertain() {
        let (grid, (row, col)) = (known.grid, known.grid.row_col(first));
        let place = |offsets: Offsets| {
            let moved =
                offsets.iter().map(|&(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
            moved.filter(|&(row, col)| row < grid.rows() && col < grid.cols()).map(|(row, col)| row * grid.cols() + col)
        };
        for [one, other, witnesses] in SHAPES {
            let fits = place(one).chain(place(other)).filter(|&cell| known.is_unknown(cell)).count() == 2 * one.len();
            if fits && place(one).chain(place(witnesses)).map(|cell| chance[cell]).product::<f64>() >= WORTH_COUNTING {
                let sides = [place(one).collect(), place(other).collect()];
                flips.push(Flip { sides, witnesses: place(witnesses).collect() });
            }
        }
    }
    for chain in chains(outlook) {
        let is_likely = chain.witnesses.iter().map(|&cell| chance[cell]).product::<f64>() >= WORTH_COUNTING;
        if is_likely && !flips.iter().any(|flip| flip.holds(&chain)) {
            flips.push(chain);
        }
    }
    Ok(flips)
}

/// Runs of cells that numbers link in pairs of one mine each, so that they alternate.
fn chains(outlook: &Outlook) -> Vec<Flip> {
    let pairs = outlook.clues.iter().filter(|clue| clue.cells.len() == 2);
    let mut links = Vec::from_iter(pairs.map(|clue| [clue.cells[0] as Cell, clue.cells[1] as Cell]));
    let mut chains = Vec::new();
    while let Some([one, other]) = links.pop() {
        let mut sides = [vec![one], vec![other]];
        let side_of = |sides: &[Vec<Cell>; 2], cell| sides.iter().position(|side| side.contains(&cell));
        while let Some(index) = links.iter().position(|link| link.iter().any(|&cell| side_of(&sides, cell).is_some())) {
            let [one, other] = links.swap_remove(index);
            match (side_of(&sides, one), side_of(&sides, other)) {
                (Some(side), None) => sides[1 - side].push(other),
                (None, Some(side)) => sides[1 - side].push(one),
                _ => {}
            }
        }
        // Else the total could tell them apart.
        if sides[0].len() == sides[1].len() {
            chains.push(Flip::between(sides, outlook));
        }
    }
    chains
}

impl Flip {
    fn between(sides: [Vec<Cell>; 2], outlook: &Outlook) -> Self {
        let (grid, members, mut witnesses) = (outlook.known.grid, sides.concat(), Vec::new());
        for cell in members.iter().flat_map(|&member| grid.neighbours(member)) {
            let touched = |side: &[Cell]| grid.neighbours(cell).filter(|near| side.contains(near)).count();
            if touched(&sides[0]) != touched(&sides[1]) && !members.contains(&cell) && !witnesses.contains(&cell) {
                witnesses.push(cell);
            }
        }
        Self { sides, witnesses }
    }

    fn holds(&self, other: &Self) -> bool {
        other.sides.iter().flatten().all(|cell| self.sides.iter().any(|side| side.contains(cell)))
    }

    /// One of its two ways to fall.
    fn facts(&self) -> Vec<(Cell, Known)> {
        let mines = self.witnesses.iter().chain(&self.sides[0]).map(|&cell| (cell, Known::Mine));
        mines.chain(self.sides[1].iter().map(|&cell| (cell, Known::Safe))).collect()
    }
}
