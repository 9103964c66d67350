//! Lists every layout of a board, or of a sealed region, that has few.

use super::outlook::Outlook;
use crate::budget::{Budget, Spent};
use crate::rules::Cell;
use crate::solver::big_float::BigFloat;
use crate::solver::failure::Result;
use crate::solver::sealed::Region;

/// Past this, searching the whole board measured no better than looking ahead.
const MOST_LAYOUTS: usize = 2000;

/// Some of an ending's cells, one bit each: a layout's mines, or a cell's neighbours.
pub type Bits = u64;

/// A game of its own on a few cells.
pub struct Ending {
    pub cells: Vec<Cell>,
    pub neighbours: Vec<Bits>,
    pub layouts: Vec<Bits>,
    /// Pairs of neighbours that no open number tells apart, each with the cells that could.
    pub twins: Vec<(Bits, Bits)>,
}

impl Ending {
    /// All the uncertain cells, unless there are too many of them or of their layouts.
    pub fn whole(outlook: &Outlook, budget: &mut Budget) -> Result<Option<Self>> {
        if outlook.odds.layouts.over(BigFloat::whole(MOST_LAYOUTS)) > 1.0 {
            return Ok(None);
        }
        let (mines, cells) = outlook.known.whole_demand();
        Self::of(outlook, &cells, mines as usize, budget)
    }

    /// A region that nothing elsewhere can inform, if there is one.
    pub fn sealed(outlook: &Outlook, budget: &mut Budget) -> Result<Option<Self>> {
        let mut is_tried = vec![false; outlook.known.cells.len()];
        for first in outlook.clues.iter().map(|clue| clue.cells[0] as Cell) {
            if is_tried[first] {
                continue;
            }
            let region = Region::of(&outlook.known, first);
            budget.spend(is_tried.len() / 8 + 200 * region.cells.len())?;
            if region.is_sealed(&outlook.known, budget)? {
                let mines: f64 = region.cells.iter().map(|&cell| outlook.odds.chance[cell]).sum();
                return Self::of(outlook, &region.cells, mines.round() as usize, budget);
            }
            region.cells.iter().for_each(|&cell| is_tried[cell] = true);
        }
        Ok(None)
    }

    fn of(outlook: &Outlook, region: &[Cell], mines: usize, budget: &mut Budget) -> Result<Option<Self>> {
        if region.len() > Bits::BITS as usize {
            return Ok(None);
        }
        let clues = outlook.clues.iter().filter(|clue| region.contains(&(clue.cells[0] as Cell)));
        // Clue by clue, so that the listing meets a wrong choice early.
        let mut cells: Vec<Cell> = Vec::new();
        for cell in clues.clone().flat_map(|clue| clue.cells.each()).chain(region.iter().copied()) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let around = |centre: Cell| {
            let bit = |near| cells.iter().position(|&cell| cell == near).map_or(0, |index| 1 << index);
            outlook.known.grid.neighbours(centre).fold(0, |bits: Bits, near| bits | bit(near))
        };
        let mut sums: Vec<(Bits, u32)> = clues.map(|clue| (around(clue.at), clue.need as u32)).collect();
        let all = Bits::MAX >> (Bits::BITS as usize - cells.len());
        sums.push((all, mines as u32));
        let mut layouts = Vec::new();
        list_layouts(&sums, 0, all, &mut layouts, budget)?;
        let neighbours: Vec<Bits> = cells.iter().map(|&cell| around(cell)).collect();
        let twins = twins(&neighbours, &sums);
        Ok(Some(Self { cells, neighbours, layouts, twins }))
    }
}

fn twins(neighbours: &[Bits], sums: &[(Bits, u32)]) -> Vec<(Bits, Bits)> {
    let mut twins = Vec::new();
    for one in 0..neighbours.len() {
        for other in 0..one {
            let pair = 1 << one | 1 << other;
            if neighbours[one] & pair != 0 && sums.iter().all(|&(cells, _)| (cells & pair).count_ones() != 1) {
                twins.push((pair, neighbours[one] ^ neighbours[other] ^ pair));
            }
        }
    }
    twins
}

fn list_layouts(
    sums: &[(Bits, u32)],
    mines: Bits,
    undecided: Bits,
    layouts: &mut Vec<Bits>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    budget.spend(2 * sums.len())?;
    if sums
        .iter()
        .any(|&(cells, sum)| (mines & cells).count_ones() > sum || ((mines | undecided) & cells).count_ones() < sum)
    {
        return Ok(());
    }
    if undecided == 0 {
        layouts.push(mines);
        return Ok(());
    }
    let next = 1 << undecided.trailing_zeros();
    list_layouts(sums, mines, undecided ^ next, layouts, budget)?;
    list_layouts(sums, mines | next, undecided ^ next, layouts, budget)
}
