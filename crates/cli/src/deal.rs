//! The `deal` command: rounds from the game's own generator.

use std::hash::{BuildHasher, RandomState};

use lights_out_engine::{Dealer, Puzzle};
use lights_out_game::Mode;
use serde::Serialize;

use crate::args::{DealArgs, Difficulty};
use crate::failure::Failure;
use crate::output::Output;

#[derive(Serialize)]
struct Round {
    mode: Mode,
    seed: u64,
    boards: Vec<DealtBoard>,
}

#[derive(Serialize)]
struct DealtBoard {
    lights: Vec<String>,
    par: u32,
}

pub(crate) fn run(args: &DealArgs, out: &mut Output) -> Result<(), Failure> {
    let (mode, title) = match args.mode {
        Difficulty::WarmUp => (Mode::WarmUp, "Warm-up"),
        Difficulty::Standard => (Mode::Standard, "Standard"),
        Difficulty::Hard => (Mode::Hard, "Hard"),
    };
    let first = args.seed.unwrap_or_else(random_seed);
    for index in 0..args.count {
        let seed = first.wrapping_add(index.into());
        let dealt = |Puzzle { board, par, .. }| DealtBoard {
            lights: board.rows(),
            par,
        };
        let boards = mode
            .deal(&mut Dealer::new(seed))
            .into_iter()
            .map(dealt)
            .collect();
        let round = Round { mode, seed, boards };
        if index > 0 {
            out.for_people("")?;
        }
        out.print(&round, || describe(title, &round))?;
    }
    Ok(())
}

/// Short enough to type again, and for any JSON parser to keep exactly.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Each board is in a form that `solve` and the app read.
fn describe(title: &str, round: &Round) -> String {
    let mut text = format!("{title}, seed {}", round.seed);
    for (DealtBoard { lights, par }, number) in round.boards.iter().zip(1..) {
        text += &format!("\n\nBoard {number}, par {par}\n{}", lights.join("\n"));
    }
    text
}
