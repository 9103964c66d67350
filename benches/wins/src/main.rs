//! How often the hints win classic boards: `npm run wins`. docs/performance.md has the method.

mod request;

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use minesweeper::solver::{self, Hint, Position};
use minesweeper::{Budget, Game, Move, Options, Status};
use rayon::prelude::*;
use request::Request;

/// Positions with no more open cells than this come up again and again.
const RECURRING_CELLS: usize = 9;

/// Gives hints, and remembers those of the positions that recur.
#[derive(Default)]
struct Guesser(Mutex<HashMap<Position, Option<Hint>>>);

impl Guesser {
    fn guess(&self, position: &Position) -> minesweeper::Result<Option<Hint>> {
        let remembered = || self.0.lock().expect("no thread panics");
        if let Some(hint) = remembered().get(position) {
            return Ok(hint.clone());
        }
        let hint = solver::hint(position, &mut Budget::full())?;
        if position.opened() <= RECURRING_CELLS {
            remembered().insert(position.clone(), hint.clone());
        }
        Ok(hint)
    }
}

/// One seed's estimate or, in a real game, 1 for a win and 0 for a loss.
fn play(request: &Request, seed: usize, guesser: &Guesser) -> minesweeper::Result<f64> {
    let mut game = Game::new(&Options { seed: Some(seed.to_string()), ..request.options() })?;
    let first = game.view().grid().cell(request.start.0, request.start.1)?;
    if !request.count {
        return solver::trial(game.setup(), first, &mut |position| guesser.guess(position));
    }
    game.play(Move::reveal(first))?;
    while !game.status().is_over() {
        let position = Position::of(game.view());
        let certain = solver::certain(&position, &mut Budget::full())?;
        let mut cells: Vec<_> = certain.into_iter().filter_map(|(cell, is_mine)| (!is_mine).then_some(cell)).collect();
        if cells.is_empty() {
            cells.extend(guesser.guess(&position)?.map(|hint| hint.cell));
        }
        for cell in cells {
            game.play(Move::reveal(cell))?;
        }
    }
    Ok(f64::from(game.status() == Status::Won))
}

/// The mean and its standard error, in percent.
fn summary(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.3} ± {:.3}", 100.0 * mean, 100.0 * (variance / count).sqrt())
}

fn run(request: &Request) -> Result<(), Box<dyn Error>> {
    let earlier: Option<HashMap<usize, f64>> = match &request.against {
        Some(file) => Some(serde_json::from_str(&fs::read_to_string(file)?)?),
        None => None,
    };
    let (start, guesser) = (Instant::now(), Guesser::default());
    let seeds = request.from..request.from + request.games;
    let results: HashMap<usize, f64> = seeds
        .into_par_iter()
        .map(|seed| Ok((seed, play(request, seed, &guesser)?)))
        .collect::<minesweeper::Result<_>>()?;
    let won = summary(&Vec::from_iter(results.values().copied()));
    println!("{won} percent won, from {} games in {:.0} s", request.games, start.elapsed().as_secs_f64());
    if let Some(earlier) = earlier {
        let gains = Vec::from_iter(results.iter().filter_map(|(seed, result)| Some(result - earlier.get(seed)?)));
        println!("{} points gained on the {} seeds that both runs played", summary(&gains), gains.len());
    }
    if let Some(file) = &request.save {
        fs::write(file, serde_json::to_string(&results)?)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(&argh::from_env()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
