//! `solve --lines`, and pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{command, run};

const LINES: &str = "solve --lines --json";

#[test]
fn a_bad_line_gets_an_error_and_the_rest_go_on() {
    let batch = run(
        LINES,
        b"111/101/110\n\n11/1\n\x01\n10000|00000|00000|00000|00000\n1|1|1",
    );
    let answers = batch.objects();
    assert_eq!((batch.status, answers.len()), (2, 5));
    assert_eq!(answers[0]["presses"], 3);
    let message = "Row 2 (line 3) has 1 cell, but the board has 2 in a row.";
    let error = json!({"code": "uneven-row", "line": 3, "message": message});
    assert_eq!(answers[1], json!({ "error": error }));
    assert!(batch.stderr.contains(message));
    assert_eq!(answers[2]["error"]["line"], 4);
    assert_eq!(answers[3]["solvable"], false);
    assert_eq!(answers[4]["solution"], json!(["0", "1", "0"]));
}

#[test]
fn a_stray_zero_spoils_only_its_own_line() {
    let answers = run(LINES, b"11/1\0\n111/101/110\n").objects();
    assert_eq!(answers[0]["error"]["line"], 1);
    assert_eq!(answers[1]["presses"], 3);
}

#[test]
fn the_worst_status_wins() {
    for (input, status) in [("11\n1", 0), ("10\n11", 1), ("?\n10\n11", 2), ("\n", 2)] {
        assert_eq!(run(LINES, input).status, status, "{input:?}");
    }
}

#[test]
fn any_line_ends_and_encoding_give_the_same_answers() {
    let expected = run(LINES, "11/10\n\n1/11\n01/10\n").stdout;
    let windows = "\u{feff}11/10\r\n\r\n1/11\r\n01/10\r\n";
    let unmarked = windows.trim_start_matches('\u{feff}');
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let inputs: [Vec<u8>; 7] = [
        windows.into(),
        "11/10\r\r1/11\r01/10".into(),
        b"\x9311/10\x94\n\n1/11\n01/10".into(),
        utf16(windows, u16::to_le_bytes),
        utf16(windows, u16::to_be_bytes),
        utf16(unmarked, u16::to_le_bytes),
        utf16(unmarked, u16::to_be_bytes),
    ];
    for input in inputs {
        assert_eq!(run(LINES, input).stdout, expected);
    }
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut command = command(Path::new("."), LINES);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, rows) in [("11/11", 2), ("1/1/1", 3)] {
        writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["rows"], rows);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "deal hard --count 1000000",
        "info 1..1000000 --json",
        "solve --all-on 1000 --json",
        "completions zsh",
        "manual",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(Path::new("."), args)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &[][..]),
            "{args}"
        );
    }
}
