//! What a version 1 share code holds, field by field.

use super::bits::{Reader, Writer};
use super::fields::*;
use crate::{Board, Pattern, Rules, Setup};

/// Written in place of a pattern.
const LINKS: usize = 7;

pub(super) fn can_hold(rules: &Rules) -> bool {
    rules.design().is_plain() && !matches!(rules.setup().pattern, Pattern::Hex | Pattern::Cube)
}

pub(super) fn write(board: &Board) -> Vec<u8> {
    let (rules, mut bits) = (board.rules(), Writer::default());
    write_size(&mut bits, rules);
    bits.flag(rules.is_classic());
    if !rules.is_classic() {
        write_rules(&mut bits, rules);
    }
    write_states(&mut bits, board);
    bits.finish()
}

pub(super) fn read(symbols: &[u8]) -> Option<Board> {
    let mut bits = Reader::new(symbols);
    let mut setup = read_size(&mut bits)?;
    if !bits.flag()? {
        read_rules(&mut bits, &mut setup)?;
    }
    let rows = read_states(&mut bits, &setup)?;
    Board::from_rows(&Rules::new(setup).ok()?, &rows).ok()
}

fn write_rules(bits: &mut Writer, rules: &Rules) {
    let setup = rules.setup();
    bits.fixed(setup.states.into(), 3);
    write_indices(bits, &setup.holes);
    if let Some(links) = &setup.links {
        bits.fixed(LINKS, 3);
        links.iter().for_each(|reach| write_indices(bits, reach));
    } else {
        write_pattern(bits, setup);
    }
    write_goal(bits, rules);
}

fn read_rules(bits: &mut Reader, setup: &mut Setup) -> Option<()> {
    setup.states = bits.fixed(3).filter(|&states| states >= 2)? as u8;
    setup.holes = read_indices(bits)?;
    match bits.fixed(3)? {
        LINKS => {
            let links = (0..setup.area()).map(|_| read_indices(bits));
            setup.links = Some(links.collect::<Option<_>>()?);
        }
        place => read_pattern(bits, place, setup)?,
    }
    setup.goal = read_goal(bits, setup)?;
    Some(())
}
