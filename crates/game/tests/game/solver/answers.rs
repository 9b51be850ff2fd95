//! Solutions, quiet patterns, witnesses and suspects.

use std::collections::BTreeSet;

use lights_out_engine::{Board, Cell, Dealer, Goal, Pattern, Rules, Setup};
use serde_json::json;

use super::Visitor;
use crate::player::{LARGE, cells_of, list, number, numbers};

#[test]
fn every_solution_is_stepped_through_shortest_first() {
    let mut solver = Visitor::solving(LARGE);
    assert_eq!(solver.view["answer"]["solutions"], json!([[2, 2]]));
    solver.act("previous");
    assert_eq!(solver.refusal(), "first");
    let mut ways = Vec::new();
    for place in 1..=4 {
        let answer = &solver.view["answer"];
        assert_eq!(
            (number(&answer["number"]), number(&answer["fewest"])),
            (place, 9)
        );
        assert_eq!(answer["proven"], true);
        assert!(solver.after(&answer["counts"]).is_cleared());
        ways.push(cells_of(&answer["counts"]));
        solver.act("next");
    }
    assert_eq!(
        solver.event["reason"],
        json!({ "code": "last", "listed": 4 })
    );
    assert!(ways[0].len() == 9 && ways.is_sorted_by_key(Vec::len));
    assert_eq!(BTreeSet::from_iter(&ways).len(), 4);
    solver.go("checklist");
    assert_eq!(cells_of(&solver.view["counts"]), ways[3]);
}

#[test]
fn a_solution_is_only_for_looking_at() {
    let mut solver = Visitor::solving(LARGE);
    let before = solver.view.clone();
    for cell in 0..25 {
        solver.tap(&[cell]);
        assert_eq!(solver.refusal(), "only-for-looking");
        assert_eq!(solver.view, before);
    }
}

#[test]
fn dials_have_only_to_match_unless_another_goal_is_chosen() {
    let mut solver = Visitor::new();
    solver.choose_preset("four-dials");
    assert_eq!(solver.view["rules"]["preset"], "four-dials");
    solver.use_paste(json!({ "text": "1 1 2 2" }));
    assert_eq!(solver.view["board"]["goal"], "same");
    assert_eq!(solver.view["answer"]["counts"], json!([1, 0, 0, 0]));
    solver.change("goal", "off");
    assert_eq!(solver.view["rules"]["preset"], "four-dials");
    solver.go("solution");
    assert_eq!(solver.view["answer"]["counts"], json!([3, 0, 0, 2]));
}

#[test]
fn quiet_patterns_change_nothing() {
    let mut solver = Visitor::solving(LARGE);
    solver.send(json!({ "type": "show-quiet", "on": true }));
    for place in 1..=2 {
        let answer = &solver.view["answer"];
        assert_eq!(answer["number"], place);
        assert!(!cells_of(&answer["counts"]).is_empty());
        assert_eq!(solver.after(&answer["counts"]), solver.board());
        solver.act("next");
    }
    assert_eq!(solver.refusal(), "last");
    solver.tap(&[0]);
    assert_eq!(solver.refusal(), "only-for-looking");

    let mut solver = Visitor::solving("100/000/000");
    solver.send(json!({ "type": "show-quiet", "on": true }));
    assert_eq!(solver.refusal(), "no-quiet-patterns");
}

#[test]
fn a_solution_without_proof_is_only_the_best_known() {
    let setup = Setup {
        pattern: Pattern::Lines,
        states: 6,
        ..Setup::classic(11, 11)
    };
    let board = Dealer::new(1)
        .scramble(&Rules::new(setup).unwrap())
        .unwrap();
    let mut solver = Visitor::solving(&board.share_code());
    for place in 1..=2 {
        let answer = &solver.view["answer"];
        assert_eq!(
            (&answer["proven"], number(&answer["number"])),
            (&json!(false), place)
        );
        assert!(solver.after(&answer["counts"]).is_cleared());
        solver.act("next");
    }
}

#[test]
fn the_witness_holds_and_a_suspect_mends_the_board_for_any_states_and_goal() {
    for (states, goal) in (2..=6).flat_map(|k| [Goal::Off, Goal::On, Goal::Same].map(|g| (k, g))) {
        let rules = Rules::new(Setup {
            states,
            goal,
            ..Setup::classic(5, 5)
        })
        .unwrap();
        let mut board = Dealer::new(2).scramble(&rules).unwrap();
        let slip = rules.cell(1).unwrap();
        let right = board.state(slip);
        board.set(slip, right + 1);
        let mut solver = Visitor::solving(&board.share_code());
        solver.go("checklist");
        assert_eq!(solver.view["step"], "solution");

        let answer = solver.view["answer"].clone();
        let (weights, modulus) = (numbers(&answer["weights"]), usize::from(states));
        let weigh = |board: &Board| -> usize {
            let term = |cell: Cell| weights[cell.index()] * usize::from(board.state(cell));
            rules.cells().map(term).sum()
        };
        assert_eq!(answer["sum"], weigh(&board));
        assert_eq!(answer["goalSum"], weigh(&Board::cleared(&rules)));
        assert_ne!(
            weigh(&board) % modulus,
            number(&answer["goalSum"]) % modulus
        );
        for cell in rules.cells() {
            let mut pressed = Board::dark(&rules);
            pressed.press(cell);
            assert_eq!(weigh(&pressed) % modulus, 0);
        }
        assert!(list(&answer["suspects"]).iter().any(|one| one[0] == 1));
        solver.tap(&[1]);
        assert_eq!(solver.event["type"], "corrected");
        assert!(solver.after(&solver.view["answer"]["counts"]).is_cleared());
    }
}

#[test]
fn a_light_that_nothing_reaches_is_named_as_such() {
    let mut solver = Visitor::solving("01");
    solver.type_links("1:1");
    solver.go("solution");
    assert_eq!(solver.view["answer"]["outOfReach"], true);
    assert_eq!(solver.view["answer"]["suspects"], json!([[1, 0]]));
    solver.tap(&[0]);
    assert_eq!(solver.refusal(), "not-a-suspect");
}

#[test]
fn a_solved_board_can_be_played_at_the_same_par() {
    let mut solver = Visitor::solving(LARGE);
    solver
        .player
        .practise(solver.view["code"].as_str().unwrap());
    assert_eq!(solver.player.board(), solver.board());
    assert_eq!(solver.player.view["par"], solver.view["answer"]["fewest"]);
}

#[test]
fn seeing_the_solution_of_an_open_round_counts_as_help() {
    for presses in [&[][..], &[0, 1]] {
        let mut solver = Visitor::solving(LARGE);
        solver.player.choose("hard");
        solver.player.press(presses);
        solver.paste(json!({ "text": solver.player.board().share_code() }));
        solver.act("use-paste");
        solver.player.act("show");
        assert_eq!(solver.view["inPlay"], true);
        assert_eq!(solver.player.view["assisted"], false);
        solver.go("solution");
        assert_eq!(solver.player.reopened().view["assisted"], true);
        solver.player.choose("warm-up");
        assert_eq!(solver.player.view["assisted"], false);
    }
}
