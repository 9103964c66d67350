//! How a game's open cells grew with its clock.
//!
//! The measure is open cells, since a player can count those. Progress in 3BV would tell a racer whether a number that
//! they have just opened touches a covered zero.

use crate::game::Game;

/// Without its moves, a run is known at the ends of this many equal parts of its time.
pub(super) const PARTS: u32 = 32;

/// Points of time and open cells, joined by straight lines. Neither ever falls. The first is at time 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pace(Vec<(u32, usize)>);

fn end_of_part(part: u32, time_ms: u32) -> u32 {
    (u64::from(part) * u64::from(time_ms) / u64::from(PARTS)) as u32
}

impl Pace {
    /// That of a game without undos. Each move is a step straight up.
    pub(super) fn of(whole: &Game) -> Self {
        let mut game = Game::blank(whole.setup().clone());
        let mut points = vec![(0, 0)];
        for event in whole.events() {
            let before = game.view().opened();
            if game.apply(event.clone()).is_some_and(|outcome| outcome.opened > 0) {
                let time_ms = whole.clock_at(event.time_ms);
                points.extend([(time_ms, before), (time_ms, game.view().opened())]);
            }
        }
        points.push((whole.time_ms(), whole.view().opened()));
        points.dedup();
        Self(points)
    }

    /// For a game of which only the end is known.
    pub fn even(time_ms: u32, opened: usize) -> Self {
        Self(vec![(0, 0), (time_ms, opened)])
    }

    /// From what [`Self::samples`] gave.
    pub(super) fn from_samples(samples: &[usize], time_ms: u32) -> Self {
        Self((0..).zip(samples).map(|(part, &opened)| (end_of_part(part, time_ms), opened)).collect())
    }

    /// The open cells at the start, and at the end of each part.
    pub(super) fn samples(&self) -> Vec<usize> {
        (0..=PARTS).map(|part| self.opened_at(end_of_part(part, self.end().0))).collect()
    }

    /// Each a time in milliseconds, and the cells open then.
    pub fn points(&self) -> &[(u32, usize)] {
        &self.0
    }

    /// The last point.
    pub fn end(&self) -> (u32, usize) {
        self.0[self.0.len() - 1]
    }

    /// The cells that are open after all that happened at a time.
    pub fn opened_at(&self, time_ms: u32) -> usize {
        let next = self.0.partition_point(|&(at_ms, _)| at_ms <= time_ms);
        let (from_ms, from) = self.0[next - 1];
        let Some(&(to_ms, to)) = self.0.get(next) else { return from };
        from + ((to - from) as u64 * u64::from(time_ms - from_ms) / u64::from(to_ms - from_ms)) as usize
    }

    /// When so many cells were first open. `None` if they never were.
    pub fn time_at(&self, opened: usize) -> Option<u32> {
        let next = self.0.partition_point(|&(_, count)| count < opened);
        let &(to_ms, to) = self.0.get(next)?;
        let Some(&(from_ms, from)) = self.0[..next].last() else { return Some(0) };
        Some(from_ms + (u64::from(to_ms - from_ms) * (opened - from) as u64 / (to - from) as u64) as u32)
    }
}
