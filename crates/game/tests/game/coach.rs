//! The coach, who talks the player through the chase.

use lights_out_engine::{Preset, Setup, chase};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::player::{LARGE, Player, number, numbers};
use crate::steps::{any_move, cases};

fn coached(lights: &str) -> Player {
    let mut player = Player::practising(lights);
    player.help("coach");
    player
}

/// Checks that what the coach says of the board is true, and does it.
fn obey(player: &mut Player) {
    let (step, mut board) = (player.view["coach"].clone(), player.board());
    let rules = board.rules().clone();
    let press = number(&step["press"]);
    if step["type"] == "chase" {
        let first_lit = rules.cells().find(|&cell| board.state(cell) > 0).unwrap();
        assert_eq!(step["light"], first_lit.index());
        assert_eq!(press, first_lit.index() + rules.columns());
        chase::run(&mut board);
        assert_eq!(step["clears"], board.is_cleared());
    } else {
        let row = |&index: &usize| index / rules.columns();
        let (last_row, fix) = (numbers(&step["lastRow"]), numbers(&step["fix"]));
        assert!(!last_row.is_empty() && last_row.iter().all(|cell| row(cell) + 1 == rules.rows()));
        assert!(fix.contains(&press) && fix.iter().all(|cell| row(cell) == 0));
        let mut chased = board.clone();
        assert_eq!(step["begun"], !chase::run(&mut chased).is_empty());
        let lit = rules.cells().filter(|&cell| chased.state(cell) > 0);
        assert_eq!(last_row, Vec::from_iter(lit.map(|cell| cell.index())));
        // The fix cures the board as it is, and so that last row.
        for board in [&mut board, &mut chased] {
            fix.iter()
                .for_each(|&cell| board.press(rules.cell(cell).unwrap()));
            chase::run(board);
            assert!(board.is_cleared());
        }
    }
    player.press(&[press]);
    assert_ne!(player.events[1]["type"], "left-the-chase");
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_coach_finishes_within_two_chases_of_the_last_wrong_move(
        rows in 2..7_usize, columns in 2..7_usize, seed: u64,
        slips in vec((0..12_usize, any_move()), 0..4),
    ) {
        let mut player = Player::seeded(seed);
        player.choose_free_play(&Setup::classic(rows, columns), "random");
        player.help("coach");
        let obey_for = |player: &mut Player, presses| {
            for _ in 0..presses {
                if player.is_playing() {
                    obey(player);
                }
            }
        };
        for (good_presses, slip) in slips {
            obey_for(&mut player, good_presses);
            player.take(&slip);
        }
        obey_for(&mut player, 2 * rows * columns - columns);
        prop_assert_eq!(&player.view["phase"], "finished");
    }
}

#[test]
fn the_coach_chases_then_fixes_then_chases_again() {
    let mut player = coached(LARGE);
    assert_eq!(
        player.view["coach"],
        json!({ "type": "chase", "light": 1, "press": 6, "clears": false })
    );
    (0..11).for_each(|_| obey(&mut player));
    assert_eq!(
        player.view["coach"],
        json!({ "type": "fix", "lastRow": [20, 21, 22], "fix": [1], "press": 1, "begun": false })
    );
    obey(&mut player);
    assert_eq!(player.view["coach"]["clears"], true);
}

#[test]
fn each_last_row_gets_the_fix_of_the_table() {
    for (last_row, fix) in [
        ("11100", json!([1])),
        ("01010", json!([0, 3])),
        ("10110", json!([4])),
        ("10001", json!([0, 1])),
        ("01101", json!([0])),
        ("11011", json!([2])),
        ("00111", json!([3])),
    ] {
        let player = coached(&format!("00000/00000/00000/00000/{last_row}"));
        assert_eq!(player.view["coach"]["fix"], fix, "{last_row}");
    }
}

#[test]
fn a_right_press_out_of_order_is_not_called_wrong() {
    let mut player = coached("00000/00000/00000/00000/01010");
    player.press(&[3]);
    assert_eq!(player.heard(), json!(["pressed"]));
    assert_eq!(
        player.view["coach"],
        json!({ "type": "fix", "lastRow": [21, 22, 24], "fix": [0], "press": 0, "begun": true })
    );

    let mut player = coached(LARGE);
    player.press(&[9]);
    assert_eq!(player.heard(), json!(["pressed"]));
}

#[test]
fn a_wrong_press_is_pointed_out() {
    // On the light, below a dark cell, and below a light in a later row.
    for cell in [1, 5, 10] {
        let mut player = coached(LARGE);
        player.press(&[cell]);
        assert_eq!(player.heard(), json!(["pressed", "left-the-chase"]));
    }
}

#[test]
fn there_is_no_coach_without_a_chase() {
    for setup in [
        Preset::Mini.setup(),
        Preset::ThreeStates.setup(),
        Setup::classic(1, 6),
    ] {
        let mut player = Player::new();
        player.choose_free_play(&setup, "random");
        player.help("coach");
        assert_eq!(player.refusal(), "no-chase");
        assert_eq!(
            [&player.view["canCoach"], &player.view["assisted"]],
            [false, false]
        );
    }
}

#[test]
fn a_hint_only_suspends_the_coach() {
    let mut player = coached(LARGE);
    player.help("hint");
    assert_eq!(
        json!([player.view["aid"], player.view["coach"]]),
        json!(["coach", null])
    );
    player.press(&[number(&player.view["hint"])]);
    assert_eq!(player.heard(), json!(["pressed"]));
    obey(&mut player);
}

#[test]
fn asking_for_a_waiting_coach_brings_them_back() {
    let mut player = coached(LARGE);
    player.help("hint");
    player.help("coach");
    assert!(player.view["coach"].is_object() && player.view["hint"].is_null());
    player.help("coach");
    assert!(player.view["aid"].is_null());
}
