//! The definition of a grade, followed to the letter. It shares no logic with the crate, and lists arrangements.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::{Cell, Layout, Logic};

/// A grade, its pair stalls and its deep stalls.
pub type Stalls = (Logic, usize, usize);

/// Cells, each with whether it is a mine.
type Decisions = BTreeMap<Cell, bool>;

/// An open number's undecided neighbours, and how many of them are mines.
type Number = (Vec<Cell>, usize);

pub fn slow_grade(layout: &Layout, first: Cell) -> Option<Stalls> {
    if layout.is_mine(first) {
        return None;
    }
    let grid = layout.grid();
    let mut decided = Decisions::from([(first, false)]);
    let (mut pair_stalls, mut deep_stalls) = (0, 0);
    while grid.cells().any(|cell| !layout.is_mine(cell) && !decided.contains_key(&cell)) {
        let undecided: Vec<Cell> = grid.cells().filter(|cell| !decided.contains_key(cell)).collect();
        let mines_left = layout.mines() - decided.values().filter(|&&is_mine| is_mine).count();
        let numbers = numbers(layout, &decided);

        let mut found = by_one_number(numbers.iter().chain([&(undecided.clone(), mines_left)]));
        if found.is_empty() {
            found = by_two_numbers(&numbers);
            pair_stalls += usize::from(!found.is_empty());
        }
        if found.is_empty() {
            found = by_everything(numbers, undecided, mines_left);
            deep_stalls += 1;
            if found.values().all(|&is_mine| is_mine) {
                return None;
            }
        }
        assert!(found.iter().all(|(&cell, &is_mine)| layout.is_mine(cell) == is_mine));
        decided.extend(found);
    }
    let logic = match deep_stalls {
        0 if pair_stalls == 0 => Logic::Easy,
        0 => Logic::Medium,
        1 | 2 => Logic::Hard,
        _ => Logic::Evil,
    };
    Some((logic, pair_stalls, deep_stalls))
}

fn numbers(layout: &Layout, decided: &Decisions) -> Vec<Number> {
    let number = |cell| {
        let around = layout.grid().neighbours(cell);
        let marked = around.clone().filter(|near| decided.get(near) == Some(&true)).count();
        (around.filter(|near| !decided.contains_key(near)).collect(), usize::from(layout.number(cell)) - marked)
    };
    let open = decided.iter().filter(|&(_, &is_mine)| !is_mine);
    open.map(|(&cell, _)| number(cell)).filter(|(cells, _): &Number| !cells.is_empty()).collect()
}

fn by_one_number<'a>(numbers: impl Iterator<Item = &'a Number>) -> Decisions {
    let decisive = numbers.filter(|(cells, mines)| *mines == 0 || *mines == cells.len());
    decisive.flat_map(|(cells, mines)| cells.iter().map(|&cell| (cell, *mines > 0))).collect()
}

fn by_two_numbers(numbers: &[Number]) -> Decisions {
    let mut found = Decisions::new();
    for (index, one) in numbers.iter().enumerate() {
        for other in numbers[..index].iter().filter(|other| overlap(one, other)) {
            found.extend(unanimous(arrangements(&[one.clone(), other.clone()]).into_values().flatten().collect()));
        }
    }
    found
}

fn by_everything(mut numbers: Vec<Number>, mut untouched: Vec<Cell>, mines_left: usize) -> Decisions {
    untouched.retain(|cell| numbers.iter().all(|(cells, _)| !cells.contains(cell)));
    let spread = |mines: usize| {
        let values = [(true, mines > 0), (false, mines < untouched.len())].into_iter().filter(|&(_, occurs)| occurs);
        (mines, values.flat_map(|(value, _)| untouched.iter().map(move |&cell| (cell, value))).collect())
    };
    let mut parts: Vec<Arrangements> = vec![(0..=untouched.len().min(mines_left)).map(spread).collect()];
    while let Some(number) = numbers.pop() {
        let mut joined = vec![number];
        while let Some(next) = joined.iter().find_map(|one| numbers.iter().position(|other| overlap(one, other))) {
            joined.push(numbers.remove(next));
        }
        parts.push(arrangements(&joined));
    }

    let mut possible = Values::new();
    for (index, part) in parts.iter().enumerate() {
        let mut elsewhere = BTreeSet::from([0]);
        for other in parts[..index].iter().chain(&parts[index + 1..]) {
            elsewhere = elsewhere.iter().flat_map(|sum| other.keys().map(move |mines| sum + mines)).collect();
        }
        let fitting = part.iter().filter(|&(mines, _)| elsewhere.iter().any(|sum| sum + mines == mines_left));
        possible.extend(fitting.flat_map(|(_, values)| values));
    }
    unanimous(possible)
}

fn overlap(one: &Number, other: &Number) -> bool {
    one.0.iter().any(|cell| other.0.contains(cell))
}

/// Each cell with each value that it takes in some arrangement.
type Values = BTreeSet<(Cell, bool)>;

/// The values that occur, by the arrangement's number of mines.
type Arrangements = BTreeMap<usize, Values>;

fn unanimous(values: Values) -> Decisions {
    values.iter().copied().filter(|&(cell, value)| !values.contains(&(cell, !value))).collect()
}

fn arrangements(numbers: &[Number]) -> Arrangements {
    let mut found = Arrangements::new();
    complete(numbers, &mut Decisions::new(), &mut found);
    found
}

fn complete(numbers: &[Number], chosen: &mut Decisions, found: &mut Arrangements) {
    let can_hold = |(cells, mines): &Number| {
        let count = |value| cells.iter().filter(|&cell| chosen.get(cell) == Some(&value)).count();
        count(true) <= *mines && count(false) <= cells.len() - mines
    };
    if !numbers.iter().all(can_hold) {
        return;
    }
    let Some(&cell) = numbers.iter().flat_map(|(cells, _)| cells).find(|cell| !chosen.contains_key(cell)) else {
        let mines = chosen.values().filter(|&&is_mine| is_mine).count();
        return found.entry(mines).or_default().extend(chosen.iter().map(|(&cell, &value)| (cell, value)));
    };
    for value in [false, true] {
        chosen.insert(cell, value);
        complete(numbers, chosen, found);
    }
    chosen.remove(&cell);
}
