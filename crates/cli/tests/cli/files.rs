//! Pictures and movies, and what is left when saving them goes wrong.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use crate::program::{command, run_in, strings};
use crate::replay::{bits, shades, whites};

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

#[test]
fn a_picture_is_the_solution_at_any_scale() {
    let folder = tempfile::tempdir().unwrap();
    for (size, scale) in [("5x7", 1), ("5x7", 3), ("60x70", 1), ("60x70", 3)] {
        let args = format!("solve --json --all-on {size} --png p.png --scale {scale}");
        let answer = run_in(folder.path(), &args, "").object(0);
        let widen = |row: &Vec<bool>| row.iter().flat_map(|&cell| vec![cell; scale]).collect();
        let solution = bits(&strings(&answer["solution"]));
        let expected: Vec<Vec<_>> = solution
            .iter()
            .flat_map(|row| vec![widen(row); scale])
            .collect();
        assert_eq!(whites(&folder.path().join("p.png")), expected);
    }
    assert_eq!(names(folder.path()), ["p.png"]);
}

#[test]
fn a_picture_never_replaces_the_board_or_the_goal() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("b.txt");
    fs::write(&board, "11/10").unwrap();
    fs::hard_link(&board, folder.path().join("link.txt")).unwrap();
    for (args, words) in [
        ("solve b.txt --png b.txt", "the board is read from"),
        ("solve b.txt --png ./b.txt", "the board is read from"),
        ("solve link.txt --png b.txt", "the board is read from"),
        ("solve --goal b.txt --png b.txt", "the goal is read from"),
    ] {
        run_in(folder.path(), args, "").is_refused_with(words);
    }
    let redirected = command(Path::new("."), "solve --png")
        .arg(&board)
        .stdin(File::open(&board).unwrap())
        .output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&board).unwrap(), "11/10");
}

#[test]
fn more_presses_of_a_cell_are_brighter() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "solve --json --states 3 --links 1:1;2:2;3:3 --png p.png",
        "021",
    )
    .object(0);
    assert_eq!(shades(&folder.path().join("p.png")), [[0, 127, 255]]);
}

#[test]
fn a_picture_is_read_with_white_as_lit() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str, input: &[u8]| run_in(folder.path(), args, input).object(0);
    for side in [6, 60] {
        let first = run(&format!("solve --json --all-on {side} --png p.png"), b"");
        let expected = run(
            "solve --json",
            strings(&first["solution"]).join("\n").as_bytes(),
        );
        assert_eq!(run("solve --json p.png", b""), expected);
        let picture = fs::read(folder.path().join("p.png")).unwrap();
        assert_eq!(run("solve --json", &picture), expected);
        run_in(folder.path(), "solve", &picture[..50]).is_refused_with("PNG");
    }
}

#[test]
fn a_movie_has_a_frame_and_a_still_for_each_size() {
    let folder = tempfile::tempdir().unwrap();
    run_in(
        folder.path(),
        "movie --json --to 3 --out m.png --frames a/b",
        "",
    )
    .object(0);
    let stills = folder.path().join("a/b");
    assert_eq!(names(&stills), ["0001.png", "0002.png", "0003.png"]);
    let still = whites(&stills.join("0003.png"));
    let middles = [1, 3, 5].map(|sixths| still.len() * sixths / 6);
    let cells = middles.map(|row| middles.map(|column| u8::from(still[row][column])));
    assert_eq!(cells, [[1, 0, 1], [0, 1, 0], [1, 0, 1]]);

    let movie = BufReader::new(File::open(folder.path().join("m.png")).unwrap());
    let movie = png::Decoder::new(movie).read_info().unwrap();
    assert_eq!(movie.info().animation_control.unwrap().num_frames, 3);
}

#[test]
fn a_refusal_or_an_unsolvable_board_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.png"), "old").unwrap();
    for (args, words) in [
        ("solve --all-on 1000000 --png p.png", "100,000"),
        ("solve --all-on 5 --png p.png --scale 20001", "100,000"),
        ("solve --all-on 5 --png p.png --scale 0", "at least 1"),
        ("solve --all-on 79 --png p.png --exact", "42"),
        ("solve --all-on 5 --png missing/p.png", "missing/p.png"),
        ("movie --to 1001 --out p.png --frames stills", "1,000"),
    ] {
        run_in(folder.path(), args, "").is_refused_with(words);
    }
    assert_eq!(run_in(folder.path(), "solve --png p.png", "10").status, 1);
    assert_eq!(names(folder.path()), ["p.png"]);
    assert_eq!(fs::read(folder.path().join("p.png")).unwrap(), b"old");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = File::create(folder.path().join("long.txt")).unwrap();
    file.set_len((256 << 20) + 1).unwrap();
    run_in(folder.path(), "solve long.txt", "").is_refused_with("256 MiB");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};
    use std::sync::Arc;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    use super::*;
    use crate::program::PROGRAM;

    /// Its nullity is 40 and its sides are even, so the search would take minutes.
    const LONG_WORK: &str = "solve --all-on 340 --exact --png p.png";

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("p.png"), "old").unwrap();
        for args in [
            "solve --all-on 1000 --png p.png",
            "movie --to 30 --out p.png",
        ] {
            // The limit leaves room for the few kilobytes that QEMU writes as a program starts.
            let script = format!("ulimit -f 16; exec \"$0\" {args}");
            let mut shell = Command::new("sh");
            let output = shell
                .current_dir(&folder)
                .args(["-c", &script, PROGRAM])
                .output()
                .unwrap();
            assert_eq!(output.status.code(), Some(2));
            assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write p.png"));
            assert_eq!(names(folder.path()), ["p.png"]);
            assert_eq!(fs::read(folder.path().join("p.png")).unwrap(), b"old");
        }
    }

    #[test]
    fn an_interruption_leaves_the_old_file() {
        leaves_the_old_file_on(SIGINT);
    }

    #[test]
    fn a_termination_leaves_the_old_file() {
        leaves_the_old_file_on(SIGTERM);
    }

    #[test]
    fn a_hang_up_leaves_the_old_file() {
        // The tests may be run under `nohup`. A signal that is caught here is not ignored there.
        signal_hook::flag::register(SIGHUP, Arc::default()).unwrap();
        leaves_the_old_file_on(SIGHUP);
    }

    #[test]
    fn under_nohup_a_hang_up_ends_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let mut nohup = Command::new("nohup");
        nohup.current_dir(&folder).stdout(Stdio::null());
        nohup.arg(PROGRAM).args(LONG_WORK.split(' '));
        let ended_by = interrupt(nohup, folder.path(), &[SIGHUP, SIGTERM]);
        assert_eq!(ended_by, Some(SIGTERM));
    }

    fn leaves_the_old_file_on(signal: i32) {
        let folder = tempfile::tempdir().unwrap();
        let work = command(folder.path(), LONG_WORK);
        assert_eq!(interrupt(work, folder.path(), &[signal]), Some(signal));
    }

    /// Sends `signals` once the draft is there, and gives the one that ended the work.
    fn interrupt(mut work: Command, folder: &Path, signals: &[i32]) -> Option<i32> {
        fs::write(folder.join("p.png"), "old").unwrap();
        let mut child = work.spawn().unwrap();
        while names(folder).len() < 2 {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::yield_now();
        }
        for signal in signals {
            let kill = format!("kill -{signal} {}", child.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
        let ended_by = child.wait().unwrap().signal();
        assert_eq!(names(folder), ["p.png"]);
        assert_eq!(fs::read(folder.join("p.png")).unwrap(), b"old");
        ended_by
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn help_that_cannot_be_written_is_a_failure() {
        for args in ["--help", "--version", "solve --help", "help deal"] {
            let full = File::create("/dev/full").unwrap();
            let output = command(Path::new("."), args).stdout(full).output().unwrap();
            assert_eq!(output.status.code(), Some(2), "{args}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot write"));
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (
            folder.path().join("real.png"),
            folder.path().join("link.png"),
        );
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        run_in(folder.path(), "solve --json --all-on 1 --png link.png", "").object(0);
        assert!(link.is_symlink());
        assert_eq!(whites(&real), [[true]]);
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
