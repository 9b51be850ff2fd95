//! Free play under other rules.

use lights_out_engine::{DEFAULT_BUDGET, Goal, Preset, Setup, decide};
use serde_json::{Value, json};

use crate::player::{Player, number};

fn started(setup: &Setup, start: &str) -> Player {
    let mut player = Player::new();
    player.choose_free_play(setup, start);
    player
}

#[test]
fn every_preset_on_offer_is_played_at_par_and_recorded() {
    let mut player = Player::new();
    for preset in Preset::ALL {
        let change = json!({ "field": "preset", "value": preset });
        let edit = json!({ "type": "edit", "setup": Setup::classic(2, 2), "change": change });
        let offer = player.ask("free-play", edit);
        let setup: Setup = serde_json::from_value(offer["rules"]["setup"].clone()).unwrap();
        assert_eq!(setup, preset.setup());
        player.choose_free_play(&setup, "random");
        assert_eq!(player.start().rules().setup(), &setup);
        player.clear();
        assert_eq!(player.view["presses"], player.view["par"]);
        assert_eq!(player.view["result"]["type"], "none");
    }
    assert_eq!(player.reopened().scores("free-play")["atPar"], 8);
}

/// The form after each of these changes in turn, from the usual rules.
fn edited(changes: &[(&str, Value)]) -> Value {
    let mut player = Player::new();
    let mut offer = player.ask("free-play", json!({ "type": "show" }));
    for (field, value) in changes {
        let change = json!({ "field": field, "value": value });
        let edit = json!({ "type": "edit", "setup": offer["rules"]["setup"], "change": change });
        offer = player.ask("free-play", edit);
    }
    offer
}

fn playing(offer: &Value, start: &str) -> Player {
    let mut player = Player::new();
    let choice = json!({ "setup": offer["rules"]["setup"], "start": start });
    player.play(json!({ "type": "choose-free-play", "choice": choice, "confirmed": true }));
    assert_eq!(player.heard(), json!(["board-shown"]), "{choice}");
    player
}

#[test]
fn each_new_kind_is_one_choice_that_is_remembered_dealt_and_cleared_at_par() {
    for name in [
        "hexagons",
        "cube",
        "line-switches",
        "lit-only",
        "alternating",
    ] {
        let offer = edited(&[("preset", json!(name))]);
        let mut player = playing(&offer, "random").reopened();
        let shown = player.ask("free-play", json!({ "type": "show" }));
        assert_eq!(shown["rules"]["preset"], name);
        player.act("new-round");
        let board = player.start();
        assert_eq!(json!(board.rules().design()), offer["rules"]["setup"]);
        let verdict = decide(&board, DEFAULT_BUDGET);
        let order = verdict.solution().unwrap().order();
        assert_eq!(number(&player.view["par"]), order.len(), "{name}");
        player.press(&Vec::from_iter(order.iter().map(|switch| switch.index())));
        assert!(!player.is_playing(), "{name}");
    }
}

#[test]
fn rules_that_cannot_go_together_are_refused_and_the_form_keeps_what_it_had() {
    for (preset, field, value, code) in [
        ("hexagons", "wrap", json!(true), "odd-hex-wrap"),
        ("ring-of-eight", "pattern", json!("hex"), "odd-hex-wrap"),
        ("cube", "rows", json!(5), "not-a-net"),
        ("lit-only", "states", json!(3), "order-with-states"),
        ("three-states", "allow", json!("lit"), "order-with-states"),
        (
            "alternating",
            "line-switches",
            json!(null),
            "order-with-buttons",
        ),
    ] {
        let offer = edited(&[("preset", json!(preset)), (field, value)]);
        assert_eq!(offer["fault"]["error"]["code"], code);
        assert_eq!(offer["rules"]["preset"], preset);
    }
}

#[test]
fn the_fields_lead_to_each_new_kind_and_back() {
    for (field, value, name, can_limit) in [
        ("pattern", json!("hex"), "hexagons", true),
        ("pattern", json!("cube"), "cube", true),
        ("line-switches", json!(null), "line-switches", false),
    ] {
        let there = edited(&[(field, value.clone())]);
        assert_eq!(there["rules"]["preset"], name);
        assert_eq!(there["rules"]["canLimit"], can_limit);
        let back = edited(&[(field, value), ("pattern", json!("plus"))]);
        assert_eq!(back["rules"]["preset"], "classic");
        assert_eq!(back["misfits"], json!([]));
    }
    let small = edited(&[("preset", json!("cube")), ("side", json!(2))]);
    assert_eq!(playing(&small, "all-lit").view["board"]["remaining"], 24);
    let huge = edited(&[("preset", json!("cube")), ("side", json!(usize::MAX))]);
    assert_eq!(huge["fault"]["code"], "too-large");
}

#[test]
fn a_goal_that_no_allowed_press_ends_at_is_refused_for_that_reason() {
    let offer = edited(&[("preset", json!("lit-only")), ("goal", json!("on"))]);
    let mut player = Player::new();
    let choice = json!({ "setup": offer["rules"]["setup"], "start": "random" });
    player.play(json!({ "type": "choose-free-play", "choice": choice, "confirmed": true }));
    assert_eq!(player.events[0]["reason"]["error"]["code"], "no-last-press");
}

#[test]
fn a_sandbox_in_which_order_matters_has_a_first_press() {
    for (name, side) in [("lit-only", 5), ("alternating", 5), ("alternating", 2)] {
        let (rows, columns) = (("rows", json!(side)), ("columns", json!(side)));
        let mut player = playing(
            &edited(&[("preset", json!(name)), rows, columns]),
            "sandbox",
        );
        player.press(&[0]);
        assert_eq!(player.view["presses"], 1);
    }
}

#[test]
fn the_choice_lasts_for_new_rounds_and_relaunches() {
    let setup = Preset::Merlin.setup();
    let mut player = started(&setup, "random").reopened();
    player.act("new-round");
    assert_eq!(player.start().rules().setup(), &setup);
    let offer = player.ask("free-play", json!({ "type": "show" }));
    assert_eq!(
        offer["choice"],
        json!({ "setup": setup, "start": "random" })
    );
}

#[test]
fn all_lit_starts_as_far_from_the_goal_as_can_be() {
    assert_eq!(started(&Setup::classic(5, 5), "all-lit").view["par"], 15);
    assert_eq!(started(&Setup::classic(12, 12), "all-lit").view["par"], 72);
    assert_eq!(
        started(&Preset::ThreeStates.setup(), "all-lit").view["par"],
        21
    );
    let knight = started(&Preset::Knight.setup(), "all-lit");
    assert_eq!(knight.view["board"]["remaining"], 25);
}

#[test]
fn undo_takes_back_one_press_of_a_dial() {
    let mut player = started(&Preset::FourDials.setup(), "sandbox");
    player.press(&[0, 0, 0]);
    player.act("undo");
    assert_eq!(player.view["board"]["cells"], json!([2, 2, 0, 0]));
    assert_eq!(player.view["presses"], 4);
}

#[test]
fn a_sandbox_starts_dark_and_never_ends() {
    let mut player = started(&Setup::classic(2, 2), "sandbox");
    player.help("hint");
    assert_eq!(player.refusal(), "nothing-to-solve");
    player.press(&[0; 20]);
    assert_eq!(player.heard(), json!(["pressed"]));
    assert_eq!(player.view["board"]["remaining"], 0);
    player.act("give-up");
    assert_eq!(player.refusal(), "not-here");

    let mut player = player.reopened();
    player.press(&[3]);
    player.help("hint");
    assert_eq!(player.view["hint"], 3);
}

#[test]
fn a_sandbox_opens_even_when_its_goal_is_out_of_reach() {
    let setup = Setup {
        goal: Goal::Exactly(vec!["10".into()]),
        ..Setup::classic(1, 2)
    };
    let player = started(&setup, "sandbox");
    assert_eq!(player.view["sandbox"], true);
    assert_eq!(player.view["board"]["cells"], json!([0, 0]));
}

#[test]
fn holes_and_cells_without_links_cannot_be_pressed() {
    let setup = Setup {
        holes: vec![1],
        links: Some(vec![vec![0, 2]]),
        ..Setup::classic(1, 3)
    };
    let mut player = started(&setup, "all-lit");
    assert_eq!(player.view["board"]["cells"], json!([1, null, 1]));
    for cell in [1, 2] {
        player.press(&[cell]);
        assert_eq!(player.refusal(), "cannot-press");
    }
}

#[test]
fn a_choice_that_cannot_be_played_changes_nothing() {
    let mut player = Player::in_mode("free-play");
    let before = player.save_json();
    let classic = Setup::classic(1, 3);
    for (setup, code) in [
        (Setup::classic(13, 2), "too-large"),
        (Setup::classic(0, 2), "no-cells"),
        (
            Setup {
                states: 7,
                ..classic.clone()
            },
            "bad-states",
        ),
        (
            Setup {
                goal: Goal::Same,
                ..classic.clone()
            },
            "already-cleared",
        ),
        (
            Setup {
                links: Some(vec![vec![0]]),
                ..classic
            },
            "unsolvable",
        ),
    ] {
        player.choose_free_play(&setup, "all-lit");
        assert_eq!(player.events[0]["reason"]["error"]["code"], code);
        assert_eq!(player.save_json(), before);
    }
}

#[test]
fn other_rules_ask_first_when_presses_would_be_lost() {
    let mut player = Player::in_mode("free-play");
    player.waste(2);
    player.choose("hard");
    let before = player.save_json();
    let choice = json!({ "setup": Setup::classic(3, 3), "start": "random" });
    player.play(json!({ "type": "choose-free-play", "choice": choice, "confirmed": false }));
    assert_eq!(player.heard(), json!(["confirm"]));
    assert_eq!(player.save_json(), before);
}

#[test]
fn a_sandbox_shares_the_lights_on_show() {
    let mut player = Player::new();
    player.choose_free_play(&Setup::classic(3, 3), "sandbox");
    player.press(&[4]);
    let shared = lights_out_engine::Board::from_share_code(player.view["code"].as_str().unwrap());
    assert_eq!(shared.unwrap().to_string(), "010/111/010");
}
