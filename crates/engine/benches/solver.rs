//! The general solver: `cargo bench -p lights-out-engine --bench solver`.
//!
//! Every timing starts from a bare setup, so it includes building the rules and eliminating them,
//! except for the small classic rules that the engine keeps.

use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use lights_out_engine::{
    Answer, Board, DEFAULT_BUDGET, Dealer, Pattern, Rules, Setup, chase, solve, solve_within,
};

const STATES: RangeInclusive<u8> = 2..=6;
const PATTERNS: [Pattern; 5] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
];

fn nineteen_by_nineteen(criterion: &mut Criterion) {
    let board = || Board::all_on(&Rules::classic(19, 19).unwrap());
    let mut group = criterion.benchmark_group("19x19 all lit");
    group.bench_function("solve", |bencher| {
        bencher.iter(|| match solve(&board()) {
            Answer::Shortest(presses) => assert_eq!(presses.total(), 141),
            other => panic!("not proven: {other:?}"),
        });
    });
    group.bench_function("baseline: every first row", |bencher| {
        bencher.iter(|| assert_eq!(chase::solve(&board()).unwrap().total(), 141));
    });
}

/// There are too many boards to sample each, so one pass picks the median and the slowest.
fn surveys(criterion: &mut Criterion) {
    for (name, sides, budget) in [
        ("2x2 to 12x12, budget 2^20", 2..=12, 1 << 20),
        ("2x2 to 12x12, budget 2^24", 2..=12, DEFAULT_BUDGET),
        ("50x50, budget 2^24", 50..=50, DEFAULT_BUDGET),
    ] {
        // A run that leaves this group out does not pay for the pass.
        let cases = LazyCell::new(|| quickest_first(sides, budget));
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for states in STATES {
            group.bench_function(format!("median of {states} states"), |bencher| {
                let alike = cases.iter().filter(|case| case.setup.states == states);
                let alike: Vec<_> = alike.collect();
                bencher.iter(|| alike[alike.len() / 2].solve(budget));
            });
        }
        group.bench_function("slowest", |bencher| {
            let slowest = cases.last().unwrap();
            bencher.iter(|| slowest.solve(budget));
        });
    }
}

/// A random solvable board. It holds no `Rules`, which would keep their elimination.
struct Case {
    setup: Setup,
    rows: Vec<String>,
}

impl Case {
    fn deal(setup: Setup) -> Self {
        let rules = Rules::new(setup.clone()).unwrap();
        let dealt = Dealer::new(1).scramble(&rules);
        let rows = dealt.unwrap_or_else(|| Board::dark(&rules)).rows();
        Self { setup, rows }
    }

    fn solve(&self, budget: u64) -> (Board, Answer) {
        let rules = Rules::new(self.setup.clone()).unwrap();
        let board = Board::from_rows(&rules, &self.rows).unwrap();
        let answer = solve_within(&board, budget);
        (board, answer)
    }
}

/// Solves a board under each setup, checks the solution, and prints how many are proven shortest.
fn quickest_first(sides: RangeInclusive<usize>, budget: u64) -> Vec<Case> {
    let all = sides.flat_map(|side| STATES.flat_map(move |states| setups(side, states)));
    let (mut runs, mut proven) = (Vec::new(), 0);
    for case in all.map(Case::deal) {
        let start = Instant::now();
        let (mut board, answer) = case.solve(budget);
        runs.push((start.elapsed(), case));
        board.apply(answer.presses().unwrap());
        assert!(board.is_cleared());
        proven += usize::from(matches!(answer, Answer::Shortest(_)));
    }
    runs.sort_by_key(|&(time, _)| time);
    let slowest = describe(&runs.last().unwrap().1.setup);
    println!(
        "\n{} boards, {proven} proven; slowest: {slowest}",
        runs.len()
    );
    runs.into_iter().map(|(_, case)| case).collect()
}

/// Every pattern, with and without wrap and the pressed cell.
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

fn describe(setup: &Setup) -> String {
    let Setup {
        rows,
        states,
        pattern,
        ..
    } = setup;
    let wrap = if setup.wrap { ", wrap" } else { "" };
    let own = if setup.include_self { "" } else { ", no self" };
    format!("{rows}×{rows}, {states} states, {pattern:?}{wrap}{own}").to_lowercase()
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = nineteen_by_nineteen, surveys
}
criterion_main!(benches);
