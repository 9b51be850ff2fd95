//! Progress only grows: what two devices end up with when they take in each other's records.

use lights_out_game::{Archive, Document};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, each, list, number, numbers};
use crate::steps::cases;

fn export(player: &Player) -> String {
    player.app.archive().write()
}

fn import(player: &mut Player, export: &str) -> Value {
    let archive = Archive::import(export.as_bytes()).unwrap();
    json!(player.app.import(archive))
}

/// Passes some more steps of a lesson, by its hints.
fn study(player: &mut Player, lesson: u8, steps: usize) {
    let mut view = player.ask("learn", json!({ "type": "open", "lesson": lesson }));
    for _ in 0..steps {
        while view["step"]["done"] == false {
            let hint = player.ask("learn", json!({ "type": "hint" }))["step"]["hint"].take();
            view = player.ask("learn", json!({ "type": "press", "cell": hint }));
        }
        view = player.ask("learn", json!({ "type": "next" }));
    }
}

fn steps_passed(player: &mut Player) -> Vec<usize> {
    let view = player.ask("learn", json!({ "type": "show" }));
    numbers(&each(&view["lessons"], "passed"))
}

#[test]
fn a_day_given_up_elsewhere_keeps_its_stars_and_the_streak() {
    let mut here = Player::seeded(1);
    for date in ["2027-03-08", "2027-03-09", TODAY] {
        here.set_wall_clock(&format!("{date}T12:00[UTC]"));
        here.open_daily(date);
        here.clear();
    }
    let mut there = Player::seeded(2);
    there.set_wall_clock("2027-03-09T07:00[UTC]");
    there.open_daily("2027-03-09");
    there.act("give-up");

    let before = here.daily();
    assert_eq!(import(&mut here, &export(&there))["dailies"], 1);
    assert_eq!(here.daily()["streak"], 3);
    assert_eq!(here.daily(), before);
}

#[test]
fn a_day_counts_by_one_result_and_shows_the_stars_of_another() {
    let mut in_time = Player::seeded(1);
    in_time.set_wall_clock("2027-03-09T12:00[UTC]");
    in_time.open_daily("2027-03-09");
    in_time.waste(8);
    in_time.clear();
    let mut late = Player::seeded(2);
    late.open_daily("2027-03-09");
    late.clear();

    import(&mut late, &export(&in_time));
    let view = late.daily();
    let day = &view["earlier"][0];
    assert_eq!(
        json!([view["streak"], day["stars"], day["late"]]),
        json!([1, 3, false])
    );
}

#[test]
fn a_day_given_up_after_an_import_cleared_it_earns_nothing_and_loses_nothing() {
    let (mut here, mut there) = (Player::seeded(1), Player::seeded(2));
    here.open_daily(TODAY);
    there.open_daily(TODAY);
    there.clear();
    import(&mut here, &export(&there));
    here.act("give-up");
    let result = &here.view["result"];
    assert_eq!(
        json!([result["stars"], result["day"]["stars"], result["streak"]]),
        json!([0, 3, 1])
    );
}

#[test]
fn of_one_round_finished_on_two_devices_both_keep_the_better() {
    let dealt = Player::new();
    let [mut better, mut worse] = [0, 4].map(|wasted| {
        let mut player = dealt.reopened();
        player.waste(wasted);
        player.clear();
        player
    });
    let (good, bad) = (export(&better), export(&worse));
    assert_eq!(import(&mut better, &bad)["replaced"], json!(null));
    assert_eq!(import(&mut worse, &good)["replaced"], 1);
    for player in [&better, &worse] {
        // The worse result is still pending in one of the saves.
        let mut player = player.reopened();
        assert_eq!(export(&player), good);
        assert_eq!(player.scores("warm-up")["best"], 100);
    }
}

#[test]
fn a_part_done_lesson_travels_and_the_further_place_wins() {
    let (mut here, mut there) = (Player::seeded(1), Player::seeded(2));
    study(&mut here, 1, 1);
    study(&mut here, 2, 3);
    study(&mut here, 3, 4);
    study(&mut there, 1, 3);
    study(&mut there, 2, 1);
    study(&mut there, 3, 2);
    assert_eq!(there.scores("warm-up")["canExport"], true);

    assert_eq!(import(&mut here, &export(&there))["partLessons"], 1);
    assert_eq!(steps_passed(&mut here.reopened())[..4], [3, 3, 4, 0]);
    assert_eq!(here.save_json()["lessonSteps"], json!({ "1": 3, "2": 3 }));
}

#[derive(Clone, Debug)]
enum Deed {
    Round {
        /// Days before today, on which the round is played.
        ago: usize,
        place: Value,
        wasted: usize,
        helped: bool,
        gives_up: bool,
    },
    Study(u8, usize),
}

fn day(ago: usize) -> String {
    format!("2027-03-{:02}", 10 - ago)
}

fn any_deeds() -> impl Strategy<Value = Vec<Deed>> {
    let place = prop_oneof![
        1 => select(&["warm-up", "standard"][..])
            .prop_map(|mode| json!({ "type": "choose-mode", "mode": mode })),
        1 => (1..4).prop_map(|number| json!({ "type": "open-level", "number": number })),
        3 => (0..4_usize).prop_map(|ago| json!({ "type": "open-daily", "date": day(ago) })),
    ];
    let rarely = || prop::bool::weighted(0.25);
    let round = (
        0..4_usize,
        place,
        select(&[0, 2, 6][..]),
        rarely(),
        rarely(),
    )
        .prop_map(|(ago, place, wasted, helped, gives_up)| Deed::Round {
            ago,
            place,
            wasted,
            helped,
            gives_up,
        });
    let study = (1..4_u8, 1..5_usize).prop_map(|(lesson, steps)| Deed::Study(lesson, steps));
    vec(prop_oneof![6 => round, 1 => study], 0..10)
}

/// The export of a device that has done these things, each at `hour` o'clock on its day.
fn history(seed: u64, hour: u8, mut deeds: Vec<Deed>) -> String {
    let mut player = Player::seeded(seed);
    deeds.sort_by_key(|deed| match deed {
        Deed::Round { ago, .. } => std::cmp::Reverse(*ago),
        Deed::Study(..) => std::cmp::Reverse(0),
    });
    for deed in deeds {
        match deed {
            Deed::Study(lesson, steps) => study(&mut player, lesson, steps),
            Deed::Round {
                ago,
                place,
                wasted,
                helped,
                gives_up,
            } => {
                player.set_wall_clock(&format!("{}T{hour}:00[UTC]", day(ago)));
                player.play(place);
                if !player.is_playing() {
                    continue;
                }
                player.waste(wasted);
                if helped {
                    player.help("hint");
                }
                if gives_up {
                    player.act("give-up");
                }
                player.clear_round();
            }
        }
    }
    export(&player)
}

fn device(exports: &[&str]) -> Player {
    let mut player = Player::new();
    exports
        .iter()
        .for_each(|export| _ = import(&mut player, export));
    player
}

/// Every figure that a player would be sorry to see fall.
fn achievements(player: &mut Player) -> Vec<usize> {
    let daily = player.daily();
    let mut figures = vec![number(&daily["streak"]), number(&daily["today"]["stars"])];
    figures.extend(numbers(&each(&daily["earlier"], "stars")));
    for level in &list(&player.levels())[..8] {
        figures.extend([number(&level["stars"]), usize::from(level["open"] == true)]);
    }
    for mode in ["warm-up", "standard"] {
        let scores = player.scores(mode);
        figures.extend(["best", "atPar"].map(|name| scores[name].as_u64().unwrap_or(0) as usize));
    }
    figures.extend(steps_passed(player));
    figures
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn merging_in_either_order_or_twice_gives_the_same_and_never_less(
        (mine, theirs) in (any_deeds(), any_deeds()),
        hours in [10..12_u8, 10..12_u8],
    ) {
        let (a, b) = (history(1, hours[0], mine), history(2, hours[1], theirs));
        let mut merged = device(&[&a, &b]);
        let figures = achievements(&mut merged);
        for order in [&[&*b, &*a][..], &[&a, &b, &b, &a]] {
            let mut other = device(order);
            prop_assert_eq!(export(&other), export(&merged));
            prop_assert_eq!(other.daily(), merged.daily());
            prop_assert_eq!(&achievements(&mut other), &figures);
        }
        for side in [&a, &b] {
            let before = achievements(&mut device(&[side]));
            let grew = before.iter().zip(&figures).all(|(before, after)| before <= after);
            prop_assert!(grew, "{before:?} became {figures:?}");
        }
    }

    /// Devices with one seed give the same ids to different rounds.
    #[test]
    fn clashing_ids_are_settled_alike_in_either_order(mine in any_deeds(), theirs in any_deeds()) {
        let (a, b) = (history(1, 10, mine), history(1, 10, theirs));
        let by_id = |exports: &[&str]| {
            let mut player = device(exports);
            let mut results = list(&player.results_json()["results"]).to_vec();
            results.sort_by_key(|result| result["id"].to_string());
            (results, achievements(&mut player))
        };
        prop_assert_eq!(by_id(&[&a, &b]), by_id(&[&b, &a]));
        prop_assert_eq!(by_id(&[&a, &b]), by_id(&[&b, &a, &b, &a]));
    }
}
