//! Faults in combination. `tests/app` shows each one alone on the real binary.
//!
//! No background writer runs here, so a session that is dropped is one killed at the worst moment.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::{Arc, Mutex};
use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Session;
use crate::storage::Folder;

const NEWER: &str = r#"{"version":99}"#;

struct Disk {
    folder: TempDir,
    /// Writes to files whose names start so are cut short by a full disk.
    full_for: Arc<Mutex<Option<&'static str>>>,
}

impl Disk {
    /// The folder as it is left after this many rounds and a clean exit.
    fn after(rounds: usize) -> Self {
        let disk = Self {
            folder: TempDir::new().unwrap(),
            full_for: Arc::default(),
        };
        let session = disk.launch();
        (0..rounds).for_each(|_| finish_round(&session));
        session.close();
        disk
    }

    fn launch(&self) -> Session {
        let full_for = self.full_for.clone();
        let write = move |path: &Path, text: &str| match *full_for.lock().unwrap() {
            Some(start) if name_of(path).starts_with(start) => {
                fs::write(path, &text[..1]).and(Err(ErrorKind::StorageFull.into()))
            }
            _ => fs::write(path, text),
        };
        let folder = Folder::open(self.folder.path().into(), Arc::new(write));
        let save = folder.load();
        Session::open(folder, save, getrandom::u64().unwrap())
    }

    fn fill(&self, names_starting: Option<&'static str>) {
        *self.full_for.lock().unwrap() = names_starting;
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.folder.path().join(name)).unwrap();
    }

    fn files(&self) -> BTreeMap<String, String> {
        fs::read_dir(self.folder.path())
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.is_file() && name_of(path) != "lock")
            .map(|path| (name_of(&path), fs::read_to_string(path).unwrap()))
            .collect()
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().into()
}

fn act(session: &Session, area: &str, action: Value) -> Value {
    let request = serde_json::from_value(json!({ "area": area, "action": action })).unwrap();
    serde_json::to_value(session.act(request)).unwrap()
}

fn finish_round(session: &Session) {
    for action in ["new-round", "give-up"] {
        act(
            session,
            "play",
            json!({ "type": action, "confirmed": true }),
        );
    }
}

fn notices(session: &Session) -> Value {
    act(session, "play", json!({ "type": "tick" }))["notices"].take()
}

fn rounds(session: &Session) -> Value {
    act(session, "scores", json!({ "type": "show", "page": 0 }))["view"]["rounds"].take()
}

#[test]
fn a_result_outlives_kills_that_come_before_the_results_are_written() {
    let disk = Disk::after(1);
    finish_round(&disk.launch());
    finish_round(&disk.launch());
    assert_eq!(rounds(&disk.launch()), 3);
}

#[test]
fn a_result_in_both_files_counts_once() {
    let disk = Disk::after(0);
    let session = disk.launch();
    finish_round(&session);
    session.commit_results();
    drop(session);
    assert!(disk.files()["save.json"].contains("pending"));
    assert_eq!(rounds(&disk.launch()), 1);
}

#[test]
fn damage_to_the_results_loses_none_not_even_one_that_was_pending() {
    let disk = Disk::after(1);
    finish_round(&disk.launch());
    disk.put("results.json", "{");
    assert_eq!(rounds(&disk.launch()), 2);
}

#[test]
fn cleared_results_do_not_come_back_from_the_backup_or_the_save() {
    let disk = Disk::after(2);
    let session = disk.launch();
    finish_round(&session);
    act(&session, "scores", json!({ "type": "clear" }));
    drop(session);
    disk.put("results.json", "");
    assert_eq!(rounds(&disk.launch()), 0);
}

#[test]
fn a_damaged_file_never_becomes_the_backup() {
    let disk = Disk::after(2);
    disk.put("save.json", "damaged");
    let backup = disk.files()["save.json.bak"].clone();
    act(&disk.launch(), "play", json!({ "type": "show" }));
    assert_eq!(disk.files()["save.json.bak"], backup);
}

#[test]
fn a_missing_file_is_restored_and_the_player_is_told_once() {
    let disk = Disk::after(2);
    disk.remove("results.json");
    let session = disk.launch();
    let restored = json!({ "type": "restored", "file": "results.json", "aside": null });
    assert_eq!(notices(&session), json!([restored]));
    assert_eq!(notices(&session), json!([]));
    session.close();
    let files = disk.files();
    assert_eq!(files["results.json"], files["results.json.bak"]);
    assert_eq!(rounds(&session), 2);
}

#[test]
fn a_damaged_backup_is_set_aside_too_and_no_aside_is_overwritten() {
    let disk = Disk::after(1);
    for number in 1..=2 {
        disk.put("results.json", &format!("file {number}"));
        disk.put("results.json.bak", &format!("backup {number}"));
        let session = disk.launch();
        let aside = format!("results.aside-{number}.json");
        let afresh = json!({ "type": "started-afresh", "file": "results.json", "aside": aside });
        assert_eq!(notices(&session), json!([afresh]));
        session.close();
    }
    let files = disk.files();
    assert_eq!(files["results.aside-1.json"], "file 1");
    assert_eq!(files["results.aside-1.json.bak"], "backup 1");
    assert_eq!(files["results.aside-2.json"], "file 2");
    assert_eq!(files["results.aside-2.json.bak"], "backup 2");
}

#[test]
fn the_backup_that_still_holds_a_dropped_record_is_kept() {
    let disk = Disk::after(2);
    let whole = disk.files()["results.json"].clone();
    disk.put("results.json", &whole.replacen("\"par\"", "\"pat\"", 1));
    let session = disk.launch();
    session.close();
    assert_eq!(rounds(&session), 1);
    assert_eq!(disk.files()["results.aside-1.json.bak"], whole);
}

#[test]
fn a_newer_file_or_backup_stops_every_write_and_every_repair() {
    for (damaged, newer) in [
        ("save.json", "results.json"),
        ("results.json", "save.json"),
        ("results.json", "results.json.bak"),
    ] {
        let disk = Disk::after(1);
        disk.put(damaged, "");
        disk.put(newer, NEWER);
        let before = disk.files();
        let session = disk.launch();
        assert_eq!(
            notices(&session),
            json!([{ "type": "newer", "file": newer }])
        );
        finish_round(&session);
        session.close();
        assert_eq!(disk.files(), before);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_a_missing_one() {
    let disk = Disk::after(1);
    disk.remove("results.json");
    fs::create_dir(disk.folder.path().join("results.json")).unwrap();
    let before = disk.files();
    let session = disk.launch();
    finish_round(&session);
    session.close();
    assert_eq!(notices(&session)[0]["type"], "unreadable");
    assert_eq!(disk.files(), before);
}

#[test]
fn a_full_disk_leaves_the_folder_as_it_was_until_a_tick_finds_room() {
    let disk = Disk::after(1);
    let before = disk.files();
    disk.fill(Some(""));
    let session = disk.launch();
    finish_round(&session);
    session.commit_results();
    assert_eq!(notices(&session), json!([{ "type": "disk-full" }]));
    assert_eq!(disk.files(), before);

    disk.fill(None);
    session.commit_results();
    assert_eq!(notices(&session), json!([]));
    drop(session);
    assert_eq!(rounds(&disk.launch()), 2);
}

#[test]
fn with_room_only_for_the_save_no_result_is_lost() {
    let disk = Disk::after(1);
    disk.fill(Some("results"));
    let session = disk.launch();
    finish_round(&session);
    session.close();
    assert_eq!(notices(&session), json!([{ "type": "disk-full" }]));
    drop(session);
    assert_eq!(rounds(&disk.launch()), 2);
}

#[test]
fn an_import_is_on_disk_before_it_is_answered() {
    let archive = Disk::after(3).launch().archive();
    let disk = Disk::after(1);
    disk.launch().import(archive);
    assert_eq!(rounds(&disk.launch()), 4);
}

#[test]
fn a_second_copy_writes_nothing_even_after_the_first_has_gone() {
    let disk = Disk::after(1);
    let before = disk.files();
    let (first, second) = (disk.launch(), disk.launch());
    drop(first);
    finish_round(&second);
    second.close();
    assert_eq!(notices(&second), json!([{ "type": "locked" }]));
    assert_eq!(disk.files(), before);
}
