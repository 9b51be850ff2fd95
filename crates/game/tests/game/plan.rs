//! Thinking in pencil.

use lights_out_engine::{Preset, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::player::{LARGE, Player, SMALL, TODAY, cells_of, list, number, shortest};
use crate::steps::{cases, small_setup};

impl Player {
    pub(crate) fn plan(&mut self, cells: &[usize]) {
        self.play(json!({ "type": "plan", "on": true }));
        for cell in cells {
            self.play(json!({ "type": "mark", "cell": cell }));
        }
    }

    fn marks(&self) -> Vec<usize> {
        cells_of(&self.view["plan"]["marks"])
    }
}

#[test]
fn a_mark_costs_nothing_is_no_help_and_survives_a_restart() {
    let mut player = Player::in_mode("hard");
    let board = player.view["board"].clone();
    player.plan(&[3, 7, 9, 7]);
    assert_eq!(
        player.events,
        json!([{ "type": "marked", "cell": 7, "times": 0 }])
    );
    let player = player.reopened();
    assert_eq!(player.marks(), [3, 9]);
    let view = &player.view;
    assert_eq!(
        json!([
            view["plan"]["on"],
            view["presses"],
            view["assisted"],
            view["board"]
        ]),
        json!([true, 0, false, board])
    );
}

#[test]
fn with_more_states_a_mark_counts_up() {
    let mut player = Player::new();
    player.choose_free_play(&Preset::ThreeStates.setup(), "random");
    for times in [1, 2, 0] {
        player.plan(&[0]);
        assert_eq!(player.events[0]["times"], times);
    }
}

#[test]
fn only_a_round_without_a_score_has_a_preview_and_only_while_planning() {
    let mut player = Player::new();
    for (place, previews) in [
        (json!({ "type": "choose-mode", "mode": "warm-up" }), false),
        (json!({ "type": "choose-mode", "mode": "standard" }), false),
        (json!({ "type": "choose-mode", "mode": "hard" }), false),
        (json!({ "type": "choose-mode", "mode": "free-play" }), true),
        (json!({ "type": "open-level", "number": 1 }), true),
        (json!({ "type": "open-daily", "date": TODAY }), true),
        (json!({ "type": "practise", "lights": SMALL }), true),
    ] {
        player.play(place);
        player.plan(&[0]);
        assert_eq!(player.view["plan"]["preview"].is_object(), previews);
        player.play(json!({ "type": "plan", "on": false }));
        assert_eq!(player.view["plan"]["preview"], json!(null));
        assert_eq!(player.marks(), [0]);
    }
}

#[test]
fn a_shortest_plan_clears_the_board_at_par() {
    let mut player = Player::new();
    player.plan(&shortest(&player.board()));
    player.act("play-plan");
    assert_eq!(
        player.heard(),
        json!(["plan-played", "board-cleared", "round-finished"])
    );
    assert_eq!(player.view["result"]["personalBest"], true);
    assert_eq!(player.view["presses"], player.view["par"]);
}

#[test]
fn a_plan_with_a_press_too_many_does_not_win_on_the_way() {
    let mut player = Player::practising(SMALL);
    player.plan(&[0, 5, 7, 8]);
    player.act("play-plan");
    assert_eq!(
        player.events,
        json!([{ "type": "plan-played", "presses": 4 }])
    );
    assert_eq!(player.reopened().board().to_string(), "000/001/011");
    assert_eq!(player.view["plan"]["on"], false);
}

#[test]
fn a_plan_can_be_dropped_or_followed_by_hand() {
    let mut player = Player::practising(LARGE);
    player.plan(&[1, 2]);
    player.press(&[1, 3]);
    assert_eq!(player.marks(), [2]);
    player.act("clear-plan");
    assert!(player.marks().is_empty());
    for action in ["play-plan", "clear-plan"] {
        player.act(action);
        assert_eq!(player.refusal(), "nothing-planned");
    }
    assert_eq!(player.view["presses"], 2);
}

#[test]
fn a_hole_takes_no_mark_and_a_pause_hides_the_plan() {
    let mut player = Player::new();
    let holed = Setup {
        holes: vec![4],
        ..Setup::classic(3, 3)
    };
    player.choose_free_play(&holed, "sandbox");
    player.plan(&[0, 4]);
    assert_eq!(player.refusal(), "cannot-press");
    player.act("pause");
    assert_eq!(player.view["plan"], json!(null));
    player.act("play-plan");
    assert_eq!(player.refusal(), "paused");
}

#[test]
fn nothing_throws_a_plan_away_without_asking() {
    let choice = json!({ "setup": Setup::classic(3, 3), "start": "random" });
    for (mut player, mut action) in [
        (Player::in_mode("hard"), json!({ "type": "new-round" })),
        (Player::in_mode("hard"), json!({ "type": "give-up" })),
        (
            Player::in_mode("free-play"),
            json!({ "type": "choose-free-play", "choice": choice }),
        ),
        (
            Player::practising(LARGE),
            json!({ "type": "practise", "lights": SMALL }),
        ),
    ] {
        player.plan(&[1]);
        action["confirmed"] = json!(false);
        player.play(action);
        assert_eq!(
            (player.heard(), player.marks()),
            (json!(["confirm"]), vec![1])
        );
    }
}

#[test]
fn a_level_that_has_only_marks_is_kept() {
    let mut player = Player::new();
    player.open_level(2);
    player.plan(&[1]);
    player.open_level(3);
    player.open_level(2);
    assert_eq!(player.marks(), [1]);
}

#[test]
fn help_is_about_the_real_board_and_the_coach_waits_for_a_plan() {
    let mut player = Player::practising(LARGE);
    player.plan(&[1]);
    player.help("coach");
    assert!(player.view["plan"]["on"] == false && player.view["coach"].is_object());
    player.plan(&[]);
    assert!(player.view["coach"].is_null());
    player.act("play-plan");
    assert_eq!(player.heard(), json!(["plan-played"]));
    assert!(player.view["coach"].is_object());
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn playing_a_plan_gives_its_preview(
        setup in small_setup(), start in select(&["random", "sandbox"][..]), seed: u64,
        solves: bool, extra in vec(0..3600_usize, 0..6),
    ) {
        let mut player = Player::seeded(seed);
        player.choose_free_play(&setup, start);
        let places = list(&player.view["board"]["cells"]).len();
        let mut cells = if solves { shortest(&player.board()) } else { Vec::new() };
        cells.extend(extra.iter().map(|any| any % places));
        player.plan(&cells);
        let (preview, marks) = (player.view["plan"]["preview"].clone(), player.marks());
        let mut expected = player.board();
        marks.iter().for_each(|&cell| expected.press(expected.rules().cell(cell).unwrap()));

        player.act("play-plan");
        prop_assert_eq!(&player.view["board"], &preview);
        // It stops early only for a win that no order could put off.
        if player.is_playing() || number(&player.view["presses"]) == marks.len() {
            prop_assert_eq!(player.board(), expected);
            prop_assert_eq!(number(&player.view["presses"]), marks.len());
        }
    }
}
