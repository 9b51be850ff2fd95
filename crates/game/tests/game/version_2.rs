//! Format version 2, which is written only for files that a reader of version 1 would misread.

use jiff::tz::TimeZone;
use lights_out_engine::{Allow, Board, Preset};
use lights_out_game::{Archive, Document, ExportFormat, Save};
use serde_json::{Value, json};

use crate::player::{Player, SMALL, list, whole};
use crate::variants::{boards, corner};
use crate::version_1;

fn versions(player: &Player) -> Value {
    json!([
        player.save_json()["version"],
        player.results_json()["version"]
    ])
}

#[test]
fn files_without_the_further_rules_stay_at_version_1() {
    let records = whole::<Archive>(version_1::RESULTS).into();
    let mut player = Player::open(whole(version_1::SAVE), records, 1);
    for preset in Preset::ALL {
        player.choose_free_play(&preset.setup(), "random");
        player.clear();
        assert_eq!(versions(&player), json!([1, 1]), "{preset:?}");
    }
}

#[test]
fn a_save_is_version_2_only_while_it_holds_such_a_round() {
    for (lights, _) in boards() {
        let mut player = Player::practising(&lights);
        assert_eq!(versions(&player), json!([2, 1]), "{lights}");
        player.practise(SMALL);
        assert_eq!(versions(&player), json!([1, 1]));
    }
}

#[test]
fn a_choice_and_its_result_survive_a_restart_and_both_exports() {
    for (lights, _) in boards() {
        let design = lights.parse::<Board>().unwrap().rules().design().clone();
        let mut player = Player::new();
        player.choose_free_play(&design, "random");
        let start = player.start();
        assert_eq!(start.rules().design(), &design);
        player.clear();
        // The choice alone then calls for the version.
        player.app.archive_written(player.app.archive_revision());
        player.choose("hard");
        assert_eq!(versions(&player), json!([2, 2]));

        let mut player = player.reopened();
        player.choose("free-play");
        assert_eq!(player.start().rules().design(), &design);

        let export = |format| player.app.archive().export(format, &TimeZone::UTC);
        let csv = export(ExportFormat::Csv);
        let cell = csv.trim_end().rsplit(',').next().unwrap();
        assert_eq!(cell.parse::<Board>().unwrap(), start);
        let mut other = Player::new();
        let imported = Archive::import(export(ExportFormat::Json).as_bytes());
        other.app.import(imported.unwrap());
        let history = other.scores("free-play")["history"].take();
        assert_eq!(list(&history).len(), 1);
        assert_eq!(history, player.scores("free-play")["history"]);
    }
}

#[test]
fn a_stored_round_is_replayed_under_its_rule_of_order() {
    let mut player = Player::practising(&corner(Allow::Lit));
    player.press(&[0]);
    let dropped = |field: &str, value: Value| {
        let mut save = player.save_json();
        let rounds = save["rounds"].as_array_mut().unwrap();
        rounds.last_mut().unwrap()["boards"][0][field] = value;
        Save::read(save.to_string().as_bytes()).unwrap().dropped
    };
    assert_eq!(dropped("log", json!([0, 1, "undo", 3])), 0);
    assert_eq!(dropped("log", json!([0, 0])), 1);
    assert_eq!(dropped("plan", json!([1, 2])), 0);
    assert_eq!(dropped("plan", json!([2, 1])), 1);
    // These would clear it, if they were allowed.
    assert_eq!(dropped("way", json!([2, 5, 6, 7])), 1);
}
