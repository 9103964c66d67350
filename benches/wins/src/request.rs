//! The command line.

use std::path::PathBuf;

use argh::FromArgs;
use minesweeper::{FirstClick, Level, Options};

/// Measures how often the hints win a classic board, on every core.
#[derive(FromArgs)]
pub struct Request {
    /// the board: beginner, intermediate or expert (the default)
    #[argh(option, default = "Level::Expert", from_str_fn(level))]
    level: Level,
    /// the first click as ROW,COL from 0 (the default is 0,0)
    #[argh(option, default = "(0, 0)", from_str_fn(cell))]
    pub start: (usize, usize),
    /// make the first click an opening, and not only safe
    #[argh(switch)]
    opening: bool,
    /// how many games to play (the default is 10000)
    #[argh(option, default = "10_000", from_str_fn(games))]
    pub games: usize,
    /// the first seed (the default is 0)
    #[argh(option, default = "0")]
    pub from: usize,
    /// play real games and count the wins, to check the estimate
    #[argh(switch)]
    pub count: bool,
    /// write each seed's result to this file
    #[argh(option)]
    pub save: Option<PathBuf>,
    /// compare with the results in this file, seed by seed
    #[argh(option)]
    pub against: Option<PathBuf>,
}

impl Request {
    pub fn options(&self) -> Options {
        let first_click = if self.opening { FirstClick::Opening } else { FirstClick::Safe };
        Options { level: self.level, first_click, ..Options::default() }
    }
}

fn level(name: &str) -> Result<Level, String> {
    let found = Level::ALL.into_iter().find(|level| format!("{level:?}").eq_ignore_ascii_case(name));
    found.ok_or_else(|| "expected beginner, intermediate or expert".into())
}

fn cell(text: &str) -> Result<(usize, usize), String> {
    let read = |(row, col): (&str, &str)| row.trim().parse().ok().zip(col.trim().parse().ok());
    text.split_once(',').and_then(read).ok_or_else(|| "expected a row and a column, such as 3,3".into())
}

fn games(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&games| games > 1).ok_or_else(|| "expected 2 or more, for a standard error".into())
}
