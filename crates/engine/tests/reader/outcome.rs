//! Reading a text, and putting what came of it in a few characters.

use lights_out_engine::Board;
use lights_out_engine::reader::{Grid, ReadError, ReadOptions, Reading, Refusal, read, read_all};

pub(crate) const BOARD: &str = "1111/1000/1100/0111";

pub(crate) fn plain() -> ReadOptions {
    ReadOptions::new(2)
}

pub(crate) fn grid(text: &str, options: &ReadOptions) -> Result<Grid, ReadError> {
    match read(text, options)? {
        Reading::Grid(grid) => Ok(grid),
        Reading::Board(board) => panic!("{text:?} was read as the code of {board}"),
    }
}

/// The rows of each board that was read, or the error's code and line.
pub(crate) fn outcome(text: &str, options: &ReadOptions) -> String {
    let rows = |reading: &Reading| {
        let Reading::Grid(grid) = reading else {
            return "a code".to_owned();
        };
        let digit = |cell: Option<u8>| cell.map_or('.', |state| char::from(b'0' + state));
        let cells: Vec<_> = grid.cells().map(digit).collect();
        let rows = cells.chunks(grid.columns()).map(String::from_iter);
        rows.collect::<Vec<_>>().join("/")
    };
    match read_all(text, options) {
        Ok(found) => Vec::from_iter(found.value.iter().map(rows)).join(" and "),
        Err(Refusal { error, .. }) => {
            let json = serde_json::to_value(&error).unwrap();
            let line = error
                .line()
                .map_or(String::new(), |line| format!(" {line}"));
            format!("{}{line}", json["code"].as_str().unwrap())
        }
    }
}

#[track_caller]
pub(crate) fn check(options: &ReadOptions, cases: &[(&str, &str)]) {
    let wrong: Vec<_> = (cases.iter())
        .map(|&(text, expected)| (text, expected, outcome(text, options)))
        .filter(|(_, expected, found)| expected != found)
        .map(|(text, expected, found)| format!("{text:?}: {found}, not {expected}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
pub(crate) fn all_are_the_board(texts: &[&str]) {
    check(
        &plain(),
        &texts.iter().map(|&text| (text, BOARD)).collect::<Vec<_>>(),
    );
}

pub(crate) fn whole(text: &str) -> Result<Board, ReadError> {
    match read(text, &plain())? {
        Reading::Board(board) => Ok(board),
        Reading::Grid(grid) => panic!("{text:?} was read as {grid:?}"),
    }
}
