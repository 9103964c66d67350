//! Draws one layout evenly from all that fit, by walking a count backwards: each choice is weighed by its layouts.

use super::count::Count;
use super::failure::Result;
use super::pick::pick;
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::Cell;

/// One entry a cell, true for a mine. Without a total, the cells that no number touches get none.
pub fn draw_layout(position: &Position, rng: &mut Rng, budget: &mut Budget) -> Result<Vec<bool>> {
    let mut settled = position.clone();
    let clues = settled.settle(budget)?;
    let count = Count::new(&settled, &clues, position.has_total, budget)?;
    let mut mined: Vec<bool> = settled.cells.iter().map(|&known| known == Known::Mine).collect();
    let mut place = |mut cells: Vec<Cell>, mines: usize, rng: &mut Rng| {
        rng.choose(&mut cells, mines).iter().for_each(|&cell| mined[cell] = true);
    };

    let (root, groups) = (count.tree.root(), &count.frontier.groups);
    let total = pick(rng, root.weights.len(), &|index| root.weights[index] * count.outside[index]);
    let shares = count.tree.draw_shares(total, rng);
    for (tally, &share) in count.tallies.iter().zip(&shares) {
        for (group, mines) in tally.draw_path(share, groups, rng) {
            place(groups[group].cells.each().collect(), mines, rng);
        }
    }

    clues.iter().flat_map(|clue| clue.cells.each()).for_each(|cell| settled.cells[cell] = Known::Safe);
    let interior = settled.grid.cells().filter(|&cell| settled.is_unknown(cell)).collect();
    let left = if position.has_total { position.mines - count.known_mines - root.fewest - total } else { 0 };
    place(interior, left, rng);
    Ok(mined)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// `tests/guesses` checks draws in real games, whose small boards seldom have such sets.
    #[test]
    fn sets_of_clues_that_trade_mines_with_each_other_are_drawn_evenly() {
        const DRAWS_EACH: usize = 30;
        let position = Position::parse(&["1#1##1#1##1#1", "#############"], 5).unwrap();
        let grid = position.grid;
        let fits = |layout: u32| {
            let mines_around = |cell| grid.neighbours(cell).filter(|near| layout >> near & 1 == 1).count() as u8;
            let agrees =
                |cell: Cell| layout >> cell & 1 == 0 && position.cells[cell] == Known::Number(mines_around(cell));
            layout.count_ones() == 5 && grid.cells().all(|cell| position.is_unknown(cell) || agrees(cell))
        };
        let mut counts: BTreeMap<u32, usize> =
            (0..1 << grid.area()).filter(|&layout| fits(layout)).map(|layout| (layout, 0)).collect();
        let mut rng = Rng::new("even");
        for _ in 0..counts.len() * DRAWS_EACH {
            let mined = draw_layout(&position, &mut rng, &mut Budget::full()).unwrap();
            let layout = grid.cells().map(|cell| u32::from(mined[cell]) << cell).sum();
            *counts.get_mut(&layout).expect("a layout that fits") += 1;
        }
        let chi_square = counts.values().map(|count| count.abs_diff(DRAWS_EACH).pow(2)).sum::<usize>() / DRAWS_EACH;
        let freedom = (counts.len() - 1) as f64;
        assert!(
            freedom > 100.0 && (chi_square as f64) < freedom + 4.0 * (2.0 * freedom).sqrt(),
            "{chi_square} of {freedom}"
        );
    }
}
