//! What a version 1 share code holds, field by field.

use super::bits::{Reader, Writer};
use crate::setup::digit_rows;
use crate::{Board, Goal, Pattern, Rules, Setup};

/// A pattern is written as its place in this list.
const PATTERNS: [Pattern; 5] = [
    Pattern::Plus,
    Pattern::Diagonal,
    Pattern::Knight,
    Pattern::Square,
    Pattern::Lines,
];
/// Written in place of a pattern.
const LINKS: usize = 7;

pub(super) fn write(board: &Board) -> Vec<u8> {
    let (rules, mut bits) = (board.rules(), Writer::default());
    bits.positive(rules.rows());
    bits.positive(rules.columns());
    bits.flag(rules.is_classic());
    if !rules.is_classic() {
        write_rules(&mut bits, rules);
    }
    write_states(&mut bits, board);
    bits.finish()
}

pub(super) fn read(symbols: &[u8]) -> Option<Board> {
    let mut bits = Reader::new(symbols);
    let mut setup = Setup::classic(bits.positive()?, bits.positive()?);
    setup.checked_area().ok()?;
    if !bits.flag()? {
        read_rules(&mut bits, &mut setup)?;
    }
    let rows = read_states(&mut bits, &setup)?;
    let board = Board::from_rows(&Rules::new(setup).ok()?, &rows).ok()?;
    // A board has one code. This refuses symbols left over and padding that is not zero.
    (write(&board) == symbols).then_some(board)
}

fn write_rules(bits: &mut Writer, rules: &Rules) {
    let setup = rules.setup();
    bits.fixed(setup.states.into(), 3);
    write_indices(bits, &setup.holes);
    if let Some(links) = &setup.links {
        bits.fixed(LINKS, 3);
        links.iter().for_each(|reach| write_indices(bits, reach));
    } else {
        let pattern = PATTERNS
            .iter()
            .position(|&pattern| pattern == setup.pattern);
        bits.fixed(pattern.expect("every pattern is listed"), 3);
        bits.flag(setup.wrap);
        bits.flag(setup.include_self);
    }
    match setup.goal {
        Goal::Off => bits.fixed(0, 2),
        Goal::On => bits.fixed(1, 2),
        Goal::Same => bits.fixed(2, 2),
        Goal::Exactly(_) => {
            bits.fixed(3, 2);
            write_states(bits, &Board::cleared(rules));
        }
    }
}

fn read_rules(bits: &mut Reader, setup: &mut Setup) -> Option<()> {
    setup.states = bits.fixed(3).filter(|&states| states >= 2)? as u8;
    setup.holes = read_indices(bits)?;
    match bits.fixed(3)? {
        LINKS => {
            setup.links = Some(
                (0..setup.area())
                    .map(|_| read_indices(bits))
                    .collect::<Option<_>>()?,
            )
        }
        pattern => {
            setup.pattern = *PATTERNS.get(pattern)?;
            setup.wrap = bits.flag()?;
            setup.include_self = bits.flag()?;
        }
    }
    setup.goal = match bits.fixed(2)? {
        0 => Goal::Off,
        1 => Goal::On,
        2 => Goal::Same,
        _ => Goal::Exactly(read_states(bits, setup)?),
    };
    Some(())
}

/// One more than the length of a rising list, then the step to each index, starting from -1.
fn write_indices(bits: &mut Writer, indices: &[usize]) {
    bits.positive(indices.len() + 1);
    let mut passed = 0;
    for index in indices {
        bits.positive(index + 1 - passed);
        passed = index + 1;
    }
}

fn read_indices(bits: &mut Reader) -> Option<Vec<usize>> {
    let mut passed = 0;
    (1..bits.positive()?)
        .map(|_| {
            passed += bits.positive()?;
            Some(passed - 1)
        })
        .collect()
}

fn write_states(bits: &mut Writer, board: &Board) {
    let width = state_bits(board.rules().states());
    board
        .rules()
        .cells()
        .for_each(|cell| bits.fixed(board.state(cell).into(), width));
}

fn read_states(bits: &mut Reader, setup: &Setup) -> Option<Vec<String>> {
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

fn state_bits(states: u8) -> u32 {
    (states - 1).ilog2() + 1
}
