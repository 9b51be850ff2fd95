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
fn a_giant_with_a_hole_is_refused() {
    let holed = text(&speckled(60, 60), ["0", "1"], "").replacen('0', "?", 1);
    run("solve --hole ?", holed).is_refused_with("2,500");
}
