//! The speed targets, each beside its baseline. Run it with `scripts/bench-giant`.

mod measure;

use std::{
    env,
    io::Write,
    process::{Command, ExitCode, Stdio},
};

use measure::Measurement;

/// The work is done in turns, so that a busy spell on the machine cannot favour either side.
const TURNS: usize = 6;

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [mode, side, runs] = &arguments[..]
        && mode == measure::CHILD
    {
        measure::report(side.parse().unwrap(), runs.parse().unwrap());
        return ExitCode::SUCCESS;
    }
    match env::var("BASELINES").map(Baselines) {
        Ok(baselines) if meets_targets(&baselines) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(_) => {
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
    side: usize,
    runs: usize,
    one: Measurement,
    all: Measurement,
}

impl Solves {
    fn take(side: usize, runs: usize) -> Self {
        let [one, all] =
            [1, rayon::current_num_threads()].map(|threads| Measurement::take(side, runs, threads));
        Self {
            side,
            runs,
            one,
            all,
        }
    }

    fn take_again(&mut self) {
        let again = Self::take(self.side, self.runs);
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
            "{side:>9} {:>8} {:>13} {:>11} {:>11} {:>7.1} MB",
            one.nullity,
            one.presses,
            time(one.processor_seconds),
            time(all.wall_seconds),
            all.megabytes,
        );
    }

    fn seconds(&self) -> f64 {
        self.one.processor_seconds
    }
}

fn meets_targets(baselines: &Baselines) -> bool {
    println!(
        "All-on squares, presses counted. One thread is in processor time; all {} by the clock.\n",
        rayon::current_num_threads()
    );
    let sizes = [
        (39, 1),
        (1_000, 100),
        (10_000, 30),
        (99_999, 3),
        (100_000, 3),
    ];
    let mut solves = sizes.map(|(side, runs)| Solves::take(side, runs));
    let (mut m4ri, mut bare) = (f64::MAX, f64::MAX);
    for turn in 1..=TURNS {
        let [.., large] = &solves;
        bare =
            bare.min(baselines.best_seconds(large.runs, "chase", large.side, &large.one.first_row));
        m4ri = m4ri.min(baselines.run("m4ri", 10_000, ""));
        if turn < TURNS {
            solves.iter_mut().for_each(Solves::take_again);
        }
    }
    println!("     Side  Nullity       Presses  One thread All threads     Memory");
    solves.iter().for_each(|it| it.check_and_print(baselines));
    let [proof, thousand, small, singular, large] = solves;
    let million = Solves::take(1_000_000, 1);
    million.check_and_print(baselines);
    assert_eq!(
        (proof.one.presses, proof.one.nullity, proof.one.minimal),
        (561, 32, true)
    );
    assert_eq!(thousand.one.presses, 498_928);
    assert_eq!(small.one.presses, 50_025_640);
    assert_eq!(singular.one.nullity, 128);
    assert_eq!(large.one.presses, 5_000_137_744);

    let mut table = Targets::start();
    let (ours, ratio) = (time(small.seconds()), m4ri / small.seconds());
    let cells = [
        ours,
        time(m4ri),
        format!("{ratio:.0}× faster"),
        "≥ 80×".into(),
    ];
    table.line("10,000 against M4RI", cells, ratio >= 80.0);
    table.ratio(
        "100,000 against a bare chase",
        [large.seconds(), bare],
        time,
        4.0,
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
    table.bound(
        "561 proven for 39, all threads",
        proof.all.wall_seconds,
        time,
        3.0,
    );
    table.all_met
}

/// The second table, printed as it is filled.
struct Targets {
    all_met: bool,
}

impl Targets {
    fn start() -> Self {
        println!(
            "\n{:<31}{:>10}{:>10}{:>13}{:>12}",
            "Work", "Measured", "Baseline", "Ratio", "Target"
        );
        Self { all_met: true }
    }

    fn line(&mut self, work: &str, [measured, baseline, ratio, target]: [String; 4], met: bool) {
        let verdict = if met { "met" } else { "MISSED" };
        println!("{work:<31}{measured:>10}{baseline:>10}{ratio:>13}{target:>12}  {verdict}");
        self.all_met &= met;
    }

    fn ratio(
        &mut self,
        work: &str,
        [ours, baseline]: [f64; 2],
        show: fn(f64) -> String,
        most: f64,
    ) {
        let ratio = ours / baseline;
        let cells = [
            show(ours),
            show(baseline),
            format!("{ratio:.1}×"),
            format!("≤ {most}×"),
        ];
        self.line(work, cells, ratio <= most);
    }

    fn bound(&mut self, work: &str, ours: f64, show: fn(f64) -> String, most: f64) {
        let cells = [
            show(ours),
            String::new(),
            String::new(),
            format!("≤ {}", show(most)),
        ];
        self.line(work, cells, ours <= most);
    }
}

fn time(seconds: f64) -> String {
    match seconds {
        ..0.001 => format!("{:.0} µs", seconds * 1e6),
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn memory(megabytes: f64) -> String {
    format!("{megabytes:.1} MB")
}
