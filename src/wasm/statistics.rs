//! A game's stored result, and what the page's statistics ask about it. None of it is public.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::output::{send, serialize};
use crate::game::{DailyStanding, DailyTry, Facts, Game, Kind, NoRecord, Standing};
use crate::rules::{Guesses, Level, Logic, Origin, Pace, Status};

/// What is kept of a play's first ending. Most of it is as in a summary.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameResult {
    /// Milliseconds since 1970, by the device's clock. It is shown, and orders nothing.
    ended_at: u64,
    /// The minutes by which that clock was ahead of UTC.
    utc_offset: i16,
    level: Option<Level>,
    rows: u8,
    cols: u8,
    mines: u16,
    no_guess: bool,
    logic: Option<Logic>,
    guesses: Guesses,
    origin: Origin,
    date: Option<String>,
    won: bool,
    assisted: bool,
    paused: bool,
    /// Unknown for a game of the first release.
    flagged: Option<bool>,
    /// Whether another play of this daily board was begun first.
    restarted: bool,
    time_ms: u32,
    clicks: u32,
    bbbv: u32,
    bbbv_solved: u32,
}

impl GameResult {
    /// The last moment that a JavaScript `Date` can hold.
    const LAST_MOMENT: u64 = 8_640_000_000_000_000;

    /// That of a file's finished game, which has no clock to tell when it ended.
    pub(super) fn undated(game: &Game, facts: Facts) -> Self {
        let Facts { origin, level, no_guess, logic, guesses, assisted, paused, restarted, .. } = facts;
        let setup = game.setup();
        let bbbv = game.bbbv().unwrap_or_default();
        Self {
            ended_at: 0,
            utc_offset: 0,
            level,
            rows: setup.grid.rows() as u8,
            cols: setup.grid.cols() as u8,
            mines: setup.mines as u16,
            no_guess,
            logic,
            guesses,
            origin,
            date: setup.date.clone(),
            won: game.status() == Status::Won,
            assisted,
            paused,
            flagged: Some(game.was_flagged()),
            restarted,
            time_ms: game.time_ms(),
            clicks: game.clicks().total() as u32,
            bbbv: bbbv.total as u32,
            bbbv_solved: bbbv.solved as u32,
        }
    }

    pub(super) fn read(value: &Ts<Self>) -> Option<Self> {
        let result: Self = serde_wasm_bindgen::from_value(value.js_value()).ok()?;
        let has_real_date = result.date.as_deref().is_none_or(crate::sharing::is_date);
        (result.ended_at <= Self::LAST_MOMENT && has_real_date).then_some(result)
    }

    /// Its moment as the clock read where it was played, in seconds since 1970.
    pub(super) fn local_seconds(&self) -> u64 {
        (self.ended_at / 1000).saturating_add_signed(60 * i64::from(self.utc_offset))
    }

    pub(super) fn facts(&self) -> Facts {
        let &Self { origin, level, no_guess, logic, guesses, assisted, paused, restarted, bbbv, .. } = self;
        // A daily result of the first release has no date, and so cannot be known for a first try.
        let restarted = restarted || (origin == Origin::Daily && self.date.is_none());
        Facts { origin, level, no_guess, logic, guesses, assisted, paused, restarted, bbbv: Some(bbbv as usize) }
    }
}

/// A result's standing, with the figures in which it may set a record.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ResultStanding {
    kind: Kind,
    extends_streak: bool,
    no_record: Option<NoRecord>,
    /// False for a result that does not say.
    no_flags: bool,
    bbbv_rate: Option<f64>,
    efficiency: Option<f64>,
}

/// Nothing if the result is damaged, or is of a kind that this release does not know.
#[wasm_bindgen]
pub fn standing(result: &Ts<GameResult>) -> Option<Ts<ResultStanding>> {
    let result = GameResult::read(result)?;
    let Standing { kind, extends_streak, no_record } = Standing::of(result.facts());
    let pace = Pace::new(result.bbbv_solved as usize, result.clicks as usize, result.time_ms);
    let no_flags = result.flagged == Some(false);
    let Pace { bbbv_per_second: bbbv_rate, efficiency } = pace;
    Some(send(&ResultStanding { kind, extends_streak, no_record, no_flags, bbbv_rate, efficiency }))
}

/// Takes the tries in the order of play. Days count from 1970.
#[wasm_bindgen(unchecked_return_type = "DailyStanding")]
pub fn daily_standing(tries: Vec<Ts<DailyTry>>, today: i32) -> JsValue {
    let read = |daily_try: &Ts<DailyTry>| serde_wasm_bindgen::from_value(daily_try.js_value()).ok();
    let tries: Vec<DailyTry> = tries.iter().filter_map(read).collect();
    serialize(&DailyStanding::of(&tries, today.into()))
}

/// A kind of game that a player can choose, and the options that deal it.
#[derive(Serialize, Tsify)]
pub struct KindOnOffer {
    kind: Kind,
    no_guess: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    logic: Option<Logic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<Guesses>,
}

/// In the order in which they are offered. The build writes them into the scripts, which need them before any wasm.
#[wasm_bindgen]
pub fn kinds_on_offer() -> Vec<Ts<KindOnOffer>> {
    let offer = |no_guess, logic, guesses| {
        let kind = Kind::of_random(no_guess, logic, guesses);
        let guesses = Some(guesses).filter(|&rule| rule != Guesses::Luck);
        send(&KindOnOffer { kind, no_guess, logic, guesses })
    };
    let by_logic = [None].into_iter().chain(Logic::ALL.map(Some)).map(|logic| offer(true, logic, Guesses::Luck));
    by_logic.chain(Guesses::ALL.map(|guesses| offer(false, None, guesses))).collect()
}

/// The levels' names, easiest first, likewise.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn level_names() -> JsValue {
    serialize(&Level::ALL)
}
