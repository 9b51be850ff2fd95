//! Boards as people bring them: what the preview says of a text, and what it offers.

use serde_json::{Value, json};

use super::Visitor;

const RING: &str = "1 0 1\n0   1\n1 1 0";
const TWO_BOARDS: &str = "0 1 1\n1 0 0\n0 0 1\n1 1 0\n0 0 0\n1 0 1";
const FLAT: &str = "1111110111110110100001101";
const FOLDED: &str = "11111/10111/11011/01000/01101";

fn size(rows: usize, columns: usize) -> Value {
    json!({ "rows": rows, "columns": columns })
}

fn sized(kind: &str, rows: usize, columns: usize) -> Value {
    json!({ "type": kind, "size": size(rows, columns) })
}

fn named(symbols: [&str; 4]) -> Value {
    json!({ "type": "symbols", "symbols": symbols })
}

impl Visitor {
    fn previewing(preset: &str, text: &str) -> Self {
        let mut solver = Self::new();
        solver.choose_preset(preset);
        solver.paste(json!({ "text": text }));
        solver
    }

    #[track_caller]
    fn take(&mut self, offer: Value) {
        let offers = &self.view["offers"];
        assert!(offers.as_array().unwrap().contains(&offer), "{offers}");
        self.send(json!({ "type": "take-offer", "offer": offer }));
    }

    /// The rows and the par of the board in the preview.
    #[track_caller]
    fn used(&mut self) -> (String, Value) {
        self.act("use-paste");
        assert_eq!(self.event["type"], "pasted", "{}", self.event);
        (self.rows(), self.view["answer"]["fewest"].clone())
    }
}

#[test]
fn a_plain_board_has_no_notes_and_no_offers() {
    for (preset, text) in [
        ("classic", FOLDED),
        ("classic", "10/01/11/00"),
        ("classic", "10110"),
        ("four-dials", "1 3 2 0"),
        ("ring-of-eight", "10110110"),
    ] {
        let solver = Visitor::previewing(preset, text);
        assert_eq!(solver.view["preview"]["notes"], json!([]), "{text}");
        assert_eq!(solver.view["preview"]["isFolded"], false, "{text}");
        assert_eq!(solver.view["offers"], json!([]), "{text}");
    }
}

#[test]
fn the_preview_says_what_was_passed_over() {
    let mut solver = Visitor::previewing("classic", "Level 3\n1 1 1 # top row\n1 0 1\n1 1 0");
    let notes = &solver.view["preview"]["notes"];
    assert_eq!(
        notes[0],
        json!({ "code": "passed-over", "line": 1, "text": "Level 3" })
    );
    assert_eq!(
        (&notes[1]["code"], &notes[1]["line"]),
        (&json!("beside"), &json!(2))
    );
    assert_eq!(solver.used(), ("111/101/110".into(), json!(3)));
}

#[test]
fn a_list_that_fills_the_rules_board_is_folded_unless_that_is_declined() {
    let mut solver = Visitor::previewing("classic", FLAT);
    assert_eq!(solver.view["preview"]["isFolded"], true);
    assert_eq!(solver.view["offers"], json!([]));
    assert_eq!(solver.used(), (FOLDED.into(), json!(7)));

    let mut solver = Visitor::previewing("merlin", "101100011");
    assert_eq!(solver.view["preview"]["board"]["press"]["type"], "merlin");
    solver.take(sized("size", 1, 9));
    assert_eq!(solver.used().0, "101100011");
}

#[test]
fn any_other_list_is_one_row_with_the_offer_to_fold_it() {
    let mut solver = Visitor::previewing("classic", "101100011");
    assert_eq!(
        solver.view["preview"]["notes"],
        json!([{ "code": "one-row", "side": 3 }])
    );
    solver.take(sized("size", 3, 3));
    assert_eq!(solver.view["offers"], json!([]));
    assert_eq!(solver.used(), ("101/100/011".into(), json!(3)));

    let solver = Visitor::previewing("classic", &FLAT[..20]);
    assert_eq!(
        solver.view["preview"]["fault"]["fault"]["code"],
        "too-large"
    );
    assert_eq!(
        solver.view["offers"],
        json!([sized("size", 4, 5), sized("size", 5, 4)])
    );
}

#[test]
fn boards_with_no_gap_are_split_and_either_can_be_used() {
    for text in [TWO_BOARDS.into(), format!("2\n{TWO_BOARDS}")] {
        for (which, rows, par) in [(0, "011/100/001", 4), (1, "110/000/101", 3)] {
            let mut solver = Visitor::previewing("classic", &text);
            solver.take(sized("split", 3, 3));
            assert_eq!(solver.view["preview"]["boards"], 2);
            let mut draft = solver.view["draft"].clone();
            draft["which"] = json!(which);
            solver.paste(draft);
            assert_eq!(solver.used(), (rows.into(), json!(par)));
        }
    }
}

#[test]
fn a_list_of_lit_cells_is_counted_from_whichever_number_fits() {
    let from_one = "[1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 14, 15, 17, 22, 23, 25]";
    let from_zero = "0 1 2 3 4 5 7 8 9 10 11 13 14 16 21 22 24";
    for (text, first) in [(from_one, 1), (from_zero, 0)] {
        let mut solver = Visitor::previewing("classic", text);
        solver.take(json!({ "type": "lit-cells", "first": first, "size": size(5, 5) }));
        assert_eq!(solver.used(), (FOLDED.into(), json!(7)));
    }
    let offers = &Visitor::previewing("classic", from_zero).view["offers"];
    assert_eq!(offers.as_array().unwrap().len(), 1, "{offers}");
}

#[test]
fn symbols_name_the_states_in_order() {
    let mut solver = Visitor::previewing("four-dials", "1 4 2 3");
    solver.take(named(["1", "2", "3", "4"]));
    assert_eq!(
        solver.view["preview"]["symbols"],
        json!(["1", "2", "3", "4"])
    );
    assert_eq!(solver.used(), ("0312".into(), json!(4)));
    for (text, symbols, rows) in [
        ("1 4 4 3", "4,3,2,1", "3001"),
        ("N e S S", "N, E, S, W", "0122"),
    ] {
        solver.paste(json!({ "text": text, "lit": symbols }));
        assert_eq!(solver.used(), (rows.into(), json!(4)));
    }
}

#[test]
fn compass_points_and_arrows_are_offered_clockwise() {
    for (text, symbols) in [
        ("E S W\nW E E\nS S E", ["N", "E", "S", "W"]),
        ("→↓←\n←→→\n↓↓→", ["↑", "→", "↓", "←"]),
        ("➡️⬇️⬅️\n⬅️➡️➡️\n⬇️⬇️➡️", ["⬆", "➡", "⬇", "⬅"]),
    ] {
        let mut solver = Visitor::new();
        solver.change("pattern", "square");
        solver.paste(json!({ "text": text }));
        solver.take(named(symbols));
        assert_eq!(solver.used(), ("123/311/221".into(), json!(15)));
    }
}

#[test]
fn named_boards_are_split_and_then_their_lit_symbol_is_asked_for() {
    let text = "first\n#O#\nOOO\n#O#\nsecond\nOO#\nO##\n##O\nend";
    let mut solver = Visitor::previewing("classic", text);
    solver.take(sized("split", 3, 3));
    solver.take(json!({ "type": "lit", "symbol": "O" }));
    assert_eq!(solver.used(), ("010/111/010".into(), json!(1)));
}

#[test]
fn a_far_fetched_reading_is_not_offered() {
    for (preset, text, kinds) in [
        ("classic", "101\n11\n010", vec![]),
        ("classic", "110\n121\n101", vec!["states"]),
        ("classic", "2\n011\n100\n001\n110\n000\n101", vec!["split"]),
        ("four-dials", "1 4 2 3", vec!["symbols", "states"]),
    ] {
        let solver = Visitor::previewing(preset, text);
        let offers = solver.view["offers"].as_array().unwrap().iter();
        let offered = Vec::from_iter(offers.map(|offer| &offer["type"]));
        assert_eq!(offered, kinds, "{text}");
    }
}

#[test]
fn a_ring_may_be_typed_as_a_ring() {
    let mut solver = Visitor::previewing("ring-of-eight", RING);
    assert_eq!(solver.view["preview"]["notes"], json!([{ "code": "ring" }]));
    assert_eq!(solver.used(), ("10110110".into(), json!(5)));

    let mut solver = Visitor::previewing("classic", RING);
    solver.take(sized("ring", 1, 8));
    assert_eq!(solver.used().0, "10110110");
    assert!(solver.board().rules().setup().wrap);
}

#[test]
fn a_refusal_offers_what_would_get_the_text_read() {
    for (text, offer, rows) in [
        ("O X\nX X", json!({ "type": "lit", "symbol": "X" }), "01/11"),
        ("10\n?1", json!({ "type": "hole", "symbol": "?" }), "10/.1"),
        ("20\n31", json!({ "type": "states", "states": 4 }), "20/31"),
    ] {
        let mut solver = Visitor::previewing("classic", text);
        solver.take(offer);
        assert_eq!(solver.used().0, rows);
    }
    let solver = Visitor::previewing("four-dials", "A D C C");
    let remedies = solver.view["preview"]["fault"]["remedies"]
        .as_array()
        .unwrap();
    assert!(remedies.contains(&json!({ "code": "symbols" })));
}

#[test]
fn a_choice_that_does_not_suit_the_next_text_can_be_dropped() {
    let mut solver = Visitor::new();
    for mut draft in [json!({ "size": size(5, 5) }), json!({ "litCells": 1 })] {
        draft["text"] = json!("111\n101\n110");
        solver.paste(draft);
        assert_eq!(solver.view["preview"]["type"], "fault");
        solver.take(json!({ "type": "usual" }));
        assert_eq!(solver.used().0, "111/101/110");
    }
}

#[test]
fn choices_out_of_range_are_brought_within_it() {
    let mut solver = Visitor::new();
    let most = usize::MAX;
    solver.paste(json!({ "text": "1 12", "size": size(0, most), "litCells": most, "which": most }));
    assert_eq!(solver.used().0, "100000000001");
}
