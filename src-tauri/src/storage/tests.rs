//! The promises of `Storage`, on real files.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use futures_lite::future::block_on;
use lights_out_host::Storage;
use tempfile::TempDir;

use super::{Folder, patiently};

/// A folder whose disk is full after the first byte of the text "too long".
fn folder(place: &TempDir) -> Folder {
    let write = |path: &Path, text: &str| match text {
        "too long" => fs::write(path, "t").and(Err(ErrorKind::StorageFull.into())),
        _ => fs::write(path, text),
    };
    Folder::open(place.path().into(), Box::new(write))
}

/// Every file as `name=text`, in order.
fn files(place: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(place).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_name() != "lock")
        .map(|entry| {
            let text = fs::read_to_string(entry.path()).unwrap();
            format!("{}={text}", entry.file_name().display())
        })
        .collect();
    files.sort();
    files
}

#[test]
fn the_old_contents_become_the_backup_only_when_asked() {
    let place = TempDir::new().unwrap();
    let folder = folder(&place);
    for (text, backup) in [
        ("1", Some("b")),
        ("2", Some("b")),
        ("3", Some("b")),
        ("4", None),
    ] {
        block_on(folder.replace("a", text, backup)).unwrap();
    }
    assert_eq!(files(&place), ["a=4", "b=2"]);
}

#[test]
fn a_full_disk_leaves_the_folder_as_it_was() {
    let place = TempDir::new().unwrap();
    let folder = folder(&place);
    let replace = |text| block_on(folder.replace("a", text, Some("b")));
    replace("1").and(replace("2")).unwrap();
    assert_eq!(
        replace("too long").unwrap_err().kind(),
        ErrorKind::StorageFull
    );
    assert_eq!(files(&place), ["a=2", "b=1"]);
}

#[test]
fn a_copy_overwrites_nothing_and_needs_no_original() {
    let place = TempDir::new().unwrap();
    let folder = folder(&place);
    for name in ["a", "b"] {
        block_on(folder.replace(name, name, None)).unwrap();
    }
    assert!(block_on(folder.copy("a", "b")).is_err());
    block_on(folder.copy("a", "c")).unwrap();
    block_on(folder.copy("gone", "d")).unwrap();
    assert_eq!(files(&place), ["a=a", "b=b", "c=a"]);
}

#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_a_missing_one() {
    let place = TempDir::new().unwrap();
    let folder = folder(&place);
    fs::create_dir(place.path().join("a")).unwrap();
    assert!(block_on(folder.read("a")).is_err() && block_on(folder.exists("a")));
    assert_eq!(block_on(folder.read("b")).unwrap(), None);
}

#[test]
fn a_second_copy_is_kept_out_even_after_the_first_has_gone() {
    let place = TempDir::new().unwrap();
    let (first, second) = (folder(&place), folder(&place));
    assert!(!first.is_held_elsewhere());
    drop(first);
    assert!(second.is_held_elsewhere());
    assert!(!folder(&place).is_held_elsewhere());
}

#[test]
fn a_failure_that_waiting_cannot_mend_is_not_tried_again() {
    let place = TempDir::new().unwrap();
    let mut tries = 0;
    let outcome = patiently(|| {
        tries += 1;
        fs::rename(place.path().join("gone"), place.path().join("a"))
    });
    assert_eq!(
        (outcome.unwrap_err().kind(), tries),
        (ErrorKind::NotFound, 1)
    );
}

/// Opens a file as a virus scanner may: others can read it and write it, but not move it.
#[cfg(windows)]
fn scan(path: &Path) -> fs::File {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_AND_WRITE: u32 = 3;
    let mut options = fs::File::options();
    options.read(true).share_mode(SHARE_READ_AND_WRITE);
    options.open(path).unwrap()
}

#[cfg(windows)]
#[test]
fn a_rename_outlasts_a_scan_of_either_file() {
    for scanned in ["new", "old"] {
        let place = TempDir::new().unwrap();
        let path = |name| place.path().join(name);
        for name in ["new", "old"] {
            fs::write(path(name), name).unwrap();
        }
        let mut scans = vec![scan(&path(scanned)), scan(&path(scanned))];
        let rename = || fs::rename(path("new"), path("old")).inspect_err(|_| drop(scans.pop()));
        patiently(rename).unwrap();
        assert!(scans.is_empty(), "{scanned} was never in the way");
        assert_eq!(files(&place), ["old=new"]);
    }
}

#[cfg(windows)]
#[test]
fn a_scan_that_never_ends_is_an_error_and_leaves_the_file_whole() {
    let place = TempDir::new().unwrap();
    let folder = folder(&place);
    block_on(folder.replace("a", "1", None)).unwrap();
    let _scan = scan(&place.path().join("a"));
    assert!(block_on(folder.replace("a", "2", None)).is_err());
    assert_eq!(files(&place), ["a=1"]);
}
