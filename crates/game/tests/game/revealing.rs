//! Seeing a board's solution, by any route, marks the open rounds on that board.

use serde_json::json;

use crate::player::{Player, SMALL, TODAY};

/// The ways to see how to clear a board away from its own round.
const ROUTES: [fn(&mut Player, &str); 5] = [
    |player, board| help_in_practice(player, board, "hint"),
    |player, board| help_in_practice(player, board, "solution"),
    |player, board| help_in_practice(player, board, "coach"),
    |player, board| {
        player.practise(board);
        player.act("give-up");
        assert!(player.review(0)["shortest"].is_array());
    },
    |player, board| {
        player.ask(
            "solver",
            json!({ "type": "type-paste", "draft": { "text": board } }),
        );
        let view = player.ask("solver", json!({ "type": "use-paste" }));
        assert_eq!(view["answer"]["type"], "solution");
    },
];

fn help_in_practice(player: &mut Player, board: &str, help: &str) {
    player.practise(board);
    player.help(help);
}

fn todays_board() -> String {
    let mut friend = Player::seeded(9);
    friend.open_daily(TODAY);
    friend.start().to_string()
}

#[test]
fn every_route_marks_every_kind_of_round_on_that_board_and_no_other() {
    let places = [
        json!({ "type": "open-daily", "date": TODAY }),
        json!({ "type": "open-daily", "date": "2027-01-01" }),
        json!({ "type": "open-level", "number": 4 }),
        json!({ "type": "choose-mode", "mode": "hard" }),
        json!({ "type": "choose-mode", "mode": "free-play" }),
    ];
    for route in ROUTES {
        for place in &places {
            let mut player = Player::in_mode("standard");
            player.play(place.clone());
            let board = player.start().to_string();
            route(&mut player, &board);

            let mut player = player.reopened();
            player.choose("standard");
            assert_eq!(player.view["assisted"], false);
            player.play(place.clone());
            assert_eq!(player.view["assisted"], true, "{place}");
        }
    }
}

#[test]
fn a_position_that_the_round_has_passed_through_is_its_board_too() {
    for route in ROUTES {
        let mut player = Player::in_mode("hard");
        player.press(&[0]);
        let passed = player.board().to_string();
        player.press(&[1]);
        route(&mut player, &passed);
        player.choose("hard");
        assert_eq!(player.view["assisted"], true);
    }
}

#[test]
fn todays_board_is_marked_even_before_it_is_opened() {
    for route in ROUTES {
        let mut player = Player::new();
        route(&mut player, &todays_board());
        let mut player = player.reopened();
        player.open_daily(TODAY);
        player.clear();
        assert_eq!(player.daily()["today"]["stars"], 1);
    }
}

#[test]
fn the_solver_warns_of_todays_board_until_it_has_been_played() {
    let mut player = Player::new();
    player.practise(&todays_board());
    let code = player.view["code"].clone();
    player.ask(
        "solver",
        json!({ "type": "type-paste", "draft": { "text": code } }),
    );
    assert_eq!(
        player.ask("solver", json!({ "type": "use-paste" }))["inPlay"],
        true
    );
    player.open_daily(TODAY);
    player.clear();
    assert_eq!(player.daily()["today"]["stars"], 3);
    assert_eq!(
        player.ask("solver", json!({ "type": "show" }))["inPlay"],
        false
    );
}

#[test]
fn reviewing_a_finished_level_marks_nothing() {
    let mut player = Player::new();
    player.open_level(1);
    player.practise(&player.start().to_string());
    let board = player.start().to_string();
    player.open_level(1);
    player.waste(2);
    player.act("give-up");
    player.review(0);
    player.act("retry");
    player.clear();
    assert_eq!(player.view["result"]["stars"], 3);
    player.practise(&board);
    assert_eq!(player.view["assisted"], false);
}

#[test]
fn reviewing_the_first_board_of_a_round_leaves_the_round_unmarked() {
    let mut player = Player::in_mode("standard");
    player.clear();
    player.review(0);
    player.clear_round();
    assert_eq!(player.view["result"]["personalBest"], true);
}

#[test]
fn a_free_board_tried_again_after_its_review_is_assisted() {
    let mut player = Player::in_mode("free-play");
    player.clear();
    player.act("retry");
    assert_eq!(player.view["assisted"], false);
    player.clear();
    player.review(0);
    player.act("show");
    assert_eq!(player.view["assisted"], false, "the finished round stands");
    player.act("retry");
    assert_eq!(player.view["assisted"], true);
}

#[test]
fn a_lesson_that_shows_a_solution_marks_a_round_on_its_board() {
    let mut player = Player::practising(SMALL);
    player.ask("learn", json!({ "type": "open", "lesson": 7 }));
    for cell in [3, 5] {
        player.ask("learn", json!({ "type": "press", "cell": cell }));
    }
    player.ask("learn", json!({ "type": "next" }));
    player.act("show");
    assert_eq!(player.view["assisted"], false);
    player.ask("learn", json!({ "type": "hint" }));
    player.act("show");
    assert_eq!(player.view["assisted"], true);
}
