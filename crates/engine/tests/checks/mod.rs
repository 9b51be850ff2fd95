//! Checks of the solver's answers that rely on nothing but pressing cells.

#![allow(dead_code, reason = "each test program uses only some of these")]

use lights_out_engine::{Answer, Board, Cell, Goal, Presses, Rules, Witness};
use serde::de::DeserializeOwned;

/// The part of the known answers at a JSON pointer.
pub(crate) fn known<T: DeserializeOwned>(pointer: &str) -> T {
    let all: serde_json::Value =
        serde_json::from_str(include_str!("../data/known-answers.json")).unwrap();
    T::deserialize(all.pointer(pointer).unwrap()).unwrap()
}

/// The classic board whose cells are the bits of `lights`.
pub(crate) fn board_of_bits(rules: &Rules, lights: u32) -> Board {
    let mut board = Board::dark(rules);
    rules
        .cells()
        .for_each(|cell| board.set(cell, (lights >> cell.index() & 1) as u8));
    board
}

/// The par of a proven answer, after replaying its solution or checking its witness.
pub(crate) fn checked_par(board: &Board, answer: &Answer) -> Option<u32> {
    assert!(
        !matches!(answer, Answer::BestKnown(_)),
        "{board} is not proven"
    );
    checked_length(board, answer)
}

/// The same for an answer that need not be proven.
pub(crate) fn checked_length(board: &Board, answer: &Answer) -> Option<u32> {
    match answer {
        Answer::Shortest(presses) | Answer::BestKnown(presses) => Some(replay(board, presses)),
        Answer::Unsolvable(witness) => {
            check_witness(board, witness);
            None
        }
    }
}

/// Makes the presses one at a time, asserts that they clear the board, and counts them.
pub(crate) fn replay(start: &Board, presses: &Presses) -> u32 {
    let (mut board, mut made) = (start.clone(), 0);
    for switch in presses.switches() {
        assert!(
            start.allows(switch),
            "{switch:?} of {start} cannot be pressed"
        );
        for _ in 0..presses.times(switch) {
            board.press_switch(switch);
            made += 1;
        }
    }
    assert!(
        board.is_cleared(),
        "{:?} does not clear {start}",
        presses.rows()
    );
    assert_eq!(made, presses.total());
    made
}

pub(crate) fn goals(rules: &Rules) -> Vec<Board> {
    let all = |state| {
        let mut board = Board::dark(rules);
        rules.cells().for_each(|cell| board.set(cell, state));
        board
    };
    match &rules.setup().goal {
        Goal::Off => vec![all(0)],
        Goal::On => vec![all(rules.states() - 1)],
        Goal::Same => (0..rules.states()).map(all).collect(),
        Goal::Exactly(rows) => vec![Board::from_rows(rules, rows).unwrap()],
        other => panic!("no check for {other:?}"),
    }
}

fn check_witness(board: &Board, witness: &Witness) {
    let rules = board.rules();
    let (modulus, weight) = (u32::from(rules.states()), |cell: Cell| {
        u32::from(witness.weight(cell))
    });
    let sum = |board: &Board| {
        rules
            .cells()
            .map(|cell| weight(cell) * u32::from(board.state(cell)))
            .sum::<u32>()
            % modulus
    };
    for switch in rules.switches() {
        let mut pressed = board.clone();
        pressed.press_switch(switch);
        assert_eq!(
            sum(&pressed),
            sum(board),
            "{switch:?} changes the sum of {board}"
        );
    }
    for goal in goals(rules) {
        assert_ne!(sum(board), sum(&goal), "{board} has the sum of its goal");
    }
}
