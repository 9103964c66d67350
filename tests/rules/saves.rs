//! Saving, loading and refusing.

use minesweeper::{
    Aid, Clicks, Deal, Error, FirstClick, Game, Generator, Input, Layout, MouseAction, Move, MoveKind, Origin, Point,
    Setting, Status,
};
use proptest::prelude::*;

use crate::support::{any_game, fixed, play, seeded, shown, sized};

/// Players hold saves like these: they must load for good, and never be rewritten.
const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.save");
const VERSION_2: &[u8] = include_bytes!("../fixtures/version-2.save");

/// Gives changed bytes a matching checksum, so that they reach the checks behind it.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    let mut crc = u32::MAX;
    for &byte in &bytes {
        crc ^= u32::from(byte);
        for _ in 0..8 {
            crc = if crc & 1 == 1 { crc >> 1 ^ 0xedb8_8320 } else { crc >> 1 };
        }
    }
    bytes.extend((!crc).to_be_bytes());
    bytes
}

#[test]
fn a_version_1_save_with_every_kind_of_event_loads() {
    use MouseAction::*;
    let mouse = |action, x, y| Input::Mouse(action, Point { x, y });
    let inputs = [
        Input::Set(Setting::QuestionMarks, true),
        Input::Set(Setting::ClickChords, true),
        mouse(LeftDown, 50, 2),
        mouse(Motion, 56, 8),
        mouse(LeftUp, 56, 8),
        mouse(RightDown, 8, 8),
        mouse(RightUp, -5, 300),
        mouse(MiddleDown, 24, 24),
        mouse(MiddleUp, 24, 24),
        mouse(ShiftLeftDown, 24, 8),
        mouse(Cancel, 0, 0),
        Input::Aid(Aid::Hint),
        Input::Aid(Aid::Odds),
        Input::Aid(Aid::Pause),
        Input::Move(Move::reveal(10)),
        Input::Undo,
        Input::Aid(Aid::Undo),
        Input::Move(Move::chord(1)),
        Input::Move(Move::flag(11)),
        Input::Move(Move::flag(11)),
        Input::Set(Setting::QuestionMarks, false),
        Input::Set(Setting::ClickChords, false),
    ];
    let game = Game::load(VERSION_1).unwrap();
    let events: Vec<_> = game.events()[1..].iter().map(|event| (event.time_ms, event.input())).collect();
    assert_eq!(events, (200..).step_by(200).zip(inputs.map(Some)).collect::<Vec<_>>());

    let setup = game.setup();
    assert_eq!((setup.first_click, setup.origin, setup.start), (FirstClick::Safe, Origin::Seeded, Some(3)));
    assert_eq!((setup.seed.as_str(), game.generator()), ("pinned", Some(Generator::Classic)));
    assert_eq!(game.layout().unwrap().to_rows(), ["*...", "....", "..*."]);
    assert_eq!((game.status(), shown(&game).as_str()), (Status::Playing, "F100/1211/###?"));
    assert_eq!((game.time_ms(), game.endings()), (4_000, 1));
    assert_eq!(game.clicks(), Clicks { left: 2, right: 3, double: 2 });
    let again = Game::load(&game.save()).unwrap();
    assert_eq!((again.events(), again.setup(), again.id()), (game.events(), game.setup(), game.id()));
}

#[test]
fn a_version_2_save_with_a_dropped_deal_and_mines_that_moved_loads() {
    let mut game = Game::load(VERSION_2).unwrap();
    assert_eq!(game.save(), VERSION_2);
    assert_eq!((shown(&game).as_str(), game.time_ms(), game.clicks().left), ("#11##", 700, 2));
    assert_eq!(game.events().iter().filter(|event| event.input().is_none()).count(), 3);
    assert_eq!(game.layout().unwrap().to_rows(), ["*..*."]);
    game.input(Input::Undo).unwrap();
    assert_eq!(game.layout().unwrap().to_rows(), ["..*.*"]);
}

#[test]
fn an_unknown_grade_or_rule_for_guesses_is_refused_as_newer() {
    const RULES_AT: usize = 21;
    for index in [RULES_AT, RULES_AT + 1] {
        let mut bytes = VERSION_2.to_vec();
        bytes[index] = 5;
        assert_eq!(Game::load(&resealed(bytes)).unwrap_err(), Error::NewerRules);
    }
}

#[test]
fn a_game_saved_before_its_first_move_deals_the_same_board() {
    let mut game = Game::new(&Default::default()).unwrap();
    let mut loaded = Game::load(&game.save()).unwrap();
    play(&mut game, MoveKind::Reveal, 2, 7);
    play(&mut loaded, MoveKind::Reveal, 2, 7);
    assert_eq!(loaded.layout().unwrap(), game.layout().unwrap());
}

#[test]
fn the_largest_board_comes_back() {
    let mut game = Game::new(&sized(255, 255, 9_000, FirstClick::Opening, "扫雷")).unwrap();
    play(&mut game, MoveKind::Reveal, 254, 254);
    let loaded = Game::load(&game.save()).unwrap();
    assert_eq!((loaded.view(), loaded.layout(), loaded.setup()), (game.view(), game.layout(), game.setup()));
}

#[test]
fn a_cut_or_lengthened_save_is_refused() {
    for save in [VERSION_1, VERSION_2] {
        for length in 0..save.len() {
            let expected = if length < 4 { Error::NotSave } else { Error::Truncated { format: "save" } };
            assert_eq!(Game::load(&save[..length]).unwrap_err(), expected);
        }
        assert_eq!(Game::load(&[save, &[0]].concat()).unwrap_err().code(), "invalid_file");
    }
}

#[test]
fn every_changed_byte_is_refused_and_with_a_matching_checksum_is_refused_or_playable() {
    let places = [VERSION_1, VERSION_2].into_iter().flat_map(|save| (0..save.len()).map(move |index| (save, index)));
    for ((save, index), mask) in places.flat_map(|place| (1..=255).map(move |mask| (place, mask))) {
        let mut bytes = save.to_vec();
        bytes[index] ^= mask;
        assert!(Game::load(&bytes).is_err(), "byte {index} ^ {mask}");
        match Game::load(&resealed(bytes)) {
            Ok(game) => assert_eq!(Game::load(&game.save()).unwrap().view(), game.view()),
            Err(error) => assert!(["invalid_file", "too_large"].contains(&error.code()), "{error}"),
        }
    }
}

#[test]
fn a_later_version_is_named() {
    let error = Game::load(b"MSWP\x03").unwrap_err();
    assert_eq!(error.to_string(), "this is save version 3, which this release cannot read");
}

/// A save of a game on this layout, with `times` copies of some events, which no game would let grow so long.
fn crafted(rows: &str, events: &[&[u8]], times: usize) -> Vec<u8> {
    let mut bytes = fixed(rows).save();
    // The count of events comes before the deal's time, code and bitmap, and the checksum.
    let count_at = bytes.len() - 4 - rows.replace('/', "").len().div_ceil(8) - 3;
    let count = 1 + events.len() * times;
    bytes.splice(count_at..=count_at, [count as u8 | 0x80, (count >> 7) as u8 | 0x80, (count >> 14) as u8]);
    let end = bytes.len() - 4;
    bytes.splice(end..end, events.concat().repeat(times));
    resealed(bytes)
}

fn largest_with_one_mine() -> String {
    format!("*{}", &vec![".".repeat(255); 255].join("/")[1..])
}

#[test]
fn too_many_bytes_or_events_are_refused() {
    const FLAG: &[u8] = &[0, 0x11, 0];
    assert_eq!(Game::load(&vec![0; 32 * 1024 * 1024 + 1]).unwrap_err(), Error::TooManyBytes);
    assert_eq!(Game::load(&crafted(".*", &[FLAG], 1_000_000)).unwrap().events().len(), 1_000_001, "with the deal");
    assert_eq!(Game::load(&crafted(".*", &[FLAG], 1_000_001)).unwrap_err(), Error::TooManyEvents);
}

#[test]
fn undone_endings_count_as_the_whole_board_that_they_search() {
    let save = crafted(&largest_with_one_mine(), &[&[0, 0x10, 0], &[0, 0x20]], 1_600);
    assert_eq!(Game::load(&save).err(), Some(Error::TooManyUndos));
}

#[test]
fn a_game_of_1_600_undone_losses_can_be_saved() {
    let mut game = fixed(&largest_with_one_mine());
    play(&mut game, MoveKind::Reveal, 0, 1);
    for _ in 0..1_600 {
        game.advance_to(game.now_ms() + 10);
        play(&mut game, MoveKind::Reveal, 0, 0);
        game.input(Input::Undo).unwrap();
    }
    let loaded = Game::load(&game.save()).unwrap();
    assert_eq!((loaded.view(), loaded.status()), (game.view(), Status::Playing));
    assert_eq!((loaded.time_ms(), loaded.clicks().left, loaded.endings()), (16_000, 1_601, 1_600));
    assert!(loaded.is_assisted());
}

#[test]
fn a_game_of_over_a_million_events_keeps_its_position_clock_and_id() {
    let mut game = fixed("...*./...*./...*.");
    game.input(Input::Set(Setting::QuestionMarks, true)).unwrap();
    // The flood passes this flag by, and leaves a covered cell beside an empty one.
    play(&mut game, MoveKind::Flag, 0, 1);
    game.advance_to(500);
    play(&mut game, MoveKind::Reveal, 2, 0);
    for (row, col) in [(0, 1), (0, 1), (0, 3), (1, 3), (1, 3)] {
        play(&mut game, MoveKind::Flag, row, col);
    }
    game.advance_to(2_500);
    let id = game.id();
    for _ in 0..1_200_000 {
        play(&mut game, MoveKind::Flag, 2, 4);
    }
    let loaded = Game::load(&game.save()).unwrap();
    assert_eq!(shown(&loaded), "0#2F#/003?#/002##");
    assert_eq!((loaded.id(), loaded.time_ms(), loaded.first_cell()), (id, 2_000, Some(10)));
    assert_eq!(loaded.clicks(), Clicks { left: 1, right: 1_200_006, double: 0 });
    assert!(!loaded.is_assisted());
}

#[test]
fn a_game_of_1_600_undone_first_clicks_can_be_saved() {
    let mut game = Game::new(&sized(255, 255, 60_000, FirstClick::Safe, 1)).unwrap();
    for _ in 0..1_600 {
        play(&mut game, MoveKind::Reveal, 0, 0);
        game.input(Input::Undo).unwrap();
    }
    assert_eq!(Game::load(&game.save()).unwrap().status(), Status::Ready);
}

#[test]
fn deals_past_the_limit_are_refused() {
    let mut game = Game::new(&sized(255, 255, 0, FirstClick::Opening, 1)).unwrap();
    let layout = Layout::parse(&vec![".".repeat(255); 255]).unwrap();
    for _ in 0..1_538 {
        assert!(game.lay(Deal { layout: layout.clone(), generator: Generator::Classic }));
    }
    assert_eq!(Game::load(&game.save()).err(), Some(Error::TooManyDeals));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_comes_back_whole(mut game in any_game()) {
        let mut loaded = Game::load(&game.save())?;
        // Loading lets go of held buttons.
        game.input(Input::Mouse(MouseAction::Cancel, Point::default()))?;
        let facts = |game: &Game| (game.status(), game.time_ms(), game.clicks(), game.endings(), game.is_assisted(), game.id());
        for _ in 0..3 {
            prop_assert_eq!(loaded.view(), game.view());
            prop_assert_eq!(loaded.layout(), game.layout());
            prop_assert_eq!(loaded.setup(), game.setup());
            prop_assert_eq!(loaded.events(), game.events());
            prop_assert_eq!(facts(&loaded), facts(&game));
            prop_assert_eq!(loaded.save(), game.save());
            game.input(Input::Undo)?;
            loaded.input(Input::Undo)?;
        }
    }
}
