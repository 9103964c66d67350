//! Reasons forwards as a player does, always by the simplest means, and splits cases where that stalls.

use super::comparison::{Bound, Comparison, InferenceKind};
use super::outline::Act;
use super::packing::{Offer, pack};
use crate::budget::Budget;
use crate::rules::Cell;
use crate::solver::clue::Clue;
use crate::solver::failure::Result;
use crate::solver::position::Position;

/// Past these nobody would follow the cases.
const MOST_OPEN_SUPPOSITIONS: usize = 8;
const MOST_ACTS: usize = 2000;

/// One line of thought.
#[derive(Clone)]
pub struct Reasoner<'a> {
    /// The numbers that it may read, with those that share cells close together.
    scope: &'a [Cell],
    uses_total: bool,
    depth: usize,
    pub known: Position,
    pub acts: Vec<(usize, Act)>,
    /// How many more mines, or safe cells, the total had room for when it was last compared.
    slack: isize,
}

#[derive(PartialEq, Eq)]
pub enum Round {
    Deduced,
    Clashed,
    Stalled,
}

impl<'a> Reasoner<'a> {
    pub fn new(known: Position, scope: &'a [Cell], uses_total: bool) -> Self {
        Self { scope, uses_total, depth: 0, known, acts: Vec::new(), slack: 0 }
    }

    /// A line of its own, whose acts are to follow this one's.
    pub fn supposing(&self, cell: Cell, is_mine: bool) -> Self {
        let acts = vec![(self.depth, Act::Suppose { cell, is_mine })];
        Self { depth: self.depth + 1, known: self.known.supposing(&[cell], is_mine), acts, ..*self }
    }

    /// Makes every deduction of the simplest kind that there is, unless something is already broken.
    pub fn round(&mut self, budget: &mut Budget) -> Result<Round> {
        budget.spend(100 * self.scope.len() + self.known.cells.len() / 4)?;
        let mut clues = Vec::new();
        for &at in self.scope {
            let (need, cells) = self.known.demand(at);
            if let Some(bound) = Bound::BOTH.into_iter().find(|bound| bound.counted(need, cells.len()) < 0) {
                return Ok(self.apply(vec![Comparison::alone(at, bound)]));
            }
            clues.extend((!cells.is_empty()).then_some(Clue { at, need: need as usize, cells }));
        }
        let mut counts = if self.uses_total { self.counts(&clues, budget)? } else { Vec::new() };
        if self.slack < 0 {
            counts.truncate(1);
            return Ok(self.apply(counts));
        }
        for bound in Bound::BOTH {
            let decided = clues.iter().filter(|clue| bound.counted(clue.need as isize, clue.cells.len()) == 0);
            if self.apply(decided.map(|clue| Comparison::alone(clue.at, bound)).collect()) == Round::Deduced {
                return Ok(Round::Deduced);
            }
        }
        let (pairs, chains) =
            neighbourly(&self.known, &clues, budget)?.into_iter().partition(|found| found.clues.len() == 1);
        let mut rounds = [pairs, counts, chains].into_iter().map(|found| self.apply(found));
        Ok(rounds.find(|round| *round != Round::Stalled).unwrap_or(Round::Stalled))
    }

    /// Goes on for as long as it can. Returns whether it met a clash.
    pub fn run(&mut self, budget: &mut Budget) -> Result<bool> {
        loop {
            match self.round(budget)? {
                Round::Deduced => {}
                end => return Ok(end == Round::Clashed),
            }
        }
    }

    /// The same, with a further supposition wherever it stalls.
    pub fn run_by_cases(&mut self, budget: &mut Budget) -> Result<bool> {
        while !self.run(budget)? {
            let may_split = self.depth < MOST_OPEN_SUPPOSITIONS && self.acts.len() < MOST_ACTS;
            let Some((cell, is_mine)) = (if may_split { self.best_split(budget)? } else { None }) else {
                return Ok(false);
            };
            let mut case = self.supposing(cell, is_mine);
            if !case.run_by_cases(budget)? {
                return Ok(false);
            }
            self.acts.append(&mut case.acts);
            self.known = self.known.supposing(&[cell], !is_mine);
        }
        Ok(true)
    }

    /// The cell whose two cases come nearest to a clash, and the case that comes nearer.
    fn best_split(&self, budget: &mut Budget) -> Result<Option<(Cell, bool)>> {
        let clues = self.known.clues(self.scope, budget)?;
        let mut cells: Vec<Cell> = clues.iter().flat_map(|clue| clue.cells.each()).collect();
        cells.sort_unstable();
        cells.dedup();
        let mut best = None;
        for cell in cells {
            let mut progress = |is_mine: bool| -> Result<isize> {
                let mut case = self.supposing(cell, is_mine);
                let (has_clashed, acts) = (case.run(budget)?, case.acts.len() as isize);
                Ok(if has_clashed { 1000 - acts } else { acts + 20 * (self.slack - case.slack).max(0) })
            };
            let (as_safe, as_mine) = (progress(false)?, progress(true)?);
            best = best.max(Some((as_safe * as_mine, cell, as_mine > as_safe)));
        }
        Ok(best.map(|(_, cell, is_mine)| (cell, is_mine)))
    }

    /// The counts against the total that are tight or broken, the worse first.
    fn counts(&mut self, clues: &[Clue], budget: &mut Budget) -> Result<Vec<Comparison>> {
        budget.spend(3 * self.known.cells.len() + 1500 * clues.len())?;
        let (need, whole) = self.known.whole_demand();
        let mut counts = Bound::BOTH.map(|bound| {
            let offer = |&Clue { at, need, cells }: &Clue| Offer {
                clue: at,
                worth: bound.counted(need as isize, cells.len()),
                cells,
            };
            let wanted = bound.counted(need, whole.len());
            // With none left to place, or too many placed, no group has anything to add.
            let (sum, clues) =
                if wanted > 0 { pack(&clues.iter().map(offer).collect::<Vec<_>>()) } else { (0, Vec::new()) };
            (wanted - sum, Comparison { number: None, bound, clues })
        });
        if counts[1].0 < counts[0].0 {
            counts.reverse();
        }
        self.slack = counts[0].0;
        Ok(counts.into_iter().filter(|(slack, _)| *slack <= 0).map(|(_, count)| count).collect())
    }

    /// Takes a clash if one of these is, and else all that they decide.
    fn apply(&mut self, found: Vec<Comparison>) -> Round {
        let clashes = |known: &Position, comparison: &Comparison| {
            comparison.infer(known).is_some_and(|inference| inference.kind == InferenceKind::Clash)
        };
        if let Some(clash) = found.iter().find(|comparison| clashes(&self.known, comparison)) {
            self.acts.push((self.depth, Act::Compare(clash.clone())));
            return Round::Clashed;
        }
        let mut round = Round::Stalled;
        for comparison in found {
            if let Some(deduction) = comparison.infer(&self.known).filter(|found| found.kind == InferenceKind::Deduce) {
                deduction.teach(&mut self.known);
                self.acts.push((self.depth, Act::Compare(comparison)));
                round = Round::Deduced;
            }
        }
        round
    }
}

/// Each number against the groups that its neighbours make of its cells, where they fill it or more.
pub fn neighbourly(known: &Position, clues: &[Clue], budget: &mut Budget) -> Result<Vec<Comparison>> {
    budget.spend(clues.len().saturating_mul(500 + 4 * clues.len()))?;
    let places: Vec<(usize, usize)> = clues.iter().map(|clue| known.grid.row_col(clue.at)).collect();
    let mut found = Vec::new();
    for (whole, (row, col)) in clues.iter().zip(&places) {
        let is_near = |(other, place): &(&Clue, &(usize, usize))| {
            other.at != whole.at && row.abs_diff(place.0) <= 2 && col.abs_diff(place.1) <= 2
        };
        let near: Vec<&Clue> = clues.iter().zip(&places).filter(is_near).map(|(other, _)| other).collect();
        for bound in Bound::BOTH {
            let wanted = bound.counted(whole.need as isize, whole.cells.len());
            let offer = |other: &&Clue| {
                let outside = other.cells.without(&whole.cells);
                let worth = bound.counted(other.need as isize, other.cells.len()) - outside.len() as isize;
                (worth > 0).then(|| Offer { clue: other.at, worth, cells: other.cells.without(&outside) })
            };
            let offers: Vec<Offer> = near.iter().filter_map(offer).collect();
            let (enough, partial): (Vec<Offer>, Vec<Offer>) =
                offers.into_iter().partition(|offer| offer.worth >= wanted);
            // A pair is found from both its ends. This keeps the end from which it reads best.
            let has_own_cells = |offer: &&Offer| offer.cells.len() < whole.cells.len() || offer.worth > wanted;
            let is_within =
                |offer: &&Offer| near.iter().any(|other| other.at == offer.clue && other.cells == offer.cells);
            for offer in enough.iter().filter(has_own_cells).filter(|offer| bound == Bound::Most || is_within(offer)) {
                found.push(Comparison { number: Some(whole.at), bound, clues: vec![offer.clue] });
            }
            if partial.iter().map(|offer| offer.worth).sum::<isize>() >= wanted.max(1) {
                let (sum, clues) = pack(&partial);
                found.extend((sum >= wanted).then_some(Comparison { number: Some(whole.at), bound, clues }));
            }
        }
    }
    Ok(found)
}
