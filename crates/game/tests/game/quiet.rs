//! The quiet patterns that Plan offers in play.

use lights_out_engine::Setup;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::learner::Learner;
use crate::player::{LARGE, Player, SMALL, cells_of, list, whole};
use crate::steps::{cases, small_setup};
use crate::taught::Planner;

fn graduate() -> Player {
    let mut results = Player::new().results_json();
    results["lessons"] = json!([5]);
    let mut player = Player::new();
    player.app.import(whole(&results.to_string()));
    player
}

fn why_not(player: &mut Player, pattern: usize) -> Value {
    let plan = player.view["plan"].clone();
    player.add_quiet(pattern);
    assert_eq!(player.view["plan"], plan);
    player.events[0]["reason"]["cause"].clone()
}

#[test]
fn they_are_offered_once_a_lesson_has_taught_them() {
    for lesson in 1..=9 {
        let mut learner = Learner::of(Player::practising(LARGE));
        learner.finish_lesson(lesson);
        let mut player = learner.player;
        player.turn_plan(true);
        if matches!(lesson, 5 | 8) {
            assert_eq!(player.lengths(), [12, 12, 16]);
        } else {
            assert_eq!(player.view["plan"]["quiet"], json!([]));
            assert_eq!(why_not(&mut player, 0), "not-learnt");
        }
    }
}

#[test]
fn adding_one_is_no_press_and_no_help_even_in_a_scored_round() {
    let mut player = graduate();
    player.choose("hard");
    assert_eq!(why_not(&mut player, 0), "plan-is-off");
    player.turn_plan(true);
    for cell in [0, 2, 4, 5, 7, 9, 15, 12] {
        player.mark(cell);
    }
    assert_eq!(why_not(&mut player, 3), "no-such-pattern");
    player.add_quiet(0);
    assert_eq!(
        player.events,
        json!([{ "type": "quiet-added", "pattern": 0 }])
    );
    let player = player.reopened();
    assert_eq!(player.marked(), [12, 17, 19, 20, 22, 24]);
    let view = &player.view;
    assert_eq!(
        json!([view["presses"], view["assisted"], view["plan"]["preview"]]),
        json!([0, false, null])
    );
}

#[test]
fn rules_that_have_none_to_offer_say_why() {
    let mut player = graduate();
    for (lights, cause) in [
        (SMALL, "no-patterns"),
        ("LO2-DM32-80JT-03", "order-matters"),
    ] {
        player.play(json!({ "type": "practise", "lights": lights, "confirmed": true }));
        player.turn_plan(true);
        assert_eq!(why_not(&mut player, 0), cause);
    }
    player.choose_free_play(&Setup::classic(9, 9), "random");
    player.turn_plan(true);
    assert_eq!(why_not(&mut player, 0), "too-many");
    assert_eq!(player.view["plan"]["quiet"], json!([]));
    player.choose_free_play(&Setup::classic(4, 4), "random");
    player.turn_plan(true);
    assert_eq!(player.lengths().len(), 15);
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn under_any_rules_each_gives_the_length_on_offer_and_leaves_the_preview_alone(
        setup in small_setup(),
        marks in vec(0..16usize, 0..8),
    ) {
        let mut player = graduate();
        player.choose_free_play(&setup, "sandbox");
        player.turn_plan(true);
        marks.into_iter().for_each(|cell| player.mark(cell));
        let preview = player.view["plan"]["preview"].clone();
        let patterns = list(&player.view["plan"]["quiet"]).to_vec();
        for (pattern, offer) in patterns.iter().enumerate() {
            let length = player.lengths()[pattern];
            player.add_quiet(pattern);
            prop_assert!(!cells_of(&offer["marks"]).is_empty());
            prop_assert_eq!(player.marked().len(), length);
            prop_assert_eq!(&player.view["plan"]["preview"], &preview);
        }
        prop_assert_eq!(player.reopened().marked(), player.marked());
    }
}
