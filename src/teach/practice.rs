//! A moment of a recorded game, set up for a second try.

use serde::Serialize;
use tsify::Tsify;

use super::{Account, Finding, Screen};
use crate::budget::Budget;
use crate::coach::{Judge, Playback, Turn};
use crate::error::Result;
use crate::rules::{Cell, Grid, MoveKind, Tile, View};
use crate::solver::{Inference, Pattern, Position, survey};

/// An area is at least this many cells wide and high, where the board is.
const LEAST_SIDE: usize = 7;

/// A rectangle of cells. The last row and column belong to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    /// Holds the cells and their neighbours. `shift` places them in it, so that the answer is not always in the middle.
    fn around(grid: Grid, cells: &[Cell], shift: usize) -> Self {
        let (rows, cols): (Vec<_>, Vec<_>) = cells.iter().map(|&cell| grid.row_col(cell)).unzip();
        let (top, bottom) = span(&rows, grid.rows(), shift);
        let (left, right) = span(&cols, grid.cols(), shift / LEAST_SIDE);
        Self { top, left, bottom, right }
    }

    fn holds(self, grid: Grid, cell: Cell) -> bool {
        let (row, col) = grid.row_col(cell);
        (self.top..=self.bottom).contains(&row) && (self.left..=self.right).contains(&col)
    }
}

/// The first and the last index of an area along one side of the board.
fn span(indices: &[usize], side: usize, shift: usize) -> (usize, usize) {
    let first = indices.iter().min().map_or(0, |least| least.saturating_sub(1));
    let end = indices.iter().max().map_or(side, |most| side.min(most + 2));
    let length = (end - first).max(LEAST_SIDE).min(side);
    let spare = length - (end - first);
    let start = first.saturating_sub(shift % (spare + 1)).min(side - length);
    (start, start + length - 1)
}

/// The position before a move that could have been better or quicker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drill {
    /// What the player saw, less the flags that the numbers did not prove and that are not blamed.
    pub view: View,
    /// The cell that they clicked, which for a chord is a number.
    pub played: Cell,
    /// For a chord that was a mistake or a guess: its wrong flags or, if it was lucky, its unproven ones.
    pub blamed_flags: Vec<Cell>,
    /// Whether those were wrong.
    pub were_flags_wrong: bool,
    /// The cell whose proof they missed, or took so long to find.
    pub subject: Cell,
    /// The hardest pattern in that proof.
    pub pattern: Option<Pattern>,
    /// The part of the board that matters.
    pub area: Area,
    /// For a slow find that needed a pattern: the cells in the area that single numbers show safe. They are no answer.
    pub too_easy: Vec<Cell>,
}

impl Drill {
    /// A second try at a mistake or a needless guess. `None` if the turn is no move, or no number was open before it.
    ///
    /// # Errors
    /// If the position is too tangled to explain.
    pub fn of_bad_move(mut playback: Playback, turn: usize, budget: &mut Budget) -> Result<Option<Self>> {
        let Some(played) = playback.turns().get(turn).and_then(|turn| turn.played) else { return Ok(None) };
        let judgement = Judge::new(playback.clone(), turn..turn + 1).next();
        let wrong_flags = judgement.map(|judgement| judgement.wrong_flags).unwrap_or_default();
        playback.seek_turn(turn);
        let view = playback.here().view();
        if view.opened() == 0 {
            return Ok(None);
        }
        let suspect = wrong_flags.first().copied().unwrap_or(played.cell);
        let Some(account) = missed(view, suspect, budget)? else { return Ok(None) };

        let were_flags_wrong = !wrong_flags.is_empty();
        let blamed_flags = if played.kind == MoveKind::Chord && !were_flags_wrong {
            let unproven = unproven_flags(view, &account);
            view.grid().neighbours(played.cell).filter(|near| unproven.contains(near)).collect()
        } else {
            wrong_flags
        };
        let drill = Self::of_account(view, played.cell, &account, blamed_flags, turn);
        Ok(Some(Self { were_flags_wrong, ..drill }))
    }

    /// A second try at finding what a slow move opened. `None` if that was not provably safe.
    ///
    /// # Errors
    /// If the position is too tangled to explain.
    pub fn of_slow_find(mut playback: Playback, turn: usize, budget: &mut Budget) -> Result<Option<Self>> {
        let Some(played) = playback.turns().get(turn).and_then(|turn| turn.played) else { return Ok(None) };
        playback.seek_turn(turn);
        let opened = played.targets(playback.here().view());
        // The flags that were placed during the wait are part of the find, and would give it away.
        let is_flag = |turn: &&Turn| turn.played.is_some_and(|played| played.kind == MoveKind::Flag);
        let flags_before = playback.turns()[..turn].iter().rev().take_while(is_flag).count();
        playback.seek_turn(turn - flags_before);

        let view = playback.here().view();
        let position = Position::of(view);
        let flags = flags_of(view);
        let safe = survey(&position, budget)?.safe;
        let mut explain = |cell: Cell| Account::of_cell(&position, &flags, cell, budget);
        let found = opened.into_iter().filter(|cell| safe.contains(cell)).map(&mut explain);
        let hardest = found.collect::<Result<Vec<_>>>()?.into_iter().max_by_key(|account| account.pattern);
        let Some(account) = hardest else { return Ok(None) };

        let mut drill = Self::of_account(view, played.cell, &account, Vec::new(), turn);
        if account.pattern != Some(Pattern::Basic) {
            for cell in safe {
                if drill.area.holds(view.grid(), cell) && explain(cell)?.pattern == Some(Pattern::Basic) {
                    drill.too_easy.push(cell);
                }
            }
        }
        Ok(Some(drill))
    }

    fn of_account(seen: &View, played: Cell, account: &Account, blamed_flags: Vec<Cell>, turn: usize) -> Self {
        let mut view = seen.clone();
        for flag in unproven_flags(seen, account).into_iter().filter(|flag| !blamed_flags.contains(flag)) {
            view.replace(flag, Tile::Covered);
        }
        let mut cells = clues_of(account);
        cells.extend([played, account.cell]);
        Self {
            area: Area::around(view.grid(), &cells, turn),
            view,
            played,
            blamed_flags,
            were_flags_wrong: false,
            subject: account.cell,
            pattern: account.pattern,
            too_easy: Vec::new(),
        }
    }
}

pub(super) fn flags_of(view: &View) -> Vec<Cell> {
    view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Flag).collect()
}

fn unproven_flags(view: &View, account: &Account) -> Vec<Cell> {
    flags_of(view).into_iter().filter(|flag| account.proven_flags.binary_search(flag).is_err()).collect()
}

/// The numbers that it reads.
fn clues_of(account: &Account) -> Vec<Cell> {
    let clues = |screen: &Screen| match screen {
        Screen::Reasons(inferences) => inferences.iter().flat_map(Inference::clues).collect(),
        Screen::Limits(inference) => inference.clues().collect(),
        Screen::Counted { clues, .. } | Screen::Example { clues, .. } => clues.clone(),
    };
    account.screens.iter().flat_map(clues).collect()
}

/// The proof about the cell that was played or wrongly flagged if it has one, and else that of the nearest safe cell.
fn missed(view: &View, suspect: Cell, budget: &mut Budget) -> Result<Option<Account>> {
    let position = Position::of(view);
    let flags = flags_of(view);
    let own =
        if view.tile(suspect).is_open() { None } else { Some(Account::of_cell(&position, &flags, suspect, budget)?) };
    if own.as_ref().is_some_and(|own| own.finding != Finding::NeedlessGuess) {
        return Ok(own);
    }
    let nearest = survey(&position, budget)?.safe.into_iter().min_by_key(|&cell| view.grid().distance(cell, suspect));
    nearest.map(|cell| Account::of_cell(&position, &flags, cell, budget)).transpose()
}
