//! One measurement, made in a process of its own so that its peak memory is its own too.

use std::{ffi::OsStr, fs, process::Command, time::Instant};

use cpu_time::ProcessTime;
use lights_out_giant::{Board, Effort, Outcome, Row, first_row, solve, unwatched};

/// The first arguments that make this program measure that work, and do nothing else.
pub(crate) const SOLVE: &str = "solve";
pub(crate) const EXACT: &str = "exact";
pub(crate) const FIRST_ROW: &str = "first-row";

/// An all-on square's answer, with the best times of several solves.
pub(crate) struct Measurement {
    pub(crate) processor_seconds: f64,
    pub(crate) wall_seconds: f64,
    pub(crate) megabytes: f64,
    /// It is 0 for the first row alone.
    pub(crate) presses: u64,
    pub(crate) nullity: usize,
    pub(crate) minimal: bool,
    pub(crate) first_row: String,
}

impl Measurement {
    pub(crate) fn take(
        program: impl AsRef<OsStr>,
        work: &str,
        side: usize,
        runs: usize,
        threads: usize,
    ) -> Self {
        let output = Command::new(program)
            .args([work, &side.to_string(), &runs.to_string()])
            .env("RAYON_NUM_THREADS", threads.to_string())
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let report = String::from_utf8(output.stdout).unwrap();
        let fields: Vec<_> = report.split_whitespace().collect();
        Self {
            processor_seconds: fields[0].parse().unwrap(),
            wall_seconds: fields[1].parse().unwrap(),
            megabytes: fields[2].parse().unwrap(),
            presses: fields[3].parse().unwrap(),
            nullity: fields[4].parse().unwrap(),
            minimal: fields[5].parse().unwrap(),
            first_row: fields[6].to_owned(),
        }
    }

    /// Keeps the shorter times and the higher memory of two measurements of one answer.
    pub(crate) fn keep_best(&mut self, other: &Self) {
        assert!(self.first_row == other.first_row && self.presses == other.presses);
        self.processor_seconds = self.processor_seconds.min(other.processor_seconds);
        self.wall_seconds = self.wall_seconds.min(other.wall_seconds);
        self.megabytes = self.megabytes.max(other.megabytes);
    }
}

/// The child's side of [`Measurement::take`].
pub(crate) fn report(work: &str, side: usize, runs: usize) {
    let (mut processor, mut wall, mut answer) = (f64::MAX, f64::MAX, None);
    for _ in 0..runs {
        let start = (ProcessTime::now(), Instant::now());
        answer = Some(answer_of(work, &Board::all_on(side, side).unwrap()));
        processor = processor.min(start.0.elapsed().as_secs_f64());
        wall = wall.min(start.1.elapsed().as_secs_f64());
    }
    let (presses, nullity, minimal, first_row) = answer.unwrap();
    let megabytes = peak_megabytes();
    println!("{processor} {wall} {megabytes} {presses} {nullity} {minimal} {first_row}");
}

fn answer_of(work: &str, board: &Board) -> (u64, usize, bool, Row) {
    let effort = if work == EXACT {
        Effort::Exact
    } else {
        Effort::Default
    };
    if work == FIRST_ROW {
        let found = first_row(board, effort, unwatched).unwrap().unwrap();
        return (0, found.nullity, found.minimal, found.row);
    }
    let Ok(Outcome::Solved(it)) = solve(board, effort, unwatched) else {
        panic!("{board:?} was not solved");
    };
    (
        it.pattern.count(),
        it.nullity,
        it.minimal,
        it.pattern.first_row().clone(),
    )
}

/// The most memory that this process has had resident, its code and stacks included.
fn peak_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").expect("the benchmark needs Linux");
    let line = status.lines().find(|line| line.starts_with("VmHWM:"));
    let kibibytes: f64 = line
        .unwrap()
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    kibibytes * 1024.0 / 1e6
}
