//! The exported functions, with JavaScript's values, in a browser.

#![cfg(target_arch = "wasm32")]

#[path = "rules/seeds.rs"]
mod seeds;

use js_sys::{Function, JSON, Reflect, Uint8Array};
use minesweeper::Result;
use minesweeper::wasm::{GameHandle, board_state, chord, new_game, reveal, save_game, toggle_flag, undo};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return ({expression})")).call0(&JsValue::NULL).unwrap()
}

fn json<T: Tsify>(value: &Ts<T>) -> String {
    stringify(&value.js_value())
}

fn stringify(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

/// Takes any value, as the glue does.
fn load_game(bytes: &JsValue) -> Result<GameHandle> {
    minesweeper::wasm::load_game(bytes.unchecked_ref())
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn cells<T: Tsify>(state: Result<Ts<T>>) -> String {
    stringify(&field(&state.unwrap().into(), "cells"))
}

fn game(options: &str) -> GameHandle {
    new_game(&js(options)).unwrap()
}

#[track_caller]
fn assert_throws<T>(result: Result<T>, code: &str, message: &str) {
    let thrown = JsValue::from(result.err().expect(message));
    assert!(thrown.is_instance_of::<js_sys::Error>());
    assert_eq!(field(&thrown, "message").as_string().unwrap(), message);
    assert_eq!(field(&thrown, "code").as_string().unwrap(), code);
}

#[wasm_bindgen_test]
fn the_default_game_is_a_covered_beginner_board() {
    let rows = stringify(&js("Array(9).fill('#########')"));
    let expected = format!(
        r#"{{"rows":9,"cols":9,"mines":10,"status":"ready","flags":0,"opened":0,"cells":{rows},"generator":null}}"#
    );
    for options in ["undefined", "{}", "{ rows: undefined }"] {
        assert_eq!(json(&board_state(&game(options))), expected);
    }
}

#[wasm_bindgen_test]
fn each_move_returns_the_new_state() {
    let mut game = game("{ layout: ['*..*.'], question_marks: true }");
    let row = &0.into();
    assert_eq!(cells(reveal(&mut game, row, &1.into())), r#####"["#1###"]"#####);
    assert_eq!(cells(toggle_flag(&mut game, row, &0.into())), r#"["F1###"]"#);
    assert_eq!(cells(chord(&mut game, row, &1.into())), r#"["F11##"]"#);
    assert_eq!(cells(toggle_flag(&mut game, row, &0.into())), r#"["?11##"]"#);
    assert_eq!(cells(reveal(&mut game, row, &3.into())), r#"["*11X#"]"#);
    assert_eq!(field(&board_state(&game).into(), "status"), "lost");
    assert_eq!(cells(Ok(undo(&mut game))), r#"["?11##"]"#);
    assert_eq!(
        json(&reveal(&mut game, row, &4.into()).unwrap()),
        r#"{"rows":1,"cols":5,"mines":2,"status":"won","flags":0,"opened":3,"cells":["*11*1"],"generator":"fixed"}"#
    );
}

#[wasm_bindgen_test]
fn a_level_sets_the_size() {
    for (level, size) in [("beginner", [9, 9, 10]), ("intermediate", [16, 16, 40]), ("expert", [16, 30, 99])] {
        let state = board_state(&game(&format!("{{ level: '{level}' }}"))).into();
        assert_eq!(["rows", "cols", "mines"].map(|name| field(&state, name)), size.map(JsValue::from));
    }
}

#[wasm_bindgen_test]
fn seeds_as_strings_and_as_numbers_deal_the_native_boards() {
    for golden in seeds::GOLDEN {
        let (rows, cols) = (golden.rows.len(), golden.rows[0].len());
        let mines = golden.rows.concat().matches('*').count();
        let rule = format!("{:?}", golden.rule).to_lowercase();
        let as_number = golden.seed.parse::<u64>().map(|seed| seed.to_string());
        for seed in as_number.into_iter().chain([format!("'{}'", golden.seed)]) {
            let mut game =
                game(&format!("{{ rows: {rows}, cols: {cols}, mines: {mines}, first_click: '{rule}', seed: {seed} }}"));
            reveal(&mut game, &(golden.first.0 as u32).into(), &(golden.first.1 as u32).into()).unwrap();
            let dealt = minesweeper::Game::load(&save_game(&game)).unwrap();
            assert_eq!(dealt.layout().unwrap().to_rows(), golden.rows, "{seed}");
        }
    }
}

#[wasm_bindgen_test]
fn games_without_a_seed_differ() {
    assert_ne!(save_game(&game("{}")), save_game(&game("{}")));
}

#[wasm_bindgen_test]
fn the_largest_board_floods() {
    let state = reveal(&mut game("{ rows: 255, cols: 255, mines: 0 }"), &254.into(), &254.into()).unwrap();
    assert_eq!(field(&state.into(), "opened"), 255 * 255);
}

/// Expressions that are no index or count on a small board, and how a message shows each.
const BAD_NUMBERS: [(&str, &str); 15] = [
    ("-1", "-1"),
    ("1.5", "1.5"),
    ("NaN", "NaN"),
    ("Infinity", "Infinity"),
    ("256", "256"),
    ("2 ** 32", "4294967296"),
    ("'1'", "\"1\""),
    ("1n", "1n"),
    ("true", "true"),
    ("null", "null"),
    ("[1]", "[1]"),
    ("{}", "[object Object]"),
    ("Object.create(null)", "[object Object]"),
    ("Symbol('one')", "Symbol(one)"),
    ("() => 1", "() => 1"),
];

#[wasm_bindgen_test]
fn a_bad_size_says_what_is_allowed() {
    for (value, shown) in BAD_NUMBERS {
        for (name, range) in [("rows", "1 to 255"), ("cols", "1 to 255"), ("mines", "0 to 80")] {
            let message = format!("{name} must be a whole number from {range}, not {shown}");
            assert_throws(new_game(&js(&format!("{{ {name}: {value} }}"))), "invalid_option", &message);
        }
    }
}

#[wasm_bindgen_test]
fn any_other_bad_option_says_what_is_allowed() {
    let names = "level, rows, cols, mines, first_click, seed, layout, question_marks, no_guess, logic, guesses";
    let unknown = format!("an option must be one of {names}");
    let seed = "seed must be a string or a non-negative safe integer";
    let layout = "layout must be equally long rows of * and ., from 1 x 1 to 255 x 255 cells";
    for (options, rule, shown) in [
        ("null", "options must be an object", "null"),
        ("'expert'", "options must be an object", "\"expert\""),
        ("[9, 9]", "options must be an object", "[9,9]"),
        ("{ width: 9 }", &unknown, "\"width\""),
        ("{ rows: 0 }", "rows must be a whole number from 1 to 255", "0"),
        ("{ rows: 3, cols: 3 }", "mines must be a whole number from 0 to 8", "10"),
        ("{ level: 'easy' }", "level must be one of beginner, intermediate, expert", "\"easy\""),
        ("{ first_click: 0 }", "first_click must be one of opening, safe, any", "0"),
        ("{ question_marks: 1 }", "question_marks must be one of true, false", "1"),
        ("{ logic: 'expert' }", "logic must be one of easy, medium, hard, evil", "\"expert\""),
        ("{ guesses: true }", "guesses must be one of luck, fair, strict", "true"),
        ("{ seed: -1 }", seed, "-1"),
        ("{ seed: 0.5 }", seed, "0.5"),
        ("{ seed: 2 ** 53 }", seed, "9007199254740992"),
        ("{ seed: null }", seed, "null"),
        ("{ layout: '.*' }", layout, "\".*\""),
        ("{ layout: [] }", layout, "0 × 0"),
        ("{ layout: [1, 0] }", layout, "[1,0]"),
        ("{ layout: ['..', '.'] }", layout, "\".\""),
        ("{ layout: ['.x'] }", layout, "\".x\""),
    ] {
        assert_throws(new_game(&js(options)), "invalid_option", &format!("{rule}, not {shown}"));
    }
    assert_throws(new_game(&js("{ layout: ['**'] }")), "invalid_option", "layout must have at least one safe cell");
}

#[wasm_bindgen_test]
fn a_bad_coordinate_says_what_is_allowed_and_changes_nothing() {
    let mut game = game("{ layout: ['*....', '.....'] }");
    let (before, zero) = (save_game(&game), 0.into());
    for play in [reveal, toggle_flag, chord] {
        for (value, shown) in BAD_NUMBERS.into_iter().chain([("undefined", "undefined"), ("5", "5")]) {
            let message = |name, max| format!("{name} must be a whole number from 0 to {max}, not {shown}");
            assert_throws(play(&mut game, js(value).unchecked_ref(), &zero), "out_of_range", &message("row", 1));
            assert_throws(play(&mut game, &zero, js(value).unchecked_ref()), "out_of_range", &message("col", 4));
        }
    }
    assert_eq!(save_game(&game), before);
    assert_eq!(cells(reveal(&mut game, &1.into(), &4.into())), r##"["#1000","#1000"]"##);
}

#[wasm_bindgen_test]
fn a_save_loads_as_an_independent_game() {
    let mut first = game("{ seed: 7 }");
    let state = json(&reveal(&mut first, &4.into(), &4.into()).unwrap());
    let mut second = load_game(&Uint8Array::from(&save_game(&first)[..])).unwrap();
    assert_eq!(json(&board_state(&second)), state);
    assert_eq!(field(&undo(&mut second).into(), "status"), "ready");
    assert_eq!(json(&board_state(&first)), state);
}

#[wasm_bindgen_test]
fn the_pinned_save_loads() {
    let bytes = Uint8Array::from(&include_bytes!("fixtures/version-1.save")[..]);
    assert_eq!(cells(load_game(&bytes).map(|game| board_state(&game))), r####"["F100","1211","###?"]"####);
}

#[wasm_bindgen_test]
fn a_bad_save_is_refused_in_a_short_message() {
    let long_array = format!("a file must be a Uint8Array, not {}…", "0,".repeat(20));
    for (bytes, code, message) in [
        ("'MSWP'", "invalid_file", "a file must be a Uint8Array, not \"MSWP\""),
        ("new ArrayBuffer(8)", "invalid_file", "a file must be a Uint8Array, not [object ArrayBuffer]"),
        ("new Uint16Array(1000)", "invalid_file", &long_array),
        ("new Uint8Array(0)", "invalid_file", "this is not a saved game"),
        ("new TextEncoder().encode('MSWP')", "invalid_file", "the save data is cut short"),
        ("new Uint8Array(2 ** 25 + 1)", "too_large", "the file is over the limit of 32 MB"),
    ] {
        assert_throws(load_game(&js(bytes)), code, message);
    }
}
