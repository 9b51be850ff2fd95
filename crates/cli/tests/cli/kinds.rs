//! Buttons, steps, hexagons, the cube, presses in order, and matrices.

use lights_out_engine::{Allow, Board, Design, Pattern, Preset, Setup, Switches};
use serde_json::json;

use crate::program::run;
use crate::replay::check;

fn board(design: Design, lights: &str) -> Board {
    let rows = Vec::from_iter(lights.split('/'));
    Board::from_rows(&design.build().unwrap(), &rows).unwrap()
}

/// Solves the board as it is typed, and from its code.
#[track_caller]
fn has_par(args: &str, typed: &str, board: &Board, par: Option<u32>) {
    let status = i32::from(par.is_none());
    let answer = run(&format!("solve --json {args}"), typed).object(status);
    assert_eq!(answer["presses"], json!(par));
    assert_eq!(answer["minimal"], json!(par.map(|_| true)));
    check(board, &answer);
    for args in ["", args] {
        let from_code = run(&format!("solve --json {args}"), board.share_code());
        assert_eq!(from_code.object(status), answer);
    }
}

#[test]
fn buttons_may_be_more_or_fewer_than_the_lights() {
    for (buttons, lights, par) in [
        ("1,2;2,3;3,4;1,4;2,4;5;1,3,5", "01101", Some(2)),
        ("1,2;2,3", "1000", None),
        ("lines", "0110/1001/0110", Some(3)),
    ] {
        let setup = lights.parse::<Board>().unwrap().rules().setup().clone();
        let design = Design::new(setup).switches(Switches::parse_buttons(buttons).unwrap());
        has_par(
            &format!("--buttons {buttons}"),
            lights,
            &board(design, lights),
            par,
        );
    }
}

#[test]
fn a_star_advances_by_more_and_naming_twice_does_not() {
    let setup = Setup {
        states: 3,
        ..Setup::classic(1, 2)
    };
    let design = Design::new(setup).switches(Switches::parse_links("1:1,2*2;2:2").unwrap());
    has_par(
        "--states 3 --links 1:1,2*2;2:2",
        "12",
        &board(design, "12"),
        Some(2),
    );

    let twice = run("solve --json --states 3 --links 1:1,2,2;2:2", "12");
    assert_eq!(twice.objects()[0]["presses"], 4);
    assert!(
        twice.stderr.contains("2*2 advances it by two"),
        "{}",
        twice.stderr
    );
}

#[test]
fn hexagons_and_the_cube_have_their_known_pars() {
    let hexagons = |side| Setup {
        pattern: Pattern::Hex,
        ..Setup::classic(side, side)
    };
    let some = board(hexagons(4).into(), "1011/0100/1101/0010");
    has_par(
        "--pattern hex",
        "1 0 1 1\n 0 1 0 0\n1 1 0 1\n 0 0 1 0\n",
        &some,
        Some(10),
    );
    let all = Board::all_on(&Design::new(hexagons(5)).build().unwrap());
    has_par("--pattern hex", &"11111\n".repeat(5), &all, Some(12));

    let net =
        "   110\n   101\n   011\n110000100011\n100011100001\n000000101100\n   011\n   000\n   011";
    let rows = Vec::from_iter(net.lines().map(|row| format!("{row:12}").replace(' ', ".")));
    let cube = board(Preset::Cube.setup().into(), &rows.join("/"));
    has_par("--preset cube", net, &cube, Some(7));
    let all = run("solve --json --preset cube --all-on 9x12", "").object(0);
    assert_eq!((&all["presses"], &all["nullity"]), (&json!(14), &json!(6)));
    check(&Board::all_on(cube.rules()), &all);
}

#[test]
fn an_order_is_given_where_it_matters() {
    for (name, allow, lights, par) in [
        ("lit", Allow::Lit, "100/000/000", 9),
        ("lit", Allow::Lit, "1111/1000/1100/0111", 7),
        ("alternating", Allow::Alternating, "100/000/000", 5),
        ("alternating", Allow::Alternating, "1111/1000/1100/0111", 7),
    ] {
        let setup = lights.parse::<Board>().unwrap().rules().setup().clone();
        let board = board(Design::new(setup).allow(allow), lights);
        has_par(&format!("--allow {name}"), lights, &board, Some(par));
    }
}

#[test]
fn a_code_keeps_whose_turn_it_is() {
    let design = Design::new(Setup::classic(3, 3)).allow(Allow::Alternating);
    let mut board = board(design, "100/000/000");
    let order = run("solve --json", board.share_code()).object(0)["order"].clone();
    assert_eq!(order[0], json!([1, 1]));
    board.press(board.rules().cell(0).unwrap());
    has_par("", &board.share_code(), &board, Some(4));
}

#[test]
fn where_only_the_order_forbids_there_is_no_witness() {
    let answer = run("solve --json --allow lit --goal on", "000/000").object(1);
    assert_eq!(answer["solvable"], false);
    assert_eq!(
        (answer.get("witness"), &answer["proof"]),
        (None, &json!("search"))
    );
    let anyhow = run("solve --json --allow lit", "100/000").object(1);
    check(&"100/000".parse().unwrap(), &anyhow);
}

#[test]
fn info_counts_under_every_rule_that_has_counts() {
    for (args, nullity, solvable) in [
        ("--preset cube", 6, "2^48"),
        ("3x4 --buttons lines", 1, "2^6"),
        ("1x4 --buttons 1,2;2,3;1,3", 1, "2^2"),
        ("1x2 --pattern hex", 1, "2^1"),
        ("1x2 --states 3 --links 1:1,2*2;2:1*2,2", 1, "3^1"),
    ] {
        let info = run(&format!("info --json {args}"), "").object(0);
        assert_eq!(
            (&info["nullity"], &info["solvable_boards"]),
            (&json!(nullity), &json!(solvable))
        );
    }
    let info = run("info --json 1x3 --buttons 1,2;2,3;1,3;1,2,3 --matrix", "").object(0);
    assert_eq!(info["matrix"], json!(["1011", "1101", "0111"]));
    assert_eq!(info["reduced"], json!(["1010", "0110", "0001"]));
}

#[test]
fn what_cannot_be_is_refused_with_its_cause() {
    for (args, input, words) in [
        ("solve --buttons 1,2;7", "11/11", "Button 2 names cell 7"),
        ("solve --buttons 1:1,2", "11/11", "Write only the cells"),
        (
            "solve --buttons 1*2",
            "11/11",
            "number of states, which is 2",
        ),
        ("solve --buttons lines --wrap", "11/11", "--wrap"),
        (
            "solve --buttons lines --allow lit",
            "11/11",
            "neither lit nor dark",
        ),
        (
            "solve --buttons lines --png a.png",
            "11/11",
            "--png draws neither",
        ),
        (
            "solve --buttons lines --first-row",
            "11/11",
            "classic rules",
        ),
        ("solve --buttons lines --all-on 51", "", "2,500"),
        (
            "solve --allow lit --states 3",
            "11/11",
            "only with 2 states",
        ),
        ("solve --allow lit --all-on 13", "", "144 cells"),
        ("solve --allow lit --all-on 100000", "", "2,500"),
        (
            "solve --pattern hex --wrap",
            "11/11/11",
            "even number of rows",
        ),
        ("solve --pattern hex", " 1 1\n1 1", "Line 1 is indented"),
        (
            "solve --preset cube",
            "111\n111\n111\n111",
            "Line 4 does not fit",
        ),
        ("solve --preset cube --wrap --all-on 9x12", "", "no edge"),
        ("info 3 --allow lit", "", "depend on each board"),
        ("info 51 --matrix", "", "2,500"),
        ("info 5 --pattern cube", "", "not a cube's net"),
        ("info 2..4 --pattern hex --wrap", "", "even number of rows"),
    ] {
        run(args, input).is_refused_with(words);
    }
}
