//! A seed's classic board is promised for good, on every platform: never update these boards.
//! `tests/wasm.rs` includes this file too.

use minesweeper::{FirstClick, Game, Move, Options};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

pub struct Golden {
    pub seed: &'static str,
    pub rule: FirstClick,
    pub first: (usize, usize),
    pub rows: &'static [&'static str],
}

pub const GOLDEN: &[Golden] = &[
    Golden {
        seed: "7",
        rule: FirstClick::Opening,
        first: (4, 4),
        rows: &[
            "..*......",
            ".*...*...",
            ".........",
            ".......*.",
            ".........",
            ".........",
            "*.......*",
            "....**...",
            ".**......",
        ],
    },
    Golden {
        seed: "7",
        rule: FirstClick::Safe,
        first: (4, 4),
        rows: &[
            ".........",
            "..*...*..",
            ".........",
            ".......*.",
            ".........",
            ".....*...",
            "......*..",
            "..**.....",
            "***......",
        ],
    },
    Golden {
        seed: "7",
        rule: FirstClick::Any,
        first: (4, 4),
        rows: &[
            ".........",
            "..*...*..",
            ".........",
            ".......*.",
            ".........",
            ".....*...",
            "......*..",
            "..**.....",
            "***......",
        ],
    },
    Golden { seed: "", rule: FirstClick::Opening, first: (0, 6), rows: &["..***..", "..**...", "...*..."] },
    Golden {
        seed: "扫雷 💣",
        rule: FirstClick::Safe,
        first: (6, 0),
        rows: &["...", "...", "*..", "..*", "*.*", ".*.", "..*"],
    },
    Golden { seed: "crowded", rule: FirstClick::Opening, first: (1, 1), rows: &["..**", "..**", ".***"] },
    Golden {
        seed: "9007199254740991",
        rule: FirstClick::Opening,
        first: (15, 2),
        rows: &[
            "...*..........*...........*...",
            "***...*.**.*.....*...*...*.*..",
            ".........**....*......*.*..*..",
            "....*...........*....**...*..*",
            "*......*.***..*.*.....*.*.....",
            ".*.........**............*.**.",
            "..*..*.....*....***....*.****.",
            "...*....*.....*.........*....*",
            "***..........*...*.*.......*..",
            ".*.*.......*..*.**.*.*........",
            "..*...............*..***.....*",
            ".*....*.......*......*........",
            "*...**..........*...*......*..",
            ".........*....*..*............",
            ".......**...*.................",
            "*....*...*......*.*...........",
        ],
    },
];

#[test]
fn seeds_deal_their_pinned_boards() {
    for &Golden { seed, rule, first: (row, col), rows } in GOLDEN {
        let options = Options {
            rows: Some(rows.len()),
            cols: Some(rows[0].len()),
            mines: Some(rows.concat().matches('*').count()),
            first_click: rule,
            seed: Some(seed.into()),
            ..Options::default()
        };
        let mut game = Game::new(&options).unwrap();
        game.play(Move::reveal(game.view().grid().cell(row, col).unwrap())).unwrap();
        assert_eq!(game.layout().unwrap().to_rows(), rows, "seed {seed:?}, {rule:?}");
    }
}
