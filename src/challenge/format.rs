//! A challenge as text, for an address or for storage. `docs/formats.md` describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::moves::Moves;
use super::name::{MOST_NAME_LETTERS, tidy};
use super::pace::PARTS;
use super::run::Course;
use super::{Challenge, MOST_IN_LINK, MOST_KEPT, Marks, Player, Run, Score, StartingBoard};
use crate::bytes::{Reader, push_checksum, push_varint};
use crate::error::{Error, Result};
use crate::sharing::link::{FORMAT, decode};

const VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 4;

/// The characters within which a whole link with one run keeps its moves.
const ROOM_ALONE: usize = 1200;
/// The same with several runs. Some chats take no longer message.
const ROOM_TOGETHER: usize = 2000;
/// Eight runs without moves on a 255 x 255 board, and a line break for every 50 characters.
const LONGEST_LINK: usize = 14_000;
const MOST_WORDS_AFTER: usize = 20;
/// Room for every kept run to be of the most moves, on the largest board.
const LONGEST_STORED: usize = 1_200_000;

const WON: u8 = 1;
const HELPED: u8 = 2;
const PAUSED: u8 = 4;
const REPEAT: u8 = 8;
const HAS_MOVES: u8 = 16;
const MOVED_MINES: u8 = 32;

impl Challenge {
    /// The end of a link: the sender's run under that name, and those of the best others. As many as fit keep their
    /// moves, the sender's first. `address_length` is that of all that stands before it in the message.
    ///
    /// `None` if the sender has no run.
    pub fn to_link(&self, sender: Player, name: &str, address_length: usize) -> Option<String> {
        let own = Run { name: tidy(name), ..self.run_of(sender)?.clone() };
        let others = self.ranking().into_iter().map(|(_, run)| run.clone()).filter(|run| run.player != sender);
        let whole: Vec<Run> = [own].into_iter().chain(others).take(MOST_IN_LINK).collect();
        let room = if whole.len() == 1 { ROOM_ALONE } else { ROOM_TOGETHER };

        let fresh = self.board.fresh_game();
        let runs = whole.iter().map(|run| run.without_moves(&fresh)).collect();
        let mut sent = Self { board: self.board.clone(), runs };
        for (index, run) in whole.into_iter().enumerate() {
            let shorter = std::mem::replace(&mut sent.runs[index], run);
            if address_length + sent.to_text().len() > room {
                sent.runs[index] = shorter;
            }
        }
        Some(sent.to_text())
    }

    /// Reads the end of a link, and plays every run's moves to check them.
    ///
    /// # Errors
    /// One with the code `invalid_file`, which names the cause.
    pub fn from_link(text: &str) -> Result<Self> {
        let read = |text| Self::read(&decode(text, LONGEST_LINK)?, MOST_IN_LINK);
        // A space may be a wrapped line's, or the start of the message's next words. Only the checksum can tell.
        let spaces = text.rmatch_indices(char::is_whitespace).take(MOST_WORDS_AFTER);
        let mut shorter = spaces.filter_map(|(at, _)| read(&text[..at]).ok());
        let challenge = read(text).or_else(|error| shorter.next().ok_or(error))?;
        let fresh = challenge.board.fresh_game();
        let is_true = |run: &Run| {
            let played = run.moves().map(|moves| moves.play(&fresh).as_ref().and_then(Score::of));
            played.is_none_or(|score| score == Some(run.score))
        };
        if !challenge.runs.iter().all(is_true) {
            return Err(Error::Damaged { format: FORMAT, part: "event" });
        }
        Ok(challenge)
    }

    /// All of it, for storage.
    pub fn to_text(&self) -> String {
        let mut bytes = vec![VERSION];
        bytes.extend(self.board.to_bytes());
        bytes.push(self.runs.len() as u8);
        for run in &self.runs {
            push_run(&mut bytes, run, &self.board);
        }
        // Only whole groups of three bytes can end in `-` or `_`, which some chats leave out of a link.
        if (bytes.len() + CHECKSUM_BYTES).is_multiple_of(3) {
            bytes.push(0);
        }
        push_checksum(&mut bytes);
        URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Reads what [`Self::to_text`] wrote.
    ///
    /// # Errors
    /// One with the code `invalid_file`, which names the cause.
    pub fn from_text(text: &str) -> Result<Self> {
        Self::read(&decode(text, LONGEST_STORED)?, MOST_KEPT)
    }

    fn read(bytes: &[u8], most_runs: usize) -> Result<Self> {
        let mut reader = Reader::new(FORMAT, bytes);
        let version = reader.byte()?;
        if version != VERSION {
            return Err(Error::UnknownVersion { format: FORMAT, version: version.into() });
        }
        let board = StartingBoard::read(&mut reader)?;
        let count = reader.number(1)?;
        if !(1..=most_runs).contains(&count) {
            return Err(reader.damaged("id"));
        }
        let mut runs: Vec<Run> = Vec::new();
        for _ in 0..count {
            let run = read_run(&mut reader, &board)?;
            if runs.iter().any(|other| other.player == run.player) {
                return Err(reader.damaged("id"));
            }
            runs.push(run);
        }
        if (bytes.len() - reader.rest().len() + CHECKSUM_BYTES).is_multiple_of(3) {
            reader.byte()?;
        }
        reader.finish_with_checksum(bytes)?;
        Ok(Self { board, runs })
    }
}

fn push_run(bytes: &mut Vec<u8>, run: &Run, board: &StartingBoard) {
    let facts = [
        (WON, run.score.won),
        (HELPED, run.marks.helped),
        (PAUSED, run.marks.paused),
        (REPEAT, run.marks.repeat),
        (HAS_MOVES, run.has_moves()),
        (MOVED_MINES, run.has_moved_mines()),
    ];
    bytes.extend(run.player.to_be_bytes());
    bytes.push(facts.iter().filter(|(_, holds)| *holds).map(|(bit, _)| bit).sum());
    bytes.push(run.name.len() as u8);
    bytes.extend(run.name.bytes());
    push_varint(bytes, run.score.time_ms);
    push_varint(bytes, run.score.opened as u32);
    match &run.course {
        Course::Moves(moves) => moves.write(bytes, board.size().0, run.score.time_ms),
        Course::Samples(samples) => {
            for (before, after) in [0].iter().chain(samples).zip(samples) {
                push_varint(bytes, (after - before) as u32);
            }
        }
    }
}

fn read_run(reader: &mut Reader, board: &StartingBoard) -> Result<Run> {
    let player = reader.number(4)? as Player;
    let facts = reader.byte()?;
    if facts >= 2 * MOVED_MINES {
        return Err(Error::NewerRules);
    }
    let has = |bit: u8| facts & bit != 0;
    let name = read_name(reader)?;
    let score = Score { won: has(WON), time_ms: reader.varint()?, opened: reader.varint()? as usize };
    if score.opened > board.safe_cells() || (score.won && score.opened < board.safe_cells()) {
        return Err(reader.damaged("number"));
    }
    let course = if has(HAS_MOVES) {
        Course::Moves(Moves::read(reader, board.size(), score.time_ms, has(MOVED_MINES))?)
    } else {
        Course::Samples(read_samples(reader, score.opened)?)
    };
    let marks = Marks { helped: has(HELPED), repeat: has(REPEAT), paused: has(PAUSED) };
    Ok(Run { player, name, score, marks, course })
}

fn read_name(reader: &mut Reader) -> Result<String> {
    let length = reader.number(1)?;
    match str::from_utf8(reader.take(length)?) {
        Ok(name) if name.chars().count() <= MOST_NAME_LETTERS => Ok(tidy(name)),
        _ => Err(reader.damaged("text")),
    }
}

fn read_samples(reader: &mut Reader, opened: usize) -> Result<Vec<usize>> {
    let mut samples = Vec::new();
    let mut sum: usize = 0;
    for _ in 0..=PARTS {
        sum = sum.saturating_add(reader.varint()? as usize);
        samples.push(sum);
    }
    if sum == opened { Ok(samples) } else { Err(reader.damaged("number")) }
}
