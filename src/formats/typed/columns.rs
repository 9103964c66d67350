//! Cuts lines into cells. A space may stand between two cells, or be one.

use super::symbols::BLANK;

/// One way to cut the lines. Its rows may differ in length, and hold any character.
pub struct Table {
    pub rows: Vec<Vec<char>>,
    /// It is far-fetched, and counts only if the numbers fit it.
    pub needs_fit: bool,
}

/// Whether it stands between or around cells, and is none.
pub fn is_divider(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '|' | '[' | ']' | '"' | '\'')
}

/// The likeliest first.
pub fn ways_to_cut(lines: &[String]) -> Vec<Table> {
    let lines: Vec<Vec<char>> = lines.iter().map(|line| with_spaces_as_dividers(line)).collect();
    let packed: Vec<Vec<char>> = lines.iter().map(|line| without_spaces(line)).filter(|row| !row.is_empty()).collect();
    let width = packed.iter().map(Vec::len).max().unwrap_or(0);
    let has_written_zeros = packed.iter().flatten().any(|&symbol| symbol == '0');
    let mut ways = vec![Table { rows: packed, needs_fit: false }];
    if let Some(mut rows) = by_place(&lines).filter(|rows| rows.iter().flatten().any(|&symbol| symbol == BLANK)) {
        let width = rows.iter().map(Vec::len).max().unwrap_or(width);
        // Editors and forums drop the spaces at the end of a line.
        let needs_fit = rows.iter().any(|row| row.len() < width);
        rows.iter_mut().for_each(|row| row.resize(width, BLANK));
        match (has_written_zeros, needs_fit) {
            (false, false) => ways.insert(0, Table { rows, needs_fit }),
            (true, true) => {}
            _ => ways.push(Table { rows, needs_fit }),
        }
    }
    ways.extend(as_words(&lines).map(|rows| Table { rows, needs_fit: true }));
    ways
}

/// In upper case. An empty field of a spreadsheet's row keeps its place.
fn with_spaces_as_dividers(line: &str) -> Vec<char> {
    let line = line.to_ascii_uppercase();
    let fields: Vec<&str> = line.split([',', ';', '\t']).map(|field| field.trim_matches(is_divider)).collect();
    if fields.len() > 1 && fields.iter().all(|field| field.chars().count() <= 1) {
        let ends_in_divider = fields.last() == Some(&"") && fields.iter().rev().skip(1).all(|field| !field.is_empty());
        let cells = &fields[..fields.len() - usize::from(ends_in_divider)];
        return cells.iter().flat_map(|field| [field.chars().next().unwrap_or(' '), ' ']).collect();
    }
    line.chars().map(|character| if is_divider(character) { ' ' } else { character }).collect()
}

fn without_spaces(line: &[char]) -> Vec<char> {
    line.iter().copied().filter(|&character| character != ' ').collect()
}

/// Cells by where they stand in their lines, at the even spacing that all of them keep.
fn by_place(lines: &[Vec<char>]) -> Option<Vec<Vec<char>>> {
    let places = || lines.iter().flat_map(|line| (0..line.len()).filter(|&place| line[place] != ' '));
    let first = places().min()?;
    let last = places().max()?;
    let spacing = places().fold(0, |spacing, place| greatest_common_divisor(spacing, place - first)).max(1);
    // A line of spaces alone is a row only if it is as long as one.
    let is_row = |line: &&Vec<char>| {
        line.iter().any(|&character| character != ' ')
            || (last > first && (last + 1..=last + spacing).contains(&line.len()))
    };
    let cells = |line: &Vec<char>| line.iter().copied().take(last + 1).skip(first).step_by(spacing).collect();
    let rows: Vec<Vec<char>> = lines.iter().filter(is_row).map(cells).collect();
    let is_a_size = rows.len().max((last - first) / spacing) <= usize::from(u8::MAX);
    is_a_size.then_some(rows)
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// The words of a single line as rows, since a forum may turn line breaks into spaces.
fn as_words(lines: &[Vec<char>]) -> Option<Vec<Vec<char>>> {
    let mut filled = lines.iter().filter(|line| line.iter().any(|&character| character != ' '));
    let line = filled.next().filter(|_| filled.next().is_none())?;
    let words: Vec<Vec<char>> =
        line.split(|&character| character == ' ').filter(|word| !word.is_empty()).map(Vec::from).collect();
    (words.len() > 1 && words[0].len() > 2).then_some(words)
}
