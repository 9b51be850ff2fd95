//! Undo takes back one thing, on every step.

use serde_json::json;

use super::Visitor;
use crate::player::SMALL;

#[test]
fn ticks_and_edits_are_taken_back_one_at_a_time_and_in_order() {
    for step in ["rules", "lights", "solution"] {
        let mut solver = Visitor::solving(SMALL);
        let mut earlier = Vec::new();
        for (at, cell) in [
            ("lights", 8),
            ("checklist", 0),
            ("checklist", 4),
            ("lights", 2),
            ("checklist", 6),
        ] {
            solver.go(at);
            earlier.push((
                solver.rows(),
                if at == "lights" {
                    "undone"
                } else {
                    "taken-back"
                },
            ));
            solver.tap(&[cell]);
        }
        solver.go(step);
        for (rows, event) in earlier.into_iter().rev() {
            solver.act("undo");
            assert_eq!(
                (solver.rows(), &solver.event["type"]),
                (rows, &json!(event))
            );
            assert_eq!(solver.view["step"], step);
        }
    }
}

#[test]
fn a_tick_can_be_taken_back_on_any_step_after_a_restart() {
    let mut solver = Visitor::following(SMALL);
    solver.act("next");
    solver.go("solution");
    let mut solver = solver.reopened();
    assert_eq!(solver.view["canUndo"], true);
    solver.act("undo");
    assert_eq!(solver.rows(), SMALL);
    assert!(solver.after(&solver.view["answer"]["counts"]).is_cleared());
    assert_eq!(solver.view["canUndo"], false);
}

#[test]
fn starting_over_is_taken_back_even_where_the_ticks_had_cancelled() {
    let mut solver = Visitor::following(SMALL);
    solver.tap(&[4, 4]);
    solver.act("start-over");
    solver.act("undo");
    assert_eq!(solver.view["made"], 2);
}

#[test]
fn a_run_of_typing_is_undone_as_one() {
    let mut solver = Visitor::new();
    solver.change("preset", "merlin");
    let merlin = solver.view.clone();
    for text in ["1", "1:", "1:2"] {
        solver.type_links(text);
    }
    solver.act("undo");
    assert_eq!(solver.view, merlin);
}

#[test]
fn typing_again_later_is_undone_apart_and_gives_the_ticks_back() {
    let mut solver = Visitor::solving("11");
    solver.type_links("1: 1\n2: 2");
    solver.go("checklist");
    solver.act("next");
    let halfway = solver.view.clone();
    solver.type_links("1: 1\n2: 1, 2");
    solver.act("undo");
    solver.go("checklist");
    assert_eq!(solver.view, halfway);
}
