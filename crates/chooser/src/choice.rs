//! Picks each level of a chapter from many candidates.

use std::collections::BTreeSet;

use lights_out_engine::{Board, DEFAULT_BUDGET, Dealer, Rules, Solution, Switch, decide};

use crate::difficulty;
use crate::recipes::{Recipe, Source};
use crate::symmetry::{self, Symmetry};

#[derive(Clone, Copy)]
struct Aim {
    bits: f64,
    par: u32,
    /// Counting the identity. A few levels have no other, so that mirroring is not the only trick.
    symmetries: usize,
}

const fn aim(bits: f64, par: u32, symmetries: usize) -> Aim {
    Aim {
        bits,
        par,
        symmetries,
    }
}

const CURVE: [Aim; 12] = [
    aim(0.0, 1, 1),
    aim(0.7, 2, 2),
    aim(1.5, 3, 1),
    aim(2.3, 3, 2),
    aim(3.2, 4, 4),
    aim(4.2, 4, 1),
    aim(5.3, 5, 2),
    aim(6.5, 6, 4),
    aim(7.8, 6, 1),
    aim(9.2, 7, 2),
    aim(10.7, 8, 4),
    aim(12.5, 10, 8),
];

/// How many sets of presses are drawn for one level.
const DRAWS: usize = 200;

/// The most that a level may add to the bits and the par of the one before.
const STEEPEST: (f64, u32) = (3.0, 3);

/// Par is the only measure that a player sees, so it must be seen to rise.
const MOST_AT_ONE_PAR: usize = 3;

#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) board: Board,
    pub(crate) par: u32,
    pub(crate) bits: f64,
    symmetries: usize,
}

/// The cheapest chain of twelve candidates, each of which follows from the last.
pub(crate) fn chapter(recipe: &Recipe) -> Vec<Candidate> {
    let mut chains: Vec<(f64, Vec<Candidate>)> = vec![(0.0, Vec::new())];
    for (seed, (source, aim)) in (1..).zip(recipe.levels.iter().zip(CURVE)) {
        let extend = |next: Candidate| {
            let fitting = chains.iter().filter(|(_, chain)| next.follows(chain));
            let (cost, chain) = fitting.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((cost + next.cost(aim), [chain.clone(), vec![next]].concat()))
        };
        let found = candidates(recipe, source, aim, seed).into_iter();
        chains = found.filter_map(extend).collect();
    }
    let best = chains.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    let (_, chain) = best.unwrap_or_else(|| panic!("no chain of boards fits {}", recipe.name));
    chain
}

fn candidates(recipe: &Recipe, source: &Source, aim: Aim, seed: u64) -> Vec<Candidate> {
    let mut found = Vec::new();
    match source {
        Source::Drawn(boards) => {
            for board in boards {
                let symmetries = symmetry::all(board.rules());
                found.extend(Candidate::new(board.clone(), &symmetries, aim, |_, _| true));
            }
        }
        Source::Dealt(choices) => {
            for rules in choices {
                let symmetries = symmetry::all(rules);
                let weigh = |board| Candidate::new(board, &symmetries, aim, recipe.shows_idea);
                let boards = scrambles(rules, &symmetries, aim, seed);
                found.extend(boards.into_iter().filter_map(weigh));
            }
        }
    }
    found
}

impl Candidate {
    fn new(
        board: Board,
        symmetries: &[Symmetry],
        aim: Aim,
        shows_idea: fn(&Board, &Solution) -> bool,
    ) -> Option<Self> {
        let kept: Vec<&Symmetry> = symmetries.iter().filter(|one| one.keeps(&board)).collect();
        let verdict = (2 * kept.len() >= aim.symmetries).then(|| decide(&board, DEFAULT_BUDGET))?;
        let solution = verdict.solution().filter(|found| found.is_shortest())?;
        let par = solution.total();
        let fits = (aim.par.min(2)..=aim.par + 2).contains(&par) && shows_idea(&board, solution);
        fits.then(|| Self {
            par,
            bits: difficulty::bits(&board, solution, &kept),
            symmetries: kept.len(),
            board,
        })
    }

    fn follows(&self, chain: &[Self]) -> bool {
        let alike = chain.iter().filter(|level| level.par == self.par).count();
        alike < MOST_AT_ONE_PAR
            && chain.last().is_none_or(|last| {
                (self.bits > last.bits && self.bits <= last.bits + STEEPEST.0)
                    && (last.par..=last.par + STEEPEST.1).contains(&self.par)
            })
    }

    /// How far it is from its aim, and from a board that is a little over half lit.
    fn cost(&self, aim: Aim) -> f64 {
        let share = self.board.remaining() as f64 / self.board.rules().cells().len() as f64;
        let plainness = aim.symmetries.saturating_sub(self.symmetries);
        let needless_symmetry = aim.symmetries == 1 && self.symmetries > 1;
        (self.bits - aim.bits).abs()
            + 0.5 * f64::from(self.par.abs_diff(aim.par))
            + plainness as f64
            + f64::from(needless_symmetry)
            + 3.0 * (share - 0.6).abs()
    }
}

/// Boards of about the par and the symmetry that are aimed at.
fn scrambles(rules: &Rules, symmetries: &[Symmetry], aim: Aim, seed: u64) -> Vec<Board> {
    let mut dealer = Dealer::new(seed);
    let mut below = |limit: usize| (dealer.next_u64() % limit as u64) as usize;
    let switches: Vec<Switch> = rules.switches().collect();
    let mut seen = BTreeSet::new();
    let mut boards = Vec::new();
    for _ in 0..DRAWS {
        let kept: Vec<&Symmetry> = (0..aim.symmetries.ilog2())
            .map(|_| &symmetries[below(symmetries.len())])
            .collect();
        let mut board = Board::cleared(rules);
        let (mut made, wanted) = (0, aim.par as usize + 1 - below(3));
        while made < wanted {
            let times = 1 + below(usize::from(rules.states()) - 1);
            for index in orbit(switches[below(switches.len())].index(), &kept) {
                let switch = rules.switch(index).expect("a switch's image is one too");
                (0..times).for_each(|_| board.unpress_switch(switch));
                made += times;
            }
        }
        if seen.insert(board.rows()) {
            boards.push(board);
        }
    }
    boards
}

/// Everywhere that these symmetries can take one switch.
fn orbit(index: usize, symmetries: &[&Symmetry]) -> BTreeSet<usize> {
    let (mut found, mut waiting) = (BTreeSet::from([index]), vec![index]);
    while let Some(index) = waiting.pop() {
        let images = symmetries.iter().map(|symmetry| symmetry.image(index));
        waiting.extend(images.filter(|&image| found.insert(image)));
    }
    found
}
