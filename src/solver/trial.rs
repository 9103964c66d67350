//! Estimates how often the hints win a classic board, from fewer games than counting wins takes.

use super::certain;
use super::draw::draw_layout;
use super::hint::Hint;
use super::position::{Known, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::rng::Rng;
use crate::rules::{Cell, FirstClick, Layout, Setup};

/// Plays one game from a protected first click, forgives every guess, and multiplies their chances of being safe.
/// Over many seeds, the mean of that is the share of games won. `guess` is asked wherever no cell is provably safe.
///
/// # Errors
/// Those of `guess`, or `TooHard`.
pub fn trial(setup: &Setup, first: Cell, guess: &mut dyn FnMut(&Position) -> Result<Option<Hint>>) -> Result<f64> {
    let (grid, mines) = (setup.grid, setup.mines);
    let mut position = Position::new(grid, mines, vec![Known::Nothing; grid.area()]);
    let mut safe = vec![first];
    if setup.first_click == FirstClick::Opening {
        safe.extend(grid.neighbours(first));
    }
    let mut dealer = Dealer::new(setup);
    let mut layout = dealer.lay(&position, &safe)?;
    let mut chance = 1.0;
    loop {
        open_all_plain(&mut position, safe, &layout)?;
        let counted = certain(&position, &mut Budget::full())?;
        safe = counted.into_iter().filter_map(|(cell, is_mine)| (!is_mine).then_some(cell)).collect();
        if safe.is_empty() {
            let Some(Hint { cell, probability, win_chance, .. }) = guess(&position)? else { return Ok(chance) };
            if let Some(ending) = win_chance {
                return Ok(chance * ending);
            }
            (chance, safe) = (chance * (1.0 - probability), vec![cell]);
            if layout.is_mine(cell) {
                layout = dealer.lay(&position, &safe)?;
            }
        }
    }
}

/// Opens these cells, and all that single numbers then prove safe. That spares most counts.
fn open_all_plain(position: &mut Position, mut safe: Vec<Cell>, layout: &Layout) -> Result<()> {
    let mut known = position.clone();
    let mut clues = known.settle(&mut Budget::full())?;
    while !safe.is_empty() {
        for &cell in &safe {
            position.cells[cell] = Known::Number(layout.number(cell));
            known.cells[cell] = position.cells[cell];
        }
        clues = known.settle_among(clues.iter().map(|clue| clue.at).chain(safe), &mut Budget::full())?;
        safe = known.grid.cells().filter(|&cell| known.cells[cell] == Known::Safe).collect();
    }
    Ok(())
}

/// Lays mines evenly, and yet nearly the same each time where no number touches them. So two guessers meet much the
/// same board under one seed, and their difference has less noise.
struct Dealer {
    rng: Rng,
    /// The order in which such cells get a mine. Nothing that was shown depends on their order among themselves.
    order: Vec<Cell>,
}

impl Dealer {
    fn new(setup: &Setup) -> Self {
        let (mut rng, mut order) = (Rng::new(&setup.seed), Vec::from_iter(setup.grid.cells()));
        rng.choose(&mut order, setup.grid.area());
        Self { rng, order }
    }

    fn lay(&mut self, position: &Position, safe: &[Cell]) -> Result<Layout> {
        let supposed = position.supposing(safe, false);
        let mut mined = draw_layout(&supposed, &mut self.rng, &mut Budget::full())?;
        let unseen: Vec<Cell> = self.order.iter().copied().filter(|&cell| supposed.is_unseen(cell)).collect();
        let mines = unseen.iter().filter(|&&cell| mined[cell]).count();
        unseen.iter().enumerate().for_each(|(place, &cell)| mined[cell] = place < mines);
        Layout::new(position.grid, mined)
    }
}
