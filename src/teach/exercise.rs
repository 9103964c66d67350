//! One board of a lesson or a pack: a tiny game that takes only the moves which its numbers prove.

use serde::Serialize;
use tsify::Tsify;

use super::Account;
use super::practice::flags_of;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::rules::{Cell, Grid, Layout, Move, MoveKind, Origin, Status, Tile, View};
use crate::solver::{Position, ROUNDING, certain, probabilities};

/// What finishes a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Opening any provably safe cell.
    Open,
    /// Flagging every mine that is provable at the start.
    Flag,
    /// A chord.
    Chord,
    /// Winning.
    Clear,
    /// Picking a cell that no other is safer than.
    Guess,
    /// Winning, where a flag is only a note. To refuse one would tell the player what they are to find out.
    Solve,
}

impl Task {
    /// Every task.
    pub const ALL: [Self; 6] = [Self::Open, Self::Flag, Self::Chord, Self::Clear, Self::Guess, Self::Solve];
}

/// What became of a move. Only the first two change the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// It finished the task.
    Done,
    /// It was sound, and there is more to do.
    Played,
    /// It would do nothing.
    Ignored,
    /// The numbers do not prove it.
    Unproven,
    /// Another guess is safer.
    Riskier,
    /// It opened a mine that was to be flagged.
    WantsFlag,
    /// It opened a cell that a chord was to open.
    WantsChord,
    /// It was a chord on a number that lacks flags.
    LacksFlags,
    /// It was sound, but no part of the task.
    Beside,
}

/// A board, its task, and how far the player has come.
#[derive(Debug, Clone)]
pub struct Exercise {
    game: Game,
    task: Task,
    has_total: bool,
    is_done: bool,
}

impl Exercise {
    /// Reads one string a row: a number for an open cell, `#` for a covered safe one, `*` for a covered mine and `F`
    /// for a flagged one. Without `has_total` the player is not told how many mines there are.
    ///
    /// # Errors
    /// `BadCells`; `Contradiction` if a number does not fit the mines.
    pub fn new(rows: &[impl AsRef<str>], task: Task, has_total: bool) -> Result<Self> {
        Ok(Self { game: read_board(rows)?, task, has_total, is_done: false })
    }

    /// Carries on from an earlier visit, given what the player saw then.
    ///
    /// # Errors
    /// `BadCells` or `Contradiction` if that was never a state of this board. Nothing changes then.
    pub fn resume(&mut self, shown: &[impl AsRef<str>]) -> Result<()> {
        let read = |symbol| match symbol {
            b'0'..=b'8' => Some(Tile::Open(symbol - b'0')),
            b'#' => Some(Tile::Covered),
            b'F' => Some(Tile::Flag),
            _ => None,
        };
        let (grid, tiles) = Grid::parse(shown, read).map_err(|value| Error::BadCells { value })?;
        if grid != self.view().grid() {
            return Err(Error::Contradiction);
        }
        self.game = showing(self.game.clone(), &|cell| tiles[cell])?;
        Ok(())
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        self.game.view()
    }

    /// What the solver sees.
    pub fn position(&self) -> Position {
        let position = Position::of(self.view());
        if self.has_total { position } else { position.without_total() }
    }

    /// The proof of a move that serves the task. A chord or a guess has none, since no proof names either.
    ///
    /// # Errors
    /// As for [`Self::answer`].
    pub fn hint(&self) -> Result<Option<Account>> {
        let flags = flags_of(self.view());
        match self.task {
            Task::Open | Task::Clear | Task::Solve => Account::of_hint(&self.position(), &flags, &mut Budget::full()),
            Task::Flag => simplest_mine(&self.position(), &flags, &mut Budget::full()),
            Task::Chord | Task::Guess => Ok(None),
        }
    }

    /// Takes a reveal or a flag. On a number, either is a chord.
    ///
    /// # Errors
    /// `TooHard`, which no board of a lesson's size is.
    pub fn answer(&mut self, played: Move) -> Result<Reply> {
        if self.is_done {
            return Ok(Reply::Ignored);
        }
        let (played, grid) = (played.or_chord(self.view()), self.view().grid());
        let chance = probabilities(&self.position(), &mut Budget::full())?;
        if let Some(refusal) = self.refusal(played, &chance) {
            return Ok(refusal);
        }
        // The safest guess may still be a mine, so it is not opened.
        if self.task != Task::Guess || played.kind == MoveKind::Flag {
            self.game.play(played)?;
        }
        self.is_done = match self.task {
            Task::Open | Task::Guess => played.kind != MoveKind::Flag,
            Task::Flag => grid.cells().all(|cell| chance[cell] < 1.0 || self.view().tile(cell) == Tile::Flag),
            Task::Chord => played.kind == MoveKind::Chord,
            Task::Clear | Task::Solve => self.game.status() == Status::Won,
        };
        Ok(if self.is_done { Reply::Done } else { Reply::Played })
    }

    /// The cell that makes a move unproven: the riskiest that a chord would open, or else the move's own.
    ///
    /// # Errors
    /// As for [`Self::answer`].
    pub fn doubtful_cell(&self, played: Move) -> Result<Cell> {
        let chance = probabilities(&self.position(), &mut Budget::full())?;
        let targets = played.or_chord(self.view()).targets(self.view());
        Ok(targets.into_iter().max_by(|&one, &other| chance[one].total_cmp(&chance[other])).unwrap_or(played.cell))
    }

    fn refusal(&self, played: Move, chance: &[f64]) -> Option<Reply> {
        let (view, risk) = (self.view(), chance[played.cell]);
        let can_open = |cell: &Cell| view.tile(*cell).can_open();
        let lowest = view.grid().cells().filter(can_open).map(|cell| chance[cell]).fold(1.0, f64::min);
        match (played.kind, self.task) {
            (MoveKind::Chord, _) if !view.grid().neighbours(played.cell).any(|near| can_open(&near)) => {
                Some(Reply::Ignored)
            }
            (MoveKind::Chord, _) if played.targets(view).is_empty() => Some(Reply::LacksFlags),
            (MoveKind::Chord, _) if played.targets(view).iter().any(|&cell| chance[cell] > 0.0) => {
                Some(Reply::Unproven)
            }
            (MoveKind::Chord, task) => (task == Task::Flag).then_some(Reply::Beside),
            (MoveKind::Flag, Task::Solve) => None,
            _ if !can_open(&played.cell) => Some(Reply::Ignored),
            (MoveKind::Flag, _) => (risk < 1.0).then_some(Reply::Unproven),
            (_, Task::Flag) if risk == 1.0 => Some(Reply::WantsFlag),
            (_, Task::Guess) if risk < 1.0 => (risk > lowest + ROUNDING).then_some(Reply::Riskier),
            _ if risk > 0.0 => Some(Reply::Unproven),
            (_, Task::Flag) => Some(Reply::Beside),
            (_, task) => (task == Task::Chord).then_some(Reply::WantsChord),
        }
    }
}

/// The game at the position that a lesson's rows show.
pub(super) fn read_board(rows: &[impl AsRef<str>]) -> Result<Game> {
    let read = |symbol| match symbol {
        b'0'..=b'8' => Some((Tile::Open(symbol - b'0'), false)),
        b'#' | b'*' => Some((Tile::Covered, symbol == b'*')),
        b'F' => Some((Tile::Flag, true)),
        _ => None,
    };
    let (grid, cells) = Grid::parse(rows, read).map_err(|value| Error::BadCells { value })?;
    let layout = Layout::new(grid, cells.iter().map(|&(_, is_mine)| is_mine).collect())?;
    showing(Game::on_board(layout, Origin::Fixed, None), &|cell| cells[cell].0)
}

/// The game with these tiles, if they fit its mines.
fn showing(mut game: Game, tile: &dyn Fn(Cell) -> Tile) -> Result<Game> {
    game.arrange(tile, None);
    if game.view().grid().cells().any(|cell| game.view().tile(cell) != tile(cell)) {
        return Err(Error::Contradiction);
    }
    Ok(game)
}

/// Of the provable mines that have no flag, the one with the easiest and shortest proof.
fn simplest_mine(position: &Position, flags: &[Cell], budget: &mut Budget) -> Result<Option<Account>> {
    let mut accounts = Vec::new();
    for (cell, is_mine) in certain(position, budget)? {
        if is_mine && !flags.contains(&cell) {
            accounts.push(Account::of_cell(position, flags, cell, budget)?);
        }
    }
    Ok(accounts.into_iter().min_by_key(|account| (account.pattern, account.screens.len())))
}
