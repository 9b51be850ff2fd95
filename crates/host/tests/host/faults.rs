//! Faults of the saved files, in combination. `tests/app` shows each one alone on the real binary.

use serde_json::json;

use crate::device::Device;

const NEWER: &str = r#"{"version":99}"#;

#[test]
fn a_result_outlives_kills_that_come_before_the_results_are_written() {
    let device = Device::after(1);
    device.launch().finish_round();
    device.launch().finish_round();
    assert_eq!(device.launch().rounds(), 3);
}

#[test]
fn a_result_in_both_files_counts_once() {
    let device = Device::after(0);
    let run = device.launch();
    run.finish_round();
    run.write_results();
    drop(run);
    let results = device.json("results.json")["results"].take();
    assert_eq!(device.json("save.json")["pending"]["results"], results);
    assert_eq!(device.launch().rounds(), 1);
}

#[test]
fn damage_to_the_results_loses_none_not_even_one_that_was_pending() {
    let device = Device::after(1);
    device.launch().finish_round();
    device.put("results.json", "{");
    assert_eq!(device.launch().rounds(), 2);
}

#[test]
fn cleared_results_do_not_come_back_from_the_backup_or_the_save() {
    let device = Device::after(2);
    let run = device.launch();
    run.finish_round();
    run.act("scores", json!({ "type": "clear" }));
    drop(run);
    device.put("results.json", "");
    assert_eq!(device.launch().rounds(), 0);
}

#[test]
fn a_damaged_file_never_becomes_the_backup() {
    let device = Device::after(2);
    device.put("save.json", "damaged");
    let backup = device.files()["save.json.bak"].clone();
    device.launch().act("play", json!({ "type": "show" }));
    assert_eq!(device.files()["save.json.bak"], backup);
}

#[test]
fn a_missing_file_is_restored_and_the_player_is_told_once() {
    let device = Device::after(2);
    device.0.files.borrow_mut().remove("results.json");
    let run = device.launch();
    let restored = json!({ "type": "restored", "file": "results.json", "aside": null });
    assert_eq!(run.notices(), json!([restored]));
    assert_eq!(run.notices(), json!([]));
    run.close();
    let files = device.files();
    assert_eq!(files["results.json"], files["results.json.bak"]);
    assert_eq!(run.rounds(), 2);
}

#[test]
fn a_damaged_backup_is_set_aside_too_and_no_aside_is_overwritten() {
    let device = Device::after(1);
    for number in 1..=2 {
        device.put("results.json", &format!("file {number}"));
        device.put("results.json.bak", &format!("backup {number}"));
        let run = device.launch();
        let aside = format!("results.aside-{number}.json");
        let afresh = json!({ "type": "started-afresh", "file": "results.json", "aside": aside });
        assert_eq!(run.notices(), json!([afresh]));
        run.close();
    }
    let files = device.files();
    assert_eq!(files["results.aside-1.json"], "file 1");
    assert_eq!(files["results.aside-1.json.bak"], "backup 1");
    assert_eq!(files["results.aside-2.json"], "file 2");
    assert_eq!(files["results.aside-2.json.bak"], "backup 2");
}

#[test]
fn the_backup_that_still_holds_a_dropped_record_is_kept() {
    let device = Device::after(2);
    let whole = device.files()["results.json"].clone();
    let mut flawed = device.json("results.json");
    flawed["results"][0]["boards"][0]["par"].take();
    device.put("results.json", &flawed.to_string());
    let run = device.launch();
    run.close();
    assert_eq!(run.rounds(), 1);
    assert_eq!(device.files()["results.aside-1.json.bak"], whole);
}

#[test]
fn a_newer_file_or_backup_stops_every_write_and_every_repair() {
    for (damaged, newer) in [
        ("save.json", "results.json"),
        ("results.json", "save.json"),
        ("results.json", "results.json.bak"),
    ] {
        let device = Device::after(1);
        device.put(damaged, "");
        device.put(newer, NEWER);
        let before = device.files();
        let run = device.launch();
        assert_eq!(run.notices(), json!([{ "type": "newer", "file": newer }]));
        run.finish_round();
        run.close();
        assert_eq!(device.files(), before);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_a_missing_one() {
    let device = Device::after(1);
    device.0.unreadable.set(Some("results.json"));
    let before = device.files();
    let run = device.launch();
    run.finish_round();
    run.close();
    assert_eq!(run.notices()[0]["type"], "unreadable");
    assert_eq!(device.files(), before);
}

#[test]
fn a_full_disk_leaves_the_folder_as_it_was_until_a_tick_finds_room() {
    let device = Device::after(1);
    let before = device.files();
    device.0.full_for.set(Some(""));
    let run = device.launch();
    run.finish_round();
    run.write_results();
    assert_eq!(run.notices(), json!([{ "type": "disk-full" }]));
    assert_eq!(device.files(), before);

    device.0.full_for.set(None);
    run.write_results();
    assert_eq!(run.notices(), json!([]));
    drop(run);
    assert_eq!(device.launch().rounds(), 2);
}

#[test]
fn with_room_only_for_the_save_no_result_is_lost() {
    let device = Device::after(1);
    device.0.full_for.set(Some("results"));
    let run = device.launch();
    run.finish_round();
    run.close();
    assert_eq!(run.notices(), json!([{ "type": "disk-full" }]));
    drop(run);
    assert_eq!(device.launch().rounds(), 2);
}

#[test]
fn a_second_copy_writes_nothing_even_after_the_first_has_gone() {
    let device = Device::after(1);
    let before = device.files();
    device.0.is_held_elsewhere.set(true);
    let second = device.launch();
    device.0.is_held_elsewhere.set(false);
    second.finish_round();
    second.close();
    assert_eq!(second.notices(), json!([{ "type": "locked" }]));
    assert_eq!(device.files(), before);
}

#[test]
fn a_copy_that_loses_the_files_says_so_with_its_next_reply() {
    let device = Device::after(1);
    let first = device.launch();
    assert_eq!(first.notices(), json!([]));
    device.0.is_held_elsewhere.set(true);
    assert_eq!(first.notices(), json!([{ "type": "locked" }]));
}
