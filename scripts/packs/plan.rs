//! What each board of each pack must be.

use minesweeper::teach::Idea;

pub const BOARDS: usize = 20;
/// The first boards of a pack open with its idea, in a short argument.
pub const TEACHING_BOARDS: usize = 3;

/// Each pair is for the first board and the last, and the others lie between.
pub struct Pack {
    pub id: &'static str,
    idea: Idea,
    side: [usize; 2],
    uses: [usize; 2],
    deep_stalls: [usize; 2],
}

pub const PACKS: [Pack; 10] = [
    Pack { id: "one_one", idea: Idea::OneOne, side: [5, 7], uses: [3, 9], deep_stalls: [0, 0] },
    Pack { id: "one_two", idea: Idea::OneTwo, side: [5, 7], uses: [2, 7], deep_stalls: [0, 0] },
    Pack { id: "reduction", idea: Idea::Reduction, side: [5, 7], uses: [3, 9], deep_stalls: [0, 0] },
    Pack { id: "triangles", idea: Idea::Triangles, side: [5, 7], uses: [2, 7], deep_stalls: [0, 0] },
    Pack { id: "corners", idea: Idea::Corners, side: [5, 7], uses: [1, 3], deep_stalls: [1, 3] },
    Pack { id: "chains", idea: Idea::Chains, side: [5, 8], uses: [2, 7], deep_stalls: [2, 7] },
    Pack { id: "supposing", idea: Idea::Supposing, side: [6, 8], uses: [2, 5], deep_stalls: [5, 8] },
    Pack { id: "counting", idea: Idea::Counting, side: [6, 8], uses: [2, 4], deep_stalls: [5, 9] },
    Pack { id: "webs", idea: Idea::Webs, side: [6, 9], uses: [1, 3], deep_stalls: [5, 11] },
    Pack { id: "cases", idea: Idea::Cases, side: [6, 9], uses: [1, 2], deep_stalls: [5, 12] },
];

/// What one board must be.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub idea: Idea,
    pub side: usize,
    /// How many hints must be examples of the idea.
    pub uses: usize,
    pub deep_stalls: usize,
    /// Rounds of single numbers are what makes a board tedious, so there are fewer of them than of the hard ones.
    pub most_routine: usize,
    /// It is asked for last, since few boards have to change much for it.
    pub minds_tedium: bool,
    pub teaches: bool,
    /// A player's first two counts or webs must not hide inside a supposition.
    pub opens_without_supposing: bool,
}

impl Pack {
    pub fn plan(&self, index: usize) -> Plan {
        // Each value gets as many boards as any other.
        let rising = |[first, last]: [usize; 2]| first + index * (last - first + 1) / BOARDS;
        let uses = rising(self.uses);
        let deep_stalls = rising(self.deep_stalls);
        Plan {
            idea: self.idea,
            side: rising(self.side),
            uses,
            deep_stalls,
            most_routine: if self.idea >= Idea::Supposing { deep_stalls * 2 / 3 } else { uses.max(3) },
            minds_tedium: false,
            teaches: index < TEACHING_BOARDS,
            opens_without_supposing: index < 2 && matches!(self.idea, Idea::Counting | Idea::Webs),
        }
    }
}

impl Plan {
    /// Easier plans that lead up to it. A rare idea is found soonest on a board that has little else to meet.
    pub fn stages(self) -> impl Iterator<Item = Self> {
        let by_uses =
            (1..self.uses).map(move |uses| Self { uses, deep_stalls: self.deep_stalls.min(uses + 2), ..self });
        let by_stalls = (self.deep_stalls.min(self.uses + 2)..=self.deep_stalls)
            .map(move |deep_stalls| Self { deep_stalls, ..self });
        by_uses.chain(by_stalls)
    }

    /// A longer sum is a chore, and no insight.
    pub fn most_groups(self) -> usize {
        if self.teaches { 3 } else { 4 }
    }

    /// The screen that only points at the numbers is one more.
    pub fn most_screens(self) -> usize {
        match self.idea {
            Idea::OneOne | Idea::OneTwo => 4,
            Idea::Reduction | Idea::Triangles | Idea::Corners => 5,
            Idea::Chains => 6,
            _ => 7,
        }
    }

    /// For the first hint of a board that teaches: the idea, and next to nothing else.
    pub fn most_first_screens(self) -> usize {
        match self.idea {
            Idea::OneTwo | Idea::Reduction | Idea::Corners => 2,
            Idea::Supposing | Idea::Counting | Idea::Webs => 3,
            Idea::Cases => 7,
            _ => 1,
        }
    }
}
