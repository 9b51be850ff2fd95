//! The Solver across restarts.

use lights_out_game::{Document, Records, Save};
use serde_json::json;

use super::Visitor;
use crate::player::{LARGE, Player, whole};

#[track_caller]
fn assert_survives(solver: &Visitor) {
    let (mut before, mut after) = (solver.view.clone(), solver.reopened().view);
    // Edits can be undone only until the app closes.
    if before["step"] != "checklist" {
        (before["canUndo"], after["canUndo"]) = (json!(null), json!(null));
    }
    assert_eq!(after, before);
}

#[test]
fn every_step_survives_a_restart() {
    let mut solver = Visitor::solving(LARGE);
    solver.act("next");
    assert_survives(&solver);
    solver.send(json!({ "type": "show-quiet", "on": true }));
    solver.act("next");
    assert_survives(&solver);
    solver.go("checklist");
    solver.act("next");
    solver.tap(&[24]);
    assert_survives(&solver);
    solver.paste(json!({ "text": "O X\nX", "lit": "O", "swap": true, "states": 3 }));
    assert_survives(&solver);
    let size = json!({ "rows": 2, "columns": 3 });
    solver.paste(json!({ "text": "0 5", "size": size, "litCells": 0, "which": 1 }));
    assert_survives(&solver);
    solver.layer("holes");
    solver.tap(&[3]);
    assert_survives(&solver);
    solver.type_links("1: 2\n2");
    assert_survives(&solver);
}

#[test]
fn switches_shapes_and_an_order_survive_a_restart_in_the_newer_format() {
    let check = |solver: &Visitor| {
        assert_survives(solver);
        assert_eq!(solver.player.save_json()["version"], 2);
    };
    let mut solver = Visitor::new();
    solver.type_switches("1, x");
    check(&solver);
    solver.type_switches("1, 2\n3\n4");
    solver.act("link");
    solver.tap(&[26]);
    check(&solver);
    solver.change("pattern", "plus");
    check(&solver);

    let mut solver = Visitor::new();
    solver.paste(json!({ "text": "10\n 01", "shape": "hexagons" }));
    check(&solver);
    solver.choose_preset("alternating");
    solver.use_paste(json!({ "text": "100/000/000" }));
    solver.go("checklist");
    solver.act("next");
    check(&solver);
    assert_eq!(solver.reopened().follow(), 4);
}

#[test]
fn a_solver_that_was_only_opened_adds_nothing_to_the_save() {
    assert!(Visitor::new().player.save_json().get("solver").is_none());
}

#[test]
fn a_version_1_checklist_opens() {
    let part = json!({ "board": "001/001/110", "step": "checklist", "trail": [0], "way": [5, 7] });
    let file = json!({ "version": 1, "rounds": [], "solver": part });
    let mut solver = Visitor::of(Player::open(
        whole(&file.to_string()),
        Records::default(),
        1,
    ));
    assert_eq!(solver.player.save_json()["solver"], part);
    solver.act("undo");
    assert_eq!(solver.rows(), "111/101/110");
}

#[test]
fn an_impossible_part_costs_only_itself() {
    let mut solver = Visitor::new();
    solver.choose_preset("lit-only");
    solver.go("lights");
    solver.tap(&[1]);
    let lit_only = &solver.view["code"];
    for part in [
        json!({ "board": "1".repeat(13) }),
        json!({ "board": "10/01", "trail": [4] }),
        json!({ "board": "10/01", "way": [0] }),
        json!({ "board": "10/01", "step": "elsewhere" }),
        json!({ "board": lit_only, "trail": [1] }),
        json!(7),
    ] {
        let file = json!({ "version": 1, "rounds": [], "mode": "hard", "solver": part });
        let loaded = Save::read(file.to_string().as_bytes()).unwrap();
        assert_eq!(loaded.dropped, 1, "{part}");
        let solver = Visitor::of(Player::open(loaded.value, Records::default(), 1));
        assert_eq!(solver.view, Visitor::new().view);
        assert_eq!(solver.player.view["kind"], "hard");
    }
}
