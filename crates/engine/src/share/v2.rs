//! What a version 2 share code holds, field by field: any board at all.

use super::bits::{Reader, Writer};
use super::fields::*;
use crate::{Allow, Board, Design, Link, Setup, Switches, Wanted};

pub(super) fn write(board: &Board) -> Vec<u8> {
    let (rules, mut bits) = (board.rules(), Writer::default());
    let setup = rules.setup();
    write_size(&mut bits, rules);
    bits.fixed(setup.states.into(), 3);
    write_pattern(&mut bits, setup);
    // A cube's corners follow from its size.
    let mut holes = setup.holes.clone();
    holes.retain(|&hole| rules.net().is_none_or(|net| net.locate(hole).is_some()));
    write_indices(&mut bits, &holes);
    write_switches(&mut bits, rules.design());
    let turn = match (rules.allow(), board.wanted()) {
        (Allow::Any, _) => 0,
        (Allow::Lit, _) => 1,
        (Allow::Alternating, Some(Wanted::Dark)) => 3,
        (Allow::Alternating, _) => 2,
    };
    bits.fixed(turn, 2);
    write_goal(&mut bits, rules);
    write_states(&mut bits, board);
    bits.finish()
}

pub(super) fn read(symbols: &[u8]) -> Option<Board> {
    let mut bits = Reader::new(symbols);
    let mut setup = read_size(&mut bits)?;
    setup.states = bits.fixed(3)? as u8;
    let place = bits.fixed(3)?;
    read_pattern(&mut bits, place, &mut setup)?;
    setup.holes = read_indices(&mut bits)?;
    setup = setup.checked().ok()?;
    let switches = read_switches(&mut bits, &setup)?;
    let turn = bits.fixed(2)?;
    let allow = [Allow::Any, Allow::Lit, Allow::Alternating][turn.min(2)];
    setup.goal = read_goal(&mut bits, &setup)?;
    let rows = read_states(&mut bits, &setup)?;
    let design = Design::new(setup).switches(switches).allow(allow);
    let mut board = Board::from_rows(&design.build().ok()?, &rows).ok()?;
    if turn == 3 {
        board.pass_turn();
    }
    Some(board)
}

fn write_switches(bits: &mut Writer, design: &Design) {
    let links = design.links();
    let lists = match (&links, &design.switches) {
        (Some(links), _) => {
            bits.fixed(1, 2);
            links
        }
        (None, Switches::Buttons(buttons)) => {
            bits.fixed(2, 2);
            bits.positive(buttons.len());
            buttons
        }
        (None, Switches::Lines) => return bits.fixed(3, 2),
        (None, _) => return bits.fixed(0, 2),
    };
    for list in lists {
        write_indices(bits, &Vec::from_iter(list.iter().map(|link| link.cell)));
        if design.setup.states > 2 {
            list.iter().for_each(|link| bits.positive(link.by.into()));
        }
    }
}

fn read_switches(bits: &mut Reader, setup: &Setup) -> Option<Switches> {
    let read_list = |bits: &mut Reader| -> Option<Vec<Link>> {
        let cells = read_indices(bits)?.into_iter();
        let link = |cell| match setup.states {
            2 => Some(Link::from(cell)),
            _ => Some(Link::new(cell, bits.positive()?.try_into().ok()?)),
        };
        cells.map(link).collect()
    };
    let read_lists = |count, bits: &mut Reader| -> Option<Vec<Vec<Link>>> {
        (0..count).map(|_| read_list(bits)).collect()
    };
    Some(match bits.fixed(2)? {
        0 => Switches::Cells,
        1 => Switches::Links(read_lists(setup.area(), bits)?),
        2 => Switches::Buttons(read_lists(bits.positive()?, bits)?),
        _ => Switches::Lines,
    })
}
