//! The lessons that lead to par, and that their method does.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::learner::Learner;
use crate::player::{Player, each, list, number};
use crate::taught::{self, Planner};

const REACH_PAR: u8 = 8;
const THREE_BY_THREE: u8 = 9;

fn heard(learner: &Learner) -> Value {
    each(&learner.events, "type")
}

#[test]
fn the_taught_method_alone_earns_three_stars_on_each_of_the_first_hundred_levels() {
    let mut learner = Learner::of(Player::new());
    learner.finish_lesson(REACH_PAR);
    let (mut player, facts) = (learner.player, &learner.view["facts"]);
    let mut five_by_five = 0;
    for level in 1..=100 {
        player.open_level(level);
        assert_eq!(player.view["kind"], json!({ "level": level }));
        five_by_five += usize::from(player.view["board"]["rows"] == 5);
        taught::reach_par(&mut player, facts);
        assert_eq!(player.view["result"]["stars"], 3, "level {level}");
    }
    assert_eq!(five_by_five, 70);
}

#[test]
fn new_lessons_take_their_place_in_the_course_and_the_others_keep_their_numbers() {
    let lessons = &Learner::of(Player::new()).view["lessons"];
    assert_eq!(each(lessons, "number"), json!([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    assert_eq!(each(lessons, "place"), json!([1, 2, 3, 5, 6, 8, 9, 7, 4]));
}

#[test]
fn only_a_file_that_holds_a_new_lesson_is_version_2() {
    let versions = |player: &Player| {
        json!([
            player.save_json()["version"],
            player.results_json()["version"]
        ])
    };
    for lesson in [REACH_PAR, THREE_BY_THREE] {
        let mut learner = Learner::at(7, "equation");
        learner.open(lesson);
        assert_eq!(versions(&learner.player), json!([1, 1]));
        learner.finish_step();
        assert_eq!(versions(&learner.player), json!([2, 2]));
        let mut learner = Learner::of(learner.player.reopened());
        assert_eq!(learner.passed()[usize::from(lesson) - 1], 1);

        learner.finish_lesson(lesson);
        assert_eq!(versions(&learner.player), json!([2, 2]));
        let app = &mut learner.player.app;
        app.archive_written(app.archive_revision());
        assert_eq!(versions(&learner.player), json!([1, 2]));
        assert_eq!(
            learner.player.reopened().results_json()["lessons"],
            json!([lesson])
        );
    }
}

#[test]
fn the_rule_for_3_by_3_is_the_top_of_the_column_and_the_tiles_beside_it() {
    let mut learner = Learner::at(THREE_BY_THREE, "one-left");
    let table = &learner.view["facts"]["smallTable"];
    assert_eq!(each(table, "lastRow"), json!([[0], [1], [2]]));
    assert_eq!(
        each(table, "firstRows"),
        json!([[[0, 1]], [[0, 1, 2]], [[1, 2]]])
    );
    assert_eq!(learner.step()["ringed"], json!([0, 1]));
    assert_eq!(learner.miss(2)["code"], "unwanted");
    learner.press(&[1, 0]);
    assert_eq!(learner.step()["ringed"], json!([5]));
    learner.finish_step();
    learner.act("next");
    learner.press(&[0, 1, 0, 1, 2, 4, 5, 6, 8]);
    assert!(learner.is_done());
}

#[test]
fn a_chase_in_pencil_spends_no_press_and_its_slips_are_explained() {
    let mut learner = Learner::at(REACH_PAR, "pencil-chase");
    let lights = learner.step()["board"].clone();
    assert_eq!(learner.miss(5)["code"], "plan-is-off");
    learner.turn_plan(true);
    assert_eq!(learner.miss(0)["code"], "on-the-light");
    learner.press(&[5]);
    assert_eq!(heard(&learner), json!(["marked", "chasing"]));
    learner.act("play-plan");
    assert_eq!(learner.events[0]["reason"], "plan-unfinished");
    learner.finish_step();
    assert_eq!(learner.step()["board"], lights);

    let first_chase = learner.marked();
    learner.act("next");
    assert_eq!(learner.marked(), first_chase);
    learner.press(&[4, 8]);
    assert_eq!(
        learner.events[0],
        json!({ "type": "marked", "cell": 8, "times": 0 })
    );
    learner.finish_step();

    let both_chases = learner.marked();
    learner.act("next");
    assert_eq!(learner.marked(), both_chases);
    assert_eq!(learner.lengths(), [6, 18, 14]);
}

#[test]
fn the_last_board_is_fresh_has_no_hints_and_takes_a_quiet_pattern_to_reach_par() {
    let mut learner = Learner::at(REACH_PAR, "at-par");
    let facts = learner.view["facts"].clone();
    let mut boards = BTreeSet::new();
    for _ in 0..20 {
        learner.act("previous");
        learner.act("next");
        let (lights, par) = (
            learner.step()["board"].clone(),
            number(&learner.step()["par"]),
        );
        assert!((9..=13).contains(&par) && list(&lights["cells"]).len() == 25);
        assert!(boards.insert(lights.to_string()));
        for (help, reason) in [("hint", "no-hints"), ("work", "not-here")] {
            learner.act(help);
            assert_eq!(learner.events[0]["reason"], reason);
        }

        taught::pencil_in(&mut learner, &facts);
        assert!(!heard(&learner).to_string().contains("chas"));
        let plan = learner.marked();
        learner.act("play-plan");
        assert_eq!(
            learner.events,
            json!([{ "type": "over-par", "presses": plan.len() }])
        );
        assert_eq!(
            (&learner.step()["board"], learner.marked()),
            (&lights, plan)
        );

        taught::shorten(&mut learner);
        learner.act("play-plan");
        assert!(learner.is_done());
        assert_eq!(learner.step()["presses"], par);
    }
}

#[test]
fn presses_made_by_hand_on_the_last_board_count_and_reset_keeps_the_marks() {
    let mut learner = Learner::at(REACH_PAR, "at-par");
    let (lights, facts) = (
        learner.step()["board"].clone(),
        learner.view["facts"].clone(),
    );
    taught::pencil_in(&mut learner, &facts);
    taught::shorten(&mut learner);
    let way = learner.marked();
    let idle = (0..).find(|cell| !way.contains(cell)).unwrap();
    learner.turn_plan(false);
    learner.press(&[idle]);
    learner.act("reset");
    assert_eq!(
        (&learner.step()["board"], &learner.marked()),
        (&lights, &way)
    );

    learner.press(&[idle, idle]);
    learner.press(&way);
    assert_eq!(learner.events[0]["presses"], way.len() + 2);
    assert_eq!(learner.marked(), way);
    learner.turn_plan(false);
    learner.press(&way);
    assert!(learner.is_done());
}

#[test]
fn a_plan_under_way_is_still_there_when_the_lesson_is_opened_again() {
    let mut learner = Learner::at(REACH_PAR, "at-par");
    learner.press(&[7, 12]);
    let step = learner.step().clone();
    learner.open(REACH_PAR);
    assert_eq!((learner.step(), learner.marked()), (&step, vec![7, 12]));
}

#[test]
fn a_chase_that_follows_the_wrong_press_in_the_first_row_says_so() {
    let ending = |lesson, id, first: &[usize]| {
        let mut learner = Learner::at(lesson, id);
        learner.press(first);
        while let Some(last) = list(&learner.events).last()
            && last["type"] == "chasing"
        {
            let below = number(&last["row"]) + 1;
            let columns = number(&learner.step()["board"]["columns"]);
            learner.press(&[below * columns + number(&last["lights"][0])]);
        }
        list(&learner.events).last().unwrap()["wrongCure"].clone()
    };
    assert_eq!(ending(REACH_PAR, "pencil-table", &[0]), true);
    assert_eq!(ending(THREE_BY_THREE, "two-left", &[0]), true);
    assert_eq!(ending(THREE_BY_THREE, "warm-up", &[3]), false);
}
