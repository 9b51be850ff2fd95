//! Play under the rules in which order matters.

use lights_out_engine::{Allow, Board, Dealer, Design, Setup, Switches};
use serde_json::json;

use crate::player::{Player, each, list, number, numbers, shortest};
use crate::variants::{code, corner};

/// Cells 0 and 3 clear it. After cell 1, nothing can put out cell 2.
fn trap() -> String {
    let links = Switches::parse_links("1:1,2;2:1,2,3;4:4").unwrap();
    let design = Design::new(Setup::classic(1, 4)).switches(links);
    code(design.allow(Allow::Lit), "1101")
}

impl Player {
    fn why(&self) -> serde_json::Value {
        json!([self.refusal(), self.events[0]["reason"]["why"]])
    }

    fn planned(&self) -> Vec<usize> {
        numbers(&self.view["plan"]["order"])
    }
}

#[test]
fn a_dark_cell_is_refused_at_no_cost_and_par_counts_only_lit_presses() {
    let mut player = Player::practising(&corner(Allow::Lit));
    let before = player.view.clone();
    player.press(&[4]);
    assert_eq!(player.why(), json!(["not-allowed", "only-lit"]));
    assert_eq!(player.view, before);
    assert_eq!(
        json!([before["par"], before["bestKnown"]]),
        json!([9, false])
    );
}

#[test]
fn the_kinds_take_turns_and_every_way_back_restores_the_turn() {
    let mut player = Player::practising(&corner(Allow::Alternating));
    let turn = |player: &Player| player.view["board"]["wanted"].clone();
    player.press(&[4]);
    assert_eq!(player.why(), json!(["not-allowed", "lit-next"]));
    player.press(&[0, 1]);
    assert_eq!(player.why(), json!(["not-allowed", "dark-next"]));
    assert_eq!(turn(&player.reopened()), "dark");
    for (action, wanted) in [("reset", "lit"), ("undo", "dark"), ("undo", "lit")] {
        player.act(action);
        assert_eq!(turn(&player), wanted, "{action}");
    }
    assert_eq!(player.board(), player.start());
}

#[test]
fn the_overlay_is_a_sequence_that_keeps_up_with_any_press() {
    let mut player = Player::practising(&corner(Allow::Lit));
    player.help("solution");
    let order = numbers(&player.view["order"]);
    assert_eq!(order.len(), 9);
    player.press(&order[..2]);
    assert_eq!(numbers(&player.view["order"]), order[2..]);
    player.act("undo");
    assert_eq!(numbers(&player.view["order"]), order[1..]);

    let other = if order[1] == 1 { 3 } else { 1 };
    player.press(&[other]);
    let mut player = player.reopened();
    let order = numbers(&player.view["order"]);
    assert_eq!(order.len(), shortest(&player.board()).len());
    player.press(&order);
    assert_eq!(player.view["phase"], "finished");
}

#[test]
fn help_in_a_dead_end_says_so_and_how_far_to_undo() {
    let mut player = Player::practising(&trap());
    player.press(&[1]);
    assert_eq!(player.view["blocked"], false);
    player.press(&[3]);
    assert_eq!(player.view["blocked"], true);
    player.help("hint");
    assert_eq!(
        player.events,
        json!([{ "type": "no-way", "proven": true, "undos": 2 }])
    );
    player.help("solution");
    player.act("undo");
    let mut player = player.reopened();
    assert_eq!(player.view["lost"], json!({ "proven": true, "undos": 1 }));
    assert_eq!(player.view["order"], json!([]));
    player.act("undo");
    assert_eq!(player.view["lost"], json!(null));
    player.press(&numbers(&player.view["order"]));
    assert_eq!(player.view["phase"], "finished");
}

#[test]
fn a_board_that_only_the_order_makes_impossible_is_not_dealt() {
    let mut board: Board = trap().parse().unwrap();
    board.press(board.rules().cell(1).unwrap());
    let player = Player::practising(&board.to_string());
    assert_eq!(player.events[0]["reason"]["error"]["code"], "unsolvable");
}

#[test]
fn a_plan_is_a_sequence_and_refuses_a_mark_out_of_turn() {
    let mut player = Player::practising(&corner(Allow::Lit));
    player.plan(&[1]);
    assert_eq!(player.why(), json!(["not-allowed", "only-lit"]));
    player.plan(&[0, 3, 1, 0, 8]);
    assert_eq!(player.why(), json!(["not-allowed-after-plan", "only-lit"]));
    assert_eq!(player.planned(), [0, 3, 1]);
    player.plan(&[1, 0]);
    assert_eq!(player.events[0]["times"], 2);
    assert_eq!(player.reopened().planned(), [0, 3, 0]);

    player.act("clear-plan");
    player.plan(&shortest(&player.board()));
    let unmarked = (0..).find(|cell| Some(cell) != player.planned().last());
    player.plan(&[unmarked.unwrap()]);
    assert_eq!(player.refusal(), "plan-clears");
    player.act("play-plan");
    assert_eq!(
        player.events[1],
        json!({ "type": "board-cleared", "presses": 9, "par": 9 })
    );
}

#[test]
fn a_plan_follows_presses_and_undo_and_says_when_it_loses_marks() {
    let mut player = Player::practising(&corner(Allow::Lit));
    player.plan(&[0, 3, 6, 7]);
    player.press(&[0]);
    assert_eq!(player.planned(), [3, 6, 7]);
    player.act("undo");
    assert_eq!(player.heard(), json!(["undone"]));
    assert_eq!(player.planned(), [0, 3, 6, 7]);

    // Cells 1 and 4 leave cell 3 dark.
    player.press(&[0, 1]);
    assert_eq!(player.heard(), json!(["pressed"]));
    player.press(&[4]);
    assert_eq!(player.heard(), json!(["pressed", "plan-cut"]));
    assert_eq!(player.view["plan"]["order"], json!([]));
}

#[test]
fn a_review_shows_the_dead_end_and_the_way_out() {
    let mut player = Player::practising(&trap());
    player.press(&[1]);
    player.act("undo");
    player.press(&[3, 0]);
    let review = player.review(0);
    let steps = |field| each(&review["steps"], field);
    assert_eq!(steps("left"), json!([null, 2, 1, 0]));
    assert_eq!(steps("deadEnd"), json!([true, false, false, false]));
    assert_eq!(steps("onWay"), json!([false, true, true, true]));
    assert_eq!(
        review["orders"],
        json!({ "distinct": [3, 0], "shortest": [3, 0] })
    );
}

#[test]
fn in_a_review_presses_that_the_order_needs_do_not_cancel() {
    let mut player = Player::practising(&corner(Allow::Lit));
    let order = shortest(&player.board());
    player.press(&order);
    let review = player.review(0);
    assert_eq!(each(&review["steps"], "cancels"), json!(vec![[0; 0]; 9]));
    assert_eq!(each(&review["steps"], "onWay"), json!(vec![true; 9]));
    assert_eq!(numbers(&review["distinct"]).iter().sum::<usize>(), 9);
}

#[test]
fn on_the_largest_board_an_unproven_way_is_kept_and_what_is_unknown_is_not_called_a_dead_end() {
    let rules = Design::new(Setup::classic(12, 12)).allow(Allow::Lit);
    let mut dealer = Dealer::new(3);
    let board = dealer.scramble(&rules.build().unwrap()).unwrap();
    let mut player = Player::practising(&board.to_string());
    while number(&player.view["presses"]) < 150 {
        player.press(&[dealer.next_u64() as usize % 144]);
    }
    player.help("solution");
    let order = numbers(&player.view["order"]);
    let mut helped = player.reopened();
    assert_eq!(numbers(&helped.view["order"]), order);
    helped.help("solution");
    helped.press(&order);
    assert_eq!(helped.view["phase"], "finished");

    player.act("give-up");
    let review = player.review(0);
    let steps = list(&review["steps"]);
    assert_eq!(review["proven"], false);
    assert!(steps.iter().any(|step| step["left"].is_null()));
    assert!(steps.iter().all(|step| step["deadEnd"] == false));
}
