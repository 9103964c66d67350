//! Positions that are cut off. `CROPPED_GAMES` sets how many real games are cropped.

use minesweeper::solver::{Cut, Explanation, Position, Prospect, Side, Step, explain, hint, survey};
use minesweeper::{Budget, Game, Move, Options, Status};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::checker::is_proof;
use crate::reference::{Case, scattered};

/// A rectangle of a board.
struct Crop {
    rows: Vec<String>,
    cut: Cut,
    top: usize,
    left: usize,
}

impl Crop {
    /// Now and then a side counts as cut where the board ends, as it does in a picture that shows no frame.
    fn random(board: &[String], longest: usize, rng: &mut SplitMix64) -> Self {
        let mut span = |length: usize| {
            let kept = 1 + rng.next_u32() as usize % longest.min(length);
            let start = rng.next_u32() as usize % (length - kept + 1);
            start..start + kept
        };
        let down = span(board.len());
        let across = span(board[0].len());
        let goes_on = [down.start > 0, across.end < board[0].len(), down.end < board.len(), across.start > 0];
        let is_cut = |&side: &Side| goes_on[side as usize] || rng.next_u32().is_multiple_of(8);
        let cut = Side::ALL.into_iter().filter(is_cut).collect();
        let rows = board[down.clone()].iter().map(|row| row[across.clone()].to_string()).collect();
        Self { rows, cut, top: down.start, left: across.start }
    }

    fn position(&self) -> Position {
        Position::parse(&self.rows, 0).unwrap().cut_off(self.cut)
    }

    /// With covered cells beyond the cut sides, and no total.
    fn padded(&self) -> Case {
        let margin = |side| usize::from(self.cut.has(side));
        let pad = |row| format!("{}{row}{}", "#".repeat(margin(Side::Left)), "#".repeat(margin(Side::Right)));
        let rows: Vec<String> = self.rows.iter().map(pad).collect();
        let beyond = |side| vec!["#".repeat(rows[0].len()); margin(side)];
        Case { rows: [beyond(Side::Top), rows.clone(), beyond(Side::Bottom)].concat(), mines: 0 }
    }
}

fn cut_off(rows: &[impl AsRef<str>], sides: &[Side]) -> Position {
    Position::parse(rows, 0).unwrap().cut_off(sides.iter().copied().collect())
}

fn hinted(position: &Position) -> Option<(isize, isize)> {
    hint(position, &mut Budget::full()).unwrap().map(|hint| position.window().place(hint.cell))
}

#[test]
fn a_corner_counts_only_beyond_two_cut_sides() {
    let is_mine = |position: &Position| survey(position, &mut Budget::full()).unwrap().mines.len() == 1;
    assert!(is_mine(&cut_off(&["3#"], &[Side::Top])));
    assert!(!is_mine(&cut_off(&["4#"], &[Side::Top, Side::Left])));
    assert!(is_mine(&cut_off(&["5#"], &[Side::Top, Side::Left])));
}

#[test]
fn the_largest_board_can_be_cut_on_every_side() {
    let mut rows = vec!["#".repeat(255); 255];
    rows[254] = format!("{}8#0", "#".repeat(252));
    assert!(survey(&cut_off(&rows, &Side::ALL), &mut Budget::full()).is_err());
    rows[254] = format!("{}8##0", "#".repeat(251));
    let position = cut_off(&rows, &Side::ALL);
    let found = survey(&position, &mut Budget::full()).unwrap();
    assert_eq!((found.safe.len(), found.mines.len()), (3, 5));
    assert_eq!(hinted(&position), Some((253, 253)));
}

#[test]
fn only_what_could_prove_a_cell_is_a_prospect() {
    let prospects =
        |rows: &[&str], sides: &[Side]| survey(&cut_off(rows, sides), &mut Budget::full()).unwrap().prospects;
    assert_eq!(prospects(&["#1#"], &[]), []);
    assert_eq!(prospects(&["#1##"], &[]), [Prospect::Total]);
    assert_eq!(prospects(&["#1#1#"], &[]), [Prospect::Total]);
    assert_eq!(prospects(&["#1#"], &[Side::Right]), [Prospect::MoreBoard]);
    assert_eq!(prospects(&["##1#"], &[Side::Right]), [Prospect::Total, Prospect::MoreBoard]);
    assert_eq!(prospects(&["##", "11", "00"], &[Side::Bottom]), []);
}

#[test]
fn a_small_crop_proves_just_what_brute_force_does() {
    let mut rng = SplitMix64::seed_from_u64(1);
    let mut proofs = 0;
    for seed in 0..4000 {
        let crop = Crop::random(&scattered(seed, 4, 5, 2 + seed as usize % 5, 75).rows, 4, &mut rng);
        let (position, padded) = (crop.position(), crop.padded());
        let covered = padded.covered();
        if covered.len() > 12 {
            continue;
        }
        let layouts: Vec<u64> =
            (0..=covered.len()).flat_map(|mines| Case { mines, ..padded.clone() }.layouts()).collect();
        let in_view: Vec<usize> = covered.into_iter().filter(|&cell| position.window().shows(cell)).collect();
        let always = |bit: u64| -> Vec<usize> {
            in_view.iter().copied().filter(|cell| layouts.iter().all(|layout| layout >> cell & 1 == bit)).collect()
        };
        let found = survey(&position, &mut Budget::full()).unwrap();
        assert_eq!((&found.safe, &found.mines), (&always(0), &always(1)), "{position:?}");
        let advice = hint(&position, &mut Budget::full()).unwrap();
        assert!(advice.map_or(found.safe.is_empty(), |advice| found.safe.contains(&advice.cell)), "{position:?}");
        for cell in in_view {
            let explained = explain(&position, cell, &mut Budget::full()).unwrap();
            let certainty = match explained {
                Explanation::Proven { is_mine, .. } => (!is_mine, is_mine),
                Explanation::Uncertain { .. } => (false, false),
            };
            assert_eq!(certainty, (found.safe.contains(&cell), found.mines.contains(&cell)), "{position:?}");
            proofs += usize::from(certainty != (false, false));
        }
    }
    assert!(proofs > 1000, "{proofs}");
}

/// Whether it had a hint.
fn check_against_the_mines(crop: &Crop, game: &Game) -> bool {
    let position = crop.position();
    let is_mine = |&cell: &usize| {
        assert!(position.window().shows(cell), "{position:?}");
        let (row, col) = position.window().place(cell);
        let real = game.view().grid().cell(crop.top + row as usize, crop.left + col as usize).unwrap();
        game.layout().unwrap().is_mine(real)
    };
    let found = survey(&position, &mut Budget::full()).unwrap();
    assert!(found.mines.iter().all(is_mine) && !found.safe.iter().any(is_mine), "{position:?}");
    let advice = hint(&position, &mut Budget::full()).unwrap();
    assert_eq!(advice.is_none(), found.safe.is_empty(), "{position:?}");
    let Some(advice) = advice else { return false };
    let steps = Step::all_of(&advice.proof.unwrap(), &position);
    assert!(steps.iter().all(|step| step.mines.iter().all(is_mine) && !step.safe.iter().any(is_mine)), "{position:?}");
    assert!(is_proof(&crop.padded(), &steps, advice.cell), "{steps:?} in {position:?}");
    true
}

#[test]
fn a_crop_of_a_real_game_proves_nothing_false() {
    let games: u64 = std::env::var("CROPPED_GAMES").map_or(6, |games| games.parse().unwrap());
    let (mut crops, mut hints) = (0, 0);
    for seed in 0..games {
        let mut rng = SplitMix64::seed_from_u64(seed);
        let size = Options { rows: Some(16), cols: Some(30), mines: Some(99), ..Options::default() };
        let mut game = Game::new(&Options { seed: Some(seed.to_string()), ..size }).unwrap();
        game.play(Move::reveal(93)).unwrap();
        while game.status() == Status::Playing {
            for _ in 0..3 {
                crops += 1;
                hints +=
                    usize::from(check_against_the_mines(&Crop::random(&game.view().to_rows(), 14, &mut rng), &game));
            }
            let next = hint(&Position::of(game.view()), &mut Budget::full()).unwrap().unwrap();
            game.play(Move::reveal(next.cell)).unwrap();
        }
    }
    println!("{crops} crops, {hints} with a hint");
    assert!(hints > crops / 10, "{hints} of {crops}");
}
