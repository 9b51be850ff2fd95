//! The examples in the manual and in the help, run by a shell.

use std::path::Path;
use std::process::Command;

use crate::program::{PROGRAM, run};

/// What a terminal would show, and the exit status.
fn shell(folder: &Path, script: &str) -> (String, i32) {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let output = Command::new("sh")
        .current_dir(folder)
        .env(
            "PATH",
            format!("{programs}:{}", std::env::var("PATH").unwrap()),
        )
        .args(["-c", &format!("exec 2>&1; {script}")])
        .output()
        .unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        output.status.code().unwrap(),
    )
}

#[test]
fn the_manual_shows_what_the_program_prints() {
    for page in [
        include_str!("../../../../docs/command-line.md"),
        include_str!("../../../../docs/board-formats.md"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let blocks = page
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap());
        let examples: Vec<_> = blocks
            .flat_map(|block| block.split("\n$ ").skip(1))
            .collect();
        assert!(!examples.is_empty());
        let mut status = 0;
        for example in examples {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let printed;
            (printed, status) = shell(folder.path(), &format!("(exit {status}); {command}"));
            assert_eq!(printed.trim_end(), expected.trim_end(), "{command}");
        }
    }
}

#[test]
fn every_example_in_the_help_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    for command in [
        "",
        "solve",
        "info",
        "deal",
        "worksheet",
        "movie",
        "completions",
        "manual",
    ] {
        let help = run(&format!("{command} --help"), "").stdout;
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        for example in examples.lines().take_while(|line| !line.is_empty()) {
            let (printed, status) = shell(folder.path(), example);
            assert_eq!(status, 0, "{example}\n{printed}");
        }
    }
}
