//! The daily twist: a board for each date, apart from the classic one and its streak.

use jiff::tz::TimeZone;
use lights_out_engine::{DEFAULT_BUDGET, decide};
use lights_out_game::{Archive, Document, Save};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, list};

/// Monday to Sunday.
const WEEK: [(&str, &str, &str); 7] = [
    ("2027-01-04", "wrap-round", "LO1-5553-4RF2-Z8BM-YH"),
    ("2027-01-05", "holes", "LO1-554A-RG84-0KWA-F4X0-EG"),
    ("2027-01-06", "hexagons", "LO2-55AM-Y8A5-900E-JF8G-56N"),
    ("2027-01-07", "three-states", "LO1-4471-0622-22CQ-WXT"),
    ("2027-01-08", "knights", "LO1-5559-04PJ-AGCY-PS"),
    ("2027-01-09", "lit-only", "LO2-4486-4S1M-G8TM-H"),
    ("2027-01-10", "cube", "LO2-28RP-C000-1M0H-W5EE-R9SC-C"),
];

fn open(player: &mut Player, date: &str) {
    player.play(json!({ "type": "open-twist", "date": date }));
}

/// Clears the board on show in the fewest presses left, in an order that its rules allow.
fn clear(player: &mut Player) {
    let verdict = decide(&player.board(), DEFAULT_BUDGET);
    let order = verdict.solution().unwrap().order();
    player.press(&Vec::from_iter(order.iter().map(|switch| switch.index())));
    assert!(!player.is_playing());
}

fn after_a_week() -> Player {
    let mut player = Player::new();
    for (date, ..) in WEEK {
        open(&mut player, date);
        clear(&mut player);
    }
    player
}

#[test]
fn each_weekday_has_its_rule_and_each_date_its_board_on_every_device() {
    for (seed, wall) in [
        (1, "2040-01-01T00:00[+14:00]"),
        (2, "2027-01-10T23:59[-12:00]"),
    ] {
        let mut player = Player::seeded(seed);
        player.set_wall_clock(wall);
        for (date, rule, code) in WEEK {
            open(&mut player, date);
            assert_eq!([&player.view["twist"], &player.view["code"]], [rule, code]);
            assert_eq!(player.view["bestKnown"], false);
            clear(&mut player);
            assert_eq!(player.view["result"]["stars"], 3);
            assert_eq!(player.view["result"]["day"]["twist"], rule);
        }
    }
}

#[test]
fn it_leaves_the_classic_board_and_the_streak_alone() {
    let mut player = Player::new();
    open(&mut player, TODAY);
    clear(&mut player);
    let view = player.daily();
    assert_eq!([&view["twist"]["stars"], &view["streak"]], [3, 0]);
    assert_eq!(view["today"]["result"], Value::Null);

    let mut player = Player::new();
    player.open_daily(TODAY);
    player.clear();
    assert_eq!(player.view["result"]["twist"]["twist"], "hexagons");
    open(&mut player, TODAY);
    player.act("give-up");
    assert_eq!(player.view["result"]["recorded"], true);
    player.set_wall_clock("2027-03-11T12:00[UTC]");
    assert_eq!(player.daily()["streak"], 1);
}

#[test]
fn it_has_one_finish_and_help_always_asks() {
    let mut player = Player::new();
    let mut settings = player.ask("settings", json!({ "type": "show" }));
    settings["skipHelpQuestion"] = json!(true);
    let never_ask = json!({ "type": "change", "settings": settings });
    assert_eq!(player.ask("settings", never_ask)["skipHelpQuestion"], true);
    open(&mut player, TODAY);
    assert_eq!(player.view["restarts"], false);
    player.play(json!({ "type": "help", "help": "hint", "confirmed": false }));
    assert_eq!(player.heard(), json!(["confirm"]));
    player.help("hint");
    clear(&mut player);
    assert_eq!(player.view["result"]["stars"], 1);

    let board = player.start();
    open(&mut player, TODAY);
    assert_eq!(player.view["kind"], "practice");
    assert_eq!(player.board(), board);
    clear(&mut player);
    assert_eq!(player.daily()["twist"]["stars"], 1);

    player.open_daily(TODAY);
    player.clear();
    assert_eq!(player.view["result"]["twist"], Value::Null);
}

#[test]
fn todays_is_marked_by_its_solution_even_before_it_is_opened() {
    let mut friend = Player::seeded(9);
    open(&mut friend, TODAY);
    let mut player = Player::practising(&friend.start().to_string());
    player.help("solution");
    open(&mut player, TODAY);
    assert_eq!(player.view["assisted"], true);
    player.open_daily(TODAY);
    assert_eq!(player.view["assisted"], false);
}

#[test]
fn tomorrows_must_wait_unless_it_was_begun_before_the_clock_went_back() {
    let mut player = Player::new();
    player.set_wall_clock("2027-03-10T23:59[-11:00]");
    open(&mut player, "2027-03-11");
    assert_eq!(player.refusal(), "day-to-come");

    player.set_wall_clock("2027-03-11T06:00[+13:00]");
    open(&mut player, "2027-03-11");
    player.press(&[0]);
    player.set_wall_clock("2027-03-10T16:00[-10:00]");
    player.choose("hard");
    let mut player = player.reopened();
    assert_eq!(player.daily()["twist"]["twist"], "hexagons");
    open(&mut player, "2027-03-11");
    assert_eq!(player.view["presses"], 1);
}

#[test]
fn only_a_file_with_a_twist_in_it_needs_version_2() {
    // Version 1 knows Monday's rules, but not that kind of round.
    let mut player = Player::new();
    player.daily();
    assert_eq!(player.save_json()["version"], 1);
    open(&mut player, WEEK[0].0);
    assert_eq!(player.save_json()["version"], 2);
    assert_eq!(player.results_json()["version"], 1);
    clear(&mut player);
    assert_eq!(player.results_json()["version"], 2);
}

#[test]
fn results_are_counted_exported_and_kept_when_scores_are_cleared() {
    let mut player = after_a_week().reopened();
    let scores = player.ask("scores", json!({ "type": "clear" }));
    assert_eq!(scores["twists"], json!({ "cleared": 7, "stars": 21 }));
    assert_eq!(scores["dailies"], json!({ "cleared": 0, "stars": 0 }));

    let archive = player.app.archive();
    let csv = archive.to_csv(&TimeZone::UTC);
    let friday = format!(
        ",Twist 2027-01-08,,no,1,5,5,yes,3,3,yes,0,{}\r\n",
        WEEK[4].2
    );
    assert!(csv.contains(&friday), "{csv}");

    let mut other = Player::seeded(2);
    let export = Archive::import(archive.write().as_bytes()).unwrap();
    let added = json!(other.app.import(export));
    assert_eq!([&added["twists"], &added["dailies"]], [7, 0]);
    assert_eq!(other.scores("hard")["twists"], scores["twists"]);
}

#[test]
fn a_stored_twist_is_held_to_the_board_and_the_par_of_its_day() {
    let whole = after_a_week().results_json();
    assert_eq!(list(&whole["results"]).len(), 7);
    for day in 0..7 {
        for (path, value, code) in [
            (
                "kind/twist",
                json!(format!("2027-01-1{}", day + 1)),
                "wrong-boards",
            ),
            ("boards/0/par", json!(2), "wrong-par"),
            ("boards/0/presses", json!(2), "under-par"),
        ] {
            let mut file = whole.clone();
            *file.pointer_mut(&format!("/results/{day}/{path}")).unwrap() = value;
            let refusal = Archive::import_or_explain(file.to_string().as_bytes());
            let refusal = json!(refusal.unwrap_err());
            assert_eq!(refusal["first"]["flaw"]["code"], code, "{day} {path}");
        }
    }

    let mut player = Player::new();
    open(&mut player, WEEK[0].0);
    let moved = player.app.save().write().replace(WEEK[0].0, "2027-01-11");
    assert_eq!(Save::read(moved.as_bytes()).unwrap().dropped, 1);
}
