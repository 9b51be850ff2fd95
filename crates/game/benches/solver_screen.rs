//! The slowest actions of the Solver screen: `cargo bench -p lights-out-game --bench solver_screen`.
//!
//! The baseline is the engine's own `solve`, with its default budget, on the same boards.

use std::hint::black_box;
use std::time::{Duration, Instant};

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
fn boards() -> Vec<Board> {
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
    boards
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = black_box(work());
    times.push(start.elapsed());
    outcome
}

fn main() {
    let now = Now::new(Duration::ZERO, "2027-01-01T12:00[UTC]".parse().unwrap());
    let mut app = App::open(Save::default(), Records::default(), 1, &now);
    let mut largest_save = 0;
    let mut act = |action: Value| {
        let request = serde_json::from_value(json!({ "area": "solver", "action": action }));
        let reply = serde_json::to_value(app.apply(request.unwrap(), &now)).unwrap();
        largest_save = app.save().write().len().max(largest_save);
        reply
    };
    let [mut solving, mut browsing, mut straying, mut baseline] = [const { Vec::new() }; 4];
    for board in boards() {
        timed(&mut baseline, || solve(&board));
        let code = board.share_code();
        // While it lasts, equal rules share the work that the baseline has just done.
        drop(board);
        act(json!({ "type": "type-paste", "draft": { "text": code } }));
        act(json!({ "type": "use-paste" }));
        let solution = json!({ "type": "go-to", "step": "solution" });
        let reply = timed(&mut solving, || act(solution));
        assert_eq!(reply["view"]["answer"]["type"], "solution");
        let reply = timed(&mut browsing, || act(json!({ "type": "next" })));
        let counts = reply["view"]["answer"]["counts"].as_array().unwrap();
        if let Some(cell) = counts.iter().position(|count| count == 0) {
            let reply = timed(&mut straying, || {
                act(json!({ "type": "tap", "cell": cell }))
            });
            assert_ne!(reply["event"]["verdict"], "listed");
        }
    }
    for (name, mut times) in [
        ("solve", solving),
        ("list the other solutions", browsing),
        ("recover from a wrong press", straying),
        ("baseline: engine::solve", baseline),
    ] {
        times.sort();
        let ms = |place: usize| times[place].as_secs_f64() * 1e3;
        let (count, median, slowest) = (times.len(), ms(times.len() / 2), ms(times.len() - 1));
        println!("{name:<28}{count:>4} boards, median {median:>7.2} ms, slowest {slowest:>7.1} ms");
    }
    println!("largest save.json: {largest_save} bytes");
}
