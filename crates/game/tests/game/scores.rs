//! Scores, personal bests and the Scores screen.

use serde_json::{Value, json};

use crate::player::{Player, TODAY, each, list, number};

/// Clears a Warm-up round and gives its result.
fn warm_up(player: &mut Player, wasted: usize, seconds: u64) -> Value {
    player.choose("warm-up");
    player.waste(wasted);
    player.wait(seconds);
    player.clear();
    player.view["result"].clone()
}

#[test]
fn the_score_follows_from_the_presses_and_times_of_real_play() {
    let mut player = Player::in_mode("standard");
    player.wait(30);
    player.clear();
    player.act("next-board");
    // Twice the time allowed, and three times par.
    let par = number(&player.view["par"]);
    player.wait(2 * (15 + 8 * par as u64));
    player.waste(2 * par);
    player.clear();
    let part = |points, most| json!({ "points": points, "most": most });
    assert_eq!(
        player.view["result"]["score"],
        json!({ "total": 91, "cleared": part(72, 72), "efficiency": part(15, 23), "pace": part(4, 5) }),
    );
}

#[test]
fn only_a_higher_score_in_the_same_mode_is_a_personal_best() {
    let mut player = Player::new();
    let bests = [4, 20, 0, 0].map(|wasted| warm_up(&mut player, wasted, 1)["personalBest"].take());
    assert_eq!(bests, [true, false, true, false]);
    assert_eq!(player.view["result"]["best"], 100);

    player.choose("hard");
    player.waste(2);
    player.clear_round();
    assert_eq!(player.view["result"]["personalBest"], true);
}

#[test]
fn a_score_of_nothing_is_no_personal_best() {
    let mut player = Player::new();
    player.act("give-up");
    assert_eq!(player.view["result"]["score"]["total"], 0);
    assert_eq!(player.view["result"]["personalBest"], false);
}

#[test]
fn an_empty_screen_has_one_page_and_nothing_to_export() {
    let view = Player::new().scores("hard");
    assert_eq!(view["best"], json!(null));
    assert_eq!(view["chart"], json!([]));
    assert_eq!(view["pages"], 1);
    assert_eq!(view["canExport"], false);
}

#[test]
fn the_summary_leaves_assisted_rounds_out_of_its_bests() {
    let mut player = Player::new();
    warm_up(&mut player, 0, 9);
    warm_up(&mut player, 0, 6);
    warm_up(&mut player, 2, 3);
    player.choose("warm-up");
    player.help("hint");
    warm_up(&mut player, 0, 1);
    player.choose("hard");
    player.clear_round();

    let view = player.scores("warm-up");
    assert_eq!(view["best"], 100);
    assert_eq!(view["fastestAtPar"]["ms"], 6000);
    let counts = ["rounds", "boards", "atPar", "roundsInAllModes"].map(|name| number(&view[name]));
    assert_eq!(counts, [4, 4, 2, 5]);
    assert_eq!(each(&view["history"], "number"), json!([4, 3, 2, 1]));
    assert_eq!(
        each(&view["history"], "assisted"),
        json!([true, false, false, false])
    );
    assert_eq!(view["history"][0]["finished"], 1_804_680_000_000_u64);

    let last_played = player.ask("scores", json!({ "type": "show", "mode": null, "page": 0 }));
    assert_eq!(last_played["mode"], "hard");
    assert_eq!(last_played["atPar"], 2);
}

#[test]
fn free_play_has_no_best_and_charts_presses_over_par() {
    let mut player = Player::new();
    for wasted in [4, 0] {
        player.choose("free-play");
        player.waste(wasted);
        player.clear();
    }
    player.choose("free-play");
    player.waste(2);
    player.act("give-up");
    let view = player.scores("free-play");
    assert_eq!(view["best"], json!(null));
    assert_eq!(view["fastestAtPar"], json!(null));
    assert_eq!(each(&view["chart"], "value"), json!([4.0, 0.0]));
    assert_eq!(each(&view["history"], "score"), json!([null, null, null]));
}

#[test]
fn a_long_history_comes_in_pages_and_is_charted_as_means() {
    let mut player = Player::new();
    for round in 0..45 {
        player.choose("warm-up");
        if round % 2 == 0 {
            player.clear();
        } else {
            player.waste(2);
            player.act("give-up");
        }
    }
    let view = player.ask(
        "scores",
        json!({ "type": "show", "mode": "warm-up", "page": usize::MAX }),
    );
    assert_eq!([&view["page"], &view["pages"]], [4, 5]);
    assert_eq!(each(&view["history"], "number"), json!([5, 4, 3, 2, 1]));
    let point =
        |index: usize| json!(["first", "last", "value"].map(|name| &view["chart"][index][name]));
    assert_eq!(list(&view["chart"]).len(), 23);
    assert_eq!(
        [point(0), point(22)],
        [json!([1, 2, 50.0]), json!([45, 45, 100.0])]
    );
}

#[test]
fn the_history_keeps_the_order_of_play_when_the_clock_is_set_back() {
    let mut player = Player::new();
    player.waste(2);
    player.act("give-up");
    player.set_wall_clock("2001-01-01T00:00[UTC]");
    warm_up(&mut player, 0, 1);
    assert_eq!(
        each(&player.reopened().scores("warm-up")["history"], "score"),
        json!([100, 0])
    );
}

#[test]
fn a_past_board_can_be_played_again() {
    let mut player = Player::new();
    let dealt = player.start();
    player.clear();
    let before = player.scores("warm-up");
    player.practise(
        before["history"][0]["boards"][0]["lights"]
            .as_str()
            .unwrap(),
    );
    assert_eq!(player.board(), dealt);
    player.clear();
    assert_eq!(player.scores("warm-up"), before);
}

#[test]
fn clearing_the_scores_lasts_and_spares_stars_and_streak() {
    let mut player = Player::new();
    player.open_level(1);
    player.clear();
    player.open_daily(TODAY);
    player.clear();
    warm_up(&mut player, 0, 1);
    let written = player.app.archive_revision();
    player.ask("scores", json!({ "type": "clear" }));
    assert!(player.app.is_archive_urgent(written));

    let mut player = player.reopened();
    assert_eq!(player.scores("warm-up")["roundsInAllModes"], 0);
    assert_eq!(player.scores("warm-up")["best"], json!(null));
    assert_eq!(player.levels()[0]["stars"], 3);
    assert_eq!(player.daily()["streak"], 1);
}

#[test]
fn assisted_rounds_are_marked_in_the_chart_and_kept_out_of_its_means() {
    let mut player = Player::new();
    let mut play = |helped: bool| {
        player.choose("warm-up");
        if helped {
            player.help("hint");
        } else {
            player.waste(20);
        }
        player.clear();
        player.scores("warm-up")
    };
    play(false);
    assert_eq!(each(&play(true)["chart"], "assisted"), json!([false, true]));

    // Now each point is two rounds, of which one is assisted.
    let view = (0..40).map(|round| play(round % 2 == 1)).last().unwrap();
    assert_eq!(list(&view["chart"]).len(), 21);
    for point in list(&view["chart"]) {
        assert_eq!(point["assisted"], false);
        assert!(point["value"].as_f64() <= view["best"].as_f64());
    }
}
