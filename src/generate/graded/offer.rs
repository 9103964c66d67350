//! What to offer in place of a request that found no board.

use super::{dealer, name};
use crate::budget::Budget;
use crate::error::Offer;
use crate::rules::{Cell, Logic, Setup};

const TRIAL_EFFORT: usize = 50_000_000;

pub fn nearest(setup: &Setup, logic: Logic, first: Cell, budget: &mut Budget) -> Option<Offer> {
    let mut easier = Logic::ALL.into_iter().rev().filter(|&other| other < logic);
    let logic = easier.find(|&other| dealer::find(setup, other, first, TRIAL_EFFORT, budget).is_some())?;
    Some(Offer { logic: name(logic), mines: setup.mines })
}
