//! `solve`, for one board under any rules.

use std::fs;

use lights_out_engine::{Board, Goal, Pattern, Preset, Rules, Setup, format_links};
use serde_json::{Value, json};

use crate::program::{known_answers, run, run_in, strings};
use crate::replay::check;

fn board(setup: Setup, lights: &str) -> Board {
    let rows: Vec<_> = lights.split('/').collect();
    Board::from_rows(&Rules::new(setup).unwrap(), &rows).unwrap()
}

#[test]
fn json_has_its_fields_in_order() {
    assert_eq!(
        run("solve --json", "111\n101\n110\n").stdout,
        "{\"rows\":3,\"columns\":3,\"solvable\":true,\"presses\":3,\"minimal\":true,\
         \"nullity\":0,\"solution\":[\"100\",\"001\",\"010\"]}\n"
    );
}

#[test]
fn known_boards_get_their_par_or_a_witness() {
    let folder = tempfile::tempdir().unwrap();
    for case in known_answers()["boards"].as_array().unwrap() {
        let lights = strings(&case["lights"]);
        let mut setup = Setup::classic(lights.len(), lights[0].len());
        setup.states = case["states"].as_u64().unwrap_or(2) as u8;
        let mut args = format!("solve --json --states {}", setup.states);
        if case["wrap"] == true {
            setup.wrap = true;
            args += " --wrap";
        }
        if let Some(pattern) = case["pattern"].as_str() {
            setup.pattern = serde_json::from_value(json!(pattern)).unwrap();
            args += &format!(" --pattern {pattern}");
        }
        if let Ok(mut links) = serde_json::from_value::<Vec<Vec<usize>>>(case["links"].clone()) {
            links.iter_mut().flatten().for_each(|cell| *cell -= 1);
            args += &format!(" --links {}", format_links(&links));
            setup.links = Some(links);
        }
        if case["goal"].is_array() {
            let goal = strings(&case["goal"]);
            fs::write(folder.path().join("goal.txt"), goal.join("\n")).unwrap();
            setup.goal = Goal::Exactly(goal);
            args += " --goal goal.txt";
        }
        let status = case["par"].is_null().into();
        let answer = run_in(folder.path(), &args, lights.join("\n")).object(status);
        assert_eq!(answer["presses"], case["par"], "{}", case["name"]);
        assert_eq!(answer["nullity"].is_null(), matches!(setup.states, 4 | 6));
        check(&board(setup, &lights.join("/")), &answer);
    }
}

#[test]
fn known_pastes_are_solved_or_refused() {
    let pastes = include_str!("../../../engine/tests/data/pasted-boards.json");
    let pastes: Value = serde_json::from_str(pastes).unwrap();
    let texts = |key: &str| pastes[key].as_object().unwrap().values();
    let expected = run("solve --json", "1111/1000/1100/0111").object(0);
    assert_eq!(expected["presses"], pastes["par"]);
    for text in texts("same_board") {
        let solved = run("solve --json", text.as_str().unwrap());
        assert_eq!(
            (solved.status, solved.objects()),
            (0, vec![expected.clone()])
        );
    }
    for text in texts("needs_a_message") {
        run("solve --json", text.as_str().unwrap()).is_refused_with("lights-out-cli: ");
    }
    assert_eq!(
        run("solve --json --lit O", "OOOO/OXXX/OOXX/XOOO").object(0),
        expected
    );
}

#[test]
fn every_preset_is_its_rules() {
    for preset in Preset::EVERY {
        let rules = Rules::new(preset.setup()).unwrap();
        let mut board = Board::cleared(&rules);
        rules.cells().step_by(3).for_each(|cell| board.press(cell));
        let args = format!("solve --json --preset {}", preset.name());
        check(&board, &run(&args, board.rows().join("\n")).object(0));
    }
}

#[test]
fn holes_goals_and_patterns_reach_the_solver() {
    let classic = Setup::classic(3, 3);
    #[rustfmt::skip]
    let cases = [
        ("--hole .", ".1./111/.1.", Setup { holes: vec![0, 2, 6, 8], ..classic.clone() }),
        ("--goal on", "110/000/001", Setup { goal: Goal::On, ..classic.clone() }),
        ("--goal same", "101/000/101", Setup { goal: Goal::Same, ..classic.clone() }),
        ("--no-self", "010/101/010", Setup { include_self: false, ..classic.clone() }),
        ("--pattern lines", "111/100/100", Setup { pattern: Pattern::Lines, ..classic }),
    ];
    for (args, lights, setup) in cases {
        let answer = run(&format!("solve --json {args}"), lights).object(0);
        check(&board(setup, lights), &answer);
    }
    let holed = run("solve --json --hole ?", "?1?/111/?1?").object(0);
    assert_eq!(holed["solution"], json!([".0.", "010", ".0."]));
    assert_eq!(
        run("solve --json --all-on 5 --states 3", "").object(0)["presses"],
        21
    );
}

#[test]
fn a_code_brings_its_rules_and_takes_only_a_goal() {
    let flip = "3x3:d074191345d1644c17058,d00";
    assert_eq!(run("solve --json", flip).object(0)["presses"], 1);
    let to_on = Setup {
        goal: Goal::On,
        ..Setup::classic(3, 3)
    };
    check(
        &board(to_on, "110/100/000"),
        &run("solve --json --goal on", flip).object(0),
    );
    run("solve --wrap", flip).is_refused_with("its own rules");

    let merlin = board(Preset::Merlin.setup(), "100/010/000");
    for args in ["solve --json", "solve --json --preset merlin"] {
        assert_eq!(run(args, merlin.share_code()).object(0)["presses"], 3);
    }
}

#[test]
fn exact_proves_what_the_usual_search_leaves_open() {
    // A last column of holes changes no press, but keeps the board from the giant solver.
    let to_on = Setup {
        goal: Goal::On,
        holes: (0..27).map(|row| 36 * row + 35).collect(),
        ..Setup::classic(27, 36)
    };
    let board = Board::dark(&Rules::new(to_on).unwrap());
    let solve = |args| run(args, board.share_code()).object(0);
    let usual = solve("solve --json");
    assert_eq!(
        (&usual["nullity"], &usual["minimal"]),
        (&json!(27), &json!(false))
    );
    check(&board, &usual);

    let exact = solve("solve --json --exact");
    check(&board, &exact);
    // The same presses clear the all-on board, which goes to the other solver.
    let classic = run("solve --json --all-on 27x35 --exact", "").object(0);
    assert_eq!(
        (&exact["presses"], &exact["minimal"]),
        (&classic["presses"], &json!(true))
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, input, words) in [
        ("solve", "111\n10\n110", "Row 2 (line 2) has 2 cells"),
        ("solve", "OX\nXO", "--lit"),
        ("solve", "12\n01", "--states"),
        ("solve no-such-file", "", "no-such-file"),
        ("solve 11/01", "", "echo '11/01' |"),
        ("solve --goal onn", "1", "off, on, same"),
        ("solve --states 7", "1", "2..=6"),
        ("solve --preset merlin", "11/11", "3x3"),
        (
            "solve --preset merlin --wrap",
            "111/111/111",
            "links of their own",
        ),
        ("solve --links 1:5", "11/11", "cell 5"),
        ("solve --links 1:1 --wrap", "11/11", "--wrap"),
        ("solve --all-on 0", "", "at least one row"),
        ("solve --all-on 51 --wrap", "", "2,500"),
        ("solve --all-on 1000001", "", "1,000,000"),
        ("solve --all-on 99999999999999999999999", "", "1,000,000"),
        ("solve --all-on 79 --exact", "", "42"),
        ("solve --all-on 40 --wrap --exact", "", "2^42"),
        ("solve --all-on 5 --scale 2", "", "--png"),
    ] {
        run(args, input).is_refused_with(words);
    }
}
