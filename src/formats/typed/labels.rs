//! The row and column numbers that console games print around a board.

use super::columns::is_divider;

/// A board's own numbers may count up this far. They must not be dropped as labels only because they do not fit.
const LONGEST_RUN: usize = 4;

/// A number, or a letter counted from 1.
fn read_label(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1),
        _ => word.parse::<u16>().ok().map(usize::from),
    }
}

/// Whether they count up from 0 or 1. Some games print only the last digit.
fn count_up(labels: &[usize]) -> bool {
    let follows = |pair: &[usize]| pair[1] == pair[0] + 1 || (pair[0], pair[1]) == (9, 0);
    labels.len() > 1 && labels[0] <= 1 && labels.windows(2).all(follows)
}

/// Whether a line could number the columns.
pub fn is_ruler(line: &str) -> bool {
    let words = || line.split(is_divider).filter(|word| !word.is_empty());
    let spaced: Option<Vec<usize>> = words().map(read_label).collect();
    let packed: Option<Vec<usize>> = words().flat_map(|word| word.matches(|_| true)).map(read_label).collect();
    [spaced, packed].iter().flatten().any(|labels| count_up(labels))
}

/// A row's label, and the row with spaces in its place.
fn split_label(line: &str) -> Option<(usize, String)> {
    let labelled = line.trim_start_matches(is_divider);
    let end = labelled.find(|character: char| !character.is_ascii_alphanumeric())?;
    let (word, rest) = labelled.split_at(end);
    let rest = rest
        .strip_prefix([':', ')'])
        .or_else(|| rest.strip_prefix('.').filter(|rest| rest.starts_with(' ')))
        .unwrap_or(rest);
    let is_set_apart = rest.len() < labelled.len() - end || rest.starts_with(is_divider);
    is_set_apart.then_some((read_label(word)?, " ".repeat(line.len() - rest.len()) + rest))
}

/// The rows without their labels, if each has one and they count up or down.
fn without_row_labels(lines: &[&String]) -> Option<Vec<String>> {
    let (mut labels, mut rows): (Vec<usize>, Vec<String>) =
        lines.iter().map(|line| split_label(line)).collect::<Option<_>>()?;
    // A label may be repeated at the row's end.
    let repeated = |(row, &label): (&String, &usize)| {
        let (start, last) = row.trim_end_matches(is_divider).rsplit_once(is_divider)?;
        (read_label(last)? == label).then(|| start.to_string())
    };
    if let Some(shorter) = rows.iter().zip(&labels).map(repeated).collect::<Option<_>>().filter(|_| rows.len() > 3) {
        rows = shorter;
    }
    if !count_up(&labels) {
        labels.reverse();
    }
    count_up(&labels).then_some(rows)
}

/// Whether it holds the tens of the ruler under it.
fn is_tens(line: &str) -> bool {
    line.starts_with("  ") && line.chars().all(|digit| digit.is_ascii_digit() || digit == ' ')
}

/// A line of dashes, which may be a row of cells as well.
fn is_rule(line: &str) -> bool {
    line.contains("--") && line.trim().chars().all(|character| character == '-')
}

fn has_marked_label(line: &str) -> bool {
    line.trim_start().trim_start_matches(char::is_alphanumeric).trim_start().starts_with([':', ')', '|'])
}

fn count_marks(line: &str) -> usize {
    line.chars().filter(|&character| !is_divider(character)).count()
}

/// The ruler, if there is one, and the lines between it and its repeat at the foot.
fn split_ruler<'a>(lines: &'a [&'a String]) -> (Option<&'a String>, &'a [&'a String]) {
    let (ruler, rest) = match lines {
        [first, rest @ ..] if is_ruler(first) => (*first, rest),
        [first, second, rest @ ..] if is_tens(first) && is_ruler(second) => (*second, rest),
        _ => return (None, lines),
    };
    match rest {
        [body @ .., last] if last.trim() == ruler.trim() => (Some(ruler), body),
        _ => (Some(ruler), rest),
    }
}

/// The lines with and without what may be labels, the likeliest first.
pub fn ways_to_strip(lines: &[String]) -> Vec<Vec<String>> {
    // What the editor and our links write has no labels, whether or not its numbers fit.
    if lines.iter().all(|line| line.chars().all(|symbol| "#F?012345678".contains(symbol))) {
        return vec![lines.to_vec()];
    }
    let filled: Vec<&String> = lines.iter().filter(|line| !line.trim().is_empty()).collect();
    let unruled: Vec<&String> = filled.iter().copied().filter(|line| !is_rule(line)).collect();
    let (ruler, body) = split_ruler(&unruled);
    let owned = |lines: &[&String]| lines.iter().copied().cloned().collect::<Vec<_>>();
    let mut ways = vec![lines.to_vec()];
    if let Some(rows) = without_row_labels(body) {
        // A board's own first row is as long as the others, is not indented, and does not count far.
        let is_set_off = |ruler: &String| {
            ruler.starts_with(is_divider)
                || count_marks(ruler) != count_marks(body[0])
                || count_marks(ruler) > LONGEST_RUN
        };
        if ruler.is_some_and(is_set_off) || body.iter().all(|line| has_marked_label(line)) {
            return vec![rows];
        }
        ways.extend((rows.len() > LONGEST_RUN).then_some(rows));
    } else if ruler.is_some_and(|ruler| count_marks(ruler) > LONGEST_RUN || ruler.contains(char::is_alphabetic)) {
        ways.push(owned(split_ruler(&filled).1));
    }
    // Dashes with no gaps between them are no cells where the other rows have gaps.
    if unruled.len() < filled.len() && unruled.iter().all(|line| line.trim().contains(is_divider)) {
        ways.push(owned(&unruled));
    }
    ways
}
