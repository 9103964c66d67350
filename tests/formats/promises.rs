//! What must hold for any bytes at all. The fuzzers and the tests share it.

use minesweeper::coach::{Judge, Playback};
use minesweeper::formats::{Contents, File, Target, Typed};
use minesweeper::solver::Position;
use minesweeper::{Error, Game, Result, Status};

/// Larger games are only read, which keeps a fuzzer fast.
const SMALL_AREA: usize = 600;

/// A file is refused with a fitting code, or else can be written in every format and watched.
pub fn check(read: Result<File>) {
    let file = match read {
        Ok(file) => file,
        Err(error) => return assert!(["invalid_file", "too_large"].contains(&error.code()), "{error}"),
    };
    let Some(layout) = file.layout().filter(|layout| layout.grid().area() <= SMALL_AREA) else { return };
    for target in [Target::Evf, Target::Rawvf, Target::Save, Target::Mbf, Target::Mine] {
        let written = file.write(target);
        if matches!(target, Target::Evf | Target::Rawvf) && written == Err(Error::BeganAtPosition) {
            assert!(
                matches!(&file.contents, Contents::Replay(game) if Playback::new(*game.clone()).unwrap().is_set_up())
            );
            continue;
        }
        let again = File::read(&written.unwrap(), "").unwrap();
        assert_eq!(again.layout(), Some(layout), "{target:?}");
        if let (Contents::Replay(game), Contents::Replay(again)) = (&file.contents, &again.contents) {
            assert_eq!(outcome(again), outcome(game), "{target:?}");
        }
    }
    if let Contents::Replay(game) = file.contents {
        check_playback(&game);
    }
}

/// A field's text is refused with a fitting code, or else gives a position that reads the same when written out.
pub fn check_typed(text: &str) {
    match Typed::read(text) {
        Ok(typed) => {
            let rows = typed.into_position().rows;
            Position::parse(&rows, 0).unwrap();
            assert_eq!(Typed::read(&rows.join("/")).unwrap().into_position().rows, rows);
        }
        Err(error) => assert_eq!(error.code(), "invalid_file", "{error}"),
    }
}

fn outcome(game: &Game) -> (Status, u32, usize, usize) {
    (game.status(), game.time_ms(), game.view().opened(), game.view().flags())
}

fn check_playback(game: &Game) {
    let mut playback = Playback::new(game.clone()).unwrap();
    assert!(playback.longest_pauses(3).len() <= 3);
    playback.seek_time(game.time_ms() / 2);
    playback.seek_turn(1);
    playback.seek_turn(usize::MAX);
    assert_eq!(playback.here().view(), game.view());
    assert_eq!(outcome(&Game::load(&playback.branch().save()).unwrap()), outcome(game));
    for judged in Judge::new(playback.clone(), 0..usize::MAX).take(5) {
        playback.seek_turn(judged.turn);
        let is_mine = playback.here().layout().unwrap().is_mine(judged.cell);
        assert_ne!(judged.probability, Some(if is_mine { 0.0 } else { 1.0 }));
    }
}
