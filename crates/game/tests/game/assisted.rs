//! What help costs, and that the cost cannot be shaken off.

use serde_json::json;

use crate::player::{LARGE, Player, TODAY, list};

fn stop_asking(player: &mut Player) {
    let settings = json!({ "skipHelpQuestion": true });
    player.ask(
        "settings",
        json!({ "type": "change", "settings": settings }),
    );
}

#[test]
fn the_player_is_asked_once_in_each_round_until_they_stop_it() {
    let unconfirmed = |help| json!({ "type": "help", "help": help, "confirmed": false });
    for help in ["hint", "solution", "coach"] {
        let mut player = Player::new();
        for mode in ["warm-up", "standard"] {
            player.choose(mode);
            let before = player.view.clone();
            player.play(unconfirmed(help));
            assert_eq!(
                player.events,
                json!([{ "type": "confirm", "question": "use-help" }])
            );
            assert_eq!(player.view, before);
            player.help(help);
            player.play(unconfirmed("hint"));
            assert_eq!(player.heard(), json!(["hinted"]));
        }

        stop_asking(&mut player);
        let mut player = player.reopened();
        player.choose("hard");
        assert_eq!(player.view["assisted"], false);
        player.play(unconfirmed(help));
        assert_eq!(player.view["assisted"], true);
    }
}

#[test]
fn help_on_one_board_denies_the_whole_round_a_personal_best() {
    let mut player = Player::in_mode("standard");
    player.help("solution");
    player.clear();
    player.act("next-board");
    assert_eq!(player.view["solution"], json!(null));
    player.clear();
    let result = &player.view["result"];
    assert_eq!(result["score"]["total"], 100);
    assert_eq!(result["personalBest"], false);
    assert_eq!(result["best"], json!(null));
    player.act("new-round");
    assert_eq!(player.view["assisted"], false);
}

#[test]
fn restart_and_retry_of_an_assisted_level_earn_one_star() {
    let mut player = Player::new();
    player.open_level(1);
    player.help("hint");
    for again in ["reset", "retry"] {
        player.act(again);
        player.clear();
        assert_eq!(player.view["result"]["stars"], 1);
    }
}

#[test]
fn a_level_finished_with_help_can_be_opened_afresh_for_its_stars() {
    let mut player = Player::new();
    player.open_level(1);
    player.help("hint");
    player.clear();
    player.open_level(1);
    player.clear();
    assert_eq!(player.view["result"]["stars"], 3);
}

#[test]
fn an_assisted_clear_never_replaces_one_without_help() {
    let mut player = Player::new();
    player.open_level(1);
    player.waste(8);
    player.clear();
    player.act("retry");
    player.help("hint");
    player.clear();
    assert_eq!(player.levels()[0]["presses"], 9);
}

#[test]
fn going_elsewhere_does_not_shake_off_the_mark() {
    let places = [
        json!({ "type": "open-level", "number": 1 }),
        json!({ "type": "open-daily", "date": TODAY }),
        json!({ "type": "open-daily", "date": "2027-01-01" }),
    ];
    for place in places {
        let mut player = Player::new();
        player.play(place.clone());
        player.help("hint");
        player.act("new-round");
        assert_eq!(player.refusal(), "not-here");
        player.set_wall_clock("2027-04-01T12:00[UTC]");
        player.open_level(2);
        player.open_daily("2027-02-02");

        let mut player = player.reopened();
        player.play(place);
        assert_eq!(player.view["assisted"], true);
    }
}

#[test]
fn help_on_a_practice_copy_marks_the_open_round_of_that_board_alone() {
    let mut player = Player::in_mode("hard");
    player.open_daily(TODAY);
    player.practise(&player.start().to_string());
    player.help("solution");
    player.open_daily(TODAY);
    assert_eq!(player.view["assisted"], true);
    player.choose("hard");
    assert_eq!(player.view["assisted"], false);
}

#[test]
fn help_is_offered_once_well_past_par() {
    let offers = |player: &mut Player, presses: usize| -> Vec<usize> {
        let offered = |_: &usize| {
            player.press(&[0]);
            list(&player.heard()).contains(&json!("help-offered"))
        };
        (1..=presses).filter(offered).collect()
    };
    let mut player = Player::practising(LARGE);
    assert_eq!(offers(&mut player, 30), [28]);
    assert_eq!(player.view["assisted"], false);
    assert!(offers(&mut player.reopened(), 2).is_empty());
}

#[test]
fn a_daily_board_asks_before_its_first_help_even_when_others_do_not() {
    let hint = json!({ "type": "help", "help": "hint", "confirmed": false });
    let mut player = Player::new();
    stop_asking(&mut player);
    player.open_daily(TODAY);
    player.play(hint.clone());
    assert_eq!(player.heard(), json!(["confirm"]));
    player.help("hint");
    player.play(hint);
    assert_eq!(player.heard(), json!(["hinted"]));
}

#[test]
fn a_hint_and_the_coach_never_mark_tiles_together() {
    let mut player = Player::in_mode("hard");
    player.help("hint");
    player.help("coach");
    assert!(player.view["hint"].is_null() && !player.view["coach"].is_null());
    player.help("hint");
    assert!(!player.view["hint"].is_null() && player.view["coach"].is_null());
}
