//! A simulated player. Each has a pace of its own, noise on every click, a few lapses of every day, and at most one flaw.

use minesweeper::solver::{self, Pattern, Position};
use minesweeper::{Budget, Cell, Game, Input, Level, Move, Options, Status, Tile};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::sight::Sight;

/// With this, patterns take about the share of an expert game that they take a real player: 3 to 4%.
const PATTERN_MS: f64 = 150.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// One click in four is followed by another that does nothing.
    ClicksTwice,
    /// It flags every obvious mine beside the number that it works on, and never chords.
    FlagsEverything,
    /// It takes one chord in five of those that would pay.
    SeldomChords,
    /// One move in five is made wherever its eye falls.
    Wanders,
    /// It stalls for 3 s before one easy move in twenty.
    Stalls,
    /// It needs 5 s more for a reduction.
    SlowAtReductions,
    /// It needs 6 s more for a guess.
    Dithers,
    /// Instead of reading a pattern, it opens the pattern's mine four times in ten.
    Misreads,
    /// One chord in twenty has a flag on the wrong cell.
    FlagsWrongly,
    /// One click in a hundred lands on an obvious mine next door.
    Slips,
    /// One move in twenty-five is a blind click.
    Gambles,
    /// It guesses on the riskiest cell that is not certain.
    GuessesBadly,
}

pub struct Player {
    flaw: Option<Flaw>,
    rng: Xoshiro256PlusPlus,
    /// It multiplies every wait.
    slowness: f64,
    uses_flags: bool,
}

impl Player {
    pub fn new(flaw: Option<Flaw>, seed: u64) -> Self {
        let needs_flags = matches!(flaw, Some(Flaw::SeldomChords | Flaw::FlagsWrongly));
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut player = Self { flaw, rng, slowness: 1.0, uses_flags: needs_flags || seed.is_multiple_of(2) };
        player.slowness = 0.7 + 1.5 * player.uniform();
        player
    }

    fn uniform(&mut self) -> f64 {
        f64::from(self.rng.next_u32()) / 2f64.powi(32)
    }

    fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        cells.get((self.uniform() * cells.len() as f64) as usize).copied()
    }

    /// Log-normal, as reaction times roughly are.
    fn noise(&mut self, spread: f64) -> f64 {
        let normal: f64 = (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0;
        (spread * normal).exp()
    }

    /// `chance` is that of the flawed, and `everyday` that of everybody else.
    fn lapses(&mut self, flaw: Flaw, chance: f64, everyday: f64) -> bool {
        self.uniform() < if self.flaw == Some(flaw) { chance } else { everyday }
    }

    pub fn play(&mut self, level: Level) -> Game {
        let seed = Some(self.rng.next_u64().to_string());
        let game = Game::new(&Options { level, seed, ..Options::default() }).unwrap();
        let hand = game.view().grid().cell(3, 3).unwrap();
        let form = self.slowness * self.noise(0.08);
        let mut sitting = Sitting { player: self, game, hand, form };
        sitting.click(Move::reveal(hand), 0.0);
        while sitting.game.status() == Status::Playing {
            sitting.step();
        }
        sitting.game
    }
}

/// One game under way.
struct Sitting<'a> {
    player: &'a mut Player,
    game: Game,
    hand: Cell,
    /// It multiplies every wait of this game.
    form: f64,
}

impl Sitting<'_> {
    /// The pace is near that of a real player: 250 ms for the next cell, and 850 ms for one five cells away.
    fn click(&mut self, played: Move, thought_ms: f64) {
        let cells = self.game.view().grid().distance(self.hand, played.cell).min(10) as f64;
        let wait_ms = (120.0 + 130.0 * cells + thought_ms) * self.form * self.player.noise(0.4);
        self.game.advance_to(self.game.now_ms() + wait_ms as u32);
        self.game.input(Input::Move(played)).unwrap();
        self.hand = played.cell;
        if self.game.view().tile(played.cell).is_open() && self.player.lapses(Flaw::ClicksTwice, 0.25, 0.03) {
            self.click(Move::reveal(played.cell), 0.0);
        }
    }

    fn step(&mut self) {
        let view = self.game.view().clone();
        let grid = view.grid();
        let sight = Sight::of(&view);
        if self.player.lapses(Flaw::Gambles, 0.04, 0.001) {
            let is_blind = |&cell: &Cell| grid.neighbours(cell).chain([cell]).all(|near| view.tile(near).can_open());
            if let Some(cell) = self.player.pick(&grid.cells().filter(is_blind).collect::<Vec<_>>()) {
                return self.click(Move::reveal(cell), 0.0);
            }
        }
        let hand = self.hand;
        let away = |cell: &Cell| grid.distance(hand, *cell);
        let nearest_of = |number: Cell| sight.safe_around(number).into_iter().min_by_key(away).unwrap();
        let number = match self.player.lapses(Flaw::Wanders, 0.2, 0.005) {
            true => self.player.pick(&sight.ready),
            false => sight.ready.iter().copied().min_by_key(|&number| away(&nearest_of(number))),
        };
        match number {
            Some(number) => self.play_easy(&sight, nearest_of(number)),
            None => self.play_hard(),
        }
    }

    fn play_easy(&mut self, sight: &Sight, cell: Cell) {
        let stall_ms = if self.player.lapses(Flaw::Stalls, 0.05, 0.002) { 3000.0 } else { 0.0 };
        let slip = sight.mines_around(cell).find(|&mine| self.game.view().tile(mine).can_open());
        if let Some(mine) = slip.filter(|_| self.player.lapses(Flaw::Slips, 0.01, 0.0003)) {
            return self.click(Move::reveal(mine), 0.0);
        }
        let saved = |number| sight.safe_around(number).len().saturating_sub(sight.unflagged_around(number).len() + 1);
        let beside = self.game.view().grid().neighbours(cell).filter(|near| sight.ready.contains(near));
        let number = beside.max_by_key(|&number| saved(number)).unwrap();
        let mut flags = sight.unflagged_around(number);
        let pays = saved(number) > 0;
        let flags_everything = self.player.flaw == Some(Flaw::FlagsEverything);
        let chords =
            self.player.uses_flags && pays && !flags_everything && !self.player.lapses(Flaw::SeldomChords, 0.8, 0.05);
        if chords && !flags.is_empty() && self.player.lapses(Flaw::FlagsWrongly, 0.05, 0.001) {
            flags[0] = cell;
        }
        if chords || flags_everything {
            flags.into_iter().for_each(|flag| self.click(Move::flag(flag), 0.0));
        }
        self.click(if chords { Move::chord(number) } else { Move::reveal(cell) }, stall_ms);
    }

    fn play_hard(&mut self) {
        let position = Position::of(self.game.view());
        let chances = solver::probabilities(&position, &mut Budget::full()).unwrap();
        let view = self.game.view();
        let mut covered: Vec<Cell> = view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Covered).collect();
        covered.sort_by(|&one, &other| chances[one].total_cmp(&chances[other]));
        if chances[covered[0]] > 0.0 {
            let riskiest = covered.iter().rfind(|&&cell| chances[cell] < 1.0);
            let is_bad = self.player.lapses(Flaw::GuessesBadly, 1.0, 0.02);
            let thought_ms = if self.player.lapses(Flaw::Dithers, 1.0, 0.0) { 6000.0 } else { 200.0 };
            return self.click(Move::reveal(*riskiest.filter(|_| is_bad).unwrap_or(&covered[0])), thought_ms);
        }
        let hint = solver::hint(&position, &mut Budget::full()).unwrap().unwrap();
        let sight = Sight::of(view);
        let hidden_mines = covered.iter().copied().filter(|&cell| chances[cell] == 1.0 && !sight.is_mine[cell]);
        let mine = hidden_mines.min_by_key(|&mine| view.grid().distance(mine, hint.cell));
        if let Some(mine) = mine.filter(|_| self.player.lapses(Flaw::Misreads, 0.4, 0.001)) {
            return self.click(Move::reveal(mine), PATTERN_MS);
        }
        let is_reduction = hint.proof.unwrap().pattern() == Pattern::Reduction;
        let is_slow = is_reduction && self.player.lapses(Flaw::SlowAtReductions, 1.0, 0.0);
        self.click(Move::reveal(hint.cell), if is_slow { 5000.0 } else { PATTERN_MS });
    }
}
