//! Why the solver has no answer. It is one byte, where the crate's `Error` would be copied at every `?`.

use crate::budget::{Budget, Spent};
use crate::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    Contradiction,
    TooHard,
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

impl From<Spent> for Failure {
    fn from(_: Spent) -> Self {
        Self::TooHard
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Contradiction => Self::Contradiction,
            Failure::TooHard => Self::TooHard,
        }
    }
}

/// Passes over work that met a limit of its own, but not work that spent the whole budget.
pub fn unless_too_hard<T>(result: Result<T>, budget: &Budget) -> Result<Option<T>> {
    match result {
        Err(Failure::TooHard) if !budget.is_spent() => Ok(None),
        other => other.map(Some),
    }
}
