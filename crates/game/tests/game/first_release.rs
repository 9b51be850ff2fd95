//! A data folder and its exports, exactly as release 0.1.0 wrote them. They are never rewritten.
//!
//! The history holds every mode, all of that release's levels and a run of days, so a change to the
//! game that would call any of them impossible fails here.

use jiff::tz::TimeZone;
use lights_out_game::{Archive, Document, Save};
use serde_json::{Value, json};

use crate::player::{LARGE, Player, each, numbers, whole};

const SAVE: &str = include_str!("../data/first-release/save.json");
pub(crate) const RESULTS: &str = include_str!("../data/first-release/results.json");
const EXPORT: &str = include_str!("../data/first-release/export.json");
const CSV: &str = include_str!("../data/first-release/export.csv");

fn opened() -> Player {
    Player::open(whole(SAVE), whole::<Archive>(RESULTS).into(), 1)
}

/// Whether `new` has all that `old` has, and at most some further fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, old)| holds(&new[name], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn nothing_is_lost_by_reading_a_file_and_writing_it_again() {
    let again = [
        (whole::<Save>(SAVE).write(), SAVE),
        (whole::<Archive>(RESULTS).write(), RESULTS),
    ];
    for (new, old) in again {
        assert!(holds(&new.parse().unwrap(), &old.parse().unwrap()), "{new}");
    }
}

#[test]
fn every_kind_of_round_resumes() {
    let mut player = opened();
    let mut resumed = |action: Value| {
        player.play(action);
        let view = &player.view;
        json!(["phase", "boardNumber", "presses", "ms", "assisted", "aid"].map(|name| &view[name]))
    };
    let mode = |mode| json!({ "type": "choose-mode", "mode": mode });
    let day = |date| json!({ "type": "open-daily", "date": date });
    let level = json!({ "type": "open-level", "number": 42 });
    let practice = json!({ "type": "practise", "lights": LARGE });
    for (action, expected) in [
        (
            json!({ "type": "show" }),
            json!(["playing", 1, 3, 15_000, false, null]),
        ),
        (mode("warm-up"), json!(["playing", 1, 3, 4000, false, null])),
        (
            mode("standard"),
            json!(["cleared", 1, 4, 11_000, false, null]),
        ),
        (mode("hard"), json!(["paused", 2, 2, 30_000, true, "coach"])),
        (mode("free-play"), json!(["playing", 1, 0, 0, false, null])),
        (
            json!({ "type": "undo" }),
            json!(["playing", 1, 3, 7000, false, null]),
        ),
        (level, json!(["playing", 1, 2, 0, true, "solution"])),
        (day("2027-02-14"), json!(["playing", 1, 1, 0, false, null])),
        (practice, json!(["playing", 1, 1, 0, false, null])),
    ] {
        assert_eq!(resumed(action.clone()), expected, "{action}");
    }
}

#[test]
fn the_solver_is_where_it_was_left() {
    let mut player = opened();
    let view = player.ask("solver", json!({ "type": "show" }));
    assert_eq!(
        (&view["step"], &view["made"]),
        (&json!("checklist"), &json!(1))
    );
    let rules = player.ask("solver", json!({ "type": "go-to", "step": "rules" }));
    assert_eq!(rules["links"], "1:1,2\n2:1,2,3\n3:2,3,4\n4:3,4");
    let paste = player.ask("solver", json!({ "type": "go-to", "step": "paste" }));
    assert_eq!(paste["draft"]["text"], "x . x");
}

fn assert_has_the_records(player: &mut Player) {
    let mut scores = |mode| each(&player.scores(mode)["history"], "score");
    assert_eq!(scores("warm-up"), json!([100, 100, 0, 91]));
    assert_eq!(scores("standard"), json!([100, 0, 97]));
    assert_eq!(scores("hard"), json!([100, 0, 98]));
    let stars = numbers(&each(&player.levels(), "stars"));
    assert_eq!(stars[..100].iter().sum::<usize>(), 220);
    let daily = player.daily();
    assert_eq!(daily["streak"], 3);
    assert_eq!(
        each(&daily["earlier"], "stars"),
        json!([3, 2, 3, 0, 3, 3, 0])
    );
}

#[test]
fn the_history_and_the_lessons_are_all_there() {
    let mut player = opened();
    assert_has_the_records(&mut player);
    let lessons = player.ask("learn", json!({ "type": "show" }))["lessons"].take();
    assert_eq!(
        numbers(&each(&lessons, "passed"))[..7],
        [5, 4, 4, 2, 1, 6, 8]
    );
    assert_eq!(player.app.archive().to_csv(&TimeZone::UTC), CSV);
}

#[test]
fn the_export_imports_whole() {
    let mut player = Player::new();
    player
        .app
        .import(Archive::import(EXPORT.as_bytes()).unwrap());
    assert_has_the_records(&mut player);
    assert!(holds(&player.results_json(), &EXPORT.parse().unwrap()));
}
