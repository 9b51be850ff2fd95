//! Generated boards with ordinary text before, after and against them.

use lights_out_engine::reader::read;
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cases::config;
use crate::outcome::{outcome, plain};

#[rustfmt::skip]
const SYMBOLS: &[[&str; 2]] = &[
    ["0", "1"], ["0", "1"], ["0", "1"], [".", "X"], [".", "#"], ["-", "x"], [".", "O"], ["_", "*"],
    ["off", "on"], ["⬛", "🟨"],
];
const SEPARATORS: &[&str] = &["", "", " ", " ", ",", ", ", "\t", " | "];
#[rustfmt::skip]
const SENTENCES: &[&str] = &[
    "", "Hi all,", "Level 12", "Level 10", "Puzzle #101", "Can anyone solve this?", "Thanks!",
    "I am stuck on level 3 (hard).", "1 means on and 0 means off", "X is lit", "# My board",
    "Posted 2024-01-05 at 10:01", "It took me 11 moves...", "Help, please :)", "Edit: typo",
    "See https://example.org/a/1", "yes", "Oh no", "Sent from my phone",
];
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "Here is my board: ", "Board:", "board = ", "Level 7: ", "It starts with ", "Top row: ",
];
#[rustfmt::skip]
const REMARKS: &[&str] = &[
    " <- here", " // this row", " (not sure)", " and I have no idea what to do next", "!", "?",
    "  % mine", " thanks",
];
/// Each of these could also be cells, or holds some.
#[rustfmt::skip]
const ODD_LABELS: &[&str] = &[
    "Board ", "I got ", "1) ", "- ", "Row 1: ", "Level 1 ", "ok so ", "So... ", "(", "\"", "Q: ",
    "Day 10 ", "Solution: ", "Help - ", "a ",
];
#[rustfmt::skip]
const ODD_REMARKS: &[&str] = &[
    " # top row", ".", "...", " - help", ", I think", " on level 1", " (row 1)", " 5 moves", ")",
    "thanks", " :)", "; ok", " / done", " is it off?", " times",
];
#[rustfmt::skip]
const WRAPPERS: &[[&str; 2]] = &[
    ["", ""], ["", ""], ["", ""], ["[code]", "[/code]"], ["<pre>", "</pre>"], ["`", "`"],
    ["```\n", "\n```"], ["```", "```"], ["\x1B[1m", "\x1B[0m"],
];

/// A text, and the rows of the board that is in it.
fn posts(
    boards: impl Strategy<Value = Vec<Vec<bool>>>,
    labels: Vec<&'static str>,
    remarks: Vec<&'static str>,
) -> impl Strategy<Value = (String, String)> {
    let dress = (select(SYMBOLS), select(SEPARATORS), select(WRAPPERS));
    let sentences = || vec(select(SENTENCES), 0..3);
    let label = weighted(0.6, (select(labels), weighted(0.2, any::<Index>())));
    let remarks = vec((select(remarks), any::<Index>()), 0..3);
    let parts = (boards, dress, sentences(), sentences(), label, remarks);
    parts.prop_map(|(board, dress, above, below, label, mut remarks)| {
        let write = |symbols: [&str; 2], separator| -> Vec<String> {
            let cell = |&lit: &bool| symbols[usize::from(lit)];
            let row = |row: &Vec<bool>| Vec::from_iter(row.iter().map(cell)).join(separator);
            board.iter().map(row).collect()
        };
        let (symbols, separator, [open, close]) = dress;
        let mut rows = write(symbols, separator);
        if let Some((label, place)) = label {
            let row = place.map_or(0, |place| place.index(rows.len()));
            rows[row].insert_str(0, label);
        }
        remarks.dedup_by_key(|(_, place)| place.index(rows.len()));
        for (remark, place) in remarks {
            place.get_mut(&mut rows).push_str(remark);
        }
        let middle = format!("{open}{}{close}", rows.join("\n"));
        let text = [above, vec![&*middle], below].concat().join("\n");
        (text, write(["0", "1"], "").join("/"))
    })
}

fn boards(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = Vec<Vec<bool>>> {
    sizes.prop_flat_map(|(rows, columns)| vec(vec(any::<bool>(), columns), rows))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_board_among_any_ordinary_text_is_read_whole_or_refused(
        (text, board) in posts(
            boards((3..8_usize, 3..8_usize)),
            [LABELS, ODD_LABELS].concat(),
            [REMARKS, ODD_REMARKS].concat(),
        ),
    ) {
        if read(&text, &plain()).is_ok() {
            prop_assert_eq!(outcome(&text, &plain()), board, "{}", text);
        }
    }

    #[test]
    fn a_square_board_is_read_past_labels_remarks_and_tags(
        (text, board) in posts(
            boards((5..8_usize).prop_map(|side| (side, side))),
            LABELS.to_vec(),
            REMARKS.to_vec(),
        ),
    ) {
        prop_assert_eq!(outcome(&text, &plain()), board, "{}", text);
    }
}
