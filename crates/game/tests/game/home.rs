//! Home, a new player's first launch, and opening where the app was left.

use lights_out_game::{Archive, Records, Save};
use serde_json::{Value, json};

use crate::first_release::RESULTS;
use crate::player::{LARGE, Player, TODAY, each, numbers, shortest, whole};

fn show(player: &mut Player, area: &str) -> Value {
    player.ask(area, json!({ "type": "show" }))
}

#[test]
fn the_first_board_is_two_presses_whose_shapes_do_not_overlap() {
    let player = Player::new();
    let shape = |&cell: &usize| numbers(&player.view["board"]["reach"][cell]).len();
    let way = shortest(&player.board());
    assert_eq!((&player.view["kind"], way.len()), (&json!("warm-up"), 2));
    assert_eq!(
        player.view["board"]["remaining"],
        way.iter().map(shape).sum::<usize>()
    );
}

#[test]
fn the_clock_is_hidden_only_for_someone_without_a_save() {
    assert_eq!(
        show(&mut Player::new().reopened(), "settings")["hideClock"],
        true
    );
    let old: Save = whole(r#"{"version":1,"rounds":[]}"#);
    let mut player = Player::open(old, Records::default(), 1);
    assert_eq!(show(&mut player, "settings")["hideClock"], false);
}

#[test]
fn continue_is_the_round_on_show_or_else_the_latest_with_presses() {
    let mut player = Player::practising(LARGE);
    player.press(&[0]);
    player.choose("hard");
    assert_eq!(show(&mut player, "home")["toContinue"]["kind"], "hard");
    player.act("pause");
    assert_eq!(
        show(&mut player, "home")["toContinue"]["board"],
        json!(null)
    );

    player.open_daily(TODAY);
    player.clear();
    let home = show(&mut player, "home");
    assert_eq!(
        json!([home["today"]["stars"], home["streak"]]),
        json!([3, 1])
    );
    assert_eq!(home["toContinue"]["presses"], 1);
    player.act("continue");
    assert_eq!(player.view["kind"], "practice");

    player.clear();
    assert_eq!(show(&mut player, "home")["toContinue"], json!(null));
    player.act("continue");
    assert_eq!(player.refusal(), "not-here");
}

#[test]
fn the_latest_round_is_the_one_played_last_and_not_the_one_dealt_last() {
    let mut player = Player::new();
    for mode in ["hard", "standard", "hard"] {
        player.choose(mode);
        player.press(&[0]);
    }
    player.choose("warm-up");
    player.clear();
    assert_eq!(show(&mut player, "home")["toContinue"]["kind"], "hard");
}

#[test]
fn a_change_of_settings_leaves_alone_the_later_ones_that_it_does_not_name() {
    let mut player = Player::new();
    let mut change = |settings| {
        player.ask(
            "settings",
            json!({ "type": "change", "settings": settings }),
        )
    };
    change(json!({ "skipHelpQuestion": true, "ignoreRepeats": true, "selectFirst": true }));
    let view = change(json!({ "theme": "dark", "selectFirst": false }));
    let chosen =
        ["theme", "skipHelpQuestion", "ignoreRepeats", "selectFirst"].map(|name| &view[name]);
    assert_eq!(json!(chosen), json!(["dark", true, true, false]));
}

#[test]
fn a_language_is_kept_until_another_is_named_and_one_that_is_no_tag_is_the_systems() {
    let mut player = Player::new();
    for (settings, expected) in [
        (json!({}), "system"),
        (json!({ "language": "pt-BR" }), "pt-BR"),
        (json!({ "theme": "dark" }), "pt-BR"),
        (json!({ "language": "../en" }), "system"),
    ] {
        player.ask(
            "settings",
            json!({ "type": "change", "settings": settings }),
        );
        player = player.reopened();
        assert_eq!(show(&mut player, "settings")["language"], expected);
    }
}

#[test]
fn each_mode_shows_its_best_and_whether_it_is_under_way() {
    let mut player = Player::new();
    player.clear();
    player.choose("hard");
    player.press(&[0]);
    let modes = show(&mut player, "home")["modes"].take();
    assert_eq!(each(&modes, "best"), json!([100, null, null, null]));
    assert_eq!(each(&modes, "underWay"), json!([false, false, true, false]));
}

#[test]
fn the_next_level_follows_the_furthest_and_then_fills_the_gaps() {
    let mut player = Player::new();
    assert_eq!(show(&mut player, "home")["nextLevel"], 1);
    player.open_level(3);
    player.clear();
    assert_eq!(show(&mut player, "home")["nextLevel"], 4);

    let mut history: Value = RESULTS.parse().unwrap();
    history["results"].as_array_mut().unwrap().remove(6);
    player.app.import(whole::<Archive>(&history.to_string()));
    assert_eq!(show(&mut player, "home")["nextLevel"], 7);
    player.open_level(7);
    player.clear();
    for level in 101..=208 {
        assert_eq!(show(&mut player, "home")["nextLevel"], level);
        player.open_level(level);
        player.clear();
    }
    assert_eq!(show(&mut player, "home")["nextLevel"], json!(null));
}

#[test]
fn the_place_survives_a_restart_and_cannot_swell_the_save() {
    let mut player = Player::new();
    assert_eq!(show(&mut player, "place"), json!([]));
    let stops =
        json!([{ "screen": "learn", "argument": null }, { "screen": "lesson", "argument": 4 }]);
    player.ask("place", json!({ "type": "move", "stops": stops }));
    assert_eq!(show(&mut player.reopened(), "place"), stops);

    let many = [
        json!({ "screen": "x".repeat(99) }),
        json!({ "screen": "me" }),
    ];
    let stops: Vec<_> = many.iter().cycle().take(100).collect();
    let kept = player.ask("place", json!({ "type": "move", "stops": stops }));
    assert_eq!(each(&kept, "screen"), json!(vec!["me"; 8]));
}
