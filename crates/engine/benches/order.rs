//! The solver where order matters: `cargo bench -p lights-out-engine --bench order`.
//!
//! Each 5×5 verdict is checked against a breadth-first search of all positions. It takes a sample
//! of them, or with `EVERY_POSITION=1` all that are solvable when any order is allowed.

#[path = "../tests/order/atlas.rs"]
mod atlas;

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use atlas::{Atlas, is_allowed, position, presses, replay};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use lights_out_engine::{
    Allow, Board, Dealer, Design, Goal, Pattern, Preset, Presses, Rules, Setup, Verdict, decide,
    solve_within,
};

/// What the app gives a hint.
const BUDGET: u64 = 1 << 20;
const ALLOWS: [Allow; 2] = [Allow::Lit, Allow::Alternating];
const ONE_POSITION_IN: usize = 101;
const SCRAMBLES: usize = 50;

fn ordered(setup: Setup, allow: Allow) -> Rules {
    Design::new(setup).allow(allow).build().unwrap()
}

/// A long run is tried again, since the machine may have been busy.
fn timed(board: &Board) -> (Duration, Verdict) {
    let run = || {
        let start = Instant::now();
        let verdict = decide(board, BUDGET);
        (start.elapsed(), verdict)
    };
    let (time, verdict) = run();
    let retries = if time.as_micros() > 50 { 2 } else { 0 };
    ((0..retries).map(|_| run().0).fold(time, Ord::min), verdict)
}

/// The median and the slowest of the solvable positions, with their pars.
fn five_by_five_survey(allow: Allow) -> [(Board, u32); 2] {
    let rules = ordered(Setup::classic(5, 5), allow);
    let atlas = Atlas::new(&rules);
    let bits = |quiet: &Presses| quiet.cells().map(|cell| 2 << cell.index()).sum();
    let quiet: Vec<u32> = rules.quiet_patterns().iter().map(bits).collect();
    let has_solution = |at: &u32| {
        quiet
            .iter()
            .all(|bits| (at & bits).count_ones().is_multiple_of(2))
    };
    let step = std::env::var_os("EVERY_POSITION").map_or(ONE_POSITION_IN, |_| 1);
    let (mut runs, mut unsolvable) = (Vec::new(), 0);
    for at in atlas.positions().filter(has_solution).step_by(step) {
        let board = atlas.board(at);
        match timed(&board) {
            (time, Verdict::Solved(solution)) if solution.is_shortest() => {
                assert_eq!(Some(replay(&board, &solution)), atlas.par(at), "{board}");
                runs.push((time, at));
            }
            (_, Verdict::Unsolvable(_)) if atlas.par(at).is_none() => unsolvable += 1,
            (_, verdict) => panic!("{board}: {verdict:?}"),
        }
    }
    runs.sort_unstable();
    let highest = runs
        .iter()
        .flat_map(|&(_, at)| atlas.par(at))
        .max()
        .unwrap();
    println!(
        "\n{} solved, {unsolvable} unsolvable; highest par {highest}",
        runs.len()
    );
    [runs[runs.len() / 2], runs[runs.len() - 1]]
        .map(|(_, at)| (atlas.board(at), atlas.par(at).unwrap()))
}

/// From the board until it is dark, with one bit for each position that has been seen.
fn breadth_first(board: &Board) -> u32 {
    let presses = presses(board.rules());
    let (mut seen, mut layer, mut par) = (vec![0u64; 1 << 20], vec![position(board)], 0);
    while layer.iter().all(|&at| at > 1) {
        for at in std::mem::take(&mut layer) {
            for (_, changes) in presses.iter().filter(|&&(bit, _)| is_allowed(at, bit)) {
                let next = at ^ changes;
                let (word, bit) = (&mut seen[next as usize / 64], 1 << (next % 64));
                if *word & bit == 0 {
                    *word |= bit;
                    layer.push(next);
                }
            }
        }
        par += 1;
    }
    par
}

fn five_by_five(criterion: &mut Criterion) {
    for allow in ALLOWS {
        // A run that leaves this group out does not pay for the survey.
        let cases = LazyCell::new(|| five_by_five_survey(allow));
        let mut group = criterion.benchmark_group(format!("5x5 {allow:?}").to_lowercase());
        group.sampling_mode(SamplingMode::Flat);
        for (index, name) in ["median", "slowest"].into_iter().enumerate() {
            group.bench_function(name, |bencher| {
                let (board, par) = &cases[index];
                bencher
                    .iter(|| assert_eq!(decide(board, BUDGET).solution().unwrap().total(), *par));
            });
            group.bench_function(format!("baseline: breadth first, {name}"), |bencher| {
                let (board, par) = &cases[index];
                bencher.iter(|| assert_eq!(breadth_first(board), *par));
            });
        }
    }
}

/// Every pattern, with and without wrap and the pressed cell, toward dark and toward all the same.
fn variants(side: usize) -> Vec<Setup> {
    use Pattern::{Diagonal, Hex, Knight, Lines, Plus, Square};
    let all = [Plus, Diagonal, Knight, Square, Lines, Hex]
        .into_iter()
        .flat_map(|pattern| {
            (0..8).map(move |options| Setup {
                pattern,
                wrap: options & 1 == 1,
                include_self: options & 2 == 0,
                goal: if options & 4 == 0 {
                    Goal::Off
                } else {
                    Goal::Same
                },
                ..Setup::classic(side, side)
            })
        });
    let can_wrap =
        |setup: &Setup| setup.pattern != Lines && (setup.pattern != Hex || side.is_multiple_of(2));
    all.filter(|setup| !setup.wrap || can_wrap(setup)).collect()
}

/// Prints how the verdicts on scrambled boards fall, and returns the median and the slowest board.
fn scramble_survey(setups: &[Setup], each: usize, allow: Allow) -> [Board; 2] {
    let (mut runs, mut dealer) = (Vec::new(), Dealer::new(1));
    let (mut proven, mut undecided, mut made, mut unordered) = (0, 0, 0, 0);
    for rules in setups.iter().map(|setup| ordered(setup.clone(), allow)) {
        for board in (0..each).flat_map(|_| dealer.scramble(&rules)) {
            let (time, verdict) = timed(&board);
            assert!(!matches!(verdict, Verdict::Unsolvable(_)), "{board}");
            if let Some(solution) = verdict.solution() {
                proven += usize::from(solution.is_shortest());
                made += replay(&board, solution);
                unordered += solve_within(&board, BUDGET).presses().unwrap().total();
            } else {
                undecided += 1;
            }
            runs.push((time, board));
        }
    }
    runs.sort_by_key(|&(time, _)| time);
    println!(
        "\n{} boards, {proven} proven, {undecided} undecided; {:.2} times the presses of any order",
        runs.len(),
        f64::from(made) / f64::from(unordered)
    );
    [runs.len() / 2, runs.len() - 1].map(|index| runs[index].1.clone())
}

fn scrambles(criterion: &mut Criterion) {
    for (name, setups, each) in [
        ("any pattern on 25 cells", variants(5), SCRAMBLES),
        ("cube", vec![Preset::Cube.setup()], SCRAMBLES),
        ("classic 12x12", vec![Setup::classic(12, 12)], SCRAMBLES),
        ("any pattern on 144 cells", variants(12), 5),
    ] {
        for allow in ALLOWS {
            let boards = LazyCell::new(|| scramble_survey(&setups, each, allow));
            let mut group = criterion.benchmark_group(format!("{name} {allow:?}").to_lowercase());
            group.sampling_mode(SamplingMode::Flat);
            for (index, name) in ["median", "slowest"].into_iter().enumerate() {
                group.bench_function(name, |bencher| {
                    let board = &boards[index];
                    bencher.iter(|| decide(board, BUDGET));
                });
            }
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = five_by_five, scrambles
}
criterion_main!(benches);
