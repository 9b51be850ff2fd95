//! Choosing rules, and tapping in lights, holes and goals.

use lights_out_engine::{Goal, Preset, Setup};
use serde_json::json;

use super::Visitor;
use crate::player::SMALL;

#[test]
fn a_tap_changes_one_light_and_sweeps_change_all() {
    let mut solver = Visitor::new();
    solver.change("preset", "four-dials");
    solver.go("lights");
    solver.tap(&[0, 1, 1, 3, 3, 3, 3]);
    assert_eq!(solver.rows(), "1200");
    for (sweep, rows) in [("invert", "2133"), ("fill", "3333"), ("clear", "0000")] {
        solver.sweep(sweep);
        assert_eq!(solver.rows(), rows);
    }
    solver.act("undo");
    solver.act("undo");
    assert_eq!(solver.rows(), "2133");
}

#[test]
fn every_preset_is_recognised_until_it_is_changed() {
    let mut solver = Visitor::new();
    for preset in Preset::ALL {
        solver.change("preset", preset.name());
        assert_eq!(solver.board().rules().setup(), &preset.setup());
        assert_eq!(solver.view["rules"]["preset"], preset.name());
        solver.change("states", 5);
        assert!(solver.view["rules"]["preset"].is_null());
    }
}

#[test]
fn lights_holes_and_the_goal_keep_their_places_when_the_size_changes() {
    let mut solver = Visitor::solving(SMALL);
    solver.change("goal", "picture");
    solver.layer("goal");
    solver.tap(&[3, 4]);
    solver.layer("holes");
    solver.tap(&[4]);
    solver.change("columns", 4);
    solver.change("rows", 2);
    assert_eq!(solver.rows(), "1110/1.10");
    let picture = Goal::Exactly(vec!["0000".into(), "1.00".into()]);
    assert_eq!(solver.board().rules().setup().goal, picture);
    solver.act("undo");
    assert_eq!(solver.rows(), "1110/1.10/1100");
}

#[test]
fn the_goal_is_tapped_in_only_while_it_is_a_picture() {
    let mut solver = Visitor::new();
    solver.layer("goal");
    assert_eq!(solver.refusal(), "not-here");
    solver.change("preset", "merlin");
    solver.layer("goal");
    assert_eq!(
        solver.view["board"]["cells"],
        json!([1, 1, 1, 1, 0, 1, 1, 1, 1])
    );
    solver.change("goal", "same");
    solver.go("lights");
    assert_eq!(solver.view["layer"], "lights");
}

#[test]
fn impossible_edits_are_refused_and_change_nothing() {
    let mut solver = Visitor::solving("10");
    for (field, value) in [
        ("rows", 13),
        ("rows", 0),
        ("columns", usize::MAX),
        ("states", 7),
    ] {
        solver.change(field, value);
        assert_eq!(solver.refusal(), "rules", "{field} {value}");
    }
    solver.layer("holes");
    solver.tap(&[1, 0]);
    assert_eq!(solver.event["reason"]["fault"]["error"]["code"], "no-cells");
    solver.tap(&[2]);
    assert_eq!(solver.refusal(), "rules");
    solver.layer("lights");
    solver.tap(&[1]);
    assert_eq!(solver.refusal(), "hole");
    assert_eq!(solver.rows(), "1.");
}

#[test]
fn free_play_drops_merlins_links_and_picture_at_another_size() {
    let mut player = Visitor::new().player;
    let change = json!({ "field": "rows", "value": 4 });
    let edit = json!({ "type": "edit", "setup": Preset::Merlin.setup(), "change": change });
    let view = player.ask("free-play", edit);
    assert_eq!(view["rules"]["setup"], json!(Setup::classic(4, 3)));
    assert_eq!(view["choice"]["setup"]["rows"], 5);
}

#[test]
fn a_resize_says_what_did_not_fit() {
    let mut visitor = Visitor::new();
    visitor.layer("holes");
    visitor.tap(&[4]);
    visitor.change("rows", 4);
    assert_eq!(visitor.event["misfits"], json!([]));
    visitor.change("goal", "picture");
    visitor.change("columns", 4);
    assert_eq!(
        visitor.event["misfits"],
        json!(["holes-dropped", "goal-resized"])
    );
    visitor.change("preset", "merlin");
    assert_eq!(visitor.event["misfits"], json!([]));
    visitor.change("rows", 4);
    assert_eq!(
        visitor.event["misfits"],
        json!(["links-dropped", "goal-dropped"])
    );
}
