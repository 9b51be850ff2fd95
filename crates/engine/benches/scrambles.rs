//! How often the solver misses a solution that is known to exist, past its budget:
//! `cargo bench -p lights-out-engine --bench scrambles`.
//!
//! A board is made by undoing some presses on a cleared one, so any longer answer is a miss. The
//! baseline is the same solver with a budget of 0, which is little more than elimination.
//!
//! After `--`, `small` or `large` picks one survey, and a number picks other rules and boards.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use lights_out_engine::{
    Answer, Board, Cell, DEFAULT_BUDGET, Goal, Pattern, Rules, Setup, solve_within,
};
use rand::rngs::Xoshiro256PlusPlus as Chance;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A scramble's presses, as a percentage of those that a random solution has. Much denser ones
/// are so far from the shortest that any search beats them.
const DENSITIES: [usize; 5] = [10, 25, 40, 55, 70];
/// Some patterns seldom or never pass the budget.
const MOST_DRAWS: usize = 200;
/// The search was tuned on the boards of seeds 1 to 3.
const SEED: u64 = 4;
const TARGET_PERCENT: usize = 5;

const STATES: RangeInclusive<u8> = 2..=6;

/// `None` stands for random links.
type Kind = Option<Pattern>;

const KINDS: [Kind; 6] = [
    Some(Pattern::Plus),
    Some(Pattern::Diagonal),
    Some(Pattern::Knight),
    Some(Pattern::Square),
    Some(Pattern::Lines),
    None,
];

struct Survey {
    name: &'static str,
    sides: RangeInclusive<usize>,
    budget: u64,
    kinds: &'static [Kind],
    /// For each kind and number of states.
    rules: usize,
}

const SURVEYS: [Survey; 2] = [
    Survey {
        name: "small",
        sides: 5..=12,
        budget: 1 << 20,
        kinds: &KINDS,
        rules: 6,
    },
    // Nobody types links for so many cells.
    Survey {
        name: "large",
        sides: 13..=50,
        budget: DEFAULT_BUDGET,
        kinds: KINDS.split_at(5).0,
        rules: 2,
    },
];

/// One board, solved at both budgets.
struct Trial {
    kind: Kind,
    states: u8,
    density: usize,
    solver: Run,
    baseline: Run,
}

struct Run {
    length: u32,
    missed: bool,
    proven: bool,
    time: Duration,
}

impl Survey {
    fn draw_setup(&self, kind: Kind, states: u8, chance: &mut Chance) -> Setup {
        let [rows, other] = [(); 2].map(|()| chance.random_range(self.sides.clone()));
        let columns = if chance.random() { rows } else { other };
        let cells = rows * columns;
        let mut setup = Setup {
            states,
            pattern: kind.unwrap_or_default(),
            wrap: chance.random(),
            include_self: chance.random(),
            ..Setup::classic(rows, columns)
        };
        if chance.random_ratio(1, 4) {
            setup.goal = Goal::Same;
        }
        if kind.is_none() {
            // Fewer lights than switches, or there would be few solutions.
            let lights = chance.random_range(cells / 2..cells);
            let reach = chance.random_range(2..=5);
            let links = |_| (0..reach).map(|_| chance.random_range(0..lights)).collect();
            setup.links = Some((0..cells).map(links).collect());
        } else if chance.random_ratio(1, 4) {
            setup.holes = (0..3).map(|_| chance.random_range(0..cells)).collect();
        }
        setup
    }

    /// Boards whose rules have more solutions than the budget, taken as they are drawn.
    fn trials(&self, chance: &mut Chance) -> Vec<Trial> {
        let is_past_budget = |rules: &Rules| {
            let count = rules.solution_count().to_u64();
            count.is_none_or(|count| count > self.budget)
        };
        let mut trials = Vec::new();
        for &kind in self.kinds {
            for states in STATES {
                let drawn = (0..MOST_DRAWS).map(|_| self.draw_setup(kind, states, chance));
                let drawn = drawn.map(|setup| Rules::new(setup).unwrap());
                let all: Vec<Rules> = drawn.filter(is_past_budget).take(self.rules).collect();
                for rules in &all {
                    trials
                        .extend(DENSITIES.map(|density| self.trial(kind, rules, density, chance)));
                }
            }
        }
        trials
    }

    fn trial(&self, kind: Kind, rules: &Rules, density: usize, chance: &mut Chance) -> Trial {
        let (board, known) = scramble(rules, density, chance);
        // The rules keep their elimination, so neither run should pay for it.
        solve_within(&Board::cleared(rules), 0);
        let [solver, baseline] =
            [self.budget, 0].map(|budget| Run::of(&board, known, || solve_within(&board, budget)));
        assert!(
            solver.length <= baseline.length,
            "longer: {}",
            board.share_code()
        );
        Trial {
            kind,
            states: rules.states(),
            density,
            solver,
            baseline,
        }
    }
}

impl Run {
    fn of(board: &Board, known: u32, solve: impl FnOnce() -> Answer) -> Self {
        let start = Instant::now();
        let answer = solve();
        let time = start.elapsed();

        let presses = answer.presses().unwrap();
        let mut after = board.clone();
        after.apply(presses);
        assert!(after.is_cleared(), "no solution: {}", board.share_code());
        let length = presses.total();
        let (missed, proven) = (length > known, matches!(answer, Answer::Shortest(_)));
        assert!(!(missed && proven), "a false par: {}", board.share_code());
        Self {
            length,
            missed,
            proven,
            time,
        }
    }
}

/// A board, and how many presses made it. No cell is pressed so often that they cancel.
fn scramble(rules: &Rules, density: usize, chance: &mut Chance) -> (Board, u32) {
    let repeats = |cell| std::iter::repeat_n(cell, usize::from(rules.states()) - 1);
    let mut presses: Vec<Cell> = rules.cells().flat_map(repeats).collect();
    presses.shuffle(chance);
    presses.truncate((presses.len() * density).div_ceil(200));
    let mut board = Board::cleared(rules);
    presses.iter().for_each(|&cell| board.unpress(cell));
    (board, presses.len() as u32)
}

fn summary(mut runs: Vec<&Run>) -> String {
    runs.sort_by_key(|run| run.time);
    format!(
        "{:>8}{:>7}{:>9.1?}{:>9.1?}",
        runs.iter().filter(|run| run.missed).count(),
        runs.iter().filter(|run| run.proven).count(),
        runs[runs.len() / 2].time,
        runs[runs.len() - 1].time,
    )
}

fn print_row(name: &str, trials: &[Trial], keep: impl Fn(&&Trial) -> bool) {
    let kept = trials.iter().filter(keep);
    let (solver, baseline): (Vec<_>, _) =
        kept.map(|trial| (&trial.solver, &trial.baseline)).unzip();
    let boards = solver.len();
    if boards > 0 {
        println!(
            "{name:<10}{boards:>7}{}{}",
            summary(solver),
            summary(baseline)
        );
    }
}

fn print_table(survey: &Survey, trials: &[Trial]) {
    let columns = "  missed proven   median  slowest";
    println!("\n{:<19}{:<33}baseline", "", "solver");
    println!("{:<10} boards{columns}{columns}", survey.name);
    print_row("all", trials, |_| true);
    for &kind in survey.kinds {
        let name = kind.map_or("Links".into(), |pattern| format!("{pattern:?}"));
        print_row(&name, trials, |trial| trial.kind == kind);
    }
    for states in STATES {
        print_row(&format!("{states} states"), trials, |trial| {
            trial.states == states
        });
    }
    for density in DENSITIES {
        print_row(&format!("{density}% dense"), trials, |trial| {
            trial.density == density
        });
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let seed = arguments.iter().find_map(|word| word.parse().ok());
    let is_named = |survey: &Survey| arguments.iter().any(|word| word == survey.name);
    let is_wanted = |survey: &&Survey| is_named(survey) || !SURVEYS.iter().any(is_named);
    let mut on_target = true;
    for survey in SURVEYS.iter().filter(is_wanted) {
        let trials = survey.trials(&mut Chance::seed_from_u64(seed.unwrap_or(SEED)));
        print_table(survey, &trials);
        let missed = trials.iter().filter(|trial| trial.solver.missed).count();
        on_target &= missed * 100 < trials.len() * TARGET_PERCENT;
    }
    assert!(on_target, "{TARGET_PERCENT}% or more were missed");
}
