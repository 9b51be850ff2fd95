//! One measurement, made in a process of its own so that its peak memory is its own too.

use std::{env, fs, process::Command, time::Instant};

use cpu_time::ProcessTime;
use lights_out_giant::{Board, Effort, Outcome, solve, unwatched};

/// The argument that makes this program measure and report, and do nothing else.
pub(crate) const CHILD: &str = "measure";

/// An all-on square's answer, with the best times of several solves.
pub(crate) struct Measurement {
    pub(crate) processor_seconds: f64,
    pub(crate) wall_seconds: f64,
    pub(crate) megabytes: f64,
    pub(crate) presses: u64,
    pub(crate) nullity: usize,
    pub(crate) minimal: bool,
    pub(crate) first_row: String,
}

impl Measurement {
    pub(crate) fn take(side: usize, runs: usize, threads: usize) -> Self {
        let output = Command::new(env::current_exe().unwrap())
            .args([CHILD, &side.to_string(), &runs.to_string()])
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

/// The child's side of [`Measurement::take`]. Only 39×39 is given more than the default effort.
pub(crate) fn report(side: usize, runs: usize) {
    let effort = if side == 39 {
        Effort::Exact
    } else {
        Effort::Default
    };
    let (mut processor, mut wall, mut outcome) = (f64::MAX, f64::MAX, None);
    for _ in 0..runs {
        let start = (ProcessTime::now(), Instant::now());
        let board = Board::all_on(side, side).unwrap();
        outcome = Some(solve(&board, effort, unwatched).unwrap());
        processor = processor.min(start.0.elapsed().as_secs_f64());
        wall = wall.min(start.1.elapsed().as_secs_f64());
    }
    let Some(Outcome::Solved(solution)) = outcome else {
        panic!("all-on {side} was not solved");
    };
    println!(
        "{processor} {wall} {} {} {} {} {}",
        peak_megabytes(),
        solution.pattern.count(),
        solution.nullity,
        solution.minimal,
        solution.pattern.first_row(),
    );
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
