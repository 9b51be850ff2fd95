//! Pasting boards and codes.

use lights_out_engine::{Board, Preset, Rules};
use serde_json::json;

use super::Visitor;
use crate::player::SMALL;

#[test]
fn a_preview_changes_nothing_until_it_is_used() {
    let mut solver = Visitor::new();
    solver.change("preset", "knight");
    let before = solver.board();
    solver.paste(json!({ "text": "Level 2\r\n# # .\r\n. . #\r\n", "swap": true }));
    assert_eq!(
        solver.view["preview"]["board"]["cells"],
        json!([0, 0, 1, 1, 1, 0])
    );
    assert_eq!(solver.board(), before);
    solver.act("use-paste");
    assert_eq!(solver.rows(), "001/110");
    assert_eq!(solver.view["step"], "solution");
    assert_eq!(solver.view["board"]["press"]["pattern"], "knight");
    solver.act("undo");
    assert_eq!(solver.board(), before);
}

#[test]
fn naming_symbols_and_states_settles_what_the_reader_will_not_guess() {
    let mut solver = Visitor::new();
    let cases = [
        ("O X\nX X", "ambiguous-lit", "lit", json!("O"), "10/00"),
        ("10\n?1", "unknown-symbol", "hole", json!("?"), "10/.1"),
        ("10\n21", "state-too-high", "states", json!(3), "10/21"),
    ];
    for (text, code, field, value, rows) in cases {
        solver.paste(json!({ "text": text }));
        solver.act("use-paste");
        assert_eq!(solver.event["reason"]["fault"]["error"]["code"], code);
        solver.paste(json!({ "text": text, field: value }));
        solver.act("use-paste");
        assert_eq!(solver.rows(), rows);
    }
}

#[test]
fn holes_that_were_tapped_in_stay_on_request_where_nothing_is_pasted_lit() {
    let mut solver = Visitor::solving(SMALL);
    solver.layer("holes");
    solver.tap(&[0, 8]);
    solver.paste(json!({ "text": "110/000/010", "keepHoles": true }));
    solver.act("use-paste");
    assert_eq!(solver.rows(), "110/000/01.");
}

#[test]
fn a_code_brings_its_own_rules_and_keeps_its_solution_back() {
    let board = Board::all_on(&Rules::new(Preset::Merlin.setup()).unwrap());
    let mut solver = Visitor::new();
    solver.type_links("1:2");
    solver.paste(json!({ "text": board.share_code().to_lowercase() }));
    assert_eq!(solver.view["preview"]["type"], "code");
    solver.act("use-paste");
    assert_eq!(
        (solver.board(), &solver.view["step"]),
        (board.clone(), &json!("lights"))
    );

    let code = board.share_code();
    solver.paste(json!({ "text": code[..code.len() - 1] }));
    assert_eq!(
        solver.view["preview"]["fault"]["error"]["cause"]["code"],
        "mistyped"
    );
}

#[test]
fn boards_and_texts_past_the_limits_are_refused_and_never_swell_the_save() {
    let mut solver = Visitor::new();
    let large = Board::dark(&Rules::classic(13, 2).unwrap());
    for (text, code) in [
        (large.to_string(), "too-large"),
        (large.share_code(), "too-large"),
        ("💡".repeat(100_000), "too-long"),
    ] {
        solver.paste(json!({ "text": text }));
        assert_eq!(solver.view["preview"]["fault"]["fault"]["code"], code);
    }
    assert!(solver.player.save_json().to_string().len() < 20_000);
}

#[test]
fn the_preview_says_what_of_the_rules_does_not_fit() {
    fn misfits(visitor: &mut Visitor, text: &str) -> serde_json::Value {
        visitor.paste(json!({ "text": text }));
        visitor.view["preview"]["misfits"].clone()
    }
    let mut visitor = Visitor::new();
    visitor.change("preset", "merlin");
    assert_eq!(misfits(&mut visitor, "111/101/110"), json!([]));
    let larger = misfits(&mut visitor, "1111/1000/1100/0111");
    assert_eq!(larger, json!(["links-dropped", "goal-dropped"]));

    let mut visitor = Visitor::new();
    visitor.layer("holes");
    visitor.tap(&[0]);
    visitor.type_links("25: 25");
    let smaller = misfits(&mut visitor, "11/10");
    assert_eq!(smaller, json!(["holes-dropped", "links-wrong"]));
}
