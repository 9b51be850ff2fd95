//! The chapters: their levels' pars, how they unlock, what comes next, and how they are stored.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use lights_out_engine::{DEFAULT_BUDGET, decide};
use lights_out_game::{Archive, Chapter, Document, ExportFormat, Level};
use serde_json::{Value, json};

use crate::player::{Player, each, list, number, numbers, whole};

fn all() -> impl Iterator<Item = Level> {
    Chapter::ALL.iter().flat_map(|chapter| chapter.levels())
}

fn open(player: &mut Player) -> Vec<usize> {
    let levels = player.levels();
    let open = list(&levels).iter().filter(|level| level["open"] == true);
    open.map(|level| number(&level["number"])).collect()
}

fn clear(player: &mut Player, levels: impl IntoIterator<Item = usize>) {
    for level in levels {
        player.open_level(level);
        player.clear();
    }
}

fn next_on_home(player: &mut Player) -> Value {
    player.ask("home", json!({ "type": "show" }))["nextLevel"].take()
}

#[test]
fn the_chapters_hold_every_level_once_and_keep_their_ids() {
    let numbers: Vec<u8> = all().map(Level::number).collect();
    assert_eq!(numbers, (1..=208).collect::<Vec<_>>());
    assert_eq!(each(&Player::new().levels(), "number"), json!(numbers));
    let boards: HashSet<String> = all().map(|level| level.board().to_string()).collect();
    assert_eq!(boards.len(), numbers.len());

    let ids: Vec<&str> = Chapter::ALL.iter().map(|chapter| chapter.id()).collect();
    assert_eq!(
        ids.join(" "),
        "three-by-three four-by-four five-by-five long-chases summit wrap-round holes hexagons \
         pictures switches three-states knights lit-only cube"
    );
    assert_eq!(json!(Chapter::ALL), json!(ids));
    assert_eq!(Chapter::from_id("knights"), Some(Chapter::Knights));
    assert_eq!(Chapter::from_id("Knights"), None);
}

#[test]
fn every_par_is_proven_to_be_the_fewest_presses() {
    for level in all() {
        let verdict = decide(level.board(), DEFAULT_BUDGET);
        let solution = verdict.solution().unwrap();
        assert!(solution.is_shortest(), "{level:?}");
        assert_eq!(solution.total(), level.par(), "{level:?}");
    }
}

#[test]
fn each_later_chapter_has_twelve_levels_that_rise_from_one_press() {
    for chapter in &Chapter::ALL[5..] {
        let pars: Vec<u32> = chapter.levels().map(Level::par).collect();
        assert_eq!((pars.len(), pars[0]), (12, 1), "{chapter:?}");
        let is_smooth = |pair: &[u32]| (pair[0]..=pair[0] + 3).contains(&pair[1]);
        assert!(pars.windows(2).all(is_smooth), "{chapter:?}: {pars:?}");
        assert!(pars.windows(4).all(|four| four[0] < four[3]), "{pars:?}");
        assert!(chapter.levels().map(Level::shown_number).eq(1..=12));
    }
}

/// Saved results name their level's board, so a change here would cost players their stars.
#[test]
fn the_levels_from_101_never_change() {
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let codes: String = all()
        .skip(100)
        .map(|level| level.board().share_code())
        .collect();
    assert_eq!(
        codes.bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a),
        0x4ad9_27dd_6430_d8ef
    );
}

#[test]
fn each_chapter_begins_open_and_unlocks_by_itself() {
    let mut player = Player::new();
    let first_four = Chapter::ALL.iter().flat_map(|one| one.levels().take(4));
    let at_first: Vec<usize> = first_four.map(|level| level.number().into()).collect();
    assert_eq!(open(&mut player), at_first);

    let gained = |player: &mut Player| {
        let mut now = open(player);
        now.retain(|level| !at_first.contains(level));
        now
    };
    clear(&mut player, [127]);
    assert_eq!(gained(&mut player), [129, 130, 131]);
    player.open_level(132);
    assert_eq!(player.refusal(), "level-locked");
    clear(&mut player, [131, 135]);
    assert_eq!(gained(&mut player), (129..=136).collect::<Vec<_>>());
}

#[test]
fn a_classic_clear_opens_all_that_it_did_before_there_were_chapters() {
    for level in [12, 34, 57, 81] {
        let mut player = Player::new();
        clear(&mut player, [level]);
        assert!(
            open(&mut player)
                .into_iter()
                .take(level + 4)
                .eq(1..=level + 4)
        );
    }
}

#[test]
fn the_next_level_keeps_to_the_chapter_being_played() {
    let mut player = Player::new();
    clear(&mut player, [1, 126]);
    assert_eq!(
        player.view["level"],
        json!({ "chapter": "hexagons", "number": 2 })
    );
    player.choose("hard");
    let mut player = player.reopened();
    assert_eq!(next_on_home(&mut player), 127);
    clear(&mut player, [2]);
    assert_eq!(
        player.view["level"],
        json!({ "chapter": null, "number": 2 })
    );
    assert_eq!(next_on_home(&mut player), 3);
    player.open_level(197);
    assert_eq!(next_on_home(&mut player), 197);
}

#[test]
fn a_chapters_end_gives_its_stars_and_leads_to_where_the_next_one_stands() {
    let mut player = Player::new();
    clear(&mut player, [137].into_iter().chain(126..=135));
    assert_eq!(player.view["result"]["chapterEnd"], json!(null));
    clear(&mut player, [136]);
    let result = &player.view["result"];
    let end = json!({ "chapter": "hexagons", "stars": 33, "most": 36 });
    assert_eq!(
        [&result["chapterEnd"], &result["next"]],
        [&end, &json!(138)]
    );
    assert_eq!(
        next_on_home(&mut player),
        125,
        "the one that was passed over"
    );
    clear(&mut player, [125]);
    assert_eq!(next_on_home(&mut player), 138);

    clear(&mut player, 197..=208);
    assert_eq!(next_on_home(&mut player), 1);
}

#[test]
fn a_chapters_page_draws_its_open_levels_and_a_picture_is_drawn_as_its_goal() {
    let mut player = Player::new();
    let mut pictures = |level: u32| {
        let view = player.ask("levels", json!({ "type": "chapter", "level": level }));
        let levels = list(&view["levels"]).iter().cloned();
        json!(
            levels
                .filter(|level| !level["picture"].is_null())
                .collect::<Vec<_>>()
        )
    };
    let drawn = pictures(140);
    assert_eq!(each(&drawn, "number"), json!([137, 138, 139, 140]));
    let lit = |cells: &Value| numbers(cells).iter().sum::<usize>();
    assert_eq!(
        [&drawn[0]["cells"], &drawn[0]["picture"]["cells"]].map(lit),
        [0, 5]
    );
    assert_eq!(
        [0, 209, 357].map(pictures),
        [json!([]), json!([]), json!([])]
    );
}

#[test]
fn rounds_and_results_are_kept_and_exported_as_version_2() {
    let versions = |player: &Player| {
        json!([
            player.save_json()["version"],
            player.results_json()["version"]
        ])
    };
    for chapter in Chapter::ALL {
        let first = usize::from(chapter.levels().next().unwrap().number());
        let version = if first > 100 { 2 } else { 1 };
        let mut player = Player::new();
        player.open_level(first + 3);
        player.press(&crate::player::shortest(&player.board())[..1]);
        assert_eq!(versions(&player), json!([version, 1]), "{chapter:?}");
        let board = player.board();
        let mut player = player.reopened();
        assert_eq!(player.board(), board);
        player.clear();
        assert_eq!(versions(&player), json!([version, version]));

        let export = player
            .app
            .archive()
            .export(ExportFormat::Json, &TimeZone::UTC);
        let mut other = Player::new();
        other
            .app
            .import(Archive::import(export.as_bytes()).unwrap());
        assert_eq!(other.levels()[first + 2]["stars"], 3);
        assert_eq!(other.levels(), player.reopened().levels());

        player.app.archive_written(player.app.archive_revision());
        player.choose("hard");
        assert_eq!(versions(&player), json!([1, version]));
    }
}

#[test]
fn a_result_with_another_levels_board_or_par_is_refused() {
    let mut player = Player::new();
    clear(&mut player, [126]);
    whole::<Archive>(&player.app.archive().write());
    for (place, value, flaw) in [
        ("/kind/level", 127, json!({ "code": "wrong-boards" })),
        (
            "/kind/level",
            209,
            json!({ "code": "no-such-level", "level": 209 }),
        ),
        (
            "/boards/0/par",
            1,
            json!({ "code": "wrong-par", "par": 1, "fewest": 2 }),
        ),
    ] {
        let mut file = player.results_json();
        *file["results"][0].pointer_mut(place).unwrap() = json!(value);
        let refusal = Archive::import_or_explain(file.to_string().as_bytes()).unwrap_err();
        assert_eq!(json!(refusal)["first"]["flaw"], flaw);
    }
}
