//! Presses, Undo, Reset and Restart.

use serde_json::json;

use crate::player::{LARGE, Player, SMALL};

#[test]
fn a_press_flips_a_tile_and_its_neighbours() {
    let mut player = Player::practising(SMALL);
    player.press(&[4]);
    assert_eq!(player.board().to_string(), "101/010/100");
    assert_eq!(player.events, json!([{ "type": "pressed", "cell": 4 }]));
    assert_eq!(player.view["board"]["remaining"], 4);
}

#[test]
fn a_press_off_the_board_is_refused_and_costs_nothing() {
    let mut player = Player::practising(SMALL);
    for cell in [9, 65_536, usize::MAX] {
        player.press(&[cell]);
        assert_eq!(player.refusal(), "cannot-press");
    }
    assert_eq!(player.view["presses"], 0);
}

#[test]
fn undo_counts_as_a_press_and_goes_back_to_the_start() {
    let mut player = Player::in_mode("hard");
    player.press(&[3, 8, 3]);
    for cell in [3, 8, 3] {
        assert_eq!(player.view["canUndo"], true);
        player.act("undo");
        assert_eq!(player.events, json!([{ "type": "undone", "cell": cell }]));
    }
    assert_eq!(player.board(), player.start());
    assert_eq!(player.view["canUndo"], false);
    player.act("undo");
    assert_eq!(player.refusal(), "nothing-to-undo");
    assert_eq!(player.view["presses"], 6);
}

#[test]
fn reset_keeps_the_presses_and_the_time() {
    let mut player = Player::in_mode("hard");
    player.press(&[3, 8]);
    player.wait(7);
    player.act("reset");
    assert_eq!(player.heard(), json!(["reset"]));
    assert_eq!(player.board(), player.start());
    assert_eq!(player.view["presses"], 2);
    assert_eq!(player.view["ms"], 7000);
}

#[test]
fn restart_begins_again_from_zero() {
    let mut player = Player::in_mode("free-play");
    player.waste(2);
    player.press(&[3]);
    player.wait(7);
    player.act("reset");
    assert_eq!(player.heard(), json!(["restarted"]));
    assert_eq!(player.board(), player.start());
    assert_eq!(player.view["ms"], 0);
    player.clear();
    assert_eq!(player.view["presses"], player.view["par"]);
}

#[test]
fn undo_takes_back_a_slip_for_free_even_one_made_twice_or_before_a_relaunch() {
    for mut player in [Player::in_mode("hard"), Player::practising(LARGE)] {
        player.press(&[3, 8, 20]);
        player.act("undo");
        player.wait(7);
        let before = player.view.clone();
        player.act("reset");
        player.act("reset");
        let mut player = player.reopened();
        player.act("undo");
        assert_eq!(player.heard(), json!(["slip-undone"]));
        assert_eq!(player.view, before);
        player.act("undo");
        assert_eq!(player.events[0]["cell"], 8);
    }
}

#[test]
fn the_time_between_a_restart_and_its_undo_still_counts() {
    let mut player = Player::practising(LARGE);
    player.press(&[3]);
    player.wait(7);
    player.act("reset");
    player.wait(2);
    player.act("undo");
    assert_eq!(player.view["ms"], 9000);
}

#[test]
fn a_slip_stands_once_a_press_follows_it() {
    for mut player in [Player::in_mode("hard"), Player::practising(LARGE)] {
        player.press(&[3]);
        player.act("reset");
        player.press(&[8]);
        player.act("undo");
        player.act("undo");
        assert_eq!(player.refusal(), "nothing-to-undo");
        assert_eq!(player.board(), player.start());
    }
}

#[test]
fn restarts_do_not_pile_up_in_the_save() {
    let mut player = Player::practising(LARGE);
    let sizes = [(); 20].map(|()| {
        player.press(&[3, 8]);
        player.act("reset");
        player.save_json().to_string().len()
    });
    assert_eq!(sizes[0], sizes[19]);
}
