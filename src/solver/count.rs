//! Exact odds: joins the counts of unconnected clues with the cells that no clue touches.

use super::big_float::{BigFloat, Split};
use super::clue::Clue;
use super::diagram::Builder;
use super::failure::{Failure, Result};
use super::frontier::Frontier;
use super::pick::pick;
use super::position::{Known, Position};
use super::tally::{ByMines, MAX_WEIGHTS, Tally};
use crate::budget::Budget;
use crate::rng::Rng;
use crate::rules::Cell;

/// The result of a count.
pub struct Odds {
    /// Each cell's chance of being a mine.
    pub chance: Vec<f64>,
    /// How many layouts fit.
    pub layouts: BigFloat,
}

impl Odds {
    /// Whether the cell is a mine in every layout, or safe in every one.
    pub fn proves(&self, cell: Cell, is_mine: bool) -> bool {
        self.chance[cell] == f64::from(u8::from(is_mine))
    }
}

/// Counts with every clue and the mine total, if there is one.
pub fn count_all(position: &Position, budget: &mut Budget) -> Result<Odds> {
    let mut settled = position.clone();
    let clues = settled.settle(budget)?;
    count(&settled, &clues, position.has_total, budget)
}

/// Counts with these clues alone. Without the total, only chances of 0 and 1 mean anything.
pub fn count(position: &Position, clues: &[Clue], uses_total: bool, budget: &mut Budget) -> Result<Odds> {
    Count::new(position, clues, uses_total, budget).map(|count| count.odds(position))
}

/// The layouts, counted forwards. Going backwards from here gives the odds, or draws one of them.
pub struct Count<'a> {
    pub frontier: Frontier<'a>,
    /// One for each set of connected clues.
    pub tallies: Vec<Tally>,
    pub tree: ProductTree,
    /// For each number of mines at the tree's root, the ways to fill the interior.
    pub outside: Vec<BigFloat>,
    pub known_mines: usize,
    layouts: BigFloat,
    interior_chance: f64,
}

impl<'a> Count<'a> {
    pub fn new(position: &Position, clues: &'a [Clue], uses_total: bool, budget: &mut Budget) -> Result<Self> {
        budget.spend(1000 + 5 * position.cells.len() + 150 * clues.len())?;
        let frontier = Frontier::new(clues, position.cells.len());
        let mut builder = Builder::new(&frontier);
        let (mut tallies, mut weights_left) = (Vec::new(), MAX_WEIGHTS);
        for sweep in frontier.sweeps(budget)? {
            let diagram = builder.build(&sweep, budget)?;
            tallies.push(Tally::new(diagram, &frontier.groups, uses_total, &mut weights_left, budget)?);
        }

        let tree = ProductTree::new(&tallies, budget)?;
        let (mut unknown, mut known_mines) = (0, 0);
        for &known in &position.cells {
            unknown += usize::from(known == Known::Nothing);
            known_mines += usize::from(known == Known::Mine);
        }
        let interior = unknown - frontier.groups.iter().map(|group| group.cells.len()).sum::<usize>();
        let (outside, layouts, interior_chance) = if uses_total {
            fill_interior(
                tree.root(),
                interior,
                position.mines.checked_sub(known_mines).ok_or(Failure::Contradiction)?,
            )?
        } else {
            (vec![BigFloat::ONE], BigFloat::ONE, 0.5)
        };
        Ok(Self { frontier, tallies, tree, outside, known_mines, layouts, interior_chance })
    }

    /// Whether a clue touches this cell, and the connected clues hold the same number of mines in every layout.
    pub fn holds_fixed_mines(self, cell: Cell) -> bool {
        let group = self.frontier.groups.iter().position(|group| group.cells.each().any(|member| member == cell));
        let found = self.tallies.iter().position(|tally| group.is_some_and(|group| tally.sweeps(group)));
        let Some(index) = found else { return false };
        let (inside, outside) = (&self.tree.nodes[index].weights, &self.tree.share_out(self.outside)[index]);
        inside.iter().zip(outside).filter(|(inside, outside)| !inside.is_zero() && !outside.is_zero()).count() == 1
    }

    fn odds(self, position: &Position) -> Odds {
        let Self { frontier, mut tallies, tree, outside, layouts, interior_chance, .. } = self;
        let mut splits = vec![Split::default(); frontier.groups.len()];
        for (tally, outside) in tallies.iter_mut().zip(&tree.share_out(outside)) {
            tally.share_out(outside, &frontier.groups, &mut splits);
        }
        let chance_of = |&known| match known {
            Known::Nothing => interior_chance,
            Known::Mine => 1.0,
            _ => 0.0,
        };
        let mut chance: Vec<f64> = position.cells.iter().map(chance_of).collect();
        for (group, split) in frontier.groups.iter().zip(&splits) {
            let probability = split.probability();
            group.cells.each().for_each(|cell| chance[cell] = probability);
        }
        Odds { chance, layouts }
    }
}

/// Frontier layouts are not equally likely: each stands for as many whole boards as there are ways
/// to put the leftover mines in the interior. Returns those ways, all layouts and the interior's chance.
fn fill_interior(frontier: &ByMines, interior: usize, mines: usize) -> Result<(Vec<BigFloat>, BigFloat, f64)> {
    let mut outside = vec![BigFloat::ZERO; frontier.weights.len()];
    let (mut layouts, mut split, mut ways) = (BigFloat::ZERO, Split::default(), BigFloat::ZERO);
    for (index, &weight) in frontier.weights.iter().enumerate() {
        let Some(left) = mines.checked_sub(frontier.fewest + index).filter(|&left| left <= interior) else { continue };
        ways = if ways.is_zero() {
            BigFloat::binomial(interior, left)
        } else {
            ways.times_fraction(left + 1, interior - left)
        };
        outside[index] = ways;
        layouts += weight * ways;
        split.add(weight * ways, left, interior);
    }
    if layouts.is_zero() {
        return Err(Failure::Contradiction);
    }
    Ok((outside, layouts, split.probability()))
}

/// The totals of all tallies, multiplied in pairs. A running product would need quadratic memory
/// on a large board. The leaves come first, and nodes `2i` and `2i + 1` make node `leaves + i`.
pub struct ProductTree {
    nodes: Vec<ByMines>,
    leaves: usize,
}

impl ProductTree {
    fn new(tallies: &[Tally], budget: &mut Budget) -> Result<Self> {
        let mut nodes: Vec<ByMines> = tallies.iter().map(Tally::totals).collect();
        if nodes.is_empty() {
            nodes.push(ByMines { fewest: 0, weights: vec![BigFloat::ONE] });
        }
        let leaves = nodes.len();
        for pair in 0..leaves - 1 {
            let (left, right) = (&nodes[2 * pair], &nodes[2 * pair + 1]);
            budget.spend(left.weights.len().saturating_mul(12 * right.weights.len()))?;
            let mut weights = vec![BigFloat::ZERO; left.weights.len() + right.weights.len() - 1];
            for (shift, &factor) in left.weights.iter().enumerate() {
                for (sum, &weight) in weights[shift..].iter_mut().zip(&right.weights) {
                    *sum += factor * weight;
                }
            }
            nodes.push(ByMines { fewest: left.fewest + right.fewest, weights });
        }
        Ok(Self { nodes, leaves })
    }

    pub fn root(&self) -> &ByMines {
        &self.nodes[self.nodes.len() - 1]
    }

    /// Splits one of the root's numbers of mines among the nodes, at random. All are indices into their weights.
    pub fn draw_shares(&self, total: usize, rng: &mut Rng) -> Vec<usize> {
        let mut shares = vec![total; self.nodes.len()];
        for pair in (0..self.leaves - 1).rev() {
            let (left, right) = (&self.nodes[2 * pair].weights, &self.nodes[2 * pair + 1].weights);
            let both = shares[self.leaves + pair];
            let layouts = |share: usize| left[share] * right.get(both - share).copied().unwrap_or_default();
            shares[2 * pair] = pick(rng, left.len().min(both + 1), &layouts);
            shares[2 * pair + 1] = both - shares[2 * pair];
        }
        shares
    }

    /// From the ways to fill the board outside the root, the ways to fill it outside each node.
    fn share_out(&self, outside_root: Vec<BigFloat>) -> Vec<Vec<BigFloat>> {
        let mut outside = Vec::new();
        outside.resize_with(self.nodes.len() - 1, Vec::new);
        outside.push(outside_root);
        for node in (0..self.nodes.len() - 1).rev() {
            let (parent, sibling) = (&outside[self.leaves + node / 2], &self.nodes[node ^ 1].weights);
            let mut sums = vec![BigFloat::ZERO; self.nodes[node].weights.len()];
            for (shift, sum) in sums.iter_mut().enumerate() {
                for (&rest, &weight) in parent[shift..].iter().zip(sibling) {
                    *sum += rest * weight;
                }
            }
            outside[node] = sums;
        }
        outside
    }
}
