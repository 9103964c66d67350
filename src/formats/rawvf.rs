//! RAWVF, the replay as text.
//!
//! `QuestionMarks` and `SuperClick` have been tried only on files built here. A file that is cut between two lines of
//! events reads as an unfinished game.

use std::iter::Peekable;

use super::rewrite::{Marks, as_plain_mouse, inputs};
use super::tape::{Tape, point};
use super::text::{self, Line};
use super::{Conditions, File, Format, Mode, PROGRAM, PlayedAt};
use crate::error::{Error, Result, quote};
use crate::game::{Event, Game, Input, Setting};
use crate::rules::{Grid, Layout, MouseAction, Point, Setup, Status, Tile};

const FORMAT: &str = "RAWVF";
/// In the order of [`MouseAction::ALL`].
const ACTIONS: [&str; 8] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc"];

/// A `Key: value` line, with the key in lower case.
fn split_field(line: Line<'_>) -> Option<(Vec<u8>, &[u8])> {
    let colon = line.text.iter().position(|&byte| byte == b':')?;
    Some((text::trim(&line.text[..colon]).to_ascii_lowercase(), text::trim(&line.text[colon + 1..])))
}

pub fn looks_like(head: &[u8]) -> bool {
    let keys: Vec<_> = text::lines(head).filter_map(split_field).map(|(key, _)| key).collect();
    let has = |wanted: &[u8]| keys.iter().any(|key| key == wanted);
    has(b"rawvf_version") || (has(b"mines") && (has(b"width") || has(b"height") || has(b"board")))
}

#[derive(Default)]
struct Header<'a> {
    /// Width, height and mines.
    size: [Option<usize>; 3],
    cell_pixels: Option<usize>,
    player: &'a [u8],
    played_at: Option<PlayedAt>,
    mode: Option<Mode>,
    conditions: Option<Conditions>,
    question_marks: bool,
    click_chords: bool,
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Header<'a>> {
    let mut header = Header::default();
    for line in lines {
        let Some((key, value)) = split_field(line) else { continue };
        let is = |wanted: &str| value.eq_ignore_ascii_case(wanted.as_bytes());
        let number = || text::number::<u32>(value).map(|number| number as usize).ok_or_else(|| line.unreadable(FORMAT));
        let other_rules = || Err(Error::OtherRules { value: quote(&String::from_utf8_lossy(line.text)) });
        match &key[..] {
            b"board" => return Ok(header),
            b"width" => header.size[0] = Some(number()?),
            b"height" => header.size[1] = Some(number()?),
            b"mines" => header.size[2] = Some(number()?),
            b"squaresize" => header.cell_pixels = Some(number()?),
            b"player" => header.player = value,
            b"timestamp" => header.played_at = PlayedAt::read(value),
            b"marks" | b"questionmarks" => header.question_marks = is("on"),
            b"superclick" => header.click_chords = is("on"),
            b"level" | b"mode" if is("marathon") || is("cheat") => return other_rules(),
            b"lives" if text::number::<u32>(value).is_some_and(|lives| lives > 1) => return other_rules(),
            b"autoflag" | b"lawnmower" | b"elmartechnique" | b"nonomouse" | b"superflag" if is("on") => {
                return other_rules();
            }
            b"mode" if is("ng") || is("no guess") || is("classic ng") => header.mode = Some(Mode::NO_GUESS),
            b"mode" if is("cheat (hinted)") => header.mode = Some(Mode::CHEAT),
            b"mode" if is("density") => header.mode = Some(Mode::DENSITY),
            b"mode" if is("upk") => header.mode = header.mode.or(Some(Mode::KNOWN_BOARD)),
            b"mode" if !is("classic") => header.mode = header.mode.or(Some(Mode::UNKNOWN)),
            b"conditions" if is("help") => header.conditions = Some(Conditions::Help),
            b"conditions" if is("pause") => header.conditions = Some(Conditions::Pause),
            b"conditions" if is("other") => header.conditions = Some(Conditions::Other),
            b"guesses" if is("fair") => header.mode = Some(Mode::FAIR),
            b"guesses" if is("strict") => header.mode = Some(Mode::STRICT),
            _ => {}
        }
    }
    Err(Error::MissingLine { format: FORMAT, name: "Board" })
}

pub fn read(text: &[u8]) -> Result<File> {
    let mut lines = text::lines(text);
    let header = read_header(&mut lines)?;
    let needed = |index: usize, name| header.size[index].ok_or(Error::MissingLine { format: FORMAT, name });
    let (cols, rows) = (needed(0, "Width")?, needed(1, "Height")?);
    let grid = Grid::new(rows, cols).map_err(|_| Error::BadSize { rows, cols })?;
    let mined =
        text::read_grid(FORMAT, &mut lines, grid, |symbol| matches!(symbol, '*' | '0').then_some(symbol == '*'));
    let layout = Layout::new(grid, mined?).map_err(|_| Error::Damaged { format: FORMAT, part: "mines" })?;
    // LlamaSweeper leaves the count out.
    if let Some(stated) = header.size[2].filter(|&stated| stated != layout.mines()) {
        return Err(Error::WrongMineCount { stated, found: layout.mines() });
    }
    // A line that holds only a time tells nothing.
    let mut lines = lines.filter(|line| read_seconds(line.text).is_none()).peekable();
    let start = read_start(&mut lines, &layout)?;
    let mut tape = Tape::new(FORMAT, layout, header.cell_pixels.unwrap_or(Setup::CELL_PIXELS.into()))?;
    if let Some(tiles) = &start {
        tape.begin_at(tiles)?;
    }
    for (setting, on) in [(Setting::QuestionMarks, header.question_marks), (Setting::ClickChords, header.click_chords)]
    {
        if on {
            tape.set(setting, on)?;
        }
    }
    // The clock of a game that starts open runs from 0, not from a first release.
    read_events(lines, &mut tape, header.question_marks, start.map(|_| 0))?;
    let mode = match (header.mode, header.conditions) {
        (Some(Mode::KNOWN_BOARD), Some(Conditions::Help)) => Mode::CHEAT,
        (Some(Mode::KNOWN_BOARD), Some(Conditions::Other)) => Mode::UNKNOWN,
        (Some(Mode::KNOWN_BOARD), Some(Conditions::Pause)) | (None, _) => Mode::STANDARD,
        (Some(mode), _) => mode,
    };
    let file = File::replay(Format::Rawvf, tape.play()?, header.player, header.played_at, mode);
    Ok(File { conditions: header.conditions.unwrap_or(file.conditions), ..file })
}

/// The board of a practice game that begins partly open: what the lines before the first time open and flag.
fn read_start<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>, layout: &Layout) -> Result<Option<Vec<Tile>>> {
    let mut tiles = vec![Tile::Covered; layout.grid().area()];
    let is_board = |line: Line| split_field(line).is_some_and(|(key, _)| key == b"board");
    while let Some(line) = lines.next_if(|&line| line.text[0].is_ascii_alphabetic() && !is_board(line)) {
        let text = line.text.to_ascii_lowercase();
        let words: Vec<&[u8]> = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
        let [name, col, row] = words[..] else { continue };
        let index = |word| text::number::<usize>(word)?.checked_sub(1);
        let cell = index(row).zip(index(col)).and_then(|(row, col)| layout.grid().cell(row, col).ok());
        match cell {
            Some(cell) if name == b"flag" => tiles[cell] = Tile::Flag,
            _ if !name.starts_with(b"number") => {}
            Some(cell) if !layout.is_mine(cell) => tiles[cell] = Tile::Open(layout.number(cell)),
            _ => return Err(line.unreadable(FORMAT)),
        }
    }
    Ok(tiles.iter().any(|tile| tile.is_open()).then_some(tiles))
}

fn read_events<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    tape: &mut Tape,
    mut question_marks: bool,
    mut origin_ms: Option<i64>,
) -> Result<()> {
    for line in lines {
        // A line that starts with a word is `Events:`, a header, or tells what the board did.
        if line.text[0].is_ascii_alphabetic() {
            if split_field(line).is_some_and(|(key, _)| key == b"board") {
                return Err(Error::SecondBoard { line: line.number });
            }
            continue;
        }
        let unreadable = || line.unreadable(FORMAT);
        let mut words = line.text.split(|&byte| byte.is_ascii_whitespace() || byte == b'(').filter(|w| !w.is_empty());
        let (time_ms, name) = words.next().and_then(read_seconds).zip(words.next()).ok_or_else(unreadable)?;
        let &[first, second] = name else {
            // What the game did, such as `won`, has a longer name.
            if name.len() > 2 && name[0].is_ascii_alphabetic() { continue } else { return Err(unreadable()) }
        };
        // Times are negative before the first release in some programs.
        let origin_ms = *origin_ms.get_or_insert(time_ms.min(0));
        tape.advance_to((time_ms - origin_ms).max(0) as u64)?;
        let pointer = || read_pointer(line.text).ok_or_else(unreadable);
        match &[first, second].map(|letter| letter.to_ascii_lowercase()) {
            b"mt" => {
                question_marks = !question_marks;
                tape.set(Setting::QuestionMarks, question_marks)?;
            }
            // Scrolling. Positions are the board's, wherever the window is.
            b"sx" | b"sy" => {}
            b"cc" => tape.press_second(pointer()?)?,
            b"pf" => tape.early_flag(pointer()?)?,
            name => {
                let code = ACTIONS.iter().position(|action| action.as_bytes() == name).ok_or_else(unreadable)?;
                tape.mouse(MouseAction::ALL[code], pointer()?)?;
            }
        }
    }
    Ok(())
}

/// Decimal seconds as milliseconds, digit by digit: a float would turn 1.001 into 1000.
fn read_seconds(word: &[u8]) -> Option<i64> {
    let (sign, word) = word.strip_prefix(b"-").map_or((1, word), |digits| (-1, digits));
    let mut parts = word.splitn(2, |byte| matches!(byte, b'.' | b','));
    let (whole, fraction) = (text::number::<u32>(parts.next()?)?, parts.next().unwrap_or_default());
    let thousandths = fraction.iter().zip([100, 10, 1]).map(|(digit, worth)| (i64::from(*digit) - 48) * worth);
    fraction.iter().all(u8::is_ascii_digit).then(|| sign * (i64::from(whole) * 1000 + thousandths.sum::<i64>()))
}

/// The first `(X Y)` of a line.
fn read_pointer(line: &[u8]) -> Option<Point> {
    let inside = line.split(|&byte| byte == b'(').nth(1)?;
    let inside = &inside[..inside.iter().position(|&byte| byte == b')')?];
    let mut pixels = inside.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).map(text::number);
    Some(point(pixels.next()??, pixels.next()??))
}

fn seconds(time_ms: u32) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}

/// The revision that a mode needs, and its name. Keys of our own, which others ignore, add what the name leaves open.
fn name_mode(mode: Mode, conditions: Conditions) -> (u8, &'static str) {
    match (mode, conditions) {
        // The format has one mode for guesses that are made safe.
        (Mode::FAIR, _) => (7, "lucky\nGuesses: fair"),
        (Mode::STRICT | Mode::NO_GUESS_STRICT, _) => (7, "lucky\nGuesses: strict"),
        // "Unfair prior knowledge" is its only way to say that a game sets no record. "Cheat" would mean other rules.
        (_, Conditions::KnownBoard) => (6, "UPK"),
        (_, Conditions::Help) => (6, "UPK\nConditions: help"),
        (_, Conditions::Pause) => (6, "UPK\nConditions: pause"),
        (Mode::STANDARD, _) => (6, "Classic"),
        (Mode::DENSITY, _) => (6, "Density"),
        (Mode::NO_GUESS, _) => (7, "ng"),
        _ => (6, "UPK\nConditions: other"),
    }
}

pub fn write(
    game: &Game,
    player: &str,
    played_at: Option<PlayedAt>,
    mode: Mode,
    conditions: Conditions,
) -> Result<Vec<u8>> {
    let plain = as_plain_mouse(game, Marks::Keep)?;
    let layout = plain.layout().ok_or(Error::NoLayout)?;
    let grid = layout.grid();
    let level = match (grid.cols(), grid.rows(), layout.mines()) {
        // Other programs take "Beginner" to mean 8 x 8.
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let (revision, mode) = name_mode(mode, conditions);
    // A switch before the first press belongs in the header: the reference reader stops at a leading `mt`.
    let is_switch = |event: &&Event| matches!(event.input(), Some(Input::Set(..)));
    let is_motion = |event: &&Event| matches!(event.input(), Some(Input::Mouse(MouseAction::Motion, _)));
    let waiting = inputs(&plain).iter().take_while(|event| is_switch(event) || is_motion(event)).count();
    let (before, during) = inputs(&plain).split_at(waiting);
    let marks = if before.iter().filter(is_switch).count() % 2 == 1 { "On" } else { "Off" };
    let status = match game.status() {
        Status::Won => "Status: won\n",
        Status::Lost => "Status: lost\n",
        Status::Ready | Status::Playing => "",
    };
    let (cols, rows, mines, time) = (grid.cols(), grid.rows(), layout.mines(), seconds(game.time_ms()));
    let (bbbv, board) = (plain.bbbv().unwrap_or_default().total, layout.to_rows().join("\n").replace('.', "0"));
    let timestamp = played_at.map(|start| format!("Timestamp: {start}\n")).unwrap_or_default();
    let mut text = format!(
        "RawVF_Version: Rev{revision}\nProgram: {PROGRAM}\nPlayer: {player}\n{timestamp}Level: {level}\n\
         Width: {cols}\nHeight: {rows}\nMines: {mines}\nMarks: {marks}\nMode: {mode}\nTime: {time}\nBBBV: {bbbv}\n\
         {status}Board:\n{board}\nEvents:\n"
    );
    for event in before.iter().filter(is_motion).chain(during) {
        text += &seconds(event.time_ms.saturating_sub(plain.start_ms()));
        text += &match event.input() {
            Some(Input::Mouse(action, Point { x, y })) => {
                let place = |pixel: i16| pixel / i16::from(Setup::CELL_PIXELS) + 1;
                format!(" {} {} {} ({x} {y})\n", ACTIONS[action as usize], place(x), place(y))
            }
            _ => " mt (0 0)\n".into(),
        };
    }
    Ok(text.into_bytes())
}
