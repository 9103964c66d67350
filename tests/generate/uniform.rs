//! Tiny boards, where every layout can be listed.

use minesweeper::{Error, FirstClick, Generator};

use crate::brute_force::{fair_layouts, mines_of};
use crate::support::{DEALS_EACH, RULES, assert_even, dealt};

#[test]
fn every_solvable_layout_is_dealt_equally_often() {
    for (size, rule, first) in [
        ((4, 4, 3), FirstClick::Opening, 0),
        ((4, 4, 5), FirstClick::Opening, 1),
        ((4, 4, 4), FirstClick::Safe, 5),
        ((3, 5, 4), FirstClick::Any, 0),
        ((5, 3, 6), FirstClick::Safe, 1),
        ((2, 6, 3), FirstClick::Safe, 2),
    ] {
        let fair = fair_layouts(size, rule, first);
        assert!(fair.len() > 1, "{size:?} has nothing to compare");
        let mut counts = vec![0_usize; fair.len()];
        for seed in 0..fair.len() * DEALS_EACH {
            let game = dealt(size, rule, first, seed).unwrap();
            assert_eq!(game.generator(), Some(Generator::Uniform));
            counts[fair.binary_search(&mines_of(&game)).expect("a layout that logic clears")] += 1;
        }
        assert_even(&counts, size);
    }
}

#[test]
fn a_board_is_dealt_exactly_when_one_exists() {
    for (rows, cols) in [(1, 1), (1, 2), (1, 6), (5, 1), (2, 2), (2, 3), (3, 3)] {
        let area: usize = rows * cols;
        for (mines, first) in (0..area).flat_map(|mines| (0..area.div_ceil(2)).map(move |first| (mines, first))) {
            let (size, rule) = ((rows, cols, mines), RULES[(mines + first) % 3]);
            let fair = fair_layouts(size, rule, first);
            match dealt(size, rule, first, 0) {
                Ok(game) => assert!(fair.contains(&mines_of(&game)), "{size:?} {rule:?} {first}"),
                Err(error) => {
                    assert_eq!(error, Error::NoBoard { rows, cols, mines });
                    assert_eq!(fair, [], "{size:?} {rule:?} {first}");
                }
            }
        }
    }
}
