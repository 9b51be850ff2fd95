//! Hints and the solution overlay.

use lights_out_engine::{Pattern, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::player::{LARGE, Player, cells_of, number, shortest};
use crate::steps::{any_move, cases, small_setup};

/// The presses taken to clear the board, which must not be more than `most`.
fn follow_hints(player: &mut Player, most: usize) -> usize {
    let mut presses = 0;
    while player.is_playing() {
        assert!(presses < most, "the hints go on too long");
        player.help("hint");
        assert_eq!(
            player.events,
            json!([{ "type": "hinted", "cell": player.view["hint"] }])
        );
        player.press(&[number(&player.view["hint"])]);
        presses += 1;
    }
    assert!(player.board().is_cleared());
    presses
}

fn dealt(setup: &Setup, seed: u64) -> Player {
    let mut player = Player::seeded(seed);
    player.choose_free_play(setup, "random");
    player
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn hints_from_any_position_take_exactly_its_par(
        setup in small_setup(), seed: u64, moves in vec(any_move(), 0..12),
    ) {
        let mut player = dealt(&setup, seed);
        moves.iter().for_each(|step| player.take(step));
        let par = shortest(&player.board()).len();
        prop_assert_eq!(follow_hints(&mut player, par), par);
    }

    #[test]
    fn the_overlay_is_a_shortest_solution_after_any_move(
        setup in small_setup(), seed: u64, moves in vec(any_move(), 1..12),
    ) {
        let mut player = dealt(&setup, seed);
        player.help("solution");
        for step in &moves {
            player.take(step);
            if player.is_playing() {
                let mut board = player.board();
                let overlay = cells_of(&player.view["solution"]);
                prop_assert_eq!(overlay.len(), shortest(&board).len());
                overlay.iter().for_each(|&cell| board.press(board.rules().cell(cell).unwrap()));
                prop_assert!(board.is_cleared());
            }
        }
    }
}

#[test]
fn a_hint_lasts_until_the_board_changes() {
    let mut player = Player::practising(LARGE);
    for change in ["press", "undo", "reset"] {
        player.help("hint");
        player.wait(1);
        assert!(player.view["hint"].is_u64());
        player.play(json!({ "type": change, "cell": 12 }));
        assert_eq!(player.view["hint"], json!(null));
    }
}

#[test]
fn the_overlay_turns_off_and_gives_way_to_the_coach() {
    let mut player = Player::practising(LARGE);
    for (help, aid) in [
        ("solution", json!("solution")),
        ("coach", json!("coach")),
        ("coach", json!(null)),
    ] {
        player.help(help);
        assert_eq!(player.view["aid"], aid);
        assert_eq!(player.view["solution"].is_array(), aid == "solution");
        assert_eq!(player.view["assisted"], true);
    }
}

/// A 4×4 board has sixteen solutions, which often tie.
#[test]
fn the_overlay_loses_just_the_tile_that_was_pressed_even_across_a_relaunch() {
    for seed in 0..12 {
        let mut player = dealt(&Setup::classic(4, 4), seed);
        player.help("solution");
        player.press(&[0, 5, 6, 11]);
        let mut overlay = cells_of(&player.view["solution"]);
        while let Some(cell) = overlay.pop() {
            player = player.reopened();
            player.press(&[cell]);
            if !overlay.is_empty() {
                assert_eq!(cells_of(&player.view["solution"]), overlay);
            }
        }
        assert_eq!(player.view["phase"], "finished");
    }
}

#[test]
fn hints_finish_where_the_minimum_is_not_proven() {
    let setup = Setup {
        pattern: Pattern::Knight,
        wrap: true,
        ..Setup::classic(9, 9)
    };
    let mut player = dealt(&setup, 3);
    assert_eq!(player.view["bestKnown"], true);
    let best_known = number(&player.view["par"]);
    player.press(&[0, 60]);
    follow_hints(&mut player, best_known + 2);
    assert_eq!(player.view["result"]["boards"][0]["bestKnown"], true);
    assert_eq!(player.reopened().scores("free-play")["rounds"], 1);
}
