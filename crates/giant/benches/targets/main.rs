//! The speed targets, each beside its baseline. Run it with `scripts/bench-giant`.

mod measure;
mod table;

use std::{
    env,
    io::Write,
    process::{Command, ExitCode, Stdio},
};

use measure::{EXACT, FIRST_ROW, Measurement, SOLVE};
use serde_json::Value;
use table::{Targets, memory, time};

/// The work is done in turns, so that a busy spell on the machine cannot favour either side.
const TURNS: usize = 6;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [work, side, runs] = &arguments[..]
        && [SOLVE, EXACT, FIRST_ROW].contains(&work.as_str())
    {
        measure::report(work, side.parse().unwrap(), runs.parse().unwrap());
        return ExitCode::SUCCESS;
    }
    match (env::var("BASELINES").map(Baselines), env::var("PORTABLE")) {
        (Ok(baselines), Ok(portable)) if meets_targets(&baselines, &portable) => ExitCode::SUCCESS,
        (Ok(_), Ok(_)) => ExitCode::FAILURE,
        _ => {
            eprintln!("This benchmark needs its baselines. Run scripts/bench-giant.");
            ExitCode::SUCCESS
        }
    }
}

/// The program built from `baselines.c`.
struct Baselines(String);

impl Baselines {
    fn run(&self, mode: &str, side: usize, first_row: &str) -> f64 {
        let mut child = Command::new(&self.0)
            .args([mode, &side.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(first_row.as_bytes())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success(),
            "the baseline {mode} failed at {side}"
        );
        str::from_utf8(&output.stdout)
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    }

    fn best_seconds(&self, runs: usize, mode: &str, side: usize, first_row: &str) -> f64 {
        (0..runs)
            .map(|_| self.run(mode, side, first_row))
            .fold(f64::MAX, f64::min)
    }
}

/// A size's measurements on one thread and on all.
struct Solves {
    work: &'static str,
    side: usize,
    runs: usize,
    one: Measurement,
    all: Measurement,
}

impl Solves {
    fn take(work: &'static str, side: usize, runs: usize) -> Self {
        let program = env::current_exe().unwrap();
        let [one, all] = [1, rayon::current_num_threads()]
            .map(|threads| Measurement::take(&program, work, side, runs, threads));
        Self {
            work,
            side,
            runs,
            one,
            all,
        }
    }

    fn take_again(&mut self) {
        let again = Self::take(self.work, self.side, self.runs);
        self.one.keep_best(&again.one);
        self.all.keep_best(&again.all);
    }

    /// Has the C program check the answer, and prints a line of the first table.
    fn check_and_print(&self, baselines: &Baselines) {
        let Self { side, one, all, .. } = self;
        assert!(one.first_row == all.first_row && one.presses == all.presses);
        assert_eq!(
            baselines.run("count", *side, &one.first_row),
            one.presses as f64
        );
        println!(
            "{side:>9} {:>8} {:>13} {:>7} {:>11} {:>11} {:>7.1} MB",
            one.nullity,
            one.presses,
            if one.minimal { "yes" } else { "no" },
            time(one.processor_seconds),
            time(all.wall_seconds),
            all.megabytes,
        );
    }

    fn seconds(&self) -> f64 {
        self.one.processor_seconds
    }
}

fn meets_targets(baselines: &Baselines, portable: &str) -> bool {
    println!(
        "All-on squares, presses counted. One thread is in processor time; all {} by the clock.\n",
        rayon::current_num_threads()
    );
    let sizes = [
        (1_000, 100),
        (10_000, 30),
        (99_999, 3),
        (100_000, 3),
        (1_000_000, 1),
    ];
    let mut solves = sizes.map(|(side, runs)| Solves::take(SOLVE, side, runs));
    let (mut m4ri, mut bare) = (f64::MAX, f64::MAX);
    for turn in 1..=TURNS {
        let [.., large, _] = &solves;
        bare =
            bare.min(baselines.best_seconds(large.runs, "chase", large.side, &large.one.first_row));
        m4ri = m4ri.min(baselines.run("m4ri", 10_000, ""));
        if turn < TURNS {
            solves.iter_mut().for_each(Solves::take_again);
        }
    }
    println!("     Side  Nullity       Presses  Proven  One thread All threads     Memory");
    solves.iter().for_each(|it| it.check_and_print(baselines));
    let [thousand, small, singular, large, million] = solves;
    let best_known = best_known(baselines);
    let row = Solves::take(FIRST_ROW, 1_000_000, TURNS);
    assert!(row.one.first_row == million.one.first_row && row.all.first_row == row.one.first_row);
    assert_eq!(thousand.one.presses, 498_928);
    assert_eq!(small.one.presses, 50_025_640);
    assert_eq!(singular.one.nullity, 128);
    assert_eq!(large.one.presses, 5_000_137_744);

    let mut table = Targets::start();
    table.speed_up("10,000 against M4RI", [small.seconds(), m4ri], 80.0);
    table.ratio(
        "100,000 against a bare chase",
        [large.seconds(), bare],
        time,
        2.0,
    );
    table.ratio(
        "99,999 against 100,000",
        [singular.seconds(), large.seconds()],
        time,
        2.0,
    );
    for (sides, pair) in [
        ("10,000 against 1,000", [&small, &thousand]),
        ("100,000 against 10,000", [&large, &small]),
        ("1,000,000 against 100,000", [&million, &large]),
    ] {
        table.ratio(sides, pair.map(Solves::seconds), time, 150.0);
        table.ratio(
            "  their memory",
            pair.map(|it| it.all.megabytes),
            memory,
            10.0,
        );
    }
    table.bound("Memory for 1,000,000", million.all.megabytes, memory, 100.0);
    let pair = [&row, &million];
    table.speed_up(
        "First row against all, 1,000,000",
        pair.map(Solves::seconds),
        20.0,
    );
    table.speed_up("  on all threads", pair.map(|it| it.all.wall_seconds), 20.0);
    let slowest = best_known.iter().map(Solves::seconds).fold(0.0, f64::max);
    table.bound("Slowest default from 39 to 79", slowest, time, 2.0);
    for (name, work, side, runs) in [
        ("Portable, 1,000", SOLVE, 1_000, 100),
        ("Portable, 10,000", SOLVE, 10_000, 30),
        ("Portable, 100,000", SOLVE, 100_000, 1),
        ("Portable, 99,999", SOLVE, 99_999, 1),
        ("Portable, 65", SOLVE, 65, 1),
        ("Portable, 79", SOLVE, 79, 1),
        ("Portable, 64 with proof", EXACT, 64, 1),
    ] {
        let seconds = portable_and_native(portable, work, side, runs);
        table.ratio(name, seconds, time, 4.0);
    }
    // This is nearly all products of words, for which only the native path has an instruction.
    let seconds = portable_and_native(portable, FIRST_ROW, 1_000_000, 1);
    Targets::aside("Portable, first row of 1,000,000", seconds);
    table.all_met
}

/// Solves and prints the sizes that have too many solutions to compare one by one.
fn best_known(baselines: &Baselines) -> Vec<Solves> {
    let known: Value =
        serde_json::from_str(include_str!("../../tests/data/known-answers.json")).unwrap();
    let take = |(side, most): (&String, &Value)| {
        let solves = Solves::take(SOLVE, side.parse().unwrap(), 3);
        solves.check_and_print(baselines);
        assert!(Some(solves.one.presses) <= most.as_u64());
        solves
    };
    let sides = known["all_on_at_most"].as_object().unwrap();
    sides.iter().map(take).collect()
}

/// The seconds of this program's `portable` build and of its own, for the same answer.
fn portable_and_native(portable: &str, work: &str, side: usize, runs: usize) -> [f64; 2] {
    let programs = [portable.into(), env::current_exe().unwrap()];
    let mut best = [f64::MAX; 2];
    for _ in 0..TURNS {
        let [a, b] = (programs.each_ref()).map(|it| Measurement::take(it, work, side, runs, 1));
        assert!(a.first_row == b.first_row && a.presses == b.presses);
        best = [
            best[0].min(a.processor_seconds),
            best[1].min(b.processor_seconds),
        ];
    }
    best
}
