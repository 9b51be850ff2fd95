//! Hexagons and the cube.

use lights_out_engine::Pattern;
use serde_json::json;

use super::Visitor;
use crate::player::list;

const HEXAGONS: &str = "1 0 1 1\n 0 1 0 0\n1 1 0 1\n 0 0 1 0\n";
const NET: &str =
    "   110\n   101\n   011\n110000100011\n100011100001\n000000101100\n   011\n   000\n   011\n";

#[test]
fn a_shape_is_pasted_under_its_own_rules_and_offered_under_others() {
    for (shape, text, par) in [("hexagons", HEXAGONS, 10), ("cube", NET, 7)] {
        let mut solver = Visitor::new();
        solver.choose_preset(shape);
        solver.use_paste(json!({ "text": text }));
        let code = solver.view["code"].clone();
        assert_eq!(solver.follow(), par);
        assert_eq!(Visitor::solving(code.as_str().unwrap()).follow(), par);

        let mut solver = Visitor::new();
        solver.paste(json!({ "text": text }));
        let offer = json!({ "type": "shape", "shape": shape });
        assert_eq!(solver.view["offers"][0], offer);
        solver.send(json!({ "type": "take-offer", "offer": offer }));
        solver.act("use-paste");
        assert_eq!(solver.view["code"], code);
    }
}

#[test]
fn plain_rows_are_offered_no_shape_but_a_way_back_to_squares() {
    let squares = json!({ "type": "shape", "shape": "squares" });
    for text in ["1010\n0101\n1111", "0100\n1111\n0100", "111111111111"] {
        let mut solver = Visitor::new();
        solver.paste(json!({ "text": text }));
        assert!(
            list(&solver.view["offers"])
                .iter()
                .all(|offer| offer["type"] != "shape")
        );
        for shape in ["hexagons", "cube"] {
            solver.choose_preset(shape);
            solver.paste(json!({ "text": text }));
            assert!(list(&solver.view["offers"]).contains(&squares), "{text}");
            solver.send(json!({ "type": "take-offer", "offer": squares }));
            assert_eq!(solver.view["preview"]["misfits"], json!([]));
            solver.act("use-paste");
            assert!(solver.board().rules().is_classic());
        }
    }
}

#[test]
fn lights_keep_their_face_on_another_cube_and_the_front_is_the_flat_board() {
    let mut solver = Visitor::solving("10/01");
    solver.change("pattern", "cube");
    solver.go("lights");
    solver.tap(&[3]);
    solver.change("side", 2);
    assert_eq!(solver.event["misfits"], json!([]));
    assert_eq!(
        solver.rows(),
        "..10..../..00..../00100000/00010000/..00..../..00...."
    );
    solver.change("pattern", "plus");
    assert_eq!(solver.rows(), "10000/01000/00000/00000/00000");
}

#[test]
fn the_corners_of_a_net_are_no_work_and_no_holes_to_keep() {
    let mut solver = Visitor::new();
    solver.choose_preset("cube");
    solver.paste(json!({ "text": NET }));
    assert_eq!(solver.view["preview"]["canKeepHoles"], false);
    solver.choose_preset("classic");
    assert_eq!(solver.event["cleared"], false);
}

#[test]
fn links_keep_the_shape_of_hexagons() {
    let mut solver = Visitor::new();
    solver.choose_preset("hexagons");
    solver.type_links("1: 1, 9");
    solver.send(json!({ "type": "fit-links", "size": { "rows": 3, "columns": 3 } }));
    assert_eq!(solver.board().rules().setup().pattern, Pattern::Hex);
}
