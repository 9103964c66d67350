//! Every layout of one set of connected clues, as paths through a layered graph.
//!
//! The groups are swept in order. Partial layouts that owe the same amounts to the unfinished
//! clues have the same continuations, so they share one node.

use super::failure::{Failure, Result};
use super::frontier::{Frontier, MAX_OPEN_CLUES};
use crate::budget::Budget;

/// With `Tally`'s limit, these keep a count within 256 MB.
const MAX_EDGES: usize = 1 << 21;
const MAX_LAYER_NODES: usize = 1 << 18;

/// One choice of how many mines a group holds.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u16,
    pub mines: u8,
}

/// Its paths lead from the first node to the last. Edges are sorted by `from`.
pub struct Diagram {
    pub nodes: usize,
    pub edges: Vec<Edge>,
}

/// What is owed to each unfinished clue: four bits in the slot that it was given.
type Key = [u64; 2];

/// A clue's place in the sweep.
#[derive(Clone, Copy, Default)]
struct Progress {
    slot: u8,
    cells_swept: u8,
}

/// Builds diagrams, reusing its buffers.
pub struct Builder<'a> {
    frontier: &'a Frontier<'a>,
    progress: Vec<Progress>,
    layer: Vec<Key>,
    next: Vec<Key>,
    /// An open-addressed set of `next`: each entry is an index plus one.
    table: Vec<u32>,
    edges_left: usize,
}

/// What sweeping one group does to a key.
#[derive(Default)]
struct Advance {
    /// The needs of the clues that begin here.
    begun: Key,
    /// A one in the slot of each clue that the group touches.
    unit: Key,
    /// Each touched clue's slot, and how many of its cells come later.
    limits: [(u8, u8); 8],
}

impl<'a> Builder<'a> {
    pub fn new(frontier: &'a Frontier<'a>) -> Self {
        Self {
            frontier,
            progress: vec![Progress::default(); frontier.clues.len()],
            layer: Vec::with_capacity(32),
            next: Vec::with_capacity(32),
            table: Vec::with_capacity(128),
            edges_left: MAX_EDGES,
        }
    }

    pub fn build(&mut self, sweep: &[usize], budget: &mut Budget) -> Result<Diagram> {
        let mut diagram = Diagram { nodes: 1, edges: Vec::with_capacity(8 * sweep.len()) };
        let mut slots_used = 0;
        self.layer.clear();
        self.layer.push([0; 2]);
        for &group in sweep {
            budget.spend(60 + 70 * self.layer.len())?;
            let advance = self.advance(group, &mut slots_used)?;
            self.add_layer(&mut diagram, group, &advance)?;
        }
        diagram.drop_dead_ends();
        Ok(diagram)
    }

    fn advance(&mut self, group: usize, slots_used: &mut u32) -> Result<Advance> {
        let group = &self.frontier.groups[group];
        let (mut advance, mut freed) = (Advance::default(), 0);
        for (limit, index) in advance.limits.iter_mut().zip(group.clues.each()) {
            let (clue, progress) = (&self.frontier.clues[index], &mut self.progress[index]);
            let begins = progress.cells_swept == 0;
            if begins {
                progress.slot = slots_used.trailing_ones() as u8;
                if usize::from(progress.slot) == MAX_OPEN_CLUES {
                    return Err(Failure::TooHard);
                }
                *slots_used |= 1 << progress.slot;
            }
            let (word, shift) = (usize::from(progress.slot / 16), progress.slot % 16 * 4);
            advance.begun[word] |= if begins { (clue.need as u64) << shift } else { 0 };
            advance.unit[word] |= 1 << shift;
            progress.cells_swept += group.cells.len() as u8;
            *limit = (progress.slot, clue.cells.len() as u8 - progress.cells_swept);
            freed |= u32::from(limit.1 == 0) << progress.slot;
        }
        *slots_used &= !freed;
        Ok(advance)
    }

    fn add_layer(&mut self, diagram: &mut Diagram, group: usize, advance: &Advance) -> Result<()> {
        let size = self.frontier.groups[group].cells.len();
        let limits = &advance.limits[..self.frontier.groups[group].clues.len()];
        let buckets = (2 * (self.layer.len() * (size + 1)).min(MAX_LAYER_NODES)).next_power_of_two();
        self.table.clear();
        self.table.resize(buckets, 0);
        self.next.clear();
        let first_node = diagram.nodes - self.layer.len();
        for (from, key) in (first_node..).zip(&self.layer) {
            let key = [key[0] | advance.begun[0], key[1] | advance.begun[1]];
            let (mut fewest, mut most) = (0, size as i32);
            for &(slot, later) in limits {
                let owed = (key[usize::from(slot / 16 % 2)] >> (slot % 16 * 4)) as i32 & 15;
                (fewest, most) = (fewest.max(owed - i32::from(later)), most.min(owed));
            }
            for mines in fewest..most + 1 {
                if self.next.len() == MAX_LAYER_NODES || self.edges_left == 0 {
                    return Err(Failure::TooHard);
                }
                self.edges_left -= 1;
                let paid = [key[0] - mines as u64 * advance.unit[0], key[1] - mines as u64 * advance.unit[1]];
                let to = diagram.nodes + intern(paid, &mut self.table, &mut self.next);
                diagram.edges.push(Edge { from: from as u32, to: to as u32, group: group as u16, mines: mines as u8 });
            }
        }
        if self.next.is_empty() {
            return Err(Failure::Contradiction);
        }
        diagram.nodes += self.next.len();
        std::mem::swap(&mut self.layer, &mut self.next);
        Ok(())
    }
}

/// A key's index in `keys`, to which it is added if new.
#[inline(always)]
fn intern(key: Key, table: &mut [u32], keys: &mut Vec<Key>) -> usize {
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (key[0] ^ key[1].wrapping_mul(SPREAD)).wrapping_mul(SPREAD);
    let mut bucket = (mixed >> (64 - table.len().trailing_zeros())) as usize;
    loop {
        match table[bucket] as usize {
            0 => {
                keys.push(key);
                table[bucket] = keys.len() as u32;
                return keys.len() - 1;
            }
            entry if (keys[entry - 1][0] ^ key[0]) | (keys[entry - 1][1] ^ key[1]) == 0 => return entry - 1,
            _ => bucket = (bucket + 1) & (table.len() - 1),
        }
    }
}

impl Diagram {
    /// Most partial layouts of a tangled frontier lead nowhere, and counting them would be wasted.
    fn drop_dead_ends(&mut self) {
        let mut alive = vec![false; self.nodes];
        alive[self.nodes - 1] = true;
        for edge in self.edges.iter().rev() {
            alive[edge.from as usize] |= alive[edge.to as usize];
        }
        self.edges.retain(|edge| alive[edge.to as usize]);
    }
}
