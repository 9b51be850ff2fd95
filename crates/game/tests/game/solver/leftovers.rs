//! Nothing of one puzzle turns up in the next.

use lights_out_engine::{Board, Goal, Preset, Rules};
use serde_json::{Value, json};

use super::Visitor;
use crate::player::SMALL;

/// With lights, a hole, a goal picture and links set aside, and a tap set to make holes.
fn busy() -> Visitor {
    let mut solver = Visitor::solving(SMALL);
    solver.type_links("1: 2");
    solver.change("pattern", "lines");
    solver.change("goal", "picture");
    solver.layer("goal");
    solver.tap(&[0]);
    solver.layer("holes");
    solver.tap(&[8]);
    solver
}

fn offered_links(solver: &mut Visitor) -> Value {
    solver.go("rules");
    solver.act("type-links");
    solver.view["links"].clone()
}

#[test]
fn a_preset_starts_as_it_does_for_a_newcomer_and_undo_brings_all_back() {
    let ways: [fn(&mut Visitor, &str); 2] = [Visitor::choose_preset, |solver, name| {
        solver.change("preset", name)
    }];
    for (preset, choose) in Preset::ALL
        .into_iter()
        .flat_map(|one| ways.map(|way| (one, way)))
    {
        let (mut used, mut fresh) = (busy(), Visitor::new());
        for solver in [&mut used, &mut fresh] {
            choose(solver, preset.name());
            solver.go("lights");
        }
        assert_eq!(
            used.player.save_json()["solver"],
            fresh.player.save_json()["solver"]
        );
        used.act("undo");
        assert_eq!(used.board(), busy().board());
        assert_eq!(offered_links(&mut used), "1: 2");
    }
}

#[test]
fn a_preset_says_when_it_clears_something() {
    let mut solver = Visitor::solving(SMALL);
    solver.choose_preset("mini");
    assert_eq!(solver.event["cleared"], true);
    solver.choose_preset("knight");
    assert_eq!(solver.event["cleared"], false);
}

#[test]
fn another_board_keeps_only_the_rules() {
    let mut solver = busy();
    solver.change("pattern", "plus");
    solver.use_paste(json!({ "text": "01?/100/000", "hole": "?" }));
    solver.go("checklist");
    solver.act("next");
    let before = solver.board();
    solver.act("another");
    assert_eq!(solver.event["type"], "begun");
    assert_eq!(
        (&solver.view["step"], &solver.view["layer"]),
        (&json!("lights"), &json!("lights"))
    );
    assert_eq!(solver.rows(), "000/000/000");
    let blank = Goal::Exactly(vec!["000".into(); 3]);
    assert_eq!(solver.board().rules().setup().goal, blank);
    solver.act("undo");
    assert_eq!(solver.board(), before);
}

#[test]
fn another_board_of_a_preset_has_its_goal_and_no_ticks() {
    for preset in Preset::ALL {
        let rules = Rules::new(preset.setup()).unwrap();
        let mut board = Board::cleared(&rules);
        board.unpress(rules.cell(0).unwrap());
        let mut solver = Visitor::following(&board.share_code());
        solver.act("next");
        solver.act("another");
        assert_eq!(solver.board(), Board::dark(&rules));
        assert!(solver.player.save_json()["solver"].get("trail").is_none());
    }
}

#[test]
fn a_paste_takes_no_holes_links_or_misshapen_picture_from_the_last_board() {
    let mut solver = busy();
    solver.paste(json!({ "text": "110/000/010" }));
    assert_eq!(solver.view["preview"]["canKeepHoles"], true);
    solver.act("use-paste");
    assert_eq!(solver.rows(), "110/000/010");
    assert_eq!(offered_links(&mut solver), "");

    let mut solver = busy();
    solver.paste(json!({ "text": "1100/0000/0100" }));
    let preview = &solver.view["preview"];
    assert_eq!(preview["misfits"], json!(["holes-dropped", "goal-dropped"]));
    assert_eq!(preview["canKeepHoles"], false);
}

#[test]
fn leaving_merlin_leaves_its_picture_and_its_links() {
    for (field, value) in [("pattern", json!("plus")), ("rows", json!(4))] {
        let mut solver = Visitor::new();
        solver.choose_preset("merlin");
        solver.change(field, value);
        assert_eq!(
            solver.event["misfits"].as_array().unwrap().last().unwrap(),
            "goal-dropped"
        );
        assert!(solver.board().rules().is_classic());
        assert_eq!(offered_links(&mut solver), "");
    }
}

#[test]
fn a_paste_that_is_left_keeps_only_its_text_and_a_cancelled_one_nothing() {
    for (action, text) in [("go-to", "O X"), ("cancel-paste", "")] {
        let mut solver = Visitor::new();
        solver.paste(json!({ "text": text }));
        let plain = solver.view["draft"].clone();
        solver.paste(json!({ "text": "O X", "lit": "O", "hole": "?", "states": 3, "swap": true }));
        solver.send(json!({ "type": action, "step": "rules" }));
        assert_eq!(solver.view["step"], "rules");
        solver.go("paste");
        assert_eq!(solver.view["draft"], plain);
    }
}
