//! Looking back over a board.

use lights_out_engine::{Pattern, Preset, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::player::{LARGE, Player, SMALL, cells_of, each, list, number, numbers, shortest};
use crate::steps::{Step, any_move, cases, small_setup};
use crate::variants::boards;

#[test]
fn a_board_in_play_has_no_review() {
    let mut player = Player::in_mode("hard");
    assert_eq!(player.review(0), json!(null));
    player.act("give-up");
    assert_eq!(player.review(0)["cleared"], false);
    assert_eq!(player.review(1), json!(null));
    assert_eq!(player.review(2), json!(null));
}

#[test]
fn it_shows_where_the_shortest_way_was_left_and_what_cancelled() {
    let mut player = Player::practising(SMALL);
    player.press(&[0, 4, 5, 4, 1]);
    player.act("undo");
    player.press(&[7]);
    let review = player.review(0);
    let steps = &review["steps"];
    assert_eq!(each(steps, "left"), json!([2, 3, 2, 1, 2, 1, 0]));
    assert_eq!(
        each(steps, "onWay"),
        json!([true, false, true, true, false, true, true])
    );
    assert_eq!(
        each(steps, "cancels"),
        json!([[], [3], [], [1], [5], [4], []])
    );
    assert_eq!(steps[5]["type"], "undo");
    assert_eq!(steps[1]["cells"], json!([0, 1, 1, 1, 1, 0, 1, 0, 0]));
    assert_eq!(cells_of(&review["distinct"]), [0, 5, 7]);
    assert_eq!([&review["par"], &review["presses"]], [3, 7]);
}

#[test]
fn after_giving_up_it_shows_the_solution() {
    let mut player = Player::practising(LARGE);
    player.press(&[12]);
    player.act("give-up");
    let solution = cells_of(&player.review(0)["shortest"]);
    player.act("retry");
    player.press(&solution);
    assert_eq!(player.view["result"]["boards"][0]["cleared"], true);
    assert_eq!(player.view["presses"], 9);
}

#[test]
fn of_two_shortest_solutions_it_shows_the_players_own() {
    for way in lights_out_engine::solutions(&LARGE.parse().unwrap(), 2) {
        let cells: Vec<usize> = way.cells().map(|cell| cell.index()).collect();
        let mut player = Player::practising(LARGE);
        player.press(&cells);
        assert_eq!(cells_of(&player.review(0)["shortest"]), cells);
    }
}

#[test]
fn presses_do_not_cancel_across_a_reset() {
    let mut player = Player::in_mode("hard");
    player.press(&[4, 4, 4]);
    player.act("reset");
    player.press(&[4]);
    player.act("give-up");
    let review = player.review(0);
    assert_eq!(
        each(&review["steps"], "cancels"),
        json!([[1], [0], [], [], []])
    );
    assert_eq!(review["steps"][3]["left"], review["par"]);
}

#[test]
fn three_states_cancel_in_threes_and_an_undo_with_its_own_press() {
    let cancels = |undos| {
        let mut player = Player::new();
        player.choose_free_play(&Preset::ThreeStates.setup(), "all-lit");
        player.press(&[6, 6, 6]);
        (0..undos).for_each(|_| player.act("undo"));
        player.act("give-up");
        each(&player.review(0)["steps"], "cancels")
    };
    assert_eq!(cancels(0), json!([[1, 2], [0, 2], [0, 1]]));
    assert_eq!(cancels(2), json!([[], [4], [3], [2], [1]]));
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn every_figure_of_a_review_is_true(
        setup in small_setup(), seed: u64, moves in vec(any_move(), 0..24),
    ) {
        let mut player = Player::seeded(seed);
        player.choose_free_play(&setup, "random");
        for step in moves {
            // Few tiles, so that presses cancel often.
            player.take(&match step { Step::Press(any) => Step::Press(any % 3), other => other });
        }
        player.act("give-up");
        let review = player.review(0);
        let steps = list(&review["steps"]);
        prop_assert_eq!(&player.view["presses"], steps.len());

        let make = |board: &mut lights_out_engine::Board, index: usize| {
            let cell = board.rules().cell(number(&steps[index]["cell"])).unwrap();
            if steps[index]["type"] == "press" { board.press(cell) } else { board.unpress(cell) }
        };
        let mut board = player.start();
        let mut standing = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            make(&mut board, index);
            prop_assert_eq!(&step["left"], shortest(&board).len());
            let others = numbers(&step["cancels"]);
            if others.is_empty() {
                standing.push(number(&step["cell"]));
            } else {
                let mut unchanged = board.clone();
                others.into_iter().chain([index]).for_each(|member| make(&mut unchanged, member));
                prop_assert_eq!(&unchanged, &board);
            }
        }
        standing.sort_unstable();
        prop_assert_eq!(standing, cells_of(&review["distinct"]));
        prop_assert_eq!(board, player.board());
    }
}

/// Plays the review's par on the same board afresh, and gives how many presses that took.
fn replay_par(player: &mut Player) -> usize {
    let review = player.review(0);
    let steps = list(&review["parSteps"]);
    player.act("retry");
    for step in steps {
        player.press(&[number(&step["cell"])]);
        assert_eq!(player.heard()[0], "pressed");
        for field in ["cells", "wanted"] {
            assert_eq!(player.view["board"][field], step[field]);
        }
    }
    assert_eq!(player.view["result"]["boards"][0]["cleared"], true);
    steps.len()
}

#[test]
fn par_is_played_out_under_any_rules_whether_cleared_or_given_up() {
    for (lights, par) in boards().into_iter().chain([(LARGE.into(), 9)]) {
        let mut player = Player::practising(&lights);
        player.act("give-up");
        assert_eq!(player.review(0)["bestKnown"], false);
        assert_eq!(replay_par(&mut player), par);
        assert_eq!(player.view["assisted"], true);
        assert_eq!(replay_par(&mut player), par);
    }
}

#[test]
fn a_level_played_again_after_watching_par_earns_its_stars() {
    let mut player = Player::new();
    player.open_level(1);
    player.waste(6);
    player.clear();
    assert_eq!(player.view["result"]["stars"], 1);
    replay_par(&mut player);
    assert_eq!(player.view["result"]["stars"], 3);
}

#[test]
fn a_par_that_is_not_proven_is_played_out_as_the_best_known() {
    let setup = Setup {
        pattern: Pattern::Knight,
        wrap: true,
        ..Setup::classic(9, 9)
    };
    let mut player = Player::seeded(3);
    player.choose_free_play(&setup, "random");
    player.act("give-up");
    let review = player.review(0);
    assert_eq!(review["bestKnown"], true);
    assert_eq!(review["par"], replay_par(&mut player));
}
