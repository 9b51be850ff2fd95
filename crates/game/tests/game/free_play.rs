//! Free play under other rules.

use lights_out_engine::{Goal, Preset, Setup};
use serde_json::json;

use crate::player::Player;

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
