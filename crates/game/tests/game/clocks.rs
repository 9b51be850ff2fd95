//! A board's time: only while it is on show, and never moved by the wall clock.

use std::time::Duration;

use serde_json::json;

use crate::player::{Player, each};

#[test]
fn each_board_has_its_own_clock_which_runs_until_it_is_cleared() {
    let mut player = Player::in_mode("standard");
    player.wait(12);
    player.clear();
    assert_eq!(player.view["running"], false);
    player.wait(30);
    player.act("next-board");
    player.wait(5);
    player.clear();
    player.wait(30);
    assert_eq!(
        each(&player.view["result"]["boards"], "ms"),
        json!([12_000, 5000])
    );
}

#[test]
fn pause_stops_the_clock_and_hides_the_board_and_its_help() {
    let mut player = Player::in_mode("hard");
    for help in ["solution", "coach"] {
        player.help(help);
        player.help("hint");
        let before = player.view.clone();
        player.act("pause");
        player.wait(20);
        for secret in ["board", "code", "hint", "solution", "coach"] {
            assert_eq!(player.view[secret], json!(null), "{secret}");
        }
        for action in ["press", "undo", "reset", "help"] {
            player.play(json!({ "type": action, "cell": 0, "help": "hint", "confirmed": true }));
            assert_eq!(player.refusal(), "paused");
        }
        player.act("resume");
        assert_eq!(player.view, before);
    }
}

#[test]
fn a_hidden_board_gathers_no_time() {
    let mut player = Player::new();
    player.steady += Duration::from_millis(1500);
    player.act("hide");
    player.wait(20);
    assert_eq!(player.view["running"], false);
    player.act("show");
    player.wait(2);
    assert_eq!(player.view["ms"], 3500);
}

#[test]
fn time_goes_to_the_board_that_was_on_show() {
    let mut player = Player::new();
    player.steady += Duration::from_secs(2);
    player.choose("hard");
    player.wait(9);
    assert_eq!(player.view["ms"], 9000);
    player.choose("warm-up");
    assert_eq!(player.view["ms"], 2000);
}

#[test]
fn fractions_of_a_millisecond_are_not_lost() {
    let mut player = Player::new();
    for _ in 0..10 {
        player.steady += Duration::from_micros(1700);
        player.act("tick");
    }
    assert_eq!(player.view["ms"], 17);
}

#[test]
fn a_sleep_counts_as_one_second() {
    for hours in [1, 24 * 365 * 100] {
        let mut player = Player::new();
        player.steady += Duration::from_hours(hours);
        player.act("tick");
        assert_eq!(player.view["ms"], 1000);
    }
}

#[test]
fn no_jump_of_a_clock_changes_the_time() {
    let mut player = Player::new();
    player.wait(3);
    for wall in ["1970-01-01T00:00[UTC]", "2099-01-01T00:00[+14:00]"] {
        player.set_wall_clock(wall);
        player.wait(1);
    }
    player.steady = Duration::ZERO;
    player.act("tick");
    assert_eq!(player.view["ms"], 5000);
}
