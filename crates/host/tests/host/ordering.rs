//! Commands that overlap.

use std::cell::Cell;

use futures_lite::future::{block_on, zip};
use serde_json::json;

use crate::device::{Device, Run, turns};

#[test]
fn actions_that_arrive_together_are_made_in_order_even_before_the_files_are_read() {
    let device = Device::default();
    let run = Run(lights_out_host::Session::new(device.clone()));
    let play = |action| run.ask("play", action);
    let press = |cell: u8| play(json!({ "type": "press", "cell": cell }));
    let hard = play(json!({ "type": "choose-mode", "mode": "hard" }));
    block_on(zip(zip(hard, press(3)), zip(press(1), press(2))));
    let save = device.json("save.json");
    assert_eq!(save["rounds"][1]["boards"][0]["log"], json!([3, 1, 2]));
}

#[test]
fn an_action_is_not_answered_until_it_is_stored() {
    let device = Device::after(0);
    let run = device.launch();
    device.0.slow_for.set(Some("save"));
    let is_answered = Cell::new(false);
    let press = async {
        run.ask("play", json!({ "type": "press", "cell": 0 })).await;
        is_answered.set(true);
        assert_eq!(
            device.json("save.json")["rounds"][0]["boards"][0]["log"],
            json!([0])
        );
    };
    let disk = async {
        turns().await;
        assert!(!is_answered.get());
        device.0.slow_for.set(None);
    };
    block_on(zip(press, disk));
}

#[test]
fn play_goes_on_while_the_results_are_being_written_and_they_then_catch_up() {
    let device = Device::after(1);
    let run = device.launch();
    let written = || {
        device.json("results.json")["results"]
            .as_array()
            .unwrap()
            .len()
    };
    device.0.slow_for.set(Some("results"));
    run.beside_the_writer(async {
        for action in ["new-round", "press", "give-up"].repeat(2) {
            run.ask(
                "play",
                json!({ "type": action, "cell": 0, "confirmed": true }),
            )
            .await;
            turns().await;
        }
        assert_eq!(written(), 1);
        device.0.slow_for.set(None);
        turns().await;
    });
    assert_eq!(written(), 3);
}

#[test]
fn nothing_is_written_after_the_end() {
    let device = Device::after(1);
    let run = device.launch();
    run.close();
    let before = device.files();
    run.finish_round();
    run.write_results();
    assert_eq!(device.files(), before);
}

#[test]
fn the_disk_is_flushed_after_leaving_and_after_closing_but_not_for_an_action() {
    let device = Device::default();
    let run = device.launch();
    run.finish_round();
    assert!(device.0.flushed.borrow().is_empty());

    block_on(run.0.leave());
    assert_eq!(device.0.flushed.take(), device.files());
    run.close();
    assert!(device.files().contains_key("results.json"));
    assert_eq!(device.0.flushed.take(), device.files());
}
