//! The slowest actions of the Solver screen: `cargo bench -p lights-out-game --bench solver_screen`.
//!
//! The baseline is the engine's own `solve`, with its default budget, on the same boards.

use std::cell::LazyCell;
use std::time::{Duration, Instant};

use criterion::BatchSize::PerIteration;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use lights_out_engine::{Board, Dealer, Pattern, Rules, Setup, solve};
use lights_out_game::{App, Document, Now, Records, Save};
use serde_json::{Value, json};

const PATTERNS: [Pattern; 5] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
];

/// One random board under every pattern, wrap and number of states, at the three largest sizes.
/// They are kept as codes, since equal rules share their work for as long as any board has them.
fn codes() -> Vec<String> {
    let mut dealer = Dealer::new(1);
    let mut boards = Vec::new();
    for (side, states) in (10..=12).flat_map(|side| (2..=6).map(move |states| (side, states))) {
        for (pattern, variant) in PATTERNS
            .iter()
            .flat_map(|&one| (0..4).map(move |v| (one, v)))
        {
            let setup = Setup {
                states,
                pattern,
                wrap: variant & 1 == 1,
                include_self: variant & 2 == 0,
                ..Setup::classic(side, side)
            };
            boards.extend(dealer.scramble(&Rules::new(setup).unwrap()));
        }
    }
    boards.iter().map(Board::share_code).collect()
}

struct Screen {
    app: App,
    now: Now,
    reply: Value,
    largest_save: usize,
}

impl Screen {
    fn new() -> Self {
        let now = Now::new(Duration::ZERO, "2027-01-01T12:00[UTC]".parse().unwrap());
        Self {
            app: App::open(Save::default(), Records::default(), 1, &now),
            now,
            reply: Value::Null,
            largest_save: 0,
        }
    }

    fn act(&mut self, action: Value) {
        let request = serde_json::from_value(json!({ "area": "solver", "action": action }));
        self.reply = serde_json::to_value(self.app.apply(request.unwrap(), &self.now)).unwrap();
        self.largest_save = self.largest_save.max(self.app.save().write().len());
    }

    fn paste(&mut self, code: &str) {
        self.act(json!({ "type": "type-paste", "draft": { "text": code } }));
        self.act(json!({ "type": "use-paste" }));
    }

    fn solve(&mut self) {
        self.act(json!({ "type": "go-to", "step": "solution" }));
        assert_eq!(self.reply["view"]["answer"]["type"], "solution");
    }

    fn list(&mut self) {
        self.act(json!({ "type": "next" }));
        assert_eq!(self.reply["view"]["answer"]["type"], "solution");
    }

    /// A cell that the solution on show leaves alone.
    fn wrong_cell(&self) -> Option<usize> {
        let counts = self.reply["view"]["answer"]["counts"].as_array().unwrap();
        counts.iter().position(|count| count == 0)
    }

    fn stray(&mut self, cell: usize) {
        self.act(json!({ "type": "tap", "cell": cell }));
        assert_ne!(self.reply["event"]["verdict"], "listed");
    }
}

/// There are too many boards to sample each, so one pass picks the median and the slowest.
/// `prepare` is not timed, and leaves out a board that the work does not apply to.
fn survey<T>(
    criterion: &mut Criterion,
    name: &str,
    prepare: impl Fn(&str) -> Option<T>,
    work: impl Fn(&mut T),
) {
    // A run that leaves this group out does not pay for the pass.
    let runs = LazyCell::new(|| {
        let run = |code: String| {
            let mut prepared = prepare(&code)?;
            let start = Instant::now();
            work(&mut prepared);
            Some((start.elapsed(), code))
        };
        let mut runs: Vec<_> = codes().into_iter().filter_map(run).collect();
        runs.sort();
        runs
    });
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for (which, percentile) in [("median", 50), ("slowest", 100)] {
        group.bench_function(which, |bencher| {
            let (_, code) = &runs[(runs.len() - 1) * percentile / 100];
            bencher.iter_batched_ref(|| prepare(code).unwrap(), &work, PerIteration);
        });
    }
}

/// One screen goes through every board, as in a long sitting.
fn print_largest_save() {
    let mut screen = Screen::new();
    for code in codes() {
        screen.paste(&code);
        screen.solve();
        screen.list();
        if let Some(cell) = screen.wrong_cell() {
            screen.stray(cell);
        }
    }
    println!("largest save.json: {} bytes", screen.largest_save);
}

fn actions(criterion: &mut Criterion) {
    let pasted = |code: &str| {
        let mut screen = Screen::new();
        screen.paste(code);
        Some(screen)
    };
    survey(criterion, "solve", pasted, Screen::solve);

    let solved = |code: &str| {
        let mut screen = pasted(code)?;
        screen.solve();
        Some(screen)
    };
    survey(criterion, "list the other solutions", solved, Screen::list);

    let listed = |code: &str| {
        let mut screen = solved(code)?;
        screen.list();
        let cell = screen.wrong_cell()?;
        screen.act(json!({ "type": "go-to", "step": "checklist" }));
        Some((screen, cell))
    };
    let stray = |(screen, cell): &mut (Screen, usize)| screen.stray(*cell);
    survey(criterion, "recover from a wrong press", listed, stray);

    let board = |code: &str| Some(Board::from_share_code(code).unwrap());
    let baseline = |board: &mut Board| assert!(solve(board).presses().is_some());
    survey(criterion, "baseline: the engine alone", board, baseline);

    print_largest_save();
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = actions
}
criterion_main!(benches);
