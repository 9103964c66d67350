//! What the page's statistics ask about stored results.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::whole_number;
use super::output::{send, serialize};
use crate::game::{Facts, Kind, NoRecord, Standing};
use crate::rules::{Guesses, Level, Logic, Origin, Pace};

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

// A long history is judged in one go, and a getter is much cheaper than `Reflect` with a name that must be copied.
#[wasm_bindgen]
extern "C" {
    /// A stored result, or the fields of a summary. Any of them may be missing.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Stored;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn level(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn no_guess(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn logic(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn guesses(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn assisted(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn eligible(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn paused(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn flagged(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn won(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn restarted(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn bbbv(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn bbbv_solved(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn clicks(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn time_ms(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn ended_at(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn utc_offset(this: &Stored) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn day(this: &Stored) -> JsValue;
}

fn named<T: Serialize + Copy>(choices: &[T], name: &JsValue) -> Option<T> {
    // Most results have no grade and no rule, and each comparison copies a name.
    name.is_string().then(|| choices.iter().copied().find(|choice| serialize(choice) == *name))?
}

/// An origin that this release does not know is not a random one.
fn read_facts(result: &Stored) -> Facts {
    let is_random = result.origin() == serialize(&Origin::Random);
    // The first release did not tell help from a pause, and no game on a known board was eligible in it.
    let seems_assisted = || is_random && result.eligible().as_bool() == Some(false);
    Facts {
        origin: if is_random { Origin::Random } else { Origin::Fixed },
        level: named(&Level::ALL, &result.level()),
        no_guess: result.no_guess().is_truthy(),
        logic: named(&Logic::ALL, &result.logic()),
        guesses: named(&Guesses::ALL, &result.guesses()).unwrap_or_default(),
        assisted: result.assisted().as_bool().unwrap_or_else(seems_assisted),
        paused: result.paused().is_truthy(),
        bbbv: whole_number(&result.bbbv()),
    }
}

#[wasm_bindgen]
pub fn standing(result: &Stored) -> Ts<ResultStanding> {
    let count = |value| whole_number(&value).unwrap_or_default();
    let Standing { kind, extends_streak, no_record } = Standing::of(read_facts(result));
    let Pace { bbbv_per_second: bbbv_rate, efficiency } =
        Pace::new(count(result.bbbv_solved()), count(result.clicks()), count(result.time_ms()) as u32);
    let no_flags = result.flagged().as_bool() == Some(false);
    send(&ResultStanding { kind, extends_streak, no_record, no_flags, bbbv_rate, efficiency })
}

/// Takes each day's result, with its board's `day` and its `utc_offset`. Days count from 1970.
#[wasm_bindgen(unchecked_return_type = "DailyStanding")]
pub fn daily_standing(results: Vec<Stored>, today: i32) -> JsValue {
    let number = |value: JsValue| value.as_f64().filter(|number| number.is_finite()).map(|number| number as i64);
    let judge = |result: &Stored| {
        let end = number(result.ended_at())? + 60_000 * number(result.utc_offset())?;
        let local_ms = end - number(result.time_ms())?..=end;
        let (won, restarted) = (result.won().is_truthy(), result.restarted().is_truthy());
        Some(read_facts(result).daily_try(number(result.day())?, local_ms, won, restarted))
    };
    serialize(&Standing::daily(results.iter().filter_map(judge).collect(), today.into()))
}
