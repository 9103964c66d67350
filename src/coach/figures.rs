//! The figures that speed players compare.

use serde::Serialize;
use tsify::Tsify;

use super::Playback;
use crate::game::Game;
use crate::rules::{Bbbv, Measures, Pace, Status};

/// A game's figures at one moment. Ratios are `None` where they would divide by 0, or the game began at a position.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[allow(missing_docs, reason = "see Measures, Clicks and Pace")]
pub struct Figures {
    pub time_ms: u32,
    pub bbbv: usize,
    pub bbbv_solved: usize,
    pub bbbv_per_second: Option<f64>,
    pub clicks: usize,
    pub left: usize,
    pub right: usize,
    pub double: usize,
    pub efficiency: Option<f64>,
    /// The share of the clicks that were effective.
    pub correctness: Option<f64>,
    pub zini: usize,
    pub openings: usize,
    pub islands: usize,
    pub is_lost: bool,
    /// After a loss: how long the whole board would have taken at the same pace.
    pub estimated_ms: Option<f64>,
}

impl Playback {
    /// The figures of the present moment.
    pub fn figures(&self) -> Figures {
        self.figures_of(self.here(), self.time_ms())
    }

    /// The figures at the end.
    pub fn final_figures(&self) -> Figures {
        self.figures_of(self.whole(), self.whole().time_ms())
    }

    fn figures_of(&self, game: &Game, time_ms: u32) -> Figures {
        let Bbbv { total, solved } = Bbbv::measure(game.layout().unwrap_or(self.layout()), game.view());
        let Measures { zini, openings, islands, .. } = self.measures();
        let (clicks, is_lost) = (game.clicks(), game.status() == Status::Lost);
        let made = self.clicks().iter().take_while(|click| click.event < game.events().len());
        let effective = made.filter(|click| click.waste.is_none()).count();
        // A position comes partly cleared, in no time and with no click.
        let has_ratios = !self.is_set_up();
        let pace = if has_ratios { Pace::new(solved, clicks.total(), time_ms) } else { Pace::default() };
        let ratio = |part: f64, whole: usize| (has_ratios && whole > 0).then(|| part / whole as f64);
        Figures {
            time_ms,
            bbbv: total,
            bbbv_solved: solved,
            bbbv_per_second: pace.bbbv_per_second,
            clicks: clicks.total(),
            left: clicks.left,
            right: clicks.right,
            double: clicks.double,
            efficiency: pace.efficiency,
            correctness: ratio(effective as f64, clicks.total()),
            zini,
            openings,
            islands,
            is_lost,
            estimated_ms: ratio(f64::from(time_ms) * total as f64, solved).filter(|_| is_lost),
        }
    }
}
