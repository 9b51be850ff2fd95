//! Whatever is done in whatever order, answers are true and the save opens whole.

use lights_out_engine::Dealer;
use serde_json::{Value, json};

use super::Visitor;
use crate::player::numbers;

const ROUNDS: usize = 400;

fn actions() -> Vec<Value> {
    let change = |field: &str, value: Value| json!({ "type": "change-rules", "change": { "field": field, "value": value } });
    let mut actions = vec![
        change("line-switches", json!(null)),
        change("side", json!(1)),
        change("rows", json!(2)),
        change("columns", json!(3)),
        json!({ "type": "type-links", "text": "1: 1, 2*2\n2: 3" }),
        json!({ "type": "type-switches", "text": "1, 2; -; 3" }),
        json!({ "type": "sweep", "sweep": "invert" }),
        json!({ "type": "show-quiet", "on": true }),
    ];
    for (field, values) in [
        ("pattern", json!(["plus", "hex", "cube"])),
        ("allow", json!(["any", "lit", "alternating"])),
        ("goal", json!(["off", "same", "picture"])),
        ("states", json!([2, 3])),
    ] {
        let values = values.as_array().unwrap().iter();
        actions.extend(values.map(|value| change(field, value.clone())));
    }
    let plain = "type-links type-switches link let-go add-switch remove-switch pass-turn undo \
                 next next previous start-over another";
    actions.extend(plain.split(' ').map(|name| json!({ "type": name })));
    for layer in ["lights", "holes", "goal", "links"] {
        actions.push(json!({ "type": "choose-layer", "layer": layer }));
    }
    actions.extend((0..10).map(|cell| json!({ "type": "tap", "cell": cell })));
    actions
}

#[test]
fn any_run_of_actions_leaves_true_answers_and_a_save_that_opens() {
    let (actions, mut dice) = (actions(), Dealer::new(1));
    let mut below = |limit: usize| (dice.next_u64() % limit as u64) as usize;
    let mut answers = 0;
    for _ in 0..ROUNDS {
        let mut solver = Visitor::solving("110/011");
        for _ in 0..12 {
            solver.go(["rules", "lights", "solution", "checklist"][below(4)]);
            for _ in 0..6 {
                solver.send(actions[below(actions.len())].clone());
            }
            let answer = match solver.view["step"].as_str() {
                Some("solution") if solver.view["answer"]["type"] != "quiet" => {
                    &solver.view["answer"]
                }
                Some("checklist") if solver.view["stuck"].is_null() => &solver.view,
                _ => &Value::Null,
            };
            if answer["order"].is_array() {
                let mut board = solver.board();
                for index in numbers(&answer["order"]) {
                    let switch = board.rules().switch(index).unwrap();
                    assert!(board.allows(switch));
                    board.press_switch(switch);
                }
                assert!(board.is_cleared());
            }
            if answer["counts"].is_array() {
                assert!(solver.after(&answer["counts"]).is_cleared());
                answers += 1;
            }
            assert_eq!(solver.reopened().view["board"], solver.view["board"]);
        }
    }
    assert!(answers > ROUNDS);
}
