//! Stands in for `graded/` in the play build, which cannot check a grade and so deals none.

use super::Deal;
use super::no_guess::no_board;
use crate::budget::Budget;
use crate::error::Result;
use crate::rules::{Cell, Logic, Setup};

pub fn deal(setup: &Setup, _: Logic, _: Cell, _: &mut Budget) -> Result<Deal> {
    Err(no_board(setup))
}
