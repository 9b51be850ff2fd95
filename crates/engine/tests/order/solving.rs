//! Verdicts against a breadth-first search, with every order replayed.

use lights_out_engine::{
    Allow, Answer, Board, Dealer, Goal, Pattern, Proof, Rules, Setup, Verdict, decide, solve,
};
use proptest::prelude::*;

use crate::atlas::{Atlas, replay};
use crate::{ALLOWS, HINT, any_rules, config, ordered, patterned};

fn classic(text: &str, allow: Allow) -> Board {
    let rows: Vec<&str> = text.split('/').collect();
    let rules = ordered(Setup::classic(rows.len(), rows[0].len()), allow);
    Board::from_rows(&rules, &rows).unwrap()
}

/// The par, or `None` for an unsolvable board. Either must come with proof.
fn proven_par(board: &Board) -> Option<u32> {
    match decide(board, HINT) {
        Verdict::Solved(solution) if solution.is_shortest() => Some(replay(board, &solution)),
        Verdict::Unsolvable(proof) => {
            let has_witness = matches!(solve(board), Answer::Unsolvable(_));
            assert_eq!(matches!(proof, Proof::Witness(_)), has_witness, "{board}");
            None
        }
        unproven => panic!("{board}: {unproven:?}"),
    }
}

fn check_positions(rules: &Rules, step: usize) {
    let atlas = Atlas::new(rules);
    for position in atlas.positions().step_by(step) {
        let board = atlas.board(position);
        assert_eq!(proven_par(&board), atlas.par(position), "{board}");
    }
}

#[test]
fn order_can_raise_a_par() {
    for (text, pars) in [("100/000/000", [9, 5]), ("1111/1000/1100/0111", [7, 7])] {
        assert_eq!(solve(&text.parse().unwrap()).presses().unwrap().total(), 5);
        let found = ALLOWS.map(|allow| proven_par(&classic(text, allow)));
        assert_eq!(found, pars.map(Some), "{text}");
    }
}

#[test]
fn every_classic_position_up_to_four_by_four_has_its_par() {
    for (rows, columns) in [
        (1, 1),
        (1, 5),
        (2, 2),
        (2, 5),
        (3, 3),
        (3, 4),
        (3, 5),
        (4, 4),
    ] {
        for allow in ALLOWS {
            check_positions(&ordered(Setup::classic(rows, columns), allow), 1);
        }
    }
}

#[test]
fn an_unsolvable_board_names_its_proof() {
    // Two corners take two presses, but the last press is on a lit cell, so on an odd turn.
    let mut corners = classic("110/101/011", Allow::Alternating);
    assert_eq!(decide(&corners, 0), Verdict::Unsolvable(Proof::Parity));
    // From the dark turn the length suits, but neither press changes the other's cell.
    corners.pass_turn();
    assert_eq!(decide(&corners, 0), Verdict::Unsolvable(Proof::Parity));

    // A press leaves its own cell dark, so none can be the last.
    let lighting = Setup {
        goal: Goal::On,
        ..Setup::classic(12, 12)
    };
    let mut board = Board::all_on(&ordered(lighting, Allow::Lit));
    board.press(board.rules().cell(0).unwrap());
    assert_eq!(decide(&board, 0), Verdict::Unsolvable(Proof::Search));
}

/// Where no press flips its own cell, the presses that cannot be made may lie far apart.
#[test]
fn a_large_scramble_gets_an_order_when_presses_leave_their_own_cell() {
    let setup = Setup {
        include_self: false,
        goal: Goal::Same,
        ..Setup::classic(12, 12)
    };
    let (rules, mut dealer) = (ordered(setup, Allow::Lit), Dealer::new(1));
    for board in (0..10).map(|_| dealer.scramble(&rules).unwrap()) {
        replay(&board, decide(&board, 0).solution().unwrap());
    }
}

#[test]
fn a_large_scramble_gets_the_same_order_each_time() {
    let setups =
        [Pattern::Plus, Pattern::Hex, Pattern::Knight].map(|pattern| patterned(12, 12, pattern));
    let cubes = [
        patterned(9, 12, Pattern::Cube),
        patterned(12, 16, Pattern::Cube),
    ];
    for setup in setups.into_iter().chain(cubes) {
        for allow in ALLOWS {
            let board = Dealer::new(1)
                .scramble(&ordered(setup.clone(), allow))
                .unwrap();
            let fewest = solve(&board).presses().unwrap().total();
            let [least, hint] = [0, HINT].map(|budget| decide(&board, budget));
            let [rough, length] =
                [&least, &hint].map(|one| replay(&board, one.solution().unwrap()));
            assert!(fewest <= length && length <= rough, "{board}");
            assert!(
                length <= fewest + fewest / 3,
                "{board}: {length} for {fewest}"
            );
            assert_eq!(decide(&board, 0), least, "{board}");
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_position_of_any_small_rules_has_its_par(rules in any_rules(3, 3)) {
        check_positions(&rules, 1);
    }

    #[test]
    fn positions_of_any_larger_rules_have_their_pars(rules in any_rules(4, 4)) {
        check_positions(&rules, (1 << rules.cells().len() >> 6) | 1);
    }

    /// These span several machine words. No claim may contradict another's order.
    #[test]
    fn each_press_of_a_shortest_order_lowers_the_par(rules in any_rules(12, 12), seed: u64) {
        let Some(mut board) = Dealer::new(seed).scramble(&rules) else { return Ok(()) };
        let verdict = decide(&board, 1 << 12);
        prop_assert!(!matches!(verdict, Verdict::Unsolvable(_)), "{board}");
        let Some(before) = verdict.solution() else { return Ok(()) };
        let length = replay(&board, before);
        board.press_switch(before.order()[0]);
        if let Some(after) = decide(&board, 1 << 12).solution() {
            let through = 1 + replay(&board, after);
            prop_assert!(!before.is_shortest() || length <= through, "{board}");
            prop_assert!(!after.is_shortest() || through <= length, "{board}");
        }
    }
}
