//! The daily board and its streak.

use serde_json::{Value, json};

use crate::player::{Player, TODAY, each, list, number};

/// Clears the board of `date` at noon on that day.
fn clear_on(player: &mut Player, date: &str) {
    player.set_wall_clock(&format!("{date}T12:00[UTC]"));
    player.open_daily(date);
    player.clear();
}

fn streak_at(player: &mut Player, wall: &str) -> usize {
    player.set_wall_clock(wall);
    number(&player.daily()["streak"])
}

#[test]
fn a_date_has_the_same_board_on_every_device_and_in_every_release() {
    for (seed, wall) in [
        (1, "2040-01-01T00:00[+14:00]"),
        (2, "2050-06-01T23:59[-12:00]"),
    ] {
        let mut player = Player::seeded(seed);
        player.set_wall_clock(wall);
        let boards = ["2026-12-25", "2027-01-01", "2028-02-29", "2039-12-31"].map(|date| {
            player.open_daily(date);
            player.start().to_string()
        });
        assert_eq!(
            boards,
            [
                "01001/10001/01001/11001/11111",
                "11111/11100/01000/00001/11001",
                "11001/11010/11101/00100/01101",
                "00000/11101/00001/10000/01111"
            ]
        );
    }
}

#[test]
fn the_day_is_the_local_one_and_tomorrow_must_wait() {
    let mut player = Player::new();
    player.set_wall_clock("2027-03-10T23:59[-11:00]");
    assert_eq!(player.daily()["today"]["date"], TODAY);
    player.open_daily("2027-03-11");
    assert_eq!(player.refusal(), "day-to-come");
}

#[test]
fn it_has_reset_and_no_way_to_start_again() {
    let mut player = Player::new();
    player.open_daily(TODAY);
    player.press(&[0]);
    player.act("reset");
    player.open_daily(TODAY);
    assert_eq!(player.view["restarts"], false);
    assert_eq!(player.view["presses"], 1);
    player.clear();
    player.act("retry");
    assert_eq!(player.refusal(), "not-here");
}

#[test]
fn the_first_finish_counts_and_later_play_is_practice() {
    let mut player = Player::new();
    player.open_daily(TODAY);
    player.waste(2);
    player.clear();
    let (board, first) = (player.start(), player.daily());
    assert_eq!(first["today"]["stars"], 2);
    assert_eq!(player.view["result"]["day"], first["today"]);
    assert_eq!(player.view["result"]["streak"], 1);

    player.open_daily(TODAY);
    assert_eq!(player.view["kind"], "practice");
    assert_eq!(player.board(), board);
    player.clear();
    assert_eq!(player.daily(), first);
}

#[test]
fn giving_up_always_asks_and_ends_the_streak_tomorrow() {
    let mut player = Player::new();
    clear_on(&mut player, "2027-03-09");
    assert_eq!(streak_at(&mut player, "2027-03-10T08:00[UTC]"), 1);
    player.open_daily(TODAY);
    player.play(json!({ "type": "give-up", "confirmed": false }));
    assert_eq!(player.heard(), json!(["confirm"]));
    player.act("give-up");
    assert_eq!(player.daily()["today"]["result"]["cleared"], false);
    assert_eq!(streak_at(&mut player, "2027-03-10T23:59[UTC]"), 1);
    assert_eq!(streak_at(&mut player, "2027-03-11T00:00[UTC]"), 0);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut player = Player::new();
    for date in ["2027-12-30", "2027-12-31", "2028-01-01"] {
        clear_on(&mut player, date);
    }
    let mut player = player.reopened();
    assert_eq!(streak_at(&mut player, "2028-01-02T23:59:59[UTC]"), 3);
    assert_eq!(streak_at(&mut player, "2028-01-03T00:00[UTC]"), 0);
    clear_on(&mut player, "2028-01-03");
    assert_eq!(player.daily()["streak"], 1);
}

#[test]
fn a_past_day_is_played_outside_the_streak() {
    let mut player = Player::new();
    clear_on(&mut player, "2027-03-08");
    clear_on(&mut player, TODAY);
    player.open_daily("2027-03-09");
    player.clear();
    let view = player.daily();
    assert_eq!(view["streak"], 1);
    assert_eq!(
        each(&view["earlier"], "stars"),
        json!([3, 3, 0, 0, 0, 0, 0])
    );
    assert_eq!(
        [&view["earlier"][0]["late"], &view["earlier"][1]["late"]],
        [true, false]
    );
    let older = player.ask("daily", json!({ "type": "show", "page": 1 }));
    assert_eq!(older["earlier"][0]["date"], "2027-03-02");
}

#[test]
fn a_board_begun_on_its_day_counts_if_finished_on_the_next() {
    for (finish, late) in [
        ("2027-03-11T00:01[UTC]", false),
        ("2027-03-12T00:01[UTC]", true),
    ] {
        let mut player = Player::new();
        player.set_wall_clock("2027-03-10T23:59[UTC]");
        player.open_daily(TODAY);
        player.set_wall_clock(finish);
        player.open_daily("2027-01-01");
        player.open_daily("2027-03-11");
        player.open_daily(TODAY);
        player.clear();
        assert_eq!(player.view["result"]["day"]["late"], late);
        assert_eq!(player.view["result"]["streak"], usize::from(!late));
    }
}

#[test]
fn an_open_board_of_any_day_keeps_its_presses() {
    let mut player = Player::new();
    let dates = [TODAY, "2027-03-09", "2020-01-01"];
    for date in dates {
        player.open_daily(date);
        player.waste(2);
    }
    player.set_wall_clock("2027-06-01T12:00[UTC]");
    player.open_daily("2027-06-01");
    let mut player = player.reopened();
    for date in dates {
        player.open_daily(date);
        assert_eq!(player.view["presses"], 2);
    }
}

#[test]
fn a_journey_west_keeps_the_streak_and_the_open_board() {
    let mut player = Player::new();
    clear_on(&mut player, TODAY);
    player.set_wall_clock("2027-03-11T06:00[+13:00]");
    player.open_daily("2027-03-11");
    player.waste(2);

    assert_eq!(streak_at(&mut player, "2027-03-10T16:00[-10:00]"), 1);
    player.choose("hard");
    player.open_daily("2027-03-11");
    assert_eq!(player.view["presses"], 2);
    player.clear();
    assert_eq!(player.daily()["streak"], 2);
    assert_eq!(streak_at(&mut player, "2027-03-12T09:00[-10:00]"), 2);
}

#[test]
fn a_journey_east_brings_the_next_board_early() {
    let mut player = Player::new();
    clear_on(&mut player, TODAY);
    assert_eq!(streak_at(&mut player, "2027-03-11T02:00[+13:00]"), 1);
    player.open_daily("2027-03-11");
    player.clear();
    assert_eq!(player.daily()["streak"], 2);
}

fn month(player: &mut Player, date: &str) -> Value {
    player.ask("daily", json!({ "type": "show", "month": date }))["month"].take()
}

#[test]
fn the_calendar_has_every_day_of_a_month_with_its_stars() {
    let mut player = Player::new();
    clear_on(&mut player, "2028-02-29");
    player.open_daily("2028-02-01");
    player.waste(2);
    player.clear();
    player.open_daily("2028-02-02");
    player.press(&[0]);
    player.set_wall_clock("2028-03-01T00:00[UTC]");

    let february = month(&mut player, "2028-02-15");
    let days = list(&february["boards"]["days"]);
    assert_eq!(days.len(), 29);
    assert_eq!(days[0]["date"], "2028-02-01");
    assert_eq!([&days[0]["stars"], &days[28]["stars"]], [2, 3]);
    assert_eq!([&days[0]["underWay"], &days[1]["underWay"]], [false, true]);
    assert_eq!(february["boards"]["stars"], 5);
    assert_eq!(february["twists"]["stars"], 0);
    assert_eq!(february["twists"]["days"][1]["underWay"], false);
    assert_eq!(february["isLatest"], false);
}

#[test]
fn the_calendar_ends_with_this_month_and_opens_only_days_that_can_be_played() {
    let mut player = Player::new();
    player.set_wall_clock("2027-03-12T06:00[UTC]");
    player.open_daily("2027-03-12");
    player.set_wall_clock("2027-03-10T12:00[UTC]");
    let march = month(&mut player, "9999-12-31");
    assert_eq!(march, player.daily()["month"]);
    assert_eq!(march["isLatest"], true);
    let open = each(&march["boards"]["days"], "open");
    assert_eq!(list(&open)[9..13], [true, false, true, false]);

    let first = month(&mut player, "-009999-01-01");
    assert_eq!(list(&first["twists"]["days"]).len(), 31);
}

#[test]
fn a_past_day_that_was_only_looked_at_keeps_its_time_and_can_be_marked() {
    let mut player = Player::new();
    player.open_daily("2027-01-01");
    player.wait(40);
    let board = player.start().to_string();
    player.open_daily("2027-01-02");
    player.practise(&board);
    player.help("solution");
    let mut player = player.reopened();
    player.open_daily("2027-01-01");
    assert_eq!(player.view["ms"], 40_000);
    assert_eq!(player.view["assisted"], true);
}

#[test]
fn looking_through_many_days_keeps_the_save_small_and_loses_no_work() {
    let work: [fn(&mut Player); 4] = [
        |player| player.waste(2),
        |player| {
            player.press(&[0]);
            player.act("undo");
        },
        |player| {
            player.press(&[0]);
            player.act("reset");
        },
        |player| player.play(json!({ "type": "mark", "cell": 0 })),
    ];
    let mut player = Player::new();
    player.open_daily(TODAY);
    let mut left = vec![(TODAY.to_string(), player.view.clone())];
    for (day, work) in (1..).zip(work) {
        let date = format!("2020-01-0{day}");
        player.open_daily(&date);
        work(&mut player);
        left.push((date, player.view.clone()));
    }
    for year in 1900..2000 {
        player.open_daily(&format!("{year}-01-01"));
    }
    assert!(list(&player.save_json()["rounds"]).len() < 40);
    for (date, view) in left {
        player.open_daily(&date);
        assert_eq!(player.view, view);
    }
}

#[test]
fn a_look_while_the_clock_was_ahead_does_not_make_the_day_late() {
    let mut player = Player::new();
    player.set_wall_clock("2027-04-01T12:00[UTC]");
    player.open_daily(TODAY);
    player.choose("hard");
    clear_on(&mut player, TODAY);
    assert_eq!(player.view["result"]["streak"], 1);
}
