//! Checks of an answer that rest on the rules alone, never on a solver.

use std::io::Cursor;
use std::path::Path;

use lights_out_engine::{Allow, Board, Cell, Switch};
use serde_json::Value;

use crate::program::strings;

/// Replays the solution, or checks the witness. Not for the goal "same" when unsolvable.
#[track_caller]
pub(crate) fn check(board: &Board, answer: &Value) {
    let rules = board.rules();
    let solvable = answer["solvable"].as_bool().unwrap();
    let digits = strings(&answer[if solvable { "solution" } else { "witness" }]).concat();
    let digit = |cell: Cell| u64::from(digits.as_bytes()[cell.index()] - b'0');
    if solvable {
        let times = |switch: Switch| match rules.cell_of(switch) {
            Some(cell) => digit(cell),
            None => answer["buttons"][switch.index() - digits.len()]
                .as_u64()
                .unwrap(),
        };
        let each = |switch| std::iter::repeat_n(switch, times(switch) as usize);
        let cells = rules.cells().map(Switch::from);
        let counted = Vec::from_iter(cells.chain(rules.buttons()).flat_map(each));
        let mut order = match rules.allow() {
            Allow::Any => counted.clone(),
            _ => {
                let places: Vec<(usize, usize)> =
                    serde_json::from_value(answer["order"].clone()).unwrap();
                let cell = |(row, column)| rules.cell_at(row - 1, column - 1).unwrap();
                places.into_iter().map(cell).map(Switch::from).collect()
            }
        };
        let mut board = board.clone();
        for &switch in &order {
            assert!(board.allows(switch), "{answer}");
            board.press_switch(switch);
        }
        assert!(board.is_cleared(), "{answer}");
        assert_eq!(answer["presses"], order.len());
        order.sort();
        assert_eq!(order, counted);
    } else {
        let states = u64::from(rules.states());
        let weigh = |board: &Board| {
            let terms = rules
                .cells()
                .map(|cell| digit(cell) * u64::from(board.state(cell)));
            terms.sum::<u64>() % states
        };
        for switch in rules.switches() {
            let added = rules
                .advances(switch)
                .map(|(cell, by)| digit(cell) * u64::from(by));
            assert_eq!(added.sum::<u64>() % states, 0);
        }
        assert_ne!(weigh(board), weigh(&Board::cleared(rules)));
    }
}

pub(crate) type Bits = Vec<Vec<bool>>;

pub(crate) fn bits(rows: &[String]) -> Bits {
    let row = |row: &String| row.chars().map(|cell| cell == '1').collect();
    rows.iter().map(row).collect()
}

/// The presses that follow from a first row under the classic rules. They must clear the board.
#[track_caller]
pub(crate) fn chase(lights: &Bits, first_row: &[bool]) -> Bits {
    let columns = first_row.len();
    let mut presses = vec![vec![false; columns], first_row.to_vec()];
    for (index, lights) in lights.iter().enumerate() {
        let (above, row) = (&presses[index], &presses[index + 1]);
        let left_lit = |column: usize| {
            let beside = &row[column.saturating_sub(1)..columns.min(column + 2)];
            beside
                .iter()
                .fold(lights[column] ^ above[column], |a, b| a ^ b)
        };
        presses.push((0..columns).map(left_lit).collect());
    }
    assert!(
        !presses.pop().unwrap().contains(&true),
        "the last row is still lit"
    );
    presses.split_off(1)
}

pub(crate) fn count(cells: &Bits) -> usize {
    cells.iter().flatten().filter(|&&cell| cell).count()
}

/// The shades of a grey picture, row by row.
pub(crate) fn shades(path: &Path) -> Vec<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    pixels.chunks(frame.width as usize).map(Vec::from).collect()
}

pub(crate) fn whites(path: &Path) -> Bits {
    let row = |row: &Vec<u8>| row.iter().map(|&shade| shade == 255).collect();
    shades(path).iter().map(row).collect()
}
