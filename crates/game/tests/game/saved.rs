//! The two saved files: nothing is lost by a relaunch, and no damage is fatal.

use jiff::tz::TimeZone;
use lights_out_game::{Archive, Document, ReadError, Records, Save};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, list, whole};
use crate::steps::{any_step, cases};
use crate::version_1::{RESULTS, SAVE};

fn record_screens(player: &mut Player) -> Value {
    let scores = ["warm-up", "standard", "hard", "free-play"].map(|mode| player.scores(mode));
    json!([
        scores,
        player.daily(),
        player.ask("settings", json!({ "type": "show" }))
    ])
}

/// The place of every value in a document.
fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate();
    let fields = value.as_object().into_iter().flatten();
    let children = items.map(|(index, item)| (index.to_string(), item));
    for (key, child) in children.chain(fields.map(|(key, field)| (key.clone(), field))) {
        pointers(child, format!("{here}/{key}"), found);
    }
    found.push(here);
}

/// Each change puts an odd value, or one from elsewhere in the file, in some place.
fn mutate(text: &str, changes: &[(Index, Index, Option<Value>)]) -> String {
    let mut file: Value = text.parse().unwrap();
    for (to, from, odd) in changes {
        let mut places = Vec::new();
        pointers(&file, String::new(), &mut places);
        let to: &String = to.get(&places);
        // A value of the same name is the likeliest to get past the parser.
        let alike: Vec<_> = places
            .iter()
            .filter(|place| place.rsplit('/').next() == to.rsplit('/').next())
            .collect();
        let value = odd.clone().unwrap_or_else(|| {
            file.pointer(alike[from.index(alike.len())])
                .unwrap()
                .clone()
        });
        *file.pointer_mut(to).unwrap() = value;
    }
    file.to_string()
}

fn changes() -> impl Strategy<Value = Vec<(Index, Index, Option<Value>)>> {
    let odd = json!([
        null, true, false, 0, 1, 2, 13, 255, -1, 0.5, u32::MAX, u64::MAX, "", "0", "1", [], {},
        "undo", "reset", "give-up", { "restart": u32::MAX }, "practice", { "level": 0 }, "coach",
        "9999-12-31", "-009999-01-01", "9999-12-30T22:00:00Z",
    ]);
    vec(
        (
            any::<Index>(),
            any::<Index>(),
            prop::option::of(select(list(&odd).to_vec())),
        ),
        1..5,
    )
}

/// Opens whatever can be kept and visits all of it. What it then saves must be whole.
fn use_everything(save: &[u8], results: &[u8]) {
    let save = Save::read(save)
        .map(|loaded| loaded.value)
        .unwrap_or_default();
    let archive = Archive::read(results)
        .map(|loaded| loaded.value)
        .unwrap_or_default();
    assert_eq!(
        Archive::import(archive.write().as_bytes()).as_ref(),
        Ok(&archive)
    );
    archive.to_csv(&TimeZone::UTC);
    let mut player = Player::open(save, archive.into(), 1);
    record_screens(&mut player);
    for place in [
        "show",
        "standard",
        "hard",
        "free-play",
        "open-level",
        "open-daily",
    ] {
        match place {
            "standard" | "hard" | "free-play" => player.choose(place),
            _ => player.play(json!({ "type": place, "number": 2, "date": TODAY })),
        }
        player.act("undo");
        player.help("hint");
        player.press(&[0]);
        player.act("give-up");
        player.review(0);
    }
    player.choose("free-play");
    player.reopened();
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn any_play_survives_saving_and_loading(seed: u64, steps in vec(any_step(), 1..40)) {
        let mut player = Player::seeded(seed);
        for step in &steps {
            player.take(step);
            let save = player.app.save().write();
            prop_assert_eq!(whole::<Save>(&save).write(), save);
            // A finished round is not reopened, and the mark of a hint is not saved.
            if player.view["phase"] != "finished" {
                // Setting Plan as it is takes a hint away, and so brings a waiting coach back.
                let on = player.view["plan"]["on"] == true;
                player.play(json!({ "type": "plan", "on": on }));
                prop_assert_eq!(&player.reopened().view, &player.view);
            }
        }
        prop_assert_eq!(record_screens(&mut player.reopened()), record_screens(&mut player));
    }
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn no_changed_value_panics(in_save in changes(), in_results in changes()) {
        use_everything(mutate(SAVE, &in_save).as_bytes(), mutate(RESULTS, &in_results).as_bytes());
    }

    #[test]
    fn no_changed_byte_panics(at: Index, byte in prop_oneof![any::<u8>(), b'0'..=b'9']) {
        let [save, results] = [SAVE, RESULTS].map(|text| {
            let mut bytes = text.as_bytes().to_vec();
            *at.get_mut(&mut bytes) = byte;
            bytes
        });
        _ = Archive::import(&results);
        use_everything(&save, &results);
    }
}

#[test]
fn a_ruined_file_is_an_error_and_a_newer_one_says_so() {
    fn check<T: Document + std::fmt::Debug>(good: &str) {
        let error = |text: &str| T::read(text.as_bytes()).unwrap_err();
        assert_eq!(error(""), ReadError::CutShort);
        assert_eq!(error(&good[..good.len() / 2]), ReadError::CutShort);
        assert_eq!(
            error(r#"{"version": 3, "unheard": "of"}"#),
            ReadError::Newer
        );
        for text in [
            "\0\0\0\0",
            "{}",
            "[2]",
            "null",
            r#"{"version": 0}"#,
            r#"{"version": 1}"#,
        ] {
            assert!(matches!(error(text), ReadError::Damaged { .. }), "{text}");
        }
    }
    check::<Save>(SAVE);
    check::<Archive>(RESULTS);
}

/// Reads a file with one value replaced, which must cost exactly one record.
fn with_one_fault<T: Document>(text: &str, place: &str, value: Value) -> Value {
    let mut file: Value = text.parse().unwrap();
    *file.pointer_mut(place).unwrap() = value;
    let loaded = T::read(file.to_string().as_bytes()).unwrap();
    assert_eq!(loaded.dropped, 1, "{place}");
    loaded.value.write().parse().unwrap()
}

#[test]
fn an_impossible_result_costs_only_itself() {
    for (place, value) in [
        ("/results/0/id", json!("not hexadecimal")),
        ("/results/0/kind", json!("hard")),
        ("/results/0/kind", json!("practice")),
        ("/results/0/kind", json!({ "level": 1 })),
        ("/results/0/boards", json!([])),
        ("/results/0/boards/0/par", json!(1)),
        ("/results/0/boards/0/presses", json!(1)),
        ("/results/0/boards/0/ms", json!(-1)),
        ("/results/0/boards/0/lights", json!("000/000/000")),
    ] {
        let kept = with_one_fault::<Archive>(RESULTS, place, value);
        assert_eq!(list(&kept["results"]).len(), 10);
    }
}

#[test]
fn impossible_places_in_lessons_cost_no_result() {
    for places in [json!({ "1": -1 }), json!({ "99": 1 }), json!(7)] {
        let mut file: Value = RESULTS.parse().unwrap();
        file["lessonSteps"] = json!({});
        let kept = with_one_fault::<Archive>(&file.to_string(), "/lessonSteps", places);
        assert_eq!(list(&kept["results"]).len(), 11);
    }
}

#[test]
fn an_impossible_round_costs_only_itself() {
    for (place, value) in [
        ("/rounds/0/current", json!(2)),
        ("/rounds/0/current", json!(0)),
        ("/rounds/0/aid", json!("coach")),
        ("/rounds/0/boards/0/log", json!([])),
        ("/rounds/0/boards/1/log", json!(["undo"])),
        ("/rounds/0/boards/1/log", json!([16])),
        ("/rounds/0/boards/1/log", json!([1, { "restart": 0 }])),
        ("/rounds/0/boards/1/lights", json!("1000/0000/0000/0000")),
        ("/rounds/1/boards/0/way", json!([0])),
    ] {
        let kept = with_one_fault::<Save>(SAVE, place, value);
        assert_eq!(list(&kept["rounds"]).len(), 5);
    }
    for part in ["/current", "/settings", "/freePlay", "/pending"] {
        let kept = with_one_fault::<Save>(SAVE, part, json!(7));
        assert_eq!(list(&kept["rounds"]).len(), 6);
    }
}

#[test]
fn a_result_is_in_the_save_until_the_long_file_holds_it() {
    let rounds_in_save = |player: &Player| {
        let save = whole(&player.app.save().write());
        Player::open(save, Records::default(), 2).scores("warm-up")["rounds"].take()
    };
    let mut player = Player::new();
    player.clear();
    let first = player.app.archive_revision();
    player.act("new-round");
    player.clear();
    player.app.archive_written(first);
    assert_eq!(rounds_in_save(&player), 2);
    assert_eq!(player.reopened().scores("warm-up")["rounds"], 2);
    assert!(!player.app.is_archive_urgent(first));

    player.app.archive_written(player.app.archive_revision());
    assert_eq!(rounds_in_save(&player), 0);
}

#[test]
fn loading_drops_a_round_that_is_already_recorded() {
    let mut player = Player::new();
    player.waste(2);
    let stale = whole(&player.app.save().write());
    player.clear();
    let mut player = Player::open(stale, player.app.archive().into(), 2);
    assert_eq!(player.view["presses"], 0);
    assert_eq!(player.scores("warm-up")["rounds"], 1);
}
