//! Times the solver and prints the tables of `docs/performance.md`.
//!
//! Every timing starts from a bare setup, so it includes building the rules and eliminating them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use lights_out_engine::{
    Answer, Board, DEFAULT_BUDGET, Dealer, Pattern, Rules, Setup, chase, solve, solve_within,
};

const PATTERNS: [Pattern; 5] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
];

fn main() {
    // `cargo test --benches` runs this too, without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        nineteen_by_nineteen();
        survey("2×2 to 12×12, budget 2^20", 2..=12, 1 << 20);
        survey("2×2 to 12×12, budget 2^24", 2..=12, DEFAULT_BUDGET);
        survey("50×50, budget 2^24", 50..=50, DEFAULT_BUDGET);
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

fn nineteen_by_nineteen() {
    let median = |par_of: fn(&Board) -> u32| {
        let mut times = [(); 31].map(|()| {
            let (time, par) = timed(|| par_of(&Board::all_on(&Rules::classic(19, 19).unwrap())));
            assert_eq!(par, 141);
            time
        });
        times.sort();
        times[times.len() / 2]
    };
    let general = median(|board| match solve(board) {
        Answer::Shortest(presses) => presses.total(),
        other => panic!("not proven: {other:?}"),
    });
    let baseline = median(|board| chase::solve(board).unwrap().total());
    println!("| 19×19, all on | Median of 31 |\n|---|---|");
    println!("| `solve` | {general:.2?} |");
    println!("| Baseline: every first row, `chase::solve` | {baseline:.2?} |\n");
}

/// Solves one random board under every pattern, with and without wrap and the pressed cell.
fn survey(title: &str, sides: impl Iterator<Item = usize> + Clone, budget: u64) {
    println!("| {title} | Rules | Proven | Median | Slowest | Which |\n|---|---|---|---|---|---|");
    for states in 2..=6 {
        let setups = sides.clone().flat_map(|side| setups(side, states));
        let mut runs: Vec<_> = setups.map(|setup| (run(&setup, budget), setup)).collect();
        runs.sort_by_key(|&((time, _), _)| time);
        let proven = runs.iter().filter(|((_, proven), _)| *proven).count();
        let ((median, _), _) = runs[runs.len() / 2];
        let ((slowest, _), setup) = &runs[runs.len() - 1];
        println!(
            "| {states} states | {} | {proven} | {median:.2?} | {slowest:.2?} | {} |",
            runs.len(),
            describe(setup)
        );
    }
    println!();
}

fn setups(side: usize, states: u8) -> impl Iterator<Item = Setup> {
    let all = PATTERNS.into_iter().flat_map(move |pattern| {
        (0..4).map(move |options| Setup {
            states,
            pattern,
            wrap: options & 1 == 1,
            include_self: options & 2 == 0,
            ..Setup::classic(side, side)
        })
    });
    // Lines reach from edge to edge already.
    all.filter(|setup| !(setup.wrap && setup.pattern == Pattern::Lines))
}

/// The time for one board, and whether its solution is proven shortest.
fn run(setup: &Setup, budget: u64) -> (Duration, bool) {
    let rules = || Rules::new(setup.clone()).unwrap();
    let dealt = Dealer::new(1).scramble(&rules());
    let rows = dealt.unwrap_or_else(|| Board::dark(&rules())).rows();
    let (time, (mut board, answer)) = timed(|| {
        let board = Board::from_rows(&rules(), &rows).unwrap();
        let answer = solve_within(&board, budget);
        (board, answer)
    });
    board.apply(answer.presses().unwrap());
    assert!(board.is_cleared());
    (time, matches!(answer, Answer::Shortest(_)))
}

fn describe(setup: &Setup) -> String {
    let wrap = if setup.wrap { ", wrap" } else { "" };
    let own = if setup.include_self { "" } else { ", no self" };
    format!("{0}×{0} {1:?}{wrap}{own}", setup.rows, setup.pattern).to_lowercase()
}
