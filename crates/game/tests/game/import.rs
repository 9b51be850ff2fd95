//! Moving results from one device to another.

use lights_out_game::{Archive, Document, ImportError};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, each};
use crate::version_1::{RESULTS, SAVE};

fn import(player: &mut Player, export: &str) -> Value {
    json!(
        player
            .app
            .import(Archive::import(export.as_bytes()).unwrap())
    )
}

fn refusal(bytes: impl AsRef<[u8]>) -> ImportError {
    Archive::import(bytes.as_ref()).unwrap_err()
}

#[test]
fn it_says_what_it_added_and_a_second_time_adds_nothing() {
    let mut player = Player::seeded(2);
    player.clear();
    let added = import(&mut player, RESULTS);
    assert_eq!(
        added,
        json!({ "rounds": 6, "levels": 2, "dailies": 3, "lessons": 2 })
    );
    assert_eq!(player.scores("warm-up")["roundsInAllModes"], 7);
    assert!(player.app.is_archive_urgent(1));

    let before = (player.results_json(), player.app.archive_revision());
    let added = import(&mut player, RESULTS);
    assert_eq!(
        added,
        json!({ "rounds": 0, "levels": 0, "dailies": 0, "lessons": 0 })
    );
    assert_eq!(
        (player.results_json(), player.app.archive_revision()),
        before
    );
}

#[test]
fn it_leaves_settings_and_open_rounds_alone() {
    let mut player = Player::seeded(2);
    player.open_daily("2027-03-09");
    player.press(&[0]);
    let before = player.save_json();
    import(&mut player, RESULTS);
    assert_eq!(player.save_json(), before);
    player.open_daily("2027-03-09");
    assert_eq!(player.view["presses"], 1);
}

#[test]
fn two_devices_agree_after_swapping_exports() {
    let mut devices = [(1, "09:00", 2), (2, "10:00", 0)].map(|(seed, time, wasted)| {
        let mut player = Player::seeded(seed);
        player.set_wall_clock(&format!("{TODAY}T{time}[UTC]"));
        for place in ["choose-mode", "open-level", "open-daily"] {
            player.play(json!({ "type": place, "mode": "warm-up", "number": 1, "date": TODAY }));
            player.waste(wasted);
            player.clear();
        }
        player
    });
    let exports = devices
        .each_ref()
        .map(|player| player.app.archive().write());
    for (player, export) in devices.iter_mut().zip(exports.iter().rev()) {
        import(player, export);
        assert_eq!(player.levels()[0]["stars"], 3, "the best clear stands");
        assert_eq!(player.daily()["today"]["stars"], 3, "and so for a day");
        assert_eq!(each(&player.scores("warm-up")["history"], "score")[0], 100);
    }
    assert_eq!(devices[0].results_json(), devices[1].results_json());
}

#[test]
fn an_export_that_has_been_through_an_editor_reads_the_same() {
    let sorted_and_indented = format!("{:#}\n", RESULTS.parse::<Value>().unwrap());
    let windows = sorted_and_indented
        .replace('\n', "\r\n")
        .replace("  ", "\t");
    let mut files = vec![RESULTS.replace('/', "\\/").into_bytes()];
    for text in [format!("\u{feff}{windows}"), windows] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        files.push(text.into_bytes());
    }
    let clean = Archive::import(RESULTS.as_bytes()).unwrap();
    for file in files {
        assert_eq!(Archive::import(&file).as_ref(), Ok(&clean));
    }
}

#[test]
fn other_files_are_not_ours() {
    let brackets = "[".repeat(99);
    for file in [
        SAVE,
        "{}",
        "[1, 2]",
        "Round,Finished\r\n",
        r#"{"version": 1, "results": []}"#,
        r#"{"name": "lights-out-results", "version": 1, "results": []}"#,
        r#"{"format": "other", "about": "lights-out-results", "version": 1, "results": []}"#,
        &format!(r#"{{"note": "\"{brackets}"}}"#),
        &format!("GIF89a{brackets}"),
    ] {
        assert_eq!(refusal(file), ImportError::NotOurs, "{file}");
    }
    assert_eq!(
        refusal([0x89, b'P', b'N', b'G', 0xFF, 0]),
        ImportError::NotOurs
    );
}

#[test]
fn a_bad_export_is_refused_with_its_cause() {
    assert_eq!(refusal(""), ImportError::Empty);
    assert_eq!(refusal("\u{feff} \r\n"), ImportError::Empty);
    assert_eq!(refusal("[".repeat(1_000_000)), ImportError::TooDeep);
    assert_eq!(refusal(r#"{"a":"#.repeat(100_000)), ImportError::TooDeep);

    let export = |rest: &str| format!("{{\"format\": \"lights-out-results\",\n{rest}}}");
    assert_eq!(
        refusal(export(r#""version": 3, "games": 0"#)),
        ImportError::Newer
    );
    assert_eq!(
        refusal(export(r#""version": 1, "results": [,]"#)),
        ImportError::Damaged {
            line: 2,
            column: 27
        }
    );
    assert_eq!(
        refusal(export(r#""version": 1, "results": 7"#)),
        ImportError::Damaged {
            line: 2,
            column: 26
        }
    );
    assert_eq!(
        refusal(export(r#""version": 1, "results": [1, {}]"#)),
        ImportError::Impossible { count: 2 }
    );
}

#[test]
fn an_export_cut_anywhere_after_its_name_is_cut_short() {
    for length in (40..RESULTS.trim_end().len()).step_by(7) {
        assert_eq!(
            refusal(&RESULTS[..length]),
            ImportError::CutShort,
            "{length}"
        );
    }
}

#[test]
fn the_limit_is_256_mebibytes() {
    assert_eq!(Archive::check_import_size(256 << 20), Ok(()));
    assert_eq!(
        Archive::check_import_size((256 << 20) + 1),
        Err(ImportError::TooLarge { mebibytes: 256 })
    );
}

#[test]
fn an_export_of_100_000_results_imports() {
    let result = |id: u32| {
        format!(
            r#"{{"id":"{id:016x}","kind":"warm-up","finished":"2027-01-01T00:00:00Z",
            "boards":[{{"lights":"111/101/110","par":3,"presses":3,"ms":1,"cleared":true}}]}}"#
        )
    };
    let results: Vec<String> = (0..100_000).map(result).collect();
    let export = format!(
        r#"{{"format":"lights-out-results","version":1,"results":[{}]}}"#,
        results.join(",")
    );
    let mut player = Player::new();
    assert_eq!(import(&mut player, &export)["rounds"], 100_000);
    assert_eq!(player.scores("warm-up")["pages"], 10_000);
}

#[test]
fn a_refusal_names_the_first_impossible_record_and_its_flaw() {
    let explained = |changes: &[(&str, Value)]| {
        let mut file: Value = RESULTS.parse().unwrap();
        for (place, value) in changes {
            *file.pointer_mut(place).unwrap() = value.clone();
        }
        json!(Archive::import_or_explain(file.to_string().as_bytes()).unwrap_err())
    };
    assert_eq!(
        explained(&[
            ("/results/2/boards/1/par", json!(8)),
            ("/results/9/kind", json!("hard"))
        ]),
        json!({ "code": "impossible", "count": 2, "first": {
            "list": "results", "number": 3, "id": "2caea81b7deb8c6e",
            "flaw": { "code": "wrong-par", "par": 8, "fewest": 9 },
        } })
    );
    let detail = "invalid value: integer `-1`, expected u32";
    for (place, value, flaw) in [
        (
            "/results/0/kind",
            json!("hard"),
            json!({ "code": "wrong-boards" }),
        ),
        (
            "/results/0/kind",
            json!("practice"),
            json!({ "code": "practice" }),
        ),
        (
            "/results/6/kind",
            json!({ "level": 0 }),
            json!({ "code": "no-such-level", "level": 0 }),
        ),
        (
            "/lessons/1",
            json!(0),
            json!({ "code": "no-such-lesson", "lesson": 0 }),
        ),
        (
            "/results/0/boards/0/presses",
            json!(3),
            json!({ "code": "under-par", "presses": 3, "par": 4 }),
        ),
        (
            "/results/0/boards/0/ms",
            json!(-1),
            json!({ "code": "malformed", "field": "boards[0].ms", "detail": detail }),
        ),
    ] {
        assert_eq!(explained(&[(place, value)])["first"]["flaw"], flaw);
    }
    let other = Archive::import_or_explain(b"").unwrap_err();
    assert_eq!(json!(other), json!(ImportError::Empty));
}
