//! What a long history costs: `cargo bench -p lights-out-game --bench history`.
//!
//! The baselines are the same file parsed as plain JSON, and the same requests on no history.

use std::cell::{LazyCell, RefCell};
use std::sync::LazyLock;
use std::time::Duration;

use criterion::BatchSize::PerIteration;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use jiff::tz::TimeZone;
use lights_out_engine::{Board, Dealer, Preset, Rules, solve};
use lights_out_game::{App, Archive, Document, Mode, Now, Records, Save};
use serde_json::{Value, json};

static NOW: LazyLock<Now> =
    LazyLock::new(|| Now::new(Duration::ZERO, "2027-01-01T12:00[UTC]".parse().unwrap()));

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

fn open(records: Records) -> App {
    App::open(Save::default(), records, 7, &NOW)
}

fn load(file: &str) -> App {
    open(Archive::read(file.as_bytes()).unwrap().value.into())
}

fn import(file: &str) -> App {
    let mut app = open(Records::default());
    app.import(Archive::import(file.as_bytes()).unwrap());
    app
}

/// The reply and the save that follows it.
fn act(app: &mut App, area: &str, action: Value) -> (String, String) {
    let request = serde_json::from_value(json!({ "area": area, "action": action })).unwrap();
    let reply = serde_json::to_string(&app.apply(request, &NOW)).unwrap();
    (reply, app.save().write())
}

/// Opens an untouched board. It takes two, since asking for the open one would only resume it.
fn practise(app: &mut App) {
    for lights in ["111/101/110", "11111/11111/11111/11111/11111"] {
        let action = json!({ "type": "practise", "lights": lights, "confirmed": true });
        act(app, "play", action);
    }
}

fn press(app: &mut App) -> (String, String) {
    act(app, "play", json!({ "type": "press", "cell": 0 }))
}

/// Only a round with a press in it leaves a record.
fn finish_and_deal(app: &mut App) {
    press(app);
    for action in ["give-up", "new-round"] {
        act(app, "play", json!({ "type": action, "confirmed": true }));
    }
}

fn show_scores(app: &mut App) -> (String, String) {
    act(
        app,
        "scores",
        json!({ "type": "show", "mode": "hard", "page": 0 }),
    )
}

/// Does each piece of work once, and checks what comes of it.
fn check(file: &str) {
    let parse = |json: &str| json.parse::<Value>().unwrap();
    let results = |json: &str| parse(json)["results"].as_array().unwrap().clone();
    let expected = results(file);
    assert!(results(&import(file).archive().write()) == expected);
    let mut app = load(file);
    assert!(results(&app.archive().write()) == expected);
    assert!(app.archive().to_csv(&TimeZone::UTC).lines().count() > expected.len());
    let shown = parse(&show_scores(&mut app).0);
    assert_eq!(shown["view"]["history"] == json!([]), expected.is_empty());
    finish_and_deal(&mut app);
    for _ in 0..2 {
        practise(&mut app);
        assert_eq!(parse(&press(&mut app).0)["view"]["presses"], 1);
    }
    assert_eq!(results(&app.archive().write()).len(), expected.len() + 1);
}

fn histories(criterion: &mut Criterion) {
    for length in [0, 10_000, 100_000] {
        // A run that leaves this group out does not pay for its history.
        let file = LazyCell::new(|| {
            let file = history(length);
            check(&file);
            file
        });
        let app = LazyCell::new(|| RefCell::new(load(&file)));
        let mut group = criterion.benchmark_group(format!("{length} results"));
        group.sampling_mode(SamplingMode::Flat);

        group.bench_function("baseline: parse as plain JSON", |bencher| {
            let file = &*file;
            bencher.iter_batched(|| file, |file| file.parse::<Value>().unwrap(), PerIteration);
        });
        group.bench_function("load", |bencher| {
            let file = file.as_str();
            bencher.iter_batched(|| file, load, PerIteration);
        });
        group.bench_function("import", |bencher| {
            let file = file.as_str();
            bencher.iter_batched(|| file, import, PerIteration);
        });
        group.bench_function("write", |bencher| {
            let app = app.borrow();
            bencher.iter(|| app.archive().write());
        });
        group.bench_function("write as CSV", |bencher| {
            let app = app.borrow();
            bencher.iter(|| app.archive().to_csv(&TimeZone::UTC));
        });
        group.bench_function("show the scores", |bencher| {
            let mut app = app.borrow_mut();
            bencher.iter(|| show_scores(&mut app));
        });
        // A new practice board for each press, so that neither the log nor the history grows.
        group.bench_function("press and save", |bencher| {
            let app = &*app;
            let start = || practise(&mut app.borrow_mut());
            bencher.iter_batched(start, |()| press(&mut app.borrow_mut()), PerIteration);
        });
        group.bench_function("finish, deal and save", |bencher| {
            let file = &*file;
            bencher.iter_batched_ref(|| load(file), finish_and_deal, PerIteration);
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = histories
}
criterion_main!(benches);
