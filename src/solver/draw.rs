//! Draws one layout evenly from all that fit, by walking a count backwards: each choice is weighed by its layouts.

use super::big_float::BigFloat;
use super::count::Count;
use super::failure::Result;
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::Cell;

/// One entry a cell, true for a mine.
pub fn draw_layout(position: &Position, rng: &mut Rng, budget: &mut Budget) -> Result<Vec<bool>> {
    let mut settled = position.clone();
    let clues = settled.settle(budget)?;
    let count = Count::new(&settled, &clues, true, budget)?;
    let mut mined: Vec<bool> = settled.cells.iter().map(|&known| known == Known::Mine).collect();
    let mut place = |cells: &mut [Cell], mines: usize, rng: &mut Rng| {
        rng.choose(cells, mines).iter().for_each(|&cell| mined[cell] = true);
    };

    let (root, groups) = (count.tree.root(), &count.frontier.groups);
    let total = pick(rng, root.weights.iter().zip(&count.outside).map(|(&inside, &outside)| inside * outside));
    for (tally, share) in count.tallies.iter().zip(count.tree.draw_shares(total, rng)) {
        for (group, mines) in tally.draw_path(share, groups, rng) {
            place(&mut groups[group].cells.each().collect::<Vec<_>>(), mines, rng);
        }
    }

    let mut unclued = settled.clone();
    groups.iter().flat_map(|group| group.cells.each()).for_each(|cell| unclued.cells[cell] = Known::Safe);
    let mut interior: Vec<Cell> = unclued.grid.cells().filter(|&cell| unclued.is_unknown(cell)).collect();
    place(&mut interior, position.mines - count.known_mines - root.fewest - total, rng);
    Ok(mined)
}

/// An index, each as likely as its share of the layouts.
pub fn pick(rng: &mut Rng, layouts: impl Iterator<Item = BigFloat>) -> usize {
    let (layouts, mut all) = (layouts.collect::<Vec<_>>(), BigFloat::ZERO);
    layouts.iter().for_each(|&some| all += some);
    pick_by_share(rng, &layouts.iter().map(|some| some.over(all)).collect::<Vec<_>>())
}

/// An index, each as likely as its share of the sum. Rounding never picks a share of 0.
pub fn pick_by_share(rng: &mut Rng, shares: &[f64]) -> usize {
    const HALF: usize = 1 << 26;
    let fraction = (rng.below(HALF) as f64 + rng.below(HALF) as f64 / HALF as f64) / HALF as f64;
    let (mut left, mut picked) = (fraction * shares.iter().sum::<f64>(), 0);
    for (index, &share) in shares.iter().enumerate() {
        if share > 0.0 && left >= 0.0 {
            (left, picked) = (left - share, index);
        }
    }
    picked
}
