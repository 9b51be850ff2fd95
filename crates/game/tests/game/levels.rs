//! Playing the levels for their stars, and the hundred classic ones.

use std::collections::HashSet;

use serde_json::json;

use crate::player::{Player, each, list, number, numbers};

fn boards() -> Vec<(usize, Vec<usize>)> {
    let board = |level: &serde_json::Value| (number(&level["side"]), numbers(&level["cells"]));
    list(&Player::new().levels())[..100]
        .iter()
        .map(board)
        .collect()
}

/// A board under each of the eight symmetries of a square.
fn images(side: usize, cells: &[usize]) -> Vec<Vec<usize>> {
    let image = |symmetry: u8| {
        let flip = |at: usize, bit: u8| {
            if symmetry & bit == 0 {
                at
            } else {
                side - 1 - at
            }
        };
        let state = |index: usize| {
            let (row, column) = (flip(index / side, 1), flip(index % side, 2));
            cells[if symmetry & 4 == 0 {
                row * side + column
            } else {
                column * side + row
            }]
        };
        (0..cells.len()).map(state).collect()
    };
    (0..8).map(image).collect()
}

#[test]
fn every_level_is_cleared_at_its_par_for_three_stars() {
    let mut player = Player::new();
    let pars = numbers(&each(&player.levels(), "par"));
    assert_eq!(pars.len(), 208);
    for (level, par) in (1..).zip(pars) {
        player.open_level(level);
        player.clear();
        assert_eq!([&player.view["par"], &player.view["presses"]], [par, par]);
        assert_eq!(player.view["bestKnown"], false);
        assert_eq!(
            player.view["result"]["next"],
            json!((level < 208).then_some(level + 1))
        );
    }
    assert_eq!(
        numbers(&each(&player.reopened().levels(), "stars")),
        [3; 208]
    );
}

#[test]
fn they_rise_smoothly_from_one_press_on_3_by_3_to_par_15_on_5_by_5() {
    let levels = Player::new().levels();
    let steps: Vec<_> = numbers(&each(&levels, "side"))
        .into_iter()
        .zip(numbers(&each(&levels, "par")))
        .take(100)
        .collect();
    assert_eq!([steps[0], steps[99]], [(3, 1), (5, 15)]);
    for pair in steps.windows(2) {
        let ((side, par), (next_side, next_par)) = (pair[0], pair[1]);
        // A larger board may begin more gently than the smaller one ended.
        let smooth = if next_side == side {
            (par..=par + 1).contains(&next_par)
        } else {
            next_side == side + 1 && next_par <= par
        };
        assert!(smooth, "{pair:?}");
    }
}

#[test]
fn no_two_are_alike_and_many_are_symmetric() {
    let mut seen = HashSet::new();
    let mut symmetric = 0;
    for (side, cells) in boards() {
        let images = images(side, &cells);
        symmetric += usize::from(images[1..].contains(&cells));
        assert!(seen.insert(images.into_iter().min()), "{cells:?}");
    }
    assert!(symmetric >= 50, "{symmetric}");
}

/// Saved results name their level's board, so a change here would cost players their stars.
#[test]
fn they_never_change() {
    let fnv_1a = |hash: u64, state: usize| (hash ^ state as u64).wrapping_mul(0x0100_0000_01b3);
    let states = boards()
        .into_iter()
        .flat_map(|(side, cells)| [vec![side], cells].concat());
    assert_eq!(
        states.fold(0xcbf2_9ce4_8422_2325, fnv_1a),
        0xe265_d213_26bb_0b91
    );
}

#[test]
fn stars_follow_the_presses_over_par_and_the_best_is_kept() {
    let mut player = Player::new();
    player.open_level(1);
    for (wasted, stars, best) in [(6, 1, 1), (4, 2, 2), (2, 2, 2), (0, 3, 3), (6, 1, 3)] {
        player.waste(wasted);
        player.clear();
        let result = &player.view["result"];
        assert_eq!([&result["stars"], &result["bestStars"]], [stars, best]);
        player.act("retry");
    }
    player.act("give-up");
    assert_eq!(player.view["result"]["stars"], 0);
    assert_eq!(player.levels()[0]["presses"], 1);
}

#[test]
fn four_levels_past_the_furthest_cleared_are_open() {
    let open = |player: &mut Player| {
        list(&player.levels())[..11]
            .iter()
            .filter(|level| level["open"] == true)
            .count()
    };
    let mut player = Player::new();
    for locked in [0, 5, 105, 209] {
        player.open_level(locked);
        assert_eq!(player.refusal(), "level-locked");
    }
    player.open_level(4);
    player.act("give-up");
    assert_eq!(open(&mut player), 4);
    assert_eq!(player.view["result"]["next"], json!(null));
    player.act("retry");
    player.clear();
    assert_eq!(open(&mut player), 8);
}

#[test]
fn a_level_in_progress_waits_while_others_are_only_looked_at() {
    let mut player = Player::new();
    player.open_level(1);
    player.waste(2);
    (2..=4).for_each(|level| player.open_level(level));
    assert_eq!(
        each(&player.save_json()["rounds"], "kind"),
        json!(["warm-up", { "level": 1 }, { "level": 4 }])
    );
    player.open_level(1);
    assert_eq!(player.view["presses"], 2);
}
