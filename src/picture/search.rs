//! Tries the likeliest places for a board, and keeps the one that reads best.

use super::board::Board;
use super::image::{Image, Rect};
use super::network::Network;
use super::seeds::{self, Seed};

const MOST_TRIES: usize = 16;
/// The merit of the least that is taken for a board, and of one that needs no second look.
const LEAST_MERIT: f32 = 1.0;
const CONVINCING: f32 = 8.0;

pub fn best_board(image: &Image, network: &Network, area: Rect) -> Option<Board> {
    let mut tried: Vec<Seed> = Vec::new();
    let mut best: Option<Board> = None;
    let mut most = LEAST_MERIT;
    for seed in seeds::find(image, area) {
        let is_read = most > CONVINCING && best.as_ref().is_some_and(|board| board.rect.contains(seed.window.centre()));
        if is_read || tried.iter().any(|tried| tried.is_like(&seed)) {
            continue;
        }
        tried.push(seed);
        let board = Board::from_seed(image, network, &seed, area);
        if let Some(board) = board.filter(|board| board.merit() > most) {
            most = board.merit();
            best = Some(board);
        }
        if tried.len() == MOST_TRIES {
            break;
        }
    }
    best
}
