//! Worksheets, read as a person with the printed page would.

use lights_out_engine::{Allow, Board, Design, Goal, Pattern, Preset, Rules, Setup, Switches};
use lights_out_game::{Chapter, Worksheet, WorksheetError};

/// Each stretch of text from after `start` up to `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let until = |rest: &'a str| rest.split_once(end).unwrap().0;
    text.split(start).skip(1).map(until).collect()
}

/// The index of a switch, from its name in an answer.
fn index(rules: &Rules, name: &str) -> usize {
    let number = |word: &str| word.trim_end_matches(',').parse::<usize>().unwrap() - 1;
    let area = rules.rows() * rules.columns();
    match Vec::from_iter(name.split(' '))[..] {
        ["row", row, "column", column] => number(row) * rules.columns() + number(column),
        ["switch", button] | ["the", "switch", "of", "row", button] => area + number(button),
        ["the", "switch", "of", "column", column] => area + rules.rows() + number(column),
        _ => panic!("{name} names no switch"),
    }
}

/// Opens each code and follows its answer, which must take the printed par. Gives boards and pars.
fn solved(html: &str) -> Vec<(Board, usize)> {
    let (front, last_page) = html.split_once("<h2>Answers").unwrap();
    let codes = between(front, "<code>", "<");
    let pars = between(front, "<span>Par ", "<");
    let answers = between(last_page, "aria-label=\"Press ", ".\"");
    assert_eq!([pars.len(), answers.len()], [codes.len(); 2]);
    let solve = |((code, par), answer): ((&str, &str), &str)| {
        let start = Board::from_share_code(code).unwrap();
        let (mut board, rules) = (start.clone(), start.rules());
        for name in answer.split("; ") {
            let switch = rules.switch(index(rules, name)).unwrap();
            assert!(board.allows(switch), "{code}: {answer}");
            board.press_switch(switch);
        }
        assert!(board.is_cleared(), "{code}: {answer}");
        assert_eq!(par, answer.split("; ").count().to_string());
        (start.clone(), par.parse().unwrap())
    };
    codes
        .into_iter()
        .zip(pars)
        .zip(answers)
        .map(solve)
        .collect()
}

fn fresh(design: impl Into<Design>) -> Result<String, WorksheetError> {
    let rules = design.into().build().unwrap();
    Ok(Worksheet::fresh(&rules, None, 6, 1)?.html("Test"))
}

#[test]
fn a_chapters_sheet_has_its_levels_at_their_par() {
    for chapter in Chapter::ALL {
        let levels = chapter
            .levels()
            .map(|it| (it.board().clone(), it.par() as usize));
        let html = Worksheet::of_chapter(*chapter).html("Test");
        assert_eq!(solved(&html), Vec::from_iter(levels), "{}", chapter.id());
    }
}

#[test]
fn fresh_boards_rise_in_par_under_any_rules() {
    let small = Design::new(Setup::classic(3, 4));
    let hexagons = Setup {
        pattern: Pattern::Hex,
        ..Setup::classic(4, 4)
    };
    let buttons = Switches::parse_buttons("1,2;2,3;3,4,9;5;6,12").unwrap();
    let others = [
        hexagons.into(),
        small.clone().switches(Switches::Lines),
        small.clone().switches(buttons),
        small.clone().allow(Allow::Lit),
        small.allow(Allow::Alternating),
    ];
    for design in (Preset::EVERY.iter().map(|it| it.setup().into())).chain(others) {
        let boards = solved(&fresh(design.clone()).unwrap());
        assert!(
            boards.len() >= 5 && boards.is_sorted_by_key(|(_, par)| par),
            "{design:?}"
        );
        assert!(
            boards
                .iter()
                .all(|(board, _)| *board.rules().design() == design)
        );
    }
}

#[test]
fn the_drawing_has_the_lights_and_the_answer_its_presses() {
    let html = fresh(Setup::classic(5, 5)).unwrap();
    let drawings = between(&html, "<svg ", "</svg>");
    for (at, (board, par)) in solved(&html).into_iter().enumerate() {
        let tiles = between(drawings[2 * at], "<path", "/>").into_iter();
        let lights = String::from_iter(tiles.map(|it| if it.contains("lit") { '1' } else { '0' }));
        assert_eq!(lights, board.rows().concat());
        assert!(!drawings[2 * at + 1].contains("lit"));
        assert_eq!(drawings[12 + at].matches('●').count(), par);
    }
}

#[test]
fn the_rules_are_stated_and_a_title_stays_text() {
    let rules = Rules::new(Preset::Merlin.setup()).unwrap();
    let html = Worksheet::fresh(&rules, None, 2, 1)
        .unwrap()
        .html("<script>&");
    assert!(html.contains("<h1>Lights Out: &lt;script>&amp;</h1>") && !html.contains("<script"));
    assert_eq!(html.matches("Tile 2 changes 1, 2, 3.").count(), 1);
    assert_eq!(html.matches("<figcaption>Goal").count(), 2);
}

#[test]
fn another_language_stays_text_and_english_fills_its_gaps() {
    let sheet = serde_json::json!({ "level": "<{{number}}>", "on": "\"an\"" });
    let words = serde_json::json!({ "lang": "de", "dir": "ltr", "sheet": sheet });
    let words = serde_json::from_value(words).unwrap();
    let html = Worksheet::of_chapter(Chapter::Summit).html_in(&words, "Test");
    assert!(html.contains(r#"<html lang="de" dir="ltr">"#));
    assert!(html.contains("<h3>&lt;") && html.contains("&quot;an&quot;, off"));
    assert!(html.contains("<h2>Answers</h2>") && !html.contains("{{"));
}

#[test]
fn small_rules_give_what_boards_they_have_or_say_why_not() {
    assert_eq!(solved(&fresh(Setup::classic(2, 2)).unwrap()).len(), 4);
    let hopeless = Setup {
        goal: Goal::On,
        ..Setup::classic(3, 3)
    };
    let refusal = fresh(Design::new(hopeless).allow(Allow::Lit));
    assert!(matches!(refusal, Err(WorksheetError::NoBoards { .. })));
    let refusal = fresh(Setup::classic(13, 1));
    assert!(matches!(
        refusal,
        Err(WorksheetError::TooLargeToPrint { .. })
    ));
}

#[test]
fn levels_keep_their_numbers_and_each_switch_has_a_picture_of_what_it_changes() {
    let html = Worksheet::of_chapter(Chapter::Summit).html("Test");
    assert_eq!(between(&html, "<h3>", "<")[0], "Level 78");

    let buttons = Switches::parse_buttons("1,2;2,3,4;4").unwrap();
    let html = fresh(Design::new(Setup::classic(2, 2)).switches(buttons)).unwrap();
    let picture = between(&html, "Switch 2 changes 2, 3, 4.", "</svg>");
    let tiles = between(picture[0], "<path", "/>").into_iter();
    let shaded = Vec::from_iter(tiles.map(|tile| tile.contains("lit")));
    assert_eq!((picture.len(), shaded), (1, vec![false, true, true, true]));
}
