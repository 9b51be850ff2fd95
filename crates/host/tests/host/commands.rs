//! The commands besides `act`, and their JSON.

use std::io::ErrorKind;

use futures_lite::future::block_on;
use lights_out_game::Theme;
use serde_json::{Value, json};

use crate::device::Device;

#[test]
fn an_export_is_named_and_timed_by_the_players_own_clock() {
    let device = Device::after(1);
    let export = || {
        block_on(
            device
                .launch()
                .serve("export_records", json!({ "format": "csv" })),
        )
    };
    assert_eq!(export(), Ok(json!(true)));
    let (name, bytes) = device.0.saved.take().unwrap();
    assert_eq!(name, "lights-out-2027-03-10.csv");
    let csv = String::from_utf8(bytes).unwrap();
    assert_eq!(
        csv.lines().nth(1).unwrap().split(',').nth(1),
        Some("2027-03-10 23:30:00")
    );
}

#[test]
fn a_file_that_cannot_be_saved_says_why() {
    let device = Device::after(1);
    let run = device.launch();
    device.0.full_for.set(Some("lights-out"));
    let choice = json!({ "type": "chapter", "chapter": "knights" });
    let args = json!({ "format": "json", "size": 3, "choice": choice, "title": "" });
    for name in ["export_records", "save_pattern", "save_worksheet"] {
        let saved = block_on(run.serve(name, args.clone()));
        assert_eq!(saved, Err(json!({ "code": "disk-full" })));
    }
}

#[test]
fn an_import_is_stored_before_it_is_answered() {
    let device = Device::after(1);
    let export = Device::after(3).files()["results.json"].clone();
    device.0.to_pick.replace(Some(Ok(export.into())));
    let added = block_on(device.launch().serve("import_records", json!({})));
    assert_eq!(
        added,
        Ok(json!({ "rounds": 3, "levels": 0, "dailies": 0, "lessons": 0 }))
    );
    assert_eq!(device.launch().rounds(), 4);
}

#[test]
fn an_import_that_is_cancelled_or_refused_changes_nothing() {
    let device = Device::after(1);
    let (run, before) = (device.launch(), device.files());
    let import = |picked| {
        device.0.to_pick.replace(picked);
        block_on(run.serve("import_records", json!({})))
    };
    assert_eq!(import(None), Ok(Value::Null));
    assert_eq!(
        import(Some(Err(ErrorKind::FileTooLarge.into()))),
        Err(json!({ "code": "too-large", "mebibytes": 256 }))
    );
    assert_eq!(
        import(Some(Err(ErrorKind::NotFound.into()))).unwrap_err()["code"],
        "unreadable"
    );

    let mut export = device.json("results.json");
    export["results"][0]["kind"] = json!("hard");
    let refusal = import(Some(Ok(export.to_string().into()))).unwrap_err();
    assert_eq!(
        json!([refusal["code"], refusal["count"]]),
        json!(["impossible", 1])
    );
    assert_eq!(refusal["first"]["id"], export["results"][0]["id"]);
    assert_eq!(device.files(), before);
}

#[test]
fn a_pattern_marks_a_round_on_its_own_board_alone() {
    let device = Device::default();
    let run = device.launch();
    run.act(
        "play",
        json!({ "type": "practise", "lights": "1111/1111/1111/1111" }),
    );
    for (size, assisted) in [(5, false), (400, false), (4, true)] {
        let request = json!({ "request": { "type": "show", "size": size } });
        assert_ne!(block_on(run.serve("pattern", request)).unwrap(), 0);
        assert_eq!(device.json("save.json")["rounds"][1]["assisted"], assisted);
    }
}

#[test]
fn a_worksheet_marks_a_round_on_one_of_its_boards_once_it_is_saved() {
    let device = Device::default();
    let run = device.launch();
    run.act("play", json!({ "type": "open-level", "number": 1 }));
    for (chapter, full_for, assisted) in [
        ("knights", None, false),
        ("three-by-three", Some("lights-out"), false),
        ("three-by-three", None, true),
    ] {
        device.0.full_for.set(full_for);
        let args = json!({ "choice": { "type": "chapter", "chapter": chapter }, "title": "" });
        let saved = block_on(run.serve("save_worksheet", args));
        assert_eq!(saved.is_ok(), full_for.is_none());
        assert_eq!(device.json("save.json")["rounds"][1]["assisted"], assisted);
    }
}

#[test]
fn the_platforms_own_services_are_passed_through() {
    let device = Device::default();
    let run = device.launch();
    for name in ["copy_text", "announce"] {
        assert_eq!(
            block_on(run.serve(name, json!({ "text": "this" }))),
            Ok(Value::Null)
        );
    }
    assert_eq!(*device.0.said.borrow(), ["copied this", "spoke this"]);
    assert_eq!(
        block_on(run.serve("platform", json!({}))),
        Ok(json!("memory"))
    );
}

#[test]
fn a_command_of_the_wrong_shape_is_refused_with_the_cause() {
    let refusal = block_on(Device::default().launch().serve("copy_text", json!({})));
    assert_eq!(refusal, Err(json!("missing field `text`")));
}

#[test]
fn the_theme_is_known_without_the_history() {
    let device = Device::default();
    let dark = json!({ "type": "change", "settings": { "theme": "dark" } });
    device.launch().act("settings", dark);
    device.0.unreadable.set(Some("results.json"));
    let session = lights_out_host::Session::new(device);
    assert_eq!(block_on(session.theme()), Theme::Dark);
}

#[test]
fn a_link_needs_an_address_and_has_a_qr_code_while_that_can_be_scanned() {
    let device = Device::default();
    let link =
        |code: &str| block_on(device.launch().serve("link", json!({ "code": code }))).unwrap();
    assert_eq!(link("LO1-ABCD"), Value::Null);

    device.0.address.set(Some("https://example.org/play/"));
    let short = link("LO1-ABCD");
    assert_eq!(short["url"], "https://example.org/play/#LO1-ABCD");
    let rows = short["qr"].as_array().unwrap();
    assert_eq!(rows.len(), 29);
    assert!(rows[0].as_str().unwrap().starts_with("11111110"));
    for groups in [200, 2000] {
        assert_eq!(link(&"ABCD-".repeat(groups))["qr"], Value::Null);
    }
}
