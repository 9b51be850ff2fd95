//! The fields that every version of a share code writes alike.

use super::bits::{Reader, Writer};
use crate::setup::digit_rows;
use crate::{Board, Goal, Pattern, Rules, Setup};

/// A pattern is written as its place in this list.
const PATTERNS: [Pattern; 7] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
    Pattern::Hex,
    Pattern::Cube,
];

pub(super) fn write_size(bits: &mut Writer, rules: &Rules) {
    bits.positive(rules.rows());
    bits.positive(rules.columns());
}

/// The classic setup of the size, if that is within the limit.
pub(super) fn read_size(bits: &mut Reader) -> Option<Setup> {
    let setup = Setup::classic(bits.positive()?, bits.positive()?);
    setup.checked_area().is_ok().then_some(setup)
}

pub(super) fn write_pattern(bits: &mut Writer, setup: &Setup) {
    let place = PATTERNS.iter().position(|&other| other == setup.pattern);
    bits.fixed(place.expect("every pattern is listed"), 3);
    bits.flag(setup.wrap);
    bits.flag(setup.include_self);
}

/// What follows a pattern's place in the list.
pub(super) fn read_pattern(bits: &mut Reader, place: usize, setup: &mut Setup) -> Option<()> {
    setup.pattern = *PATTERNS.get(place)?;
    setup.wrap = bits.flag()?;
    setup.include_self = bits.flag()?;
    Some(())
}

pub(super) fn write_goal(bits: &mut Writer, rules: &Rules) {
    match rules.setup().goal {
        Goal::Off => bits.fixed(0, 2),
        Goal::On => bits.fixed(1, 2),
        Goal::Same => bits.fixed(2, 2),
        Goal::Exactly(_) => {
            bits.fixed(3, 2);
            write_states(bits, &Board::cleared(rules));
        }
    }
}

pub(super) fn read_goal(bits: &mut Reader, setup: &Setup) -> Option<Goal> {
    Some(match bits.fixed(2)? {
        0 => Goal::Off,
        1 => Goal::On,
        2 => Goal::Same,
        _ => Goal::Exactly(read_states(bits, setup)?),
    })
}

/// One more than the length of a rising list, then the step to each index, starting from -1.
pub(super) fn write_indices(bits: &mut Writer, indices: &[usize]) {
    bits.positive(indices.len() + 1);
    let mut passed = 0;
    for index in indices {
        bits.positive(index + 1 - passed);
        passed = index + 1;
    }
}

pub(super) fn read_indices(bits: &mut Reader) -> Option<Vec<usize>> {
    let mut passed = 0;
    (1..bits.positive()?)
        .map(|_| {
            passed += bits.positive()?;
            Some(passed - 1)
        })
        .collect()
}

pub(super) fn write_states(bits: &mut Writer, board: &Board) {
    let width = state_bits(board.rules().states());
    board
        .rules()
        .cells()
        .for_each(|cell| bits.fixed(board.state(cell).into(), width));
}

pub(super) fn read_states(bits: &mut Reader, setup: &Setup) -> Option<Vec<String>> {
    let width = |index| {
        if setup.is_hole(index) {
            0
        } else {
            state_bits(setup.states)
        }
    };
    let states = (0..setup.area()).map(|index| Some(bits.fixed(width(index))? as u8));
    Some(digit_rows::write(
        setup,
        &states.collect::<Option<Vec<u8>>>()?,
    ))
}

pub(super) fn state_bits(states: u8) -> u32 {
    (states - 1).ilog2() + 1
}
