//! Finds a board's rows in a post: among words, in a code fence, a quotation, spoilers or a frame.

use super::columns::{self, is_divider};
use super::senses::{self, Fit};
use super::symbols::{self, is_cell, is_telling};
use super::{Typed, labels};
use crate::error::{Error, Result};

/// Twice what the largest board takes in Discord's spelling.
const LONGEST_TEXT: usize = 2 * 1024 * 1024;
/// Far more than the largest board has, with a frame around each cell.
const MOST_LINES: usize = 5000;

/// The text in plain characters and lines. Of a text with a code fence, only what is inside that.
pub fn unwrapped(text: &str) -> Result<String> {
    if text.len() > LONGEST_TEXT || text.matches(['\n', '\r', '/']).count() > MOST_LINES {
        return Err(Error::UnknownFormat);
    }
    let text = symbols::simplified(text);
    // Beside line feeds, a carriage return is only white space.
    let text = if text.trim().contains('\n') { text.replace('\r', "") } else { text.replace('\r', "\n") };
    let Some(fenced) = text.split("```").nth(1) else { return Ok(text) };
    // The fence's own line may name a language.
    let is_language = |word: &str| word.trim().chars().all(char::is_alphabetic) && !word.trim().chars().all(is_cell);
    Ok(fenced.split_once('\n').filter(|(first, _)| is_language(first)).map_or(fenced, |(_, rest)| rest).into())
}

/// The rows of a text, and what the words around them tell.
pub struct Post {
    /// With the blank lines among and around them, since spaces can be cells.
    lines: Vec<String>,
    has_words: bool,
    stated_mines: Option<usize>,
}

impl Post {
    pub fn find(text: &str) -> Result<Self> {
        let lines: Vec<String> = text.split('\n').map(without_markup).filter(|line| !is_frame(line)).collect();
        let mut blocks = vec![Vec::new()];
        for (index, line) in lines.iter().enumerate() {
            let mut beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| lines.get(other));
            if is_words(line) && !beside.any(|row| is_mistyped_row(line, row)) {
                blocks.push(Vec::new());
            } else if let Some(block) = blocks.last_mut() {
                block.push(line.clone());
            }
        }
        let has_words = blocks.len() > 1;
        blocks.retain(|block| count_rows(block) > 0);
        // A stray mark among the words is no second board.
        if blocks.iter().any(|block| count_rows(block) > 1) {
            blocks.retain(|block| count_rows(block) > 1 || has_digit(block));
        }
        let stated_mines = lines.iter().find_map(|line| read_mine_count(line));
        match &blocks[..] {
            [block] => Ok(Self { lines: split_joined_rows(block), has_words, stated_mines }),
            _ if blocks.iter().filter(|block| has_digit(block) && has_telling_symbol(block)).count() > 1 => {
                Err(Error::SeveralBoards)
            }
            _ => Err(Error::UnknownFormat),
        }
    }

    pub fn read(&self) -> Result<Typed> {
        self.best_reading().map(|(typed, _)| typed)
    }

    /// The same, but text that is not clearly a board is `UnknownFormat`, and gets no advice on how to mend it.
    pub fn recognise(&self) -> Result<Typed> {
        if self.is_plainly_a_board() {
            return if self.has_two_boards() { Err(Error::SeveralBoards) } else { self.read() };
        }
        let has_rows = count_rows(&self.lines) > 1;
        let is_lone_row = !self.has_words && has_telling_symbol(&self.lines);
        let is_hex = self.lines.concat().chars().all(|symbol| symbol.is_ascii_hexdigit() || is_divider(symbol));
        if is_hex || !(has_rows || is_lone_row) {
            return Err(Error::UnknownFormat);
        }
        match self.best_reading() {
            Ok((layout @ Typed::Layout(_), _)) => Ok(layout),
            Ok((position, fit)) if fit >= Fit::Whole && has_digit(&self.lines) => Ok(position),
            Err(error @ Error::SymbolInDoubt { .. }) if has_rows && has_digit(&self.lines) => Err(error),
            _ => Err(Error::UnknownFormat),
        }
    }

    /// Whether it is a board even if it has a fault, or its numbers do not fit.
    fn is_plainly_a_board(&self) -> bool {
        let is_clean =
            |line: &String| !line.trim().is_empty() && line.chars().all(|mark| is_cell(mark) || is_divider(mark));
        if !self.lines.iter().any(is_clean) {
            return false;
        }
        match count_rows(&self.lines) {
            1 => !self.has_words && self.lines.concat().contains('#'),
            _ => has_telling_symbol(&self.lines) && (has_digit(&self.lines) || !self.has_words),
        }
    }

    /// Whether a blank line stands between two stacks of rows.
    fn has_two_boards(&self) -> bool {
        self.lines.split(|line| line.is_empty()).filter(|stack| count_rows(stack) > 1).count() > 1
    }

    /// The first way of cutting the lines into cells under which the numbers fit. Failing that, the first way that
    /// gives even rows, or else the first of all.
    fn best_reading(&self) -> Result<(Typed, Fit)> {
        let mut unfit = Vec::new();
        for table in labels::ways_to_strip(&self.lines).iter().flat_map(|lines| columns::ways_to_cut(lines)) {
            match senses::read(&table.rows).map(|(typed, fit)| (self.with_total(typed), fit)) {
                Ok((typed, fit)) if fit >= Fit::Whole => return Ok((typed, fit)),
                _ if table.needs_fit => {}
                reading => unfit.push(reading),
            }
        }
        let is_uneven = |reading: &Result<_>| matches!(reading, Err(Error::UnevenRow { .. }));
        unfit.into_iter().min_by_key(is_uneven).unwrap_or(Err(Error::UnknownFormat))
    }

    /// Beside flags, a stated count could be either the total or the mines that are left.
    fn with_total(&self, mut typed: Typed) -> Typed {
        if let Typed::Position(position) = &mut typed {
            position.mines = self.stated_mines.filter(|_| !position.rows.iter().any(|row| row.contains('F')));
        }
        typed
    }
}

fn count_rows(lines: &[String]) -> usize {
    lines.iter().filter(|line| !line.trim().is_empty()).count()
}

fn has_digit(lines: &[String]) -> bool {
    lines.iter().any(|line| line.contains(|symbol: char| symbol.is_ascii_digit()))
}

fn has_telling_symbol(lines: &[String]) -> bool {
    lines.iter().any(|line| line.contains(is_telling))
}

/// Takes out Discord's and Reddit's spoilers, and Markdown's quotation marks, code marks and escapes.
fn without_markup(line: &str) -> String {
    let line = ["||", ">!", "!<", "`", "\\"].iter().fold(line.to_string(), |line, mark| line.replace(mark, ""));
    line.trim_start().strip_prefix('>').map_or(&*line, |quoted| quoted.trim_start_matches('>')).into()
}

/// Dashes alone are no frame: they may be a row of covered cells.
fn is_frame(line: &str) -> bool {
    let is_drawing = |character| matches!(character, '+' | '=' | '─'..='╿');
    let is_part = |character| is_drawing(character) || "-_|: []".contains(character);
    let is_bracket = matches!(line.trim(), "[" | "]");
    line.chars().all(is_part)
        && (line.contains(is_drawing) || (line.contains("--") && line.contains('|')) || is_bracket)
}

/// A row with a slip in it is still mostly cells, and is refused later by name.
fn is_words(line: &str) -> bool {
    if labels::is_ruler(line) {
        return false;
    }
    let marks = line.chars().filter(|&character| !is_divider(character) && character != '/').count();
    let foreign = line.chars().filter(|&mark| !is_divider(mark) && !is_cell(mark) && !"/9".contains(mark)).count();
    let mut words = line.split(|character: char| !character.is_alphabetic()).filter(|word| word.len() > 2);
    // A name such as Bob is made of letters that stand for cells.
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.contains(['o', 'u']);
    let has_foreign_word = words.clone().any(|word| !word.chars().all(is_cell));
    words.any(is_name) || line.contains("://") || foreign * if has_foreign_word { 5 } else { 2 } > marks
}

/// Whether a line that looks like words has a digit and the very shape of the row beside it.
fn is_mistyped_row(line: &str, beside: &str) -> bool {
    let is_alike = line.chars().count() == beside.chars().count() && !line.contains(' ');
    is_alike && line.contains(|symbol: char| symbol.is_ascii_digit()) && !is_words(beside)
}

/// From a line such as "Mines: 10" or "10 mines".
fn read_mine_count(line: &str) -> Option<usize> {
    let line = line.to_ascii_lowercase();
    let mut words = line.split([' ', ':', '=']).filter(|word| !word.is_empty());
    match [words.next()?, words.next()?, words.next().unwrap_or_default()] {
        ["mines", count, ""] | [count, "mines", ""] => count.parse().ok(),
        _ => None,
    }
}

/// Rows may share a line, with slashes between them or as a list in a program.
fn split_joined_rows(lines: &[String]) -> Vec<String> {
    let is_one_line = count_rows(lines) == 1;
    lines.iter().flat_map(|line| split_line(line, is_one_line)).collect()
}

fn split_line(line: &str, is_alone: bool) -> Vec<String> {
    let packed = line.replace(' ', "");
    let has_cells = |row: &str| row.chars().filter(|&symbol| is_cell(symbol)).count() > 1;
    let rows: Vec<&str> = if line.contains('/') {
        line.split('/').collect()
    } else if packed.contains("],[") {
        packed.split("],[").collect()
    } else if is_alone && line.contains(',') && packed.split(',').all(has_cells) {
        packed.split(',').collect()
    } else {
        return vec![line.into()];
    };
    // Spaces beside a slash are cells only if that makes the rows alike.
    let is_even = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    let keeps_spaces = is_even && !line.contains(" / ");
    rows.into_iter().map(|row| if keeps_spaces { row } else { row.trim() }.into()).collect()
}
