//! Switches that are not cells.

use serde_json::json;

use super::Visitor;

#[test]
fn typed_switches_are_solved_browsed_and_ticked_off() {
    let mut solver = Visitor::solving("01101");
    solver.type_switches("1,2;2,3;3,4;1,4;2,4;5;1,3,5");
    solver.go("solution");
    assert_eq!(solver.view["answer"]["fewest"], 2);
    let mut seen = Vec::new();
    while solver.event["type"] != "refused" {
        let counts = solver.view["answer"]["counts"].clone();
        assert!(solver.after(&counts).is_cleared() && !seen.contains(&counts));
        seen.push(counts);
        solver.act("next");
    }
    assert_eq!(seen.len(), 8);

    let mut solver = Visitor::following(solver.view["code"].as_str().unwrap());
    solver.tap(&[0]);
    assert_eq!(solver.event["reason"]["why"], "only-switches");
    solver.tap(&[7]);
    assert_eq!(solver.event["verdict"], "wrong");
    solver.act("undo");
    assert_eq!(solver.follow(), 2);
}

#[test]
fn too_few_switches_give_a_witness_and_a_suspect_that_mends_the_board() {
    let mut solver = Visitor::solving("1000");
    solver.type_switches("1,2;2,3");
    solver.go("solution");
    assert_eq!(solver.view["answer"]["weights"], json!([1, 1, 1, 0]));
    assert_eq!(solver.view["answer"]["outOfReach"], false);
    solver.tap(&[2]);
    assert_eq!(solver.follow(), 2);
}

#[test]
fn row_and_column_switches_take_the_size_of_a_paste_and_hold_no_light() {
    let mut solver = Visitor::new();
    solver.choose_preset("line-switches");
    solver.use_paste(json!({ "text": "0110\n1001\n0110" }));
    assert_eq!(solver.follow(), 3);
    solver.act("another");
    assert_eq!(solver.board().rules().buttons().len(), 7);
    for layer in ["lights", "holes"] {
        solver.layer(layer);
        solver.tap(&[12]);
        assert_eq!(solver.refusal(), "only-lights");
    }
}

#[test]
fn links_and_switches_each_keep_their_text_while_the_other_is_tried() {
    let mut solver = Visitor::new();
    solver.type_links("1: 2");
    solver.act("type-switches");
    assert_eq!(solver.view["fault"]["error"]["code"], "no-buttons");
    solver.type_switches("1, 2\n5");
    assert_eq!(solver.view["fit"]["cells"], 5);
    solver.change("line-switches", json!(null));
    solver.act("type-links");
    assert_eq!(solver.view["links"], "1: 2");
    assert!(solver.view["switches"].is_null());
    solver.act("type-switches");
    assert_eq!(solver.view["switches"], "1, 2\n5");
}

#[test]
fn a_resize_or_a_paste_says_when_switches_do_not_fit() {
    let mut typed = Visitor::new();
    typed.type_switches("25");
    let mut coded = Visitor::solving(typed.view["code"].as_str().unwrap());
    typed.paste(json!({ "text": "10/01" }));
    assert_eq!(typed.view["preview"]["misfits"], json!(["switches-wrong"]));
    coded.change("rows", 2);
    assert_eq!(coded.event["misfits"], json!(["switches-dropped"]));
}

#[test]
fn switches_are_refused_past_the_limit_and_where_order_matters() {
    let mut solver = Visitor::new();
    solver.type_switches(&"1;".repeat(25));
    assert_eq!(solver.view["fault"]["code"], "too-many-switches");
    solver.choose_preset("lit-only");
    solver.act("type-switches");
    assert_eq!(solver.rules_refusal(), "order-with-buttons");
    assert_eq!(solver.view["rules"]["preset"], "lit-only");
}
