//! The moves that lead straight to a game's ending: none that was undone, no wasted click and no question mark.
//!
//! Every layout of a game fits all that was open when it was laid. So these moves play alike on the last layout, and a
//! link needs neither the layouts between nor the rulings, which another release might make differently.

use super::bits::{BitReader, BitWriter};
use crate::bytes::{Reader, push_varint};
use crate::error::Result;
use crate::game::{Action, Event, Game, Input};
use crate::rules::{Cell, Grid, Layout, Move, MoveKind, Tile};

/// A mean wait is 2 to this power in ticks. With a Rice code of that width, the waits take at most 7 bits a move,
/// however they are spread.
const WAIT_BITS: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Step {
    /// On the game's clock, and on a whole tick.
    time_ms: u32,
    /// Whether it places or removes a flag. Otherwise it opens the cell, or chords on an open one.
    flags: bool,
    cell: Cell,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moves {
    /// The last layout, if a rule for guesses moved the mines.
    moved_mines: Option<Layout>,
    steps: Vec<Step>,
}

/// Cuts a game's time into ticks.
struct Ticks {
    count: u64,
    time_ms: u64,
}

impl Ticks {
    fn new(steps: usize, time_ms: u32) -> Self {
        Self { count: (steps as u64) << WAIT_BITS, time_ms: time_ms.into() }
    }

    fn nearest(&self, time_ms: u32) -> u64 {
        (u64::from(time_ms) * self.count + self.time_ms / 2).checked_div(self.time_ms).unwrap_or(0)
    }

    fn time_ms(&self, tick: u64) -> u32 {
        ((tick * self.time_ms + self.count / 2) / self.count) as u32
    }
}

fn cell_bits(grid: Grid) -> u32 {
    grid.area().next_power_of_two().ilog2()
}

/// The cells that the move just made has opened from, flagged or unflagged.
fn cells_changed_by(played: Move, game: &Game, flags_before: usize) -> Vec<Cell> {
    let view = game.view();
    if played.is_flag_chord(view) {
        let before = game.board().view_before_last_move();
        return view.grid().neighbours(played.cell).filter(|&near| view.tile(near) != before.tile(near)).collect();
    }
    let only_questions = played.kind == MoveKind::Flag && view.flags() == flags_before;
    if only_questions { Vec::new() } else { vec![played.cell] }
}

impl Moves {
    /// Those of a game that is over.
    pub fn of(whole: &Game) -> Self {
        let mut game = Game::blank(whole.setup().clone());
        let mut turns: Vec<Vec<Step>> = Vec::new();
        for event in whole.events() {
            if event.input() == Some(Input::Undo) && game.board().can_undo() {
                turns.pop();
            }
            let flags_before = game.view().flags();
            let Some(outcome) = game.apply(event.clone()) else { continue };
            let time_ms = whole.clock_at(event.time_ms);
            let flags = outcome.played.kind == MoveKind::Flag;
            let cells = cells_changed_by(outcome.played, &game, flags_before);
            turns.push(cells.into_iter().map(|cell| Step { time_ms, flags, cell }).collect());
        }
        let mut steps = turns.concat();
        let ticks = Ticks::new(steps.len(), whole.time_ms());
        for step in &mut steps {
            step.time_ms = ticks.time_ms(ticks.nearest(step.time_ms));
        }
        let moved_mines = whole.layout().filter(|&last| Some(last) != whole.starting_layout()).cloned();
        Self { moved_mines, steps }
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// Plays them on a fresh game's board. `None` if one of them changes nothing.
    pub fn play(&self, fresh: &Game) -> Option<Game> {
        let layout = self.moved_mines.as_ref().or(fresh.layout())?;
        let mut game = Game::on_layout(fresh.setup().clone(), layout.clone());
        for &Step { time_ms, flags, cell } in &self.steps {
            let played = match game.view().tile(cell) {
                _ if flags => Move::flag(cell),
                Tile::Open(_) => Move::chord(cell),
                _ => Move::reveal(cell),
            };
            game.apply(Event { time_ms, action: Action::Input(Input::Move(played)) })?;
        }
        Some(game)
    }

    pub fn has_moved_mines(&self) -> bool {
        self.moved_mines.is_some()
    }

    pub fn write(&self, bytes: &mut Vec<u8>, grid: Grid, time_ms: u32) {
        bytes.extend(self.moved_mines.iter().flat_map(Layout::to_bitmap));
        push_varint(bytes, self.steps.len() as u32);
        let ticks = Ticks::new(self.steps.len(), time_ms);
        let mut bits = BitWriter::new(bytes);
        let mut last_tick = 0;
        for step in &self.steps {
            let tick = ticks.nearest(step.time_ms);
            bits.rice(tick - last_tick, WAIT_BITS);
            bits.bit(step.flags);
            bits.number(step.cell as u64, cell_bits(grid));
            last_tick = tick;
        }
    }

    /// Whether they can be played is for [`Self::play`] to say.
    pub fn read(reader: &mut Reader, size: (Grid, usize), time_ms: u32, has_moved_mines: bool) -> Result<Self> {
        let (grid, mines) = size;
        let damaged = reader.damaged("event");
        let moved_mines = has_moved_mines.then(|| Layout::read_bitmap(reader, grid)).transpose()?;
        let count = reader.varint()? as usize;
        if count > super::run::MOST_MOVES || moved_mines.as_ref().is_some_and(|layout| layout.mines() != mines) {
            return Err(damaged);
        }
        let ticks = Ticks::new(count, time_ms);
        let mut bits = BitReader::new(reader);
        let mut steps = Vec::new();
        let mut tick = 0;
        for _ in 0..count {
            tick += bits.rice(WAIT_BITS)?;
            let flags = bits.bit()?;
            let cell = bits.number(cell_bits(grid))? as Cell;
            if tick > ticks.count || cell >= grid.area() {
                return Err(damaged);
            }
            steps.push(Step { time_ms: ticks.time_ms(tick), flags, cell });
        }
        Ok(Self { moved_mines, steps })
    }
}
