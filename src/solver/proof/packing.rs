//! Chooses the numbers whose groups add up to the most.

use crate::rules::Cell;
use crate::solver::clue::ShortList;

/// How many choices are carried from one number to the next.
const BEAM: usize = 24;
/// How far back a choice remembers which numbers it took.
const MEMORY: usize = u64::BITS as usize;

/// A number on offer. It adds `worth`, less one for each of its cells that a group before it has.
pub struct Offer {
    pub clue: Cell,
    pub worth: isize,
    pub cells: ShortList,
}

#[derive(Clone, Copy)]
struct Choice {
    /// A bit for each taken number that shares a cell with one still to come.
    taken: u64,
    sum: isize,
    /// What there is to read: the groups, and above all those that lose cells to another.
    burden: usize,
    /// The last number taken, as an index into the trail.
    last: Option<usize>,
}

/// The best sum that is found, and its numbers in order. Offers that share cells should lie close together: choices
/// that agree on the numbers which still matter are then few, and only the best of each is kept.
pub fn pack(offers: &[Offer]) -> (isize, Vec<Cell>) {
    let bit = |index: usize| 1_u64 << (index % MEMORY);
    let within_memory = |index: usize| index.saturating_sub(MEMORY - 1)..index;
    let mut rivals = vec![[0_u64; 8]; offers.len()];
    let mut matters_until: Vec<usize> = (0..offers.len()).collect();
    for (index, offer) in offers.iter().enumerate() {
        for earlier in within_memory(index) {
            for (rival, cell) in rivals[index].iter_mut().zip(offer.cells.iter()) {
                if offers[earlier].cells.contains(cell) {
                    *rival |= bit(earlier);
                    matters_until[earlier] = index;
                }
            }
        }
    }

    let mut trail: Vec<(Cell, Option<usize>)> = Vec::new();
    let mut choices = vec![Choice { taken: 0, sum: 0, burden: 0, last: None }];
    for (index, offer) in offers.iter().enumerate() {
        for place in 0..choices.len() {
            let Choice { taken, sum, burden, last } = choices[place];
            let lost = rivals[index].iter().filter(|&&rival| rival & taken != 0).count();
            if offer.worth > lost as isize {
                let (sum, burden) = (sum + offer.worth - lost as isize, burden + 1 + 4 * lost);
                choices.push(Choice { taken: taken | bit(index), sum, burden, last: Some(trail.len()) });
                trail.push((offer.clue, last));
            }
        }
        let matter = within_memory(index + 1).filter(|&earlier| matters_until[earlier] > index);
        let remembered = matter.fold(0, |bits, earlier| bits | bit(earlier));
        choices.iter_mut().for_each(|choice| choice.taken &= remembered);
        choices.sort_unstable_by_key(|choice| (choice.taken, -choice.sum, choice.burden, choice.last));
        choices.dedup_by_key(|choice| choice.taken);
        if choices.len() > BEAM {
            choices.sort_unstable_by_key(|choice| (-choice.sum, choice.burden, choice.last));
            choices.truncate(BEAM);
        }
    }
    let links = std::iter::successors(choices[0].last, |&link| trail[link].1);
    let mut clues: Vec<Cell> = links.map(|link| trail[link].0).collect();
    clues.reverse();
    (choices[0].sum, clues)
}
