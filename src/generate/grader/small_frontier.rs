//! What is certain on a frontier of up to 64 cells. The solver would count layouts. This only asks which cells
//! can differ from the true one, which takes one pass and no arithmetic.

/// Past this many partial layouts at once, the solver is faster.
const MAX_PARTIALS: usize = 48;

/// What the counter and the cells that no number touches allow.
#[derive(Clone, Copy, Default)]
pub struct Total {
    /// The undecided mines.
    pub mines: usize,
    /// The undecided cells off the frontier.
    pub interior: usize,
}

/// The cells that are not certain.
#[derive(Default)]
pub struct Doubts {
    pub frontier: u64,
    /// These cells are all alike.
    pub interior: bool,
}

/// The ways to satisfy the clues so far that have the same continuations.
#[derive(Clone, Copy, Default)]
struct Partial {
    /// Their mines among the cells of later clues.
    shared: u64,
    mines: usize,
    /// Where any of them differs from the true layout.
    differs: u64,
}

/// Its buffers are reused.
#[derive(Default)]
pub struct SmallFrontier {
    /// Each number's undecided cells.
    pub clues: Vec<u64>,
    partials: Vec<Partial>,
    next: Vec<Partial>,
}

impl SmallFrontier {
    /// Takes the true mines, which give each clue its number. Returns `None` if the frontier is too tangled.
    pub fn doubts(&mut self, truth: u64, total: Total, steps: &mut usize) -> Option<Doubts> {
        *steps += self.clues.len() * (60 + 2 * self.clues.len());
        self.partials.clear();
        self.partials.push(Partial::default());
        let mut seen = 0;
        while let Some(clue) = self.take_next_clue(seen) {
            let later = self.clues.iter().fold(0, |later, clue| later | clue);
            let fresh = clue & !seen;
            self.next.clear();
            for partial in &self.partials {
                let owed = (truth & clue).count_ones().wrapping_sub((partial.shared & clue).count_ones());
                for chosen in subsets(fresh).filter(|chosen| chosen.count_ones() == owed) {
                    let (shared, mines) = ((partial.shared | chosen) & later, partial.mines + owed as usize);
                    let differs = partial.differs | chosen ^ truth & fresh;
                    match self.next.iter_mut().find(|other| (other.shared, other.mines) == (shared, mines)) {
                        Some(twin) => twin.differs |= differs,
                        None if mines <= total.mines => self.next.push(Partial { shared, mines, differs }),
                        None => {}
                    }
                }
                *steps += 10 + (4 << fresh.count_ones()) + self.next.len();
                if self.next.len() > MAX_PARTIALS {
                    return None;
                }
            }
            std::mem::swap(&mut self.partials, &mut self.next);
            seen |= clue;
        }

        let (mut frontier, mut can_be_mine, mut can_be_safe) = (0, false, false);
        for whole in self.partials.iter().filter(|whole| total.mines - whole.mines <= total.interior) {
            frontier |= whole.differs;
            can_be_mine |= total.mines > whole.mines;
            can_be_safe |= total.mines - whole.mines < total.interior;
        }
        Some(Doubts { frontier, interior: can_be_mine && can_be_safe })
    }

    /// The clue that goes on from the cells seen with the fewest new ones, which keeps the partial layouts few.
    fn take_next_clue(&mut self, seen: u64) -> Option<u64> {
        let cost = |clue: u64| (clue & !seen).count_ones() + 8 * u32::from(clue & seen == 0);
        let (index, _) = self.clues.iter().enumerate().min_by_key(|&(_, &clue)| cost(clue))?;
        Some(self.clues.swap_remove(index))
    }
}

fn subsets(set: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}
