//! Making links and switches by tapping.

use serde_json::{Value, json};

use super::Visitor;

/// Ready to tap in the `kind` of a row of three cells with three states.
fn linking(kind: &str) -> Visitor {
    let mut solver = Visitor::new();
    solver.use_paste(json!({ "text": "120", "states": 3 }));
    solver.go("rules");
    solver.act(&format!("type-{kind}"));
    solver.act("link");
    assert_eq!(solver.view["layer"], "links");
    solver
}

fn text(solver: &mut Visitor, kind: &str) -> Value {
    solver.go("rules");
    let text = solver.view[kind].clone();
    solver.go("lights");
    text
}

#[test]
fn a_tap_chooses_a_cell_and_the_next_ones_step_what_it_changes_and_then_drop_it() {
    let mut solver = linking("links");
    solver.tap(&[0]);
    assert_eq!(solver.view["chosen"], 0);
    solver.tap(&[0, 1, 1, 2, 2]);
    assert_eq!(solver.view["board"]["cells"], json!([1, 2, 2]));
    solver.tap(&[2]);
    assert_eq!(
        solver.event,
        json!({ "type": "linked", "cell": 2, "by": 0 })
    );
    solver.act("let-go");
    solver.tap(&[2, 1]);
    assert_eq!(text(&mut solver, "links"), "1:1,2*2\n3:2");
    assert_eq!(solver.rows(), "120");
    assert_eq!(solver.follow(), 2);
}

#[test]
fn switches_are_added_chosen_and_removed_and_undo_takes_back_each_step() {
    let mut solver = linking("switches");
    solver.act("remove-switch");
    assert_eq!(solver.refusal(), "only-switch");
    solver.tap(&[0]);
    solver.act("add-switch");
    solver.act("add-switch");
    solver.tap(&[1, 1]);
    assert_eq!(text(&mut solver, "switches"), "1\n-\n2*2");
    solver.tap(&[4]);
    solver.act("remove-switch");
    assert_eq!(text(&mut solver, "switches"), "1\n2*2");
    solver.act("previous");
    solver.tap(&[2]);
    assert_eq!(text(&mut solver, "switches"), "1,3\n2*2");
    for earlier in ["1\n2*2", "1\n-\n2*2"] {
        solver.act("undo");
        assert_eq!(text(&mut solver, "switches"), earlier);
    }
    assert_eq!(solver.follow(), 4);
}

#[test]
fn tapping_carries_on_from_typing_but_never_writes_over_a_mistake() {
    let mut solver = linking("switches");
    solver.type_switches("1, 2; 3 x");
    solver.act("link");
    assert_eq!(solver.rules_refusal(), "bad-button");
    solver.go("lights");
    assert_eq!(solver.view["layers"], json!(["lights", "holes"]));
    solver.type_switches("1, 2; 3");
    solver.act("link");
    solver.tap(&[0]);
    assert_eq!(text(&mut solver, "switches"), "1,2\n1,3");
}

#[test]
fn a_switch_past_the_limit_is_refused() {
    let mut solver = linking("switches");
    (0..24).for_each(|_| solver.act("add-switch"));
    assert_eq!(solver.event["reason"]["fault"]["code"], "too-many-switches");
    assert_eq!(solver.board().rules().buttons().len(), 24);
}

#[test]
fn links_that_came_with_a_preset_can_be_changed_and_dealt_in_free_play() {
    let mut solver = Visitor::new();
    solver.choose_preset("merlin");
    solver.layer("links");
    solver.tap(&[0, 8]);
    solver.go("rules");
    let choice = json!({ "setup": solver.view["rules"]["setup"], "start": "random" });
    let player = &mut solver.player;
    player.play(json!({ "type": "choose-free-play", "choice": choice, "confirmed": true }));
    assert_eq!(player.view["board"]["reach"][0], json!([0, 1, 3, 4, 8]));
}
