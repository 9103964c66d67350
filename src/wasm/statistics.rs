//! What the page's statistics ask about stored results.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{property, read_choice, whole_number};
use super::output::{send, serialize};
use crate::game::{Facts, Kind, NoRecord, Standing};
use crate::rules::{Level, Origin, Pace};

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

/// An origin that this release does not know is not a random one.
fn read_facts(result: &JsValue) -> Facts {
    let field = |name| property(result, name);
    let assisted = field("assisted");
    Facts {
        origin: if field("origin") == serialize(&Origin::Random) { Origin::Random } else { Origin::Fixed },
        level: Some(field("level"))
            .filter(JsValue::is_truthy)
            .and_then(|level| read_choice("level", &Level::ALL, &level).ok()),
        no_guess: field("no_guess").is_truthy(),
        // Earlier releases did not tell help from a pause.
        assisted: assisted.as_bool().unwrap_or_else(|| field("eligible").as_bool() == Some(false)),
        paused: field("paused").is_truthy(),
        bbbv: whole_number(&field("bbbv")),
    }
}

/// Takes a stored result, or the fields of a summary.
#[wasm_bindgen]
pub fn standing(#[wasm_bindgen(unchecked_param_type = "object")] result: &JsValue) -> Ts<ResultStanding> {
    let count = |name| whole_number(&property(result, name)).unwrap_or_default();
    let Standing { kind, extends_streak, no_record } = Standing::of(read_facts(result));
    let Pace { bbbv_per_second: bbbv_rate, efficiency } =
        Pace::new(count("bbbv_solved"), count("clicks"), count("time_ms") as u32);
    let no_flags = property(result, "flagged").as_bool() == Some(false);
    send(&ResultStanding { kind, extends_streak, no_record, no_flags, bbbv_rate, efficiency })
}

/// Takes each day's result, with its board's `day` and its `utc_offset`. Days count from 1970.
#[wasm_bindgen(unchecked_return_type = "DailyStanding")]
pub fn daily_standing(#[wasm_bindgen(unchecked_param_type = "object[]")] results: Vec<JsValue>, today: i32) -> JsValue {
    let judge = |result: &JsValue| {
        let field = |name| property(result, name);
        let number = |name| field(name).as_f64().filter(|number| number.is_finite()).map(|number| number as i64);
        let end = number("ended_at")? + 60_000 * number("utc_offset")?;
        let (won, restarted) = (field("won").is_truthy(), field("restarted").is_truthy());
        Some(read_facts(result).daily_try(number("day")?, end - number("time_ms")?..=end, won, restarted))
    };
    serialize(&Standing::daily(results.iter().filter_map(judge).collect(), today.into()))
}
