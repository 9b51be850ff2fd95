//! `solve`, for classic boards past the general solver.

use serde_json::{Value, json};

use crate::program::{run, strings};
use crate::replay::{Bits, bits, chase, count};

fn text(lights: &Bits, [dark, lit]: [&str; 2], gap: &str) -> String {
    let line = |row: &Vec<bool>| {
        let cells: Vec<_> = row.iter().map(|&on| if on { lit } else { dark }).collect();
        cells.join(gap) + "\r\n"
    };
    lights.iter().map(line).collect()
}

fn speckled(rows: usize, columns: usize) -> Bits {
    let row = |row| {
        (0..columns)
            .map(|column| (row * 7 + column * column) % 5 < 2)
            .collect()
    };
    (0..rows).map(row).collect()
}

fn first_row(row: &Value) -> Vec<bool> {
    bits(&[row.as_str().unwrap().into()]).remove(0)
}

#[test]
fn all_on_takes_the_known_presses() {
    let counts = include_str!("../../../giant/tests/data/known-answers.json");
    let counts: Value = serde_json::from_str(counts).unwrap();
    for side in ["400", "1000", "2000", "10000"] {
        let answer = run(&format!("solve --json --all-on {side}"), "").object(0);
        assert_eq!(answer["presses"], counts["all_on_presses"][side]);
    }
    let pars = counts["all_on_par_from_size_1"]["values"]
        .as_array()
        .unwrap();
    for (side, par) in (1..).zip(pars) {
        let answer = run(&format!("solve --json --exact --all-on {side}"), "").object(0);
        assert_eq!(
            (&answer["presses"], &answer["minimal"]),
            (par, &json!(true))
        );
    }
}

#[test]
fn json_has_every_row_up_to_a_million_cells_and_then_the_first() {
    let whole = run("solve --json --all-on 1000", "").object(0);
    let solution = bits(&strings(&whole["solution"]));
    assert_eq!(chase(&vec![vec![true; 1000]; 1000], &solution[0]), solution);
    assert_eq!(whole.get("first_row"), None);

    let short = run("solve --json --all-on 1001x1000", "").object(0);
    let presses = chase(
        &vec![vec![true; 1000]; 1001],
        &first_row(&short["first_row"]),
    );
    assert_eq!(short["presses"], count(&presses));
    assert_eq!(short.get("solution"), None);
}

#[test]
fn a_long_text_reads_the_same_in_every_form() {
    let lights = speckled(1000, 1100);
    let digits = text(&lights, ["0", "1"], "");
    let answer = run("solve --json", &digits).object(0);
    let presses = chase(&lights, &first_row(&answer["first_row"]));
    assert_eq!(answer["presses"], count(&presses));
    let titled = run("solve --json", format!("1000 1100\n{digits}"));
    assert!(titled.stderr.contains("Passed over line 1"));
    assert_eq!((titled.status, &titled.objects()[0]), (0, &answer));
    for form in [
        text(&lights, ["0", "1"], ","),
        text(&lights, ["", "1"], ","),
        text(&lights, [".", "#"], ""),
    ] {
        assert_eq!(run("solve --json", form).object(0), answer);
    }
    run("solve", &digits[..digits.len() - 3]).is_refused_with("line 1000");
}

#[test]
fn an_unsolvable_giant_has_a_witness() {
    for side in [59, 1004] {
        let dark = vec![vec![false; side]; side];
        let mut lights = dark.clone();
        lights[0][0] = true;
        let answer = run("solve --json", text(&lights, ["0", "1"], "")).object(1);
        let witness = &answer["witness"];
        let first = first_row(if side == 59 { &witness[0] } else { witness });
        let quiet = chase(&dark, &first);
        assert!(quiet[0][0]);
        if side == 59 {
            assert_eq!(bits(&strings(witness)), quiet);
        }
    }
}

#[test]
fn a_high_nullity_gets_a_solution_that_claims_no_more() {
    let answer = run("solve --json --all-on 79", "").object(0);
    assert_eq!(
        (&answer["nullity"], &answer["minimal"]),
        (&json!(64), &json!(false))
    );
    let solution = bits(&strings(&answer["solution"]));
    assert_eq!(chase(&vec![vec![true; 79]; 79], &solution[0]), solution);
}

#[test]
fn the_best_answers_come_by_default_however_the_board_is_given() {
    let board = |side, lit| text(&vec![vec![lit; side]; side], ["0", "1"], "");
    for (args, input, presses, minimal) in [
        ("--all-on 39", String::new(), 561, true),
        ("--goal on", board(39, false), 561, true),
        ("", board(47, true), 971, true),
        ("--all-on 64", String::new(), 1838, false),
        ("", board(79, true), 2773, false),
    ] {
        let answer = run(&format!("solve --json {args}"), input).object(0);
        let solution = bits(&strings(&answer["solution"]));
        let all_on = vec![vec![true; solution.len()]; solution.len()];
        assert_eq!(chase(&all_on, &solution[0]), solution);
        assert_eq!(answer["presses"], count(&solution));
        assert_eq!(
            (&answer["presses"], &answer["minimal"]),
            (&json!(presses), &json!(minimal))
        );
    }
}

#[test]
fn all_alike_is_proven_against_both_states() {
    // Speckled presses on a dark board, which leave the engine with 2^32 solutions to each goal.
    let presses = speckled(39, 39);
    let is_pressed =
        |row: usize, column: usize| presses.get(row).and_then(|row| row.get(column)) == Some(&true);
    let is_lit = |row: usize, column: usize| {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let near = [
            (up, column),
            (row + 1, column),
            (row, left),
            (row, column + 1),
        ];
        (near.iter()).fold(is_pressed(row, column), |lit, at| {
            lit ^ is_pressed(at.0, at.1)
        })
    };
    let row = |row| (0..39).map(|column| is_lit(row, column)).collect();
    let lights = (0..39).map(row).collect();
    let par = |args: &str, symbols| {
        let answer = run(&format!("solve --json {args}"), text(&lights, symbols, "")).object(0);
        assert_eq!(answer["minimal"], true);
        answer["presses"].as_u64().unwrap()
    };
    let both = [["0", "1"], ["1", "0"]];
    let [off, on] = both.map(|symbols| par("", symbols));
    assert_ne!(off, on);
    assert_eq!(both.map(|it| par("--goal same", it)), [off.min(on); 2]);
}

#[test]
fn the_first_row_alone_is_that_of_the_whole_answer() {
    for size in ["5", "79", "64 --exact", "1001x1000"] {
        let mut expected = run(&format!("solve --json --all-on {size}"), "").object(0);
        let fields = expected.as_object_mut().unwrap();
        fields.remove("presses");
        if let Some(solution) = fields.remove("solution") {
            fields.insert("first_row".into(), solution[0].clone());
        }
        let args = format!("solve --first-row --all-on {size}");
        assert_eq!(run(&format!("{args} --json"), "").object(0), expected);
        assert_eq!(run(&args, "").stdout.trim_end(), expected["first_row"]);
    }
}

#[test]
fn an_unsolvable_board_has_a_witness_in_place_of_a_first_row() {
    for side in [5, 59] {
        let mut lights = vec![vec![false; side]; side];
        lights[0][0] = true;
        let board = text(&lights, ["0", "1"], "");
        let expected = run("solve --json", &board).object(1);
        assert_eq!(run("solve --json --first-row", &board).object(1), expected);
    }
}

#[test]
fn a_first_row_is_refused_where_it_is_not_the_whole_answer() {
    run("solve --first-row --all-on 5 --wrap", "").is_refused_with("classic rules");
    run("solve --first-row --all-on 5 --png p.png", "").is_refused_with("--png");
    run("solve --first-row --lines", "").is_refused_with("--lines");
}

#[test]
fn a_movie_to_size_0_is_refused_by_the_options_name() {
    run("movie --to 0 --out m.png", "").is_refused_with("--to must be at least 1");
}

#[test]
fn a_giant_with_a_hole_is_refused() {
    let holed = text(&speckled(60, 60), ["0", "1"], "").replacen('0', "?", 1);
    run("solve --hole ?", holed).is_refused_with("2,500");
}
