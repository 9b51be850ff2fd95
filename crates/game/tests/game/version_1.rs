//! Files of format version 1, which every later release must open whole. They are never rewritten.

use lights_out_game::Archive;
use serde_json::json;

use crate::player::{LARGE, Player, cells_of, each, list, whole};

pub(crate) const SAVE: &str = include_str!("../data/version-1/save.json");
pub(crate) const RESULTS: &str = include_str!("../data/version-1/results.json");

fn opened() -> Player {
    Player::open(whole(SAVE), whole::<Archive>(RESULTS).into(), 1)
}

#[test]
fn its_rounds_resume_where_they_were() {
    let mut player = opened();
    let state = |player: &Player| {
        json!(["kind", "phase", "presses", "ms", "aid"].map(|name| &player.view[name]))
    };
    assert_eq!(
        state(&player),
        json!([{ "daily": "2027-03-10" }, "paused", 1, 15_000, null])
    );

    player.choose("standard");
    assert_eq!(
        state(&player),
        json!(["standard", "playing", 3, 3000, null])
    );
    assert_eq!(player.review(0)["presses"], 6);
    player.act("undo");
    assert_eq!(player.board().to_string(), "1010/0001/1100/1011");

    player.choose("hard");
    assert_eq!(
        state(&player),
        json!(["hard", "playing", 4, 12_000, "solution"])
    );
    assert_eq!(
        cells_of(&player.view["solution"]),
        [6, 8, 10, 12, 13, 15, 16, 17, 18, 19, 20, 22, 23]
    );

    player.choose("free-play");
    player.act("undo");
    assert_eq!(
        state(&player),
        json!(["free-play", "playing", 3, 5000, null])
    );
    assert_eq!(
        player.view["board"]["cells"],
        json!([2, 2, 0, 2, null, 1, 0, 1, 1])
    );
    assert_eq!(player.view["sandbox"], true);

    player.open_level(2);
    assert_eq!(
        state(&player),
        json!([{ "level": 2 }, "playing", 12, 0, "coach"])
    );

    player.practise(LARGE);
    assert_eq!(state(&player), json!(["practice", "playing", 1, 0, null]));
}

#[test]
fn its_choices_hold() {
    let mut player = opened();
    let saved: serde_json::Value = SAVE.parse().unwrap();
    let show = json!({ "type": "show" });
    let settings = player.ask("settings", show.clone());
    for (name, value) in saved["settings"].as_object().unwrap() {
        assert_eq!(&settings[name], value);
    }
    assert_eq!(player.ask("free-play", show)["choice"], saved["freePlay"]);
    player.choose("standard");
    player.play(json!({ "type": "help", "help": "hint", "confirmed": false }));
    assert_eq!(player.heard(), json!(["hinted"]));
}

#[test]
fn its_records_are_all_there() {
    let mut player = opened();
    let mut history = |mode, field| each(&player.scores(mode)["history"], field);
    assert_eq!(history("warm-up", "score"), json!([100, 92]));
    assert_eq!(history("standard", "score"), json!([50]));
    assert_eq!(history("hard", "assisted"), json!([true]));
    let free_play = history("free-play", "boards");
    assert_eq!(list(&free_play).len(), 3);
    assert_eq!(free_play[0][0]["bestKnown"], true);

    assert_eq!(list(&each(&player.levels(), "stars"))[..4], [3, 0, 2, 0]);
    assert_eq!(player.daily()["streak"], 2);
    let week_before = player.ask("daily", json!({ "type": "show", "page": 1 }));
    assert_eq!(week_before["earlier"][1]["late"], true);
    assert_eq!(player.results_json()["lessons"], json!([1, 2]));
}
