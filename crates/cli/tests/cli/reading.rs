//! `solve`, for boards that come with text around them or need to be told their form.

use std::fs;

use serde_json::json;

use crate::program::{run, run_in};

const COUNTED: &str = "2\n0 1 1\n1 0 0\n0 0 1\n1 1 0\n0 0 0\n1 0 1\n";

#[test]
fn boards_as_people_bring_them_get_their_par() {
    const DIALS: &str = "--preset four-dials --goal same --symbols";
    #[rustfmt::skip]
    let cases: [(&str, &str, &[u64]); 15] = [
        ("--size 3x3", COUNTED, &[4, 3]),
        ("", "1\n0 1 1\n1 0 0\n0 0 1\n", &[4]),
        ("--size 3x3 --lit O", "first\n#O#\nOOO\n#O#\nsecond\nOO#\nO##\n##O\nend\n", &[1, 6]),
        ("", "101100011\n", &[3]),
        ("--size 3x3", "101100011\n", &[3]),
        ("--preset classic", "1111110111110110100001101\n", &[7]),
        ("--size 5 --lit-cells 1", "[1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 14, 15, 17, 22, 23, 25]", &[7]),
        ("--preset classic --lit-cells 0", "0 1 2 3 4 5 7 8 9 10 11 13 14 16 21 22 24\n", &[7]),
        ("--preset ring-of-eight", "1 0 1\n0   1\n1 1 0\n", &[5]),
        ("--size 1x8 --wrap --goal on", "1 0 1\n0   1\n1 1 0\n", &[5]),
        (&format!("{DIALS} 1,2,3,4"), "1 4 2 3\n", &[4]),
        (&format!("{DIALS} 4,3,2,1"), "1 4 4 3\n", &[4]),
        (&format!("{DIALS} N,E,S,W"), "N e S S\n", &[4]),
        ("--symbols ↑,→,↓,← --pattern square", "→↓←\n←→→\n↓↓→\n", &[15]),
        ("--states 3 --links 1:1,2,2;2:2", "12\n", &[4]),
    ];
    for (args, input, pars) in cases {
        let solved = run(&format!("solve --json {args}"), input);
        let presses = Vec::from_iter(solved.objects().iter().map(|it| it["presses"].clone()));
        assert_eq!(solved.status, 0, "{args}: {}", solved.stderr);
        assert_eq!(json!(presses), json!(pars), "{args}");
    }
}

#[test]
fn what_is_passed_over_or_taken_for_granted_goes_to_standard_error() {
    #[rustfmt::skip]
    let cases = [
        ("", "Level 3\n111\n101\n110", "Passed over line 1: \"Level 3\"."),
        ("", "111\n101 <- here\n110", "Passed over \"<- here\" beside the cells on line 2."),
        ("--lines", "11/10\nMine: 11/01", "Passed over \"Mine:\" beside the cells on line 2."),
        ("", "101100011", "Read 9 cells as one row, though they would also fill 3x3. --size 3x3 folds them."),
        ("--lines", "1111\n1001", "Line 1: Read 4 cells as one row, though they would also fill 2x2. --size 2x2 folds them."),
        ("--states 3 --links 1:1,2,2;2:2", "12", "The link of cell 1 names cell 2 more than once, which counts as once. 2*2 advances it by two."),
    ];
    for (args, input, note) in cases {
        let solved = run(&format!("solve --json {args}"), input);
        assert_eq!(solved.stderr, format!("lights-out-cli: {note}\n"));
        assert_eq!(solved.status, 0);
    }
}

#[test]
fn a_refusal_names_the_option_that_would_help() {
    #[rustfmt::skip]
    let cases = [
        ("", COUNTED, "Line 1 may count several boards. Give their size, or remove that line. See --size."),
        ("--states 4", "9 6 12\n3 3 3\n3 3 3\n", "(line 1) is a 9"),
        ("--preset four-dials", "1 4 2 3\n", "give --symbols 1,2,3,4."),
        ("", "N E S S", "--symbols"),
        ("", "[1, 2, 12, 25]", "--lit-cells"),
        ("--lit-cells 1", "[1, 2, 12, 25]", "See --size."),
        ("", "1 0 1\n0   1\n1 1 0\n", "give --size 1x8 --wrap."),
        ("--size 2", "3x3:d074191345d1644c17058,d00", "is 3x3, but should be 2x2"),
        ("--states 3 --symbols a,b", "ab", "--states is 3, but --symbols names 2"),
        ("--size 3 --png p.png", COUNTED, "--png saves one solution"),
    ];
    for (args, input, words) in cases {
        run(&format!("solve {args}"), input).is_refused_with(words);
    }
}

#[test]
fn each_of_several_boards_is_answered_and_the_worst_status_wins() {
    let solved = run("solve --size 2x3", "100\n000\n110\n100");
    assert_eq!(solved.status, 1);
    let (first, second) = solved.stdout.split_once("\n\nBoard 2\n").unwrap();
    assert!(first.starts_with("Board 1\n") && first.contains("Unsolvable"));
    assert!(second.contains("1 press, the fewest possible"));
}

#[test]
fn a_goal_is_read_as_the_board_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("goal.txt"), "bbba").unwrap();
    let args = "solve --json --size 2x2 --symbols a,b,c --goal goal.txt";
    let answer = run_in(folder.path(), args, "aaaa").object(0);
    assert_eq!(answer["solution"], json!(["10", "00"]));
}

#[test]
fn a_picture_is_refused_with_an_option_that_it_would_ignore() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| run_in(folder.path(), args, "");
    run("solve --json --all-on 3 --png p.png").object(0);
    for option in ["--lit", "--hole", "--lit-cells", "--symbols"] {
        run(&format!("solve p.png {option} 0"))
            .is_refused_with(&format!("{option} does not apply to a picture"));
    }
    run("solve p.png --size 4").is_refused_with("is 3x3, but should be 4x4");

    fs::write(folder.path().join("goal.txt"), "OXO/XOX/OXO").unwrap();
    let to_goal = run("solve --json p.png --goal goal.txt --lit O");
    assert_eq!(to_goal.objects()[0]["presses"], 0);
    assert!(to_goal.stderr.contains("--lit does not apply to a picture"));
}
