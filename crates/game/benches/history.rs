//! What a long history costs: `cargo bench -p lights-out-game`.
//!
//! The baselines are the same file parsed as plain JSON, and the same requests on no history.

use std::hint::black_box;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use lights_out_engine::{Board, Dealer, Preset, Rules, solve};
use lights_out_game::{App, Archive, Document, Mode, Now, Records, Save};
use serde_json::{Value, json};

const RUNS: usize = 7;

fn board_result(board: &Board) -> Value {
    let par = solve(board).presses().unwrap().total();
    json!({ "lights": board, "par": par, "presses": par + 2, "ms": 31_500, "cleared": true })
}

/// The three scored modes and Free play in turn, the last going through every preset.
fn history(length: usize) -> String {
    let mut dealer = Dealer::new(1);
    let modes = [Mode::WarmUp, Mode::Standard, Mode::Hard, Mode::FreePlay];
    let presets = Preset::ALL.map(|preset| Rules::new(preset.setup()).unwrap());
    let result = |index: usize| {
        let mode = modes[index % modes.len()];
        let boards: Vec<Value> = if mode == Mode::FreePlay {
            let rules = &presets[index / modes.len() % presets.len()];
            vec![board_result(&dealer.scramble(rules).unwrap())]
        } else {
            let puzzles = mode.deal(&mut dealer);
            puzzles.iter().map(|one| board_result(&one.board)).collect()
        };
        let finished = jiff::Timestamp::from_second(1_700_000_000 + 60 * index as i64).unwrap();
        json!({ "id": format!("{index:016x}"), "kind": mode, "finished": finished, "boards": boards })
    };
    let results: Vec<Value> = (0..length).map(result).collect();
    json!({ "format": "lights-out-results", "version": 1, "results": results }).to_string()
}

fn report<T>(name: &str, mut work: impl FnMut() -> T) {
    let mut times: Vec<Duration> = (0..RUNS)
        .map(|_| {
            let start = Instant::now();
            let _kept_until_timed = black_box(work());
            start.elapsed()
        })
        .collect();
    times.sort();
    println!(
        "  {name:<28}{:>10.3} ms",
        times[RUNS / 2].as_secs_f64() * 1e3
    );
}

/// The reply and the save that follows it.
fn act(app: &mut App, area: &str, action: Value, now: &Now) -> (String, String) {
    let request = serde_json::from_value(json!({ "area": area, "action": action })).unwrap();
    let reply = serde_json::to_string(&app.apply(request, now)).unwrap();
    (reply, app.save().write())
}

fn main() {
    let now = Now::new(Duration::ZERO, "2027-01-01T12:00[UTC]".parse().unwrap());
    for length in [0, 10_000, 100_000] {
        let file = history(length);
        let open = |records| App::open(Save::default(), records, 7, &now);
        let load = || open(Archive::read(file.as_bytes()).unwrap().value.into());
        let mut app = load();
        assert_eq!(
            serde_json::from_str::<Value>(&app.archive().write()).unwrap()["results"],
            serde_json::from_str::<Value>(&file).unwrap()["results"],
        );

        println!("{length} results, {} bytes, median of {RUNS}", file.len());
        report("parse as plain JSON", || {
            serde_json::from_str::<Value>(&file)
        });
        report("load", load);
        report("import", || {
            let mut app = open(Records::default());
            app.import(Archive::import(file.as_bytes()).unwrap());
            app
        });
        report("write", || app.archive().write());
        report("write as CSV", || app.archive().to_csv(&TimeZone::UTC));
        report("press and save", || {
            act(
                &mut app,
                "play",
                json!({ "type": "press", "cell": 0 }),
                &now,
            )
        });
        report("finish, deal and save", || {
            for action in ["give-up", "new-round"] {
                let action = json!({ "type": action, "confirmed": true });
                act(&mut app, "play", action, &now);
            }
        });
        report("show the scores", || {
            let action = json!({ "type": "show", "mode": "hard", "page": 0 });
            act(&mut app, "scores", action, &now)
        });
    }
}
