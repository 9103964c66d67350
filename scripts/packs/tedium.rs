//! What makes a hard board dull: a long run of easy moves, and one argument over and over.

use minesweeper::teach::Idea;

use crate::argument::Argument;

/// The most hints in a row that need only single numbers.
const LONGEST_EASY_RUN: usize = 5;
/// How often a supposition may break the same number as the one before it.
const MOST_REPEATS: usize = 1;

/// How far a board's hints go beyond those limits.
pub fn tedium(arguments: &[Argument]) -> usize {
    let easy_runs = arguments.split(|argument| argument.idea != Idea::OneNumber);
    let too_easy: usize = easy_runs.map(|run| run.len().saturating_sub(LONGEST_EASY_RUN)).sum();
    let repeats = arguments.windows(2).filter(|pair| pair[0].broken.is_some() && pair[0].broken == pair[1].broken);
    too_easy + 2 * repeats.count().saturating_sub(MOST_REPEATS)
}
