//! Rules under which the order of presses matters.

use std::collections::{HashSet, VecDeque};

use lights_out_engine::Board;
use serde_json::json;

use super::Visitor;
use crate::player::{list, number, numbers};

const KINDS: [&str; 2] = ["lit-only", "alternating"];

fn solving(preset: &str, text: &str) -> Visitor {
    let mut solver = Visitor::new();
    solver.choose_preset(preset);
    solver.use_paste(json!({ "text": text }));
    solver
}

/// By trying every allowed press, with no help from the solver.
fn fewest(start: &Board) -> Option<usize> {
    let mut seen = HashSet::from([(start.rows(), start.wanted())]);
    let mut waiting = VecDeque::from([(start.clone(), 0)]);
    while let Some((board, distance)) = waiting.pop_front() {
        if board.is_cleared() {
            return Some(distance);
        }
        for switch in board.rules().switches().filter(|&one| board.allows(one)) {
            let mut next = board.clone();
            next.press_switch(switch);
            if seen.insert((next.rows(), next.wanted())) {
                waiting.push_back((next, distance + 1));
            }
        }
    }
    None
}

#[test]
fn the_answer_is_one_sequence_with_nothing_to_browse() {
    for (preset, text, par) in [
        ("lit-only", "100/000/000", 9),
        ("lit-only", "1111/1000/1100/0111", 7),
        ("alternating", "100/000/000", 5),
        ("alternating", "1111/1000/1100/0111", 7),
    ] {
        let mut solver = solving(preset, text);
        let answer = solver.view["answer"].clone();
        assert_eq!(
            (list(&answer["order"]).len(), &answer["proven"]),
            (par, &json!(true))
        );
        solver.act("next");
        assert_eq!(solver.refusal(), "not-here");
        solver.send(json!({ "type": "show-quiet", "on": true }));
        assert_eq!(solver.refusal(), "no-quiet-patterns");
        solver.go("checklist");
        assert_eq!(solver.view["order"], answer["order"]);
        assert_eq!(solver.follow(), par);
    }
}

#[test]
fn every_small_board_gets_a_true_answer_and_only_true_suspects() {
    let mut kinds = Vec::new();
    for (preset, lights) in KINDS
        .into_iter()
        .flat_map(|one| (1..64).map(move |n| (one, n)))
    {
        let mut solver = solving(preset, &format!("{:03b}/{:03b}", lights / 8, lights % 8));
        let (board, answer) = (solver.board(), solver.view["answer"].clone());
        kinds.push(answer["type"].clone());
        match (fewest(&board), answer["type"].as_str().unwrap()) {
            (Some(par), "sequence") => assert_eq!(solver.follow(), par),
            (None, "no-order") => {}
            (None, "unsolvable") => {
                for suspect in list(&answer["suspects"]) {
                    solver.tap(&[number(&suspect[0])]);
                    assert!(fewest(&solver.board()).is_some(), "{board}");
                    solver.act("undo");
                }
            }
            _ => panic!("{board}: {answer}"),
        }
    }
    assert!(kinds.contains(&json!("sequence")) && kinds.contains(&json!("unsolvable")));
}

#[test]
fn a_board_that_only_the_order_forbids_has_no_witness() {
    let mut solver = solving("lit-only", "000/000/000");
    solver.change("goal", "on");
    solver.go("checklist");
    assert_eq!(solver.view["answer"]["type"], "no-order");
    solver.tap(&[0]);
    assert_eq!(solver.refusal(), "not-marked");
}

#[test]
fn any_press_in_the_checklist_is_refused_or_judged_truly_and_can_be_taken_back() {
    let mut verdicts = Vec::new();
    for (preset, text) in KINDS
        .into_iter()
        .flat_map(|one| [(one, "110/011/010"), (one, "100/000/000")])
    {
        let mut solver = solving(preset, text);
        solver.go("checklist");
        while solver.view["next"].is_u64() {
            let (board, left) = (solver.board(), list(&solver.view["order"]).len());
            for switch in board.rules().switches() {
                solver.tap(&[switch.index()]);
                if !board.allows(switch) {
                    assert_eq!(
                        (solver.refusal(), solver.board()),
                        (&json!("barred"), board.clone())
                    );
                    continue;
                }
                let after = fewest(&solver.board());
                assert_eq!(solver.view["stuck"].is_null(), after.is_some());
                assert_eq!(numbers(&solver.view["order"]).len(), after.unwrap_or(0));
                assert_eq!(solver.event["verdict"] != "wrong", after == Some(left - 1));
                verdicts.push(solver.event["verdict"].clone());
                solver.act("undo");
                assert_eq!(solver.board(), board);
            }
            solver.act("next");
        }
    }
    for verdict in ["listed", "as-good", "wrong"] {
        assert!(verdicts.contains(&json!(verdict)), "{verdict}");
    }
}

#[test]
fn a_dead_end_keeps_the_checklist_so_that_it_can_be_left() {
    let mut solver = solving("lit-only", "11");
    solver.change("goal", "picture");
    solver.layer("goal");
    solver.tap(&[1]);
    solver.type_links("1: 1\n2: 2");
    solver.go("checklist");
    solver.tap(&[1]);
    let mut solver = solver.reopened();
    assert_eq!(solver.view["stuck"], "unsolvable");
    solver.act("next");
    assert_eq!(solver.refusal(), "no-way-on");
    solver.act("undo");
    assert_eq!(solver.follow(), 1);
}

#[test]
fn whose_turn_it_is_can_be_set_and_outlasts_other_edits() {
    let mut solver = solving("alternating", "101/000/000");
    solver.go("lights");
    solver.act("pass-turn");
    solver.sweep("invert");
    solver.change("rows", 2);
    assert_eq!(solver.view["board"]["wanted"], "dark");
    solver.change("allow", "lit");
    solver.go("lights");
    assert_eq!(solver.view["board"]["wanted"], "lit");
    solver.act("pass-turn");
    assert_eq!(solver.refusal(), "not-here");
}
