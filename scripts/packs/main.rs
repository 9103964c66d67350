//! Finds the boards of the packs that are named, or of all, and prints them as `packs.json` holds them.

mod argument;
mod follow;
mod plan;
mod search;
mod tedium;

use minesweeper::Rng;
use minesweeper::teach::{DenseBoard, EASIEST};
use serde_json::json;

use follow::{Habit, follow};
use plan::{BOARDS, PACKS, Pack, TEACHING_BOARDS};

/// Each board has a seed of its own, so the order in which they finish changes nothing.
fn in_parallel<In: Send, Out: Send>(items: impl Iterator<Item = In>, work: impl Fn(In) -> Out + Sync) -> Vec<Out> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a search does not panic")).collect()
    })
}

/// All the thought that clearing a board takes.
fn effort(board: &DenseBoard) -> usize {
    follow(board, Habit::ALL[0]).flatten().map(|argument| argument.difficulty - EASIEST).sum()
}

fn find_board(pack: &Pack, index: usize) -> DenseBoard {
    let seed = format!("{} {index}", pack.id);
    let board = search::search(pack.plan(index), &mut Rng::new(&seed));
    let board = search::enliven(board, pack.plan(index), &mut Rng::new(&format!("{seed} lively")));
    eprintln!("{} {}: {}, effort {}", pack.id, index + 1, board.to_rows('*').join("/"), effort(&board));
    board
}

fn find_pack(pack: &Pack) -> serde_json::Value {
    let mut boards = in_parallel(0..BOARDS, |index| find_board(pack, index));
    let (teaching, others) = boards.split_at_mut(TEACHING_BOARDS);
    teaching.sort_by_cached_key(effort);
    others.sort_by_cached_key(effort);
    json!({ "id": pack.id, "boards": boards.iter().map(|board| board.to_rows('*')).collect::<Vec<_>>() })
}

fn main() -> Result<(), String> {
    let named: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = named.iter().find(|id| PACKS.iter().all(|pack| pack.id != *id)) {
        return Err(format!("There is no pack {unknown}."));
    }
    let wanted = PACKS.iter().filter(|pack| named.is_empty() || named.iter().any(|id| id == pack.id));
    println!("{}", json!(in_parallel(wanted, find_pack)));
    Ok(())
}
