//! Picks the few cells that are worth a closer look.

use super::outlook::Outlook;
use super::ranking::in_order;
use crate::rules::Cell;

/// A cell must be at least this safe beside the safest.
const SAFETY_SHARE: f64 = 0.85;
/// Off the frontier, a cell tells more the fewer uncertain neighbours it has. One that a number touches counts this much.
const SEEN_NEIGHBOUR: f64 = 0.3;
/// How many neighbours a whole unit of credit makes up for.
const CREDIT_IN_NEIGHBOURS: f64 = 30.0;

/// How many cells to take.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// Of those that a number touches.
    pub frontier: usize,
    /// Of the others: corners, pockets and cells two steps from a number.
    pub beyond: usize,
}

/// The safest first. `credit` is a factor on each cell's safety.
pub fn candidates(outlook: &Outlook, credit: &[f64], breadth: Breadth) -> Vec<Cell> {
    let chance = &outlook.odds.chance;
    let safety = |cell: Cell| (1.0 - chance[cell]) * credit[cell];
    let floor = SAFETY_SHARE * outlook.uncertain().map(safety).fold(0.0, f64::max);
    let mut is_seen = vec![false; chance.len()];
    outlook.clues.iter().flat_map(|clue| clue.cells.each()).for_each(|cell| is_seen[cell] = true);
    let (seen, unseen): (Vec<Cell>, Vec<Cell>) =
        outlook.uncertain().filter(|&cell| safety(cell) > floor).partition(|&cell| is_seen[cell]);

    let frontier = in_order(seen.into_iter().map(|cell| (-safety(cell), cell)).collect());
    let frontier = frontier.into_iter().map(|(_, cell)| cell).filter(|&cell| !outlook.is_dead(cell));
    let beyond = most_telling(outlook, unseen, &is_seen, credit);
    let chosen = frontier.take(breadth.frontier).chain(beyond.take(breadth.beyond));
    in_order(chosen.map(|cell| (chance[cell], cell)).collect()).into_iter().map(|(_, cell)| cell).collect()
}

/// Cells off the frontier, which are all equally safe. Of far ones that are alike, only the nearest to the first clue
/// is given.
fn most_telling(outlook: &Outlook, cells: Vec<Cell>, is_seen: &[bool], credit: &[f64]) -> impl Iterator<Item = Cell> {
    let distance = |cell| outlook.clues.first().map_or(0, |clue| outlook.known.grid.distance(cell, clue.at));
    let (mut ranked, mut far) = (Vec::new(), Vec::new());
    for cell in cells {
        let around = outlook.uncertain_around(cell);
        let seen = around.each().filter(|&near| is_seen[near]).count();
        let neighbours = (around.len() - seen) as f64 + SEEN_NEIGHBOUR * seen as f64;
        let rank = (50.0 * (neighbours - CREDIT_IN_NEIGHBOURS * credit[cell])).round();
        if seen > 0 {
            ranked.push((rank, cell));
        } else if (1..8).contains(&around.len()) {
            match far.iter_mut().find(|(other, _)| *other == rank) {
                Some((_, nearest)) if distance(cell) < distance(*nearest) => *nearest = cell,
                Some(_) => {}
                None => far.push((rank, cell)),
            }
        }
    }
    ranked.append(&mut far);
    in_order(ranked).into_iter().map(|(_, cell)| cell)
}
