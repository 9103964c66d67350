//! Decides what each symbol of a table means. Where one has two senses, the numbers choose.

use super::symbols::{BLANK, Sense, ZERO, senses};
use super::{Typed, grid_of, layout_of};
use crate::budget::Budget;
use crate::error::{Error, Result, quote};
use crate::rules::{Cell, Grid, Layout};
use crate::solver::{Position, Side, probabilities};

/// No board has more symbols that could each mean two things.
const MOST_IN_DOUBT: usize = 4;

/// How well the numbers bear a reading out, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// It could be part of a larger board.
    Part,
    /// It could be a whole board.
    Whole,
    /// It could be a whole board in play, where no zero touches a covered cell.
    Played,
}

/// A rectangle of symbols that each stand for a cell.
struct Symbols {
    grid: Grid,
    cells: Vec<char>,
    /// Each once, in order of appearance.
    used: Vec<char>,
}

/// One sense for each symbol that is used.
type Key = Vec<(char, Sense)>;

pub fn read(rows: &[Vec<char>]) -> Result<(Typed, Fit)> {
    let symbols = Symbols::of(rows)?;
    if let Some(layout) = symbols.as_layout() {
        return Ok((Typed::Layout(layout), Fit::Played));
    }
    let (key, fit) = symbols.choose_key()?;
    Ok((Typed::of_rows(symbols.written_with(&key)), fit))
}

/// Refuses the first row that is not as long as most are.
pub fn check_lengths(rows: &[Vec<char>]) -> Result<Grid> {
    let mut lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let first = lengths.first().copied().unwrap_or(0);
    lengths.sort_unstable();
    let commonest = lengths.chunk_by(usize::eq).max_by_key(|alike| (alike.len(), alike[0] == first));
    let others = commonest.map_or(0, |alike| alike[0]);
    match rows.iter().position(|row| row.len() != others) {
        Some(index) => Err(Error::UnevenRow { row: index + 1, found: rows[index].len(), others }),
        None => grid_of(rows.len(), others),
    }
}

fn sense_in(key: &Key, symbol: char) -> Sense {
    key.iter().find(|&&(known, _)| known == symbol).map_or(Sense::Covered, |&(_, sense)| sense)
}

/// Some cell must be shut, and a blank is a covered cell only where nothing else is and zeros are written.
fn is_sensible(key: &Key) -> bool {
    let covered = key.iter().filter(|&&(_, sense)| sense == Sense::Covered).count();
    if key.contains(&(BLANK, Sense::Covered)) {
        return covered == 1 && key.contains(&('0', ZERO));
    }
    covered > 0 || key.iter().any(|&(_, sense)| sense == Sense::Flag)
}

/// How many symbols mean the same as another. A question mark may always be a covered cell with a note on it.
fn count_synonyms(key: &Key) -> usize {
    let meaning = |sense| key.iter().filter(|&&(symbol, meant)| meant == sense && symbol != '?').count();
    meaning(ZERO).saturating_sub(1) + meaning(Sense::Covered).saturating_sub(1)
}

/// How far a key goes against custom, which settles what the numbers leave open.
fn count_oddities(key: &Key) -> usize {
    let is_covered = |symbol| key.contains(&(symbol, Sense::Covered));
    let covered = key.iter().filter(|&&(_, sense)| sense == Sense::Covered).count();
    let is_odd = [is_covered('.'), is_covered(BLANK), key.contains(&('X', Sense::Mine)), covered != 1];
    is_odd.into_iter().filter(|&is_odd| is_odd).count()
}

impl Symbols {
    fn of(rows: &[Vec<char>]) -> Result<Self> {
        for (index, row) in rows.iter().enumerate() {
            if let Some(symbol) = row.iter().find(|&&symbol| senses(symbol).is_empty()) {
                return Err(Error::BadSymbol { row: index + 1, symbol: quote(&symbol.to_string()) });
            }
        }
        let grid = check_lengths(rows)?;
        let cells = rows.concat();
        let mut used = Vec::new();
        for &symbol in &cells {
            if !used.contains(&symbol) {
                used.push(symbol);
            }
        }
        Ok(Self { grid, cells, used })
    }

    fn has_numbers(&self) -> bool {
        self.used.iter().any(|symbol| ('1'..='8').contains(symbol))
    }

    /// It is one if it shows only mines and safe cells, or only mines and the very numbers that they give.
    fn as_layout(&self) -> Option<Layout> {
        let is_mine = |symbol| senses(symbol).contains(&Sense::Mine);
        let number = |symbol| {
            senses(symbol).iter().find_map(|&sense| if let Sense::Number(number) = sense { Some(number) } else { None })
        };
        let layout = layout_of(self.grid, self.cells.iter().copied().map(is_mine).collect()).ok()?;
        let agrees = |cell: Cell| layout.is_mine(cell) || number(self.cells[cell]) == Some(layout.number(cell));
        let safe: Vec<char> = self.used.iter().copied().filter(|&symbol| !is_mine(symbol)).collect();
        let is_bare = matches!(safe[..], [symbol] if number(symbol) == Some(0));
        (layout.mines() > 0 && (is_bare || self.grid.cells().all(agrees))).then_some(layout)
    }

    /// Every way to give each symbol one of its senses.
    fn keys(&self) -> Vec<Key> {
        self.used.iter().fold(vec![Key::new()], |keys, &symbol| {
            let extended = |key: &Key, sense| [&key[..], &[(symbol, sense)]].concat();
            keys.iter().flat_map(|key| senses(symbol).iter().map(move |&sense| extended(key, sense))).collect()
        })
    }

    fn choose_key(&self) -> Result<(Key, Fit)> {
        let in_doubt: Vec<char> = self.used.iter().copied().filter(|&symbol| senses(symbol).len() > 1).collect();
        let doubt = |symbol: char| Error::SymbolInDoubt { symbol: quote(&symbol.to_ascii_lowercase().to_string()) };
        // Without numbers, nothing tells "#.." as a position from the same as a layout.
        if in_doubt.len() > MOST_IN_DOUBT || (!in_doubt.is_empty() && !self.has_numbers() && self.used.len() > 1) {
            return Err(doubt(in_doubt[0]));
        }
        let mut keys = self.keys();
        if keys.len() > 1 {
            keys.retain(is_sensible);
        }
        let fewest = keys.iter().map(count_synonyms).min().unwrap_or(0);
        let (plain, strained): (Vec<Key>, Vec<Key>) = keys.into_iter().partition(|key| count_synonyms(key) == fewest);
        let fitted: Vec<(Key, Fit)> = plain.into_iter().map(|key| (key.clone(), self.fit(&key))).collect();
        let rank = |(key, fit): &&(Key, Fit)| (std::cmp::Reverse(*fit), count_oddities(key));
        let Some(best) = fitted.iter().min_by_key(rank) else { return Err(doubt(in_doubt[0])) };
        let rival = match fitted.iter().find(|other| *other != best && rank(other) == rank(&best)) {
            Some((tied, _)) => Some(tied),
            // Either a number is mistyped, or two symbols mean the same.
            _ if best.1 == Fit::None => strained.iter().find(|key| self.fit(key) >= Fit::Whole),
            _ => None,
        };
        let differing = rival.and_then(|rival| best.0.iter().zip(rival).find(|(ours, theirs)| ours != theirs));
        match differing {
            Some((&(symbol, _), _)) => Err(doubt(symbol)),
            None => Ok(best.clone()),
        }
    }

    /// A known mine becomes a flag, since a position has no other way to show it.
    fn written_with(&self, key: &Key) -> Vec<String> {
        let keeps_question_marks = self.used.contains(&'#');
        self.grid.draw(&|cell| match sense_in(key, self.cells[cell]) {
            Sense::Number(number) => char::from(b'0' + number),
            Sense::Covered if keeps_question_marks && self.cells[cell] == '?' => '?',
            Sense::Covered => '#',
            Sense::Flag | Sense::Mine => 'F',
        })
    }

    fn fit(&self, key: &Key) -> Fit {
        let sense = |cell: Cell| sense_in(key, self.cells[cell]);
        let mines: Vec<Cell> = self.grid.cells().filter(|&cell| sense(cell) == Sense::Mine).collect();
        let Ok(position) = Position::parse(&self.written_with(key), 0) else { return Fit::None };
        let position = position.without_total().supposing(&mines, true);
        // One that is too tangled to count within a frame is given the benefit of the doubt.
        let is_possible =
            |position: &Position| probabilities(position, &mut Budget::frame()) != Err(Error::Contradiction);
        if !is_possible(&position) {
            return if is_possible(&position.cut_off(Side::ALL.into_iter().collect())) { Fit::Part } else { Fit::None };
        }
        let is_unflooded =
            |cell| sense(cell) == ZERO && self.grid.neighbours(cell).any(|near| sense(near) == Sense::Covered);
        if self.grid.cells().any(is_unflooded) { Fit::Whole } else { Fit::Played }
    }
}
