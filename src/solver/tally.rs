//! Counts a diagram's paths by their number of mines: forwards for the totals, then backwards
//! for each group's share, or to draw one path.

use super::big_float::{BigFloat, Split};
use super::diagram::{Diagram, Edge};
use super::failure::{Failure, Result};
use super::frontier::Group;
use super::pick::pick;
use crate::budget::Budget;
use crate::rng::Rng;

/// The most numbers that one count may hold at once: 96 MB.
pub const MAX_WEIGHTS: usize = 6_000_000;

/// Pascal's triangle, as far as a group can reach.
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        ways[n][k] = if k == 0 {
            1
        } else if n == 0 {
            0
        } else {
            ways[n - 1][k - 1] + ways[n - 1][k]
        };
        index += 1;
    }
    ways
};

/// A weight for each number of mines, from `fewest` up.
#[derive(Debug, Clone, Default)]
pub struct ByMines {
    pub fewest: usize,
    pub weights: Vec<BigFloat>,
}

/// The mine counts with which a node can be reached, and where their weights are kept.
#[derive(Clone, Copy)]
struct Span {
    fewest: u16,
    most: u16,
    offset: u32,
}

impl Span {
    #[inline(always)]
    fn len(self) -> usize {
        usize::from(self.most + 1).saturating_sub(self.fewest.into())
    }

    #[inline(always)]
    fn range(self) -> std::ops::Range<usize> {
        self.offset as usize..self.offset as usize + self.len()
    }
}

pub struct Tally {
    edges: Vec<Edge>,
    spans: Vec<Span>,
    weights: Vec<BigFloat>,
    /// 1 to tell layouts apart by their mines, or 0 where the total plays no part.
    per_mine: u16,
}

impl Tally {
    pub fn new(
        diagram: Diagram,
        groups: &[Group],
        by_mines: bool,
        weights_left: &mut usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let per_mine = u16::from(by_mines);
        let mut spans = vec![Span { fewest: u16::MAX, most: 0, offset: 0 }; diagram.nodes];
        spans[0].fewest = 0;
        let mut work = 0_usize;
        for edge in &diagram.edges {
            let (from, added) = (spans[edge.from as usize], per_mine * u16::from(edge.mines));
            let to = &mut spans[edge.to as usize];
            (to.fewest, to.most) = (to.fewest.min(from.fewest + added), to.most.max(from.most + added));
            work = work.saturating_add(40 + 10 * from.len());
        }
        let mut length = 0;
        for span in &mut spans {
            span.offset = length as u32;
            length += span.len();
            if length > *weights_left {
                return Err(Failure::TooHard);
            }
        }
        *weights_left -= length;
        budget.spend(work)?;

        let mut tally = Self { edges: diagram.edges, spans, weights: vec![BigFloat::ZERO; length], per_mine };
        tally.weights[0] = BigFloat::ONE;
        for index in 0..tally.edges.len() {
            let edge = tally.edges[index];
            let (ways, landing) = tally.follow(edge, groups);
            let (earlier, later) = tally.weights.split_at_mut(landing);
            for (to, &from) in later.iter_mut().zip(&earlier[tally.spans[edge.from as usize].range()]) {
                *to += from * ways;
            }
        }
        Ok(tally)
    }

    /// The layouts that an edge stands for, and where the first weight of its source lands.
    #[inline(always)]
    fn follow(&self, edge: Edge, groups: &[Group]) -> (BigFloat, usize) {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        let ways = WAYS[groups[usize::from(edge.group)].cells.len()][usize::from(edge.mines)];
        let shift = from.fewest + self.per_mine * u16::from(edge.mines) - to.fewest;
        (BigFloat::whole(ways.into()), to.offset as usize + usize::from(shift))
    }

    /// How many layouts there are with each number of mines.
    pub fn totals(&self) -> ByMines {
        let last = self.spans[self.spans.len() - 1];
        ByMines { fewest: last.fewest.into(), weights: self.weights[last.range()].to_vec() }
    }

    pub fn sweeps(&self, group: usize) -> bool {
        self.edges.iter().any(|edge| usize::from(edge.group) == group)
    }

    /// Each group and its mines, along a path that is drawn by its layouts. `share` is an index into [`Self::totals`].
    pub fn draw_path(&self, share: usize, groups: &[Group], rng: &mut Rng) -> Vec<(usize, usize)> {
        let (mut node, mut path) = (self.spans.len() - 1, Vec::new());
        let mut mines = usize::from(self.spans[node].fewest) + share;
        for layer in self.edges.chunk_by(|one, other| one.group == other.group).rev() {
            let layouts = |choice: usize| {
                let edge = layer[choice];
                let from = self.spans[edge.from as usize];
                let index = mines.checked_sub(usize::from(from.fewest + self.per_mine * u16::from(edge.mines)));
                match index.filter(|&index| edge.to as usize == node && index < from.len()) {
                    Some(index) => self.weights[from.offset as usize + index] * self.follow(edge, groups).0,
                    None => BigFloat::ZERO,
                }
            };
            let edge = layer[pick(rng, layer.len(), &layouts)];
            path.push((edge.group.into(), edge.mines.into()));
            (node, mines) = (edge.from as usize, mines - usize::from(self.per_mine * u16::from(edge.mines)));
        }
        path
    }

    /// Adds each group's share, given the ways to fill the rest of the board for each of [`Self::totals`].
    pub fn share_out(&mut self, outside: &[BigFloat], groups: &[Group], splits: &mut [Split]) {
        // Node by node, "ways to get here" is overwritten by "ways to go on", which halves the memory.
        self.weights[self.spans[self.spans.len() - 1].range()].copy_from_slice(outside);
        let mut onward = Vec::with_capacity(outside.len());
        for edges in self.edges.chunk_by(|one, other| one.from == other.from).rev() {
            let here = self.spans[edges[0].from as usize].range();
            onward.clear();
            onward.resize(here.len(), BigFloat::ZERO);
            for &edge in edges {
                let (ways, landing) = self.follow(edge, groups);
                let (before, after) = (&self.weights[here.clone()], &self.weights[landing..][..here.len()]);
                let mut through = BigFloat::ZERO;
                for index in 0..here.len() {
                    let rest = after[index] * ways;
                    onward[index] += rest;
                    through += before[index] * rest;
                }
                let group = usize::from(edge.group);
                splits[group].add(through, edge.mines.into(), groups[group].cells.len());
            }
            self.weights[here].copy_from_slice(&onward);
        }
    }
}
