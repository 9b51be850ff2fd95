//! The lessons' checks, their figures, and the learner's saved place.

use lights_out_engine::{Board, Rules, chase};
use lights_out_game::{Archive, Document, ImportError};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::learner::Learner;
use crate::player::{Player, each, list, number, numbers, whole};

/// Each last row that a chase can leave, and the first-row columns that cure it, counted from 1.
const CHASE_TABLE: [(&str, &[usize]); 7] = [
    ("01101", &[1]),
    ("11100", &[2]),
    ("11011", &[3]),
    ("00111", &[4]),
    ("10110", &[5]),
    ("10001", &[1, 2]),
    ("01010", &[1, 4]),
];

fn facts() -> Value {
    Player::new().ask("how-to-play", json!({ "type": "show" }))["facts"].take()
}

fn row_text(columns: &Value) -> String {
    let lit = numbers(columns);
    (0..5)
        .map(|column| if lit.contains(&column) { '1' } else { '0' })
        .collect()
}

fn is_cured(last_row: &str, first_row: &[usize]) -> bool {
    let mut board: Board = format!("00000/00000/00000/00000/{last_row}")
        .parse()
        .unwrap();
    for &column in first_row {
        board.press(board.rules().cell(column).unwrap());
    }
    chase::run(&mut board);
    board.is_cleared()
}

#[test]
fn the_chase_table_is_the_known_one_and_every_answer_in_it_clears_its_board() {
    let facts = facts();
    assert_eq!(list(&facts["table"]).len(), CHASE_TABLE.len());
    for (line, (last_row, columns)) in list(&facts["table"]).iter().zip(CHASE_TABLE) {
        assert_eq!(row_text(&line["lastRow"]), last_row);
        let answers: Vec<_> = list(&line["firstRows"]).iter().map(numbers).collect();
        assert_eq!(
            answers[0],
            columns.iter().map(|column| column - 1).collect::<Vec<_>>()
        );
        assert_eq!(answers.len(), 4);
        assert!(answers.iter().all(|answer| is_cured(last_row, answer)));
    }
}

#[test]
fn the_figures_are_the_known_ones() {
    let facts = facts();
    let expected = json!({
        "rank": 23, "nullity": 2, "solutions": 4, "boards": 1 << 25, "solvable": 1 << 23,
        "uncovered": 5, "mostInAll": 60, "mostNeeded": 15, "allOnPar": 15,
    });
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(facts[name], *value, "{name}");
    }
    let rules = Rules::classic(5, 5).unwrap();
    let picture = |cells: &Value| {
        let mut board = Board::dark(&rules);
        for index in numbers(cells) {
            board.set(rules.cell(index).unwrap(), 1);
        }
        board.to_string()
    };
    assert_eq!(
        list(&facts["quietPatterns"])
            .iter()
            .map(picture)
            .collect::<Vec<_>>(),
        [
            "10101/10101/00000/10101/10101",
            "11011/00000/11011/00000/11011",
            "01110/10101/11011/10101/01110"
        ]
    );
}

#[test]
fn how_to_play_describes_the_rounds_that_are_dealt() {
    let view = Player::new().ask("how-to-play", json!({ "type": "show" }));
    assert_eq!(view["weights"], json!([72, 23, 5]));
    for pair in list(&view["modes"]) {
        let (dealt, recipe) = (Player::in_mode(pair[0].as_str().unwrap()).view, &pair[1]);
        assert_eq!(dealt["boardCount"], recipe["boards"]);
        assert_eq!(dealt["board"]["rows"], recipe["side"]);
        let pars = number(&recipe["pars"]["start"])..=number(&recipe["pars"]["end"]);
        assert!(pars.contains(&number(&dealt["par"])));
    }
}

#[test]
fn a_sum_takes_all_four_right_first_rows_and_no_other() {
    for (id, last_row) in [("first-sum", "10001"), ("second-sum", "01010")] {
        let mut learner = Learner::at(4, id);
        let mut accepted = 0;
        for bits in 1..32 {
            let first_row: Vec<_> = (0..5).filter(|column| bits >> column & 1 == 1).collect();
            learner.act("reset");
            learner.press(&first_row);
            let right = is_cured(last_row, &first_row);
            assert_eq!(learner.events[1]["verdict"] == "matches", right);
            learner.act("work");
            assert_eq!(learner.is_done(), right, "{first_row:?}");
            accepted += usize::from(right);
        }
        assert_eq!(accepted, 4);
    }
}

#[test]
fn the_table_clears_a_whole_board_by_any_of_its_four_answers() {
    let mut learner = Learner::at(4, "use-table");
    for answer in [&[3][..], &[1, 2], &[0, 1, 4], &[0, 2, 3, 4]] {
        learner.act("reset");
        learner.act("work");
        assert_eq!(row_text(&learner.events[1]["lastRow"]), "00111");
        learner.press(answer);
        learner.act("work");
        assert!(learner.is_done());
    }
}

#[test]
fn the_table_fills_in_as_signatures_are_found() {
    let mut learner = Learner::at(4, "signatures");
    assert_eq!(learner.step()["knownLines"], json!([0]));
    assert_eq!(learner.miss(0)["code"], "repeated");
    assert_eq!(learner.miss(7)["code"], "first-row-first");
    for column in [3, 1, 4, 2] {
        assert!(!learner.is_done());
        learner.press(&[column]);
        learner.act("work");
        assert_eq!(
            row_text(&learner.events[1]["lastRow"]),
            CHASE_TABLE[column].0
        );
        assert!(numbers(&learner.step()["knownLines"]).contains(&column));
    }
    learner.act("next");
    assert_eq!(learner.step()["knownLines"], json!([0, 1, 2, 3, 4]));
}

#[test]
fn reset_keeps_the_signatures_that_have_been_found() {
    let mut learner = Learner::at(4, "signatures");
    learner.press(&[3]);
    learner.act("work");
    learner.press(&[1]);
    learner.act("reset");
    assert_eq!(learner.step()["board"]["remaining"], 0);
    assert_eq!(learner.step()["knownLines"], json!([0, 3]));
    assert_eq!(learner.miss(3)["code"], "repeated");
}

#[test]
fn reset_puts_back_the_board_and_nothing_else_after_any_move_of_any_step() {
    let worked_out = |step: &Value| {
        let picked = (step["flips"] == false).then(|| &step["ringed"]);
        let (table, marks) = (&step["knownLines"], &step["plan"]["marks"]);
        json!([table, marks, picked, step["equations"], step["answer"]])
    };
    for lesson in 1..=9 {
        let mut learner = Learner::of(Player::new());
        learner.open(lesson);
        while learner.events[0]["type"] == "step-shown" {
            let opening = learner.step()["board"].clone();
            for moves in 1.. {
                let start = learner.step().clone();
                learner.make_moves(moves);
                let before = learner.step().clone();
                learner.act("reset");
                let (after, id) = (learner.step(), &start["id"]);
                if before["done"] == true {
                    assert_eq!(after["board"], opening, "{id}");
                    assert_eq!(after["knownLines"], before["knownLines"], "{id}");
                    assert_eq!(after["done"], false, "{id}");
                    break;
                }
                assert_eq!(worked_out(after), worked_out(&before), "{id}");
                // Where the lamps show equations, no press has flipped them.
                let expected = if start["flips"] == true {
                    &start
                } else {
                    &before
                };
                assert_eq!(after["board"], expected["board"], "{id}");
            }
            learner.act("next");
        }
        assert_eq!(learner.events[0]["reason"], "last-step");
    }
}

#[test]
fn a_shape_of_the_wrong_size_is_named_and_the_next_press_starts_from_dark() {
    let mut learner = Learner::at(1, "edge");
    learner.press(&[0]);
    assert_eq!(
        learner.events[1],
        json!({ "type": "wrong-shape", "flipped": 3 })
    );
    learner.press(&[1]);
    assert!(learner.is_done());
}

#[test]
fn a_press_that_lengthens_the_way_is_pointed_out() {
    let mut learner = Learner::at(1, "shapes");
    learner.press(&[12]);
    assert_eq!(each(&learner.events, "type"), json!(["pressed", "strayed"]));
    learner.press(&[12]);
    assert_eq!(each(&learner.events, "type"), json!(["pressed"]));
}

#[test]
fn another_order_has_to_start_elsewhere() {
    let mut learner = Learner::at(2, "other-order");
    assert_eq!(learner.miss(1)["code"], "same-start");
    learner.press(&[6, 1, 9]);
    assert!(learner.is_done());
}

#[test]
fn presses_that_cancel_are_left_out_of_the_set() {
    let mut learner = Learner::at(2, "set");
    assert_eq!(learner.miss(4), json!({ "code": "cancelled", "times": 2 }));
    assert_eq!(learner.miss(1), json!({ "code": "cancelled", "times": 0 }));
    learner.press(&[8, 0, 2]);
    assert!(learner.is_done());
    assert_eq!(learner.step()["board"]["remaining"], 0);
}

#[test]
fn each_slip_in_a_chase_has_its_own_reason() {
    let mut learner = Learner::at(3, "whole-chase");
    for (cell, code) in [(1, "on-the-light"), (4, "no-light-above"), (14, "too-soon")] {
        assert_eq!(learner.miss(cell)["code"], code);
        assert_eq!(
            learner.events[1],
            json!({ "type": "chasing", "row": 0, "lights": [1] })
        );
    }
    learner.act("work");
    assert_eq!(learner.events[0]["reason"], "not-here");
}

#[test]
fn another_quiet_pattern_is_neither_nothing_nor_the_first() {
    let mut learner = Learner::at(5, "another-quiet");
    for (first_row, accepted) in [
        (&[0, 0][..], false),
        (&[0, 2, 4], false),
        (&[1, 2, 3], true),
        (&[0, 1, 3, 4], true),
    ] {
        learner.act("reset");
        learner.press(first_row);
        learner.act("work");
        assert_eq!(learner.step()["board"]["remaining"], 0);
        assert_eq!(learner.is_done(), accepted, "{first_row:?}");
    }
}

#[test]
fn every_question_has_one_right_answer() {
    let shortest = json!([2, 4, 6, 10, 18, 20, 22]);
    for (lesson, id, right) in [
        (5, "compare", shortest),
        (6, "look-up", json!("no")),
        (6, "first-count", json!("even")),
        (6, "second-count", json!("yes")),
        (7, "rank", json!(23)),
        (7, "bound", json!(15)),
    ] {
        let mut learner = Learner::at(lesson, id);
        let choices = list(&learner.step()["choices"]).to_vec();
        assert!(choices.contains(&right), "{choices:?}");
        for (place, choice) in choices.iter().enumerate() {
            learner.act("reset");
            learner.answer(place);
            assert_eq!(learner.is_done(), *choice == right, "{id}: {choice}");
        }
    }
}

#[test]
fn a_miscopied_board_is_mended_by_any_cell_that_evens_both_counts() {
    let mut learner = Learner::at(6, "mend");
    assert_eq!(learner.step()["covered"], json!([3, 4, 7]));
    let mends = |&cell: &usize| {
        learner.act("reset");
        learner.press(&[cell]);
        learner.is_done()
    };
    assert_eq!(
        (0..25).filter(mends).collect::<Vec<_>>(),
        [2, 5, 7, 9, 15, 17, 19, 22]
    );
}

#[test]
fn elimination_by_any_pivots_ends_with_the_solution_lit() {
    for end in [<[usize]>::first, <[usize]>::last] {
        let mut learner = Learner::at(7, "eliminate");
        assert_eq!(learner.miss(0)["code"], "earlier-pivot");
        assert_eq!(learner.miss(8)["code"], "lacks-unknown");
        while !learner.is_done() {
            let need = &learner.step()["need"];
            let open = numbers(need.get("to").unwrap_or(&need["with"]));
            learner.press(&[*end(&open).unwrap()]);
        }
        let alone: Value = (0..9).map(|unknown| json!([unknown])).collect();
        assert_eq!(each(&learner.step()["equations"], "unknowns"), alone);
        assert_eq!(
            learner.step()["board"]["cells"],
            json!([1, 0, 0, 0, 0, 1, 0, 1, 0])
        );
    }
}

#[test]
fn a_step_must_be_done_before_the_next_and_stays_passed() {
    let mut learner = Learner::at(1, "edge");
    learner.act("next");
    assert_eq!(learner.events[0]["reason"], "step-not-done");
    learner.act("previous");
    learner.act("next");
    assert_eq!(learner.step()["id"], "edge");
    learner.open(10);
    assert_eq!(learner.events[0]["reason"], "not-here");
}

#[test]
fn finished_lessons_and_the_place_in_another_survive_a_restart() {
    let mut learner = Learner::at(4, "first-sum");
    learner.finish_lesson(2);
    let mut learner = Learner::of(learner.player.reopened());
    assert_eq!(learner.passed(), json!([0, 4, 0, 2, 0, 0, 0, 0, 0]));
    learner.open(4);
    assert_eq!(learner.step()["id"], "first-sum");
    learner.open(2);
    assert_eq!(learner.step()["number"], 1);
}

#[test]
fn hints_finish_every_lesson_and_an_export_carries_them() {
    let mut learner = Learner::of(Player::new());
    (1..=9).for_each(|lesson| learner.finish_lesson(lesson));
    let mut elsewhere = Player::new();
    elsewhere
        .app
        .import(whole(&learner.player.app.archive().write()));
    let elsewhere = Learner::of(elsewhere);
    assert_eq!(
        elsewhere.passed(),
        each(&elsewhere.view["lessons"], "steps")
    );
}

#[test]
fn a_lesson_that_does_not_exist_is_an_impossible_record() {
    let mut file = Player::new().results_json();
    file["lessons"] = json!([0, 1, 7, 8]);
    let imported = Archive::import(file.to_string().as_bytes());
    assert_eq!(imported, Err(ImportError::Impossible { count: 2 }));
    (file["version"], file["lessons"]) = (json!(2), json!([7, 8, 9, 10]));
    let imported = Archive::import(file.to_string().as_bytes());
    assert_eq!(imported, Err(ImportError::Impossible { count: 1 }));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn no_run_of_wrong_moves_is_a_dead_end(moves in prop::collection::vec(0..32usize, 1..12)) {
        let mut learner = Learner::of(Player::new());
        for lesson in 1..=9 {
            learner.open(lesson);
            while learner.events[0]["type"] == "step-shown" {
                let cells = list(&learner.step()["board"]["cells"]).len();
                for &choice in &moves {
                    match choice {
                        25..28 => learner.act("work"),
                        28 => learner.act("reset"),
                        29 => learner.act("clear-plan"),
                        30 => learner.act("play-plan"),
                        31 => learner.send(json!({ "type": "add-quiet", "pattern": 1 })),
                        cell => learner.press(&[cell % cells]),
                    }
                }
                learner.finish_step();
                learner.act("next");
            }
        }
        prop_assert_eq!(learner.passed(), each(&learner.view["lessons"], "steps"));
    }
}
