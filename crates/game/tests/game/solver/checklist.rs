//! Following a solution press by press.

use lights_out_engine::{Dealer, Goal, Preset, Rules, Setup};
use serde_json::json;

use super::Visitor;
use crate::player::{LARGE, SMALL, cells_of, shortest};

#[test]
fn presses_are_ticked_off_in_any_order() {
    let mut solver = Visitor::following(SMALL);
    solver.tap(&[5]);
    assert_eq!(solver.event["verdict"], "listed");
    assert_eq!(cells_of(&solver.view["counts"]), [0, 7]);
    solver.act("next");
    assert_eq!(solver.view["next"], 7);
    solver.act("next");
    assert!(solver.board().is_cleared());
    assert_eq!(solver.view["made"], 3);
    solver.act("next");
    assert_eq!(solver.refusal(), "nothing-left");
}

#[test]
fn after_any_wrong_press_the_list_is_a_shortest_solution_again() {
    let same = Setup {
        goal: Goal::Same,
        states: 3,
        ..Setup::classic(4, 4)
    };
    for setup in Preset::ALL.map(Preset::setup).into_iter().chain([same]) {
        let rules = Rules::new(setup).unwrap();
        let code = Dealer::new(3).scramble(&rules).unwrap().share_code();
        let mut solver = Visitor::following(&code);
        let listed = cells_of(&solver.view["counts"]);
        for cell in (0..rules.cells().len()).filter(|cell| !listed.contains(cell)) {
            let was_listed = cells_of(&solver.view["counts"]).contains(&cell);
            solver.tap(&[cell]);
            let left = cells_of(&solver.view["counts"]).len();
            assert_eq!(left, shortest(&solver.board()).len());
            assert!(solver.after(&solver.view["counts"]).is_cleared());
            let verdict = match (was_listed, left < listed.len()) {
                (true, _) => "listed",
                (false, true) => "as-good",
                (false, false) => "wrong",
            };
            assert_eq!(solver.event["verdict"], verdict);
            solver.act("undo");
            assert_eq!(solver.view["code"], code);
            assert_eq!(cells_of(&solver.view["counts"]).len(), listed.len());
        }
    }
}

#[test]
fn undo_stops_at_the_start_but_takes_back_starting_over() {
    let mut solver = Visitor::following(LARGE);
    solver.act("undo");
    assert_eq!(solver.refusal(), "nothing-to-undo");
    solver.act("next");
    solver.tap(&[24]);
    let halfway = solver.view.clone();
    solver.act("start-over");
    assert_eq!(
        (solver.rows(), &solver.view["made"]),
        (LARGE.into(), &json!(0))
    );
    solver.act("undo");
    assert_eq!(solver.view, halfway);
}

#[test]
fn looking_at_other_steps_keeps_the_place_and_an_edit_goes_on_from_it() {
    let mut solver = Visitor::following(SMALL);
    solver.act("next");
    let halfway = solver.view.clone();
    for step in ["rules", "lights", "paste", "solution", "checklist"] {
        solver.go(step);
    }
    assert_eq!(solver.view, halfway);
    solver.go("lights");
    solver.tap(&[0]);
    solver.go("checklist");
    assert_eq!(
        (solver.rows(), &solver.view["made"]),
        ("101/001/110".into(), &json!(0))
    );
    assert!(solver.after(&solver.view["counts"]).is_cleared());
}
