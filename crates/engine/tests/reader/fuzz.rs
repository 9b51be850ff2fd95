//! The reader on generated text: any board in any dress reads back, and nothing makes it panic.

use lights_out_engine::reader::{ReadOptions, Reading, decode, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::cases::config;

#[rustfmt::skip]
const LIT: &[&str] = &[
    "1", "O", "o", "X", "x", "#", "*", "on", "TRUE", "🟨", "💡\u{fe0f}",
];
#[rustfmt::skip]
const DARK: &[&str] = &[
    "0", ".", "·", "-", "_", "~", "Off", "false", "⬛", "⬛\u{fe0f}",
];
const SEPARATORS: &[&str] = &["", " ", "  ", "\u{a0}", "\t", ",", ", ", ";", "|", " | "];
const TITLES: &[&str] = &[
    "",
    "Level 12\n",
    "\u{feff}My board (hard)\n\n",
    "```text\n",
    "\n \n",
];
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "2", "3", "10", "1.", "x", "O", "-", "--", ".", "~", "on", "🟨", "é", "r", "A", "B",
    " ", " ", "\t", ",", ";", "|", "/", ":", "\n", "\n", "\n", "\r", "[", "]", "(", ")", "{",
    "}", "\"", "```", "+", "#", ">", "Row ", "Column 1\n", "2x2:", "edb7", "LO1", "%3A",
    "\u{fe0f}",
];

fn boards() -> impl Strategy<Value = Vec<Vec<bool>>> {
    (2..8_usize, 2..8_usize, 0.05..0.95).prop_flat_map(|(rows, columns, share)| {
        vec(vec(prop::bool::weighted(share), columns), rows)
    })
}

fn numbered_boards() -> impl Strategy<Value = (u8, Vec<Vec<u8>>)> {
    (2..7_u8, 1..5_usize, 1..5_usize)
        .prop_flat_map(|(states, rows, columns)| (Just(states), vec(vec(0..states, columns), rows)))
}

fn dress(form: usize, rows: &[String], separator: &str) -> String {
    let gap = if separator.is_empty() { " " } else { separator };
    let each = |line: &dyn Fn(usize, &str) -> String| {
        (1..)
            .zip(rows)
            .map(|(number, row)| line(number, row))
            .collect::<Vec<_>>()
            .join("\n")
    };
    match form {
        0 => rows.join("\n"),
        1 => rows.join("\r\n") + "\r\n\r\n",
        2 => rows.join("/"),
        3 => format!("[[{}]]", rows.join("],\n [")),
        4 => each(&|number, row| format!("r{number}{gap}{row}")),
        5 => each(&|number, row| format!("Row {number}: {row}")),
        _ => format!("+-----+\n{}\n+-----+", each(&|_, row| format!("| {row} |"))),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_board_reads_back_in_any_dress(
        board in boards(),
        (lit, dark) in (select(LIT), select(DARK)),
        separator in select(SEPARATORS),
        title in select(TITLES),
        form in 0..7_usize,
        quoted in prop::bool::weighted(0.2),
    ) {
        // To NumPy, `[1.]` is one cell.
        prop_assume!((lit, dark, separator, form, board[0].len()) != ("1", ".", "", 3, 2));
        let quote = if quoted && !separator.is_empty() { "\"" } else { "" };
        let cell = |&on: &bool| format!("{quote}{}{quote}", if on { lit } else { dark });
        let row = |row: &Vec<bool>| row.iter().map(cell).collect::<Vec<_>>().join(separator);
        let text = title.to_owned() + &dress(form, &board.iter().map(row).collect::<Vec<_>>(), separator);
        match read(&text, &ReadOptions::new(2)) {
            Ok(Reading::Grid(grid)) => {
                prop_assert_eq!(grid.columns(), board[0].len(), "{}", text);
                prop_assert!(grid.cells().eq(board.concat().into_iter().map(|on| Some(on.into()))), "{}", text);
            }
            // A dark first row may also be a border, and the reader will not choose.
            Err(lights_out_engine::reader::ReadError::BorderOrRow { .. }) => {
                prop_assert!(!board[0].contains(&true) && "-_~".contains(dark), "{}", text);
            }
            other => prop_assert!(false, "{text}\n{other:?}"),
        }
    }

    /// With more states, a row or a column of cells may count up just as labels do.
    #[test]
    fn digits_are_never_taken_for_labels(
        (states, board) in numbered_boards(),
        separator in select(SEPARATORS),
        form in 0..4_usize,
        point in select(&["", "", ".", ".0"][..]),
    ) {
        // To MATLAB, `[0;1]` is a column.
        let separator = if separator == ";" && form == 3 { "," } else { separator };
        // With no separator beside it, `1.` is a lit cell and a dark one.
        let is_table = !separator.is_empty() && board.len() > 1 && board[0].len() > 1;
        let point = if is_table { point } else { "" };
        let row = |row: &Vec<u8>| row.iter().map(|state| format!("{state}{point}")).collect::<Vec<_>>().join(separator);
        let text = dress(form, &board.iter().map(row).collect::<Vec<_>>(), separator);
        let Ok(Reading::Grid(grid)) = read(&text, &ReadOptions::new(states)) else {
            return Err(TestCaseError::fail(text));
        };
        prop_assert_eq!(grid.columns(), board[0].len(), "{}", text);
        prop_assert!(grid.cells().eq(board.concat().into_iter().map(Some)), "{}", text);
    }

    #[test]
    fn any_text_gives_a_board_or_a_line_that_exists(
        pieces in vec(select(PIECES), 0..40),
        states in 2..7_u8,
        lit in prop::option::of(select(PIECES)),
        hole in prop::option::weighted(0.2, select(PIECES)),
    ) {
        let text = pieces.concat();
        let mut options = ReadOptions::new(states);
        if let Some(lit) = lit {
            options = options.lit(lit);
        }
        if let Some(hole) = hole {
            options = options.hole(hole);
        }
        _ = read(&text, &options.clone().net());
        _ = read(&text, &options.clone().staggered().size(2, 2));
        match read(&text, &options) {
            Ok(Reading::Grid(grid)) => {
                prop_assert!(grid.rows() > 0 && grid.cells().len() == grid.rows() * grid.columns());
                prop_assert!(grid.cells().flatten().all(|state| state < states));
            }
            Ok(Reading::Board(_)) => {}
            Err(error) => {
                let lines = 1..=text.split(['\n', '\r']).count();
                prop_assert!(error.line().is_none_or(|line| lines.contains(&line)), "{error}");
            }
        }
    }

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..64)) {
        if let Ok(text) = decode(&bytes) {
            prop_assert!(!text.contains('\r'));
            _ = read(&text, &ReadOptions::new(2));
        }
    }
}
