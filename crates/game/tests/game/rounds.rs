//! The modes, and the way through a round.

use std::collections::BTreeSet;

use serde_json::json;

use crate::player::{LARGE, Player, SMALL, TODAY, each, number, shortest};

#[test]
fn the_first_launch_opens_on_a_warm_up_board() {
    let mut player = Player::new();
    assert_eq!(player.view["kind"], "warm-up");
    assert_eq!(player.view["presses"], 0);
    assert_eq!(player.view["newcomer"], true);
    player.clear();
    assert_eq!(player.view["newcomer"], false);
}

#[test]
fn each_mode_deals_its_boards_at_every_par_of_its_range() {
    for (mode, boards, side, pars) in [
        ("warm-up", 1, 3, 2..=4),
        ("standard", 2, 4, 4..=6),
        ("hard", 2, 5, 9..=13),
        ("free-play", 1, 5, 1..=15),
    ] {
        let mut player = Player::in_mode(mode);
        let mut dealt = BTreeSet::new();
        for _ in 0..8 * pars.clone().count() {
            player.act("new-round");
            assert_eq!(player.view["boardCount"], boards);
            assert_eq!(player.view["board"]["rows"], side);
            assert_eq!(player.view["board"]["columns"], side);
            assert_eq!(player.view["par"], shortest(&player.board()).len());
            dealt.insert(number(&player.view["par"]));
        }
        assert_eq!(dealt, pars.collect(), "{mode}");
    }
}

#[test]
fn each_mode_keeps_its_own_round() {
    let mut player = Player::new();
    let modes = ["warm-up", "standard", "hard", "free-play"];
    let views = modes.map(|mode| {
        player.choose(mode);
        player.waste(2);
        player.wait(2);
        player.view.clone()
    });
    player.practise(SMALL);
    for (mode, view) in modes.into_iter().zip(views) {
        player.choose(mode);
        assert_eq!(player.view, view);
    }
}

#[test]
fn a_cleared_board_stays_on_show_until_next_board() {
    let mut player = Player::in_mode("standard");
    let par = player.view["par"].clone();
    player.act("next-board");
    assert_eq!(player.view["boardNumber"], 1);

    player.clear();
    let cleared = json!({ "type": "board-cleared", "presses": par, "par": par });
    assert_eq!(player.events[1], cleared);
    assert_eq!(player.view["phase"], "cleared");
    for action in ["undo", "reset", "pause", "give-up"] {
        player.act(action);
        assert_eq!(player.refusal(), "board-is-over");
    }
    player.press(&[0]);
    assert_eq!(player.view["board"]["remaining"], 0);

    player.act("next-board");
    assert_eq!(player.view["boardNumber"], 2);
    assert_eq!(player.view["presses"], 0);
    player.clear();
    assert_eq!(
        player.heard(),
        json!(["pressed", "board-cleared", "round-finished"])
    );
    assert_eq!(player.view["result"]["score"]["total"], 100);
}

#[test]
fn giving_up_moves_on_and_halves_a_perfect_round() {
    let mut player = Player::in_mode("hard");
    player.play(json!({ "type": "give-up", "confirmed": false }));
    assert_eq!(player.heard(), json!(["gave-up", "board-shown"]));
    player.clear();
    assert_eq!(
        each(&player.view["result"]["boards"], "cleared"),
        json!([false, true])
    );
    assert_eq!(player.view["result"]["score"]["total"], 50);
}

#[test]
fn giving_up_while_paused_shows_the_next_board() {
    let mut player = Player::in_mode("hard");
    player.act("pause");
    player.act("give-up");
    assert!(player.is_playing());
}

#[test]
fn give_up_and_new_round_ask_first_when_presses_would_be_lost() {
    for action in ["give-up", "new-round"] {
        let mut player = Player::in_mode("standard");
        player.press(&[0]);
        let before = player.view.clone();
        player.play(json!({ "type": action, "confirmed": false }));
        assert_eq!(
            player.events,
            json!([{ "type": "confirm", "question": action }])
        );
        assert_eq!(player.view, before);
        player.act(action);
        assert_ne!(player.view["code"], before["code"]);
    }
}

#[test]
fn new_round_asks_for_the_sake_of_an_earlier_board_and_records_nothing() {
    let mut player = Player::in_mode("standard");
    let unconfirmed = json!({ "type": "new-round", "confirmed": false });
    player.play(unconfirmed.clone());
    assert_eq!(player.heard(), json!(["board-shown"]));

    player.clear();
    player.act("next-board");
    player.play(unconfirmed.clone());
    assert_eq!(player.heard(), json!(["confirm"]));
    player.act("new-round");
    assert_eq!(player.scores("standard")["rounds"], 0);

    player.clear_round();
    player.play(unconfirmed);
    assert_eq!(player.heard(), json!(["board-shown"]));
    assert_eq!(player.scores("standard")["rounds"], 1);
}

#[test]
fn choosing_the_mode_of_a_finished_round_deals_another() {
    let mut player = Player::new();
    player.clear();
    player.choose("warm-up");
    assert!(player.is_playing());
}

#[test]
fn a_scored_round_cannot_be_retried() {
    let mut player = Player::new();
    player.clear();
    player.act("retry");
    assert_eq!(player.refusal(), "not-here");
}

#[test]
fn practice_leaves_no_record() {
    let mut player = Player::practising(LARGE);
    player.clear();
    assert_eq!(player.view["result"]["type"], "none");
    assert_eq!(player.results_json()["results"], json!([]));
    player.act("retry");
    assert_eq!(player.board().to_string(), LARGE);
}

#[test]
fn a_board_that_cannot_be_played_is_refused_with_the_reason() {
    let mut player = Player::new();
    let before = player.view.clone();
    for (lights, error) in [
        ("000/000", json!({ "code": "already-cleared" })),
        ("10/00/00", json!({ "code": "unsolvable" })),
        ("1111111111111", json!({ "code": "too-large", "limit": 12 })),
    ] {
        player.practise(lights);
        assert_eq!(player.events[0]["reason"]["error"], error);
        assert_eq!(player.view, before);
    }
}

#[test]
fn a_links_code_opens_its_board_even_at_the_end_of_a_sentence() {
    let mut player = Player::new();
    player.practise(SMALL);
    let code = player.board().share_code();
    for ending in ["", ".", ")."] {
        let mut player = Player::new();
        let code = format!("{code}{ending}");
        player.play(json!({ "type": "open-code", "code": code, "confirmed": false }));
        assert_eq!(player.view["kind"], "practice");
        assert_eq!(player.board().to_string(), SMALL);
    }
}

#[test]
fn a_bad_code_is_refused_with_its_fault_and_changes_nothing() {
    let mut player = Player::new();
    let before = player.view.clone();
    for (code, fault) in [("rules", "not-a-code"), ("LO1-ABCD-EFGH", "mistyped")] {
        player.play(json!({ "type": "open-code", "code": code, "confirmed": false }));
        assert_eq!(player.events[0]["reason"]["error"]["code"], fault);
        assert_eq!(player.view, before);
    }
}

#[test]
fn a_seed_that_comes_round_again_loses_no_result() {
    let mut player = Player::new();
    for finished in 1..=3 {
        player.clear();
        assert_eq!(player.scores("warm-up")["rounds"], finished);
        player = player.reopened();
    }
}

#[test]
fn a_round_given_up_without_a_press_leaves_no_record() {
    let mut player = Player::new();
    for place in ["warm-up", "standard", "hard", "free-play", "level"] {
        match place {
            "level" => player.open_level(1),
            mode => player.choose(mode),
        }
        while player.view["phase"] != "finished" {
            player.play(json!({ "type": "give-up", "confirmed": false }));
            assert_eq!(player.heard()[0], "gave-up");
        }
        assert_eq!(player.view["result"]["recorded"], false);
    }
    assert_eq!(player.results_json()["results"], json!([]));
}

#[test]
fn giving_up_an_untouched_second_board_asks_if_the_first_had_presses() {
    let mut player = Player::in_mode("standard");
    player.clear();
    player.act("next-board");
    player.play(json!({ "type": "give-up", "confirmed": false }));
    assert_eq!(
        player.events,
        json!([{ "type": "confirm", "question": "give-up" }])
    );
    assert!(player.is_playing());
    player.act("give-up");
    assert_eq!(player.scores("standard")["best"], 50);
}

#[test]
fn another_practice_board_asks_only_if_presses_would_be_lost() {
    let practise = json!({ "type": "practise", "lights": SMALL });
    let finished_day = json!({ "type": "open-daily", "date": TODAY });
    for mut other in [practise, finished_day] {
        let mut player = Player::new();
        player.open_daily(TODAY);
        player.clear();
        player.practise(LARGE);
        player.play(other.clone());
        assert_eq!(player.heard(), json!(["board-shown"]));

        player.practise(LARGE);
        player.press(&[0]);
        player.choose("hard");
        player.play(other.clone());
        let question = json!({ "type": "confirm", "question": "replace-practice" });
        assert_eq!(player.events, json!([question]));
        player.practise(LARGE);
        assert_eq!(player.view["presses"], 1);

        other["confirmed"] = json!(true);
        player.play(other);
        assert_ne!(player.start().to_string(), LARGE);
    }
}
