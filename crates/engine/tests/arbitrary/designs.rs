//! Random boards under the rules that a setup alone cannot describe, and under the newer shapes.

#![allow(dead_code, reason = "not every test program uses these")]

use lights_out_engine::{Board, Design, Goal, Link, Pattern, Rules, Setup, Switches};
use proptest::collection::vec;
use proptest::prelude::*;

/// As [`super::board`] half of the time, and else with hexagons, a cube, steps or buttons. There are
/// no more switches than `most_cells(states)` either.
pub(crate) fn board(most_cells: fn(u8) -> usize) -> impl Strategy<Value = Board> {
    super::board(most_cells).prop_flat_map(move |plain| {
        let (states, most) = (plain.rules().states(), most_cells(plain.rules().states()));
        let lists = vec(vec((0..1000usize, 1..states), 0..5), 1..=most);
        let digits = vec(0..states, 1..50);
        (0..10u8, lists, digits, any::<bool>()).prop_map(
            move |(kind, lists, digits, by_presses)| match varied(plain.rules(), kind, &lists, most)
            {
                Some(rules) => lit(&rules, &digits, by_presses),
                None => plain.clone(),
            },
        )
    })
}

fn varied(plain: &Rules, kind: u8, lists: &[Vec<(usize, u8)>], most: usize) -> Option<Rules> {
    let (setup, cells) = (plain.setup().clone(), Vec::from_iter(plain.cells()));
    let list = |list: &Vec<(usize, u8)>| {
        let link = |&(at, by): &(usize, u8)| Link::new(cells[at % cells.len()].index(), by);
        let mut links = Vec::from_iter(list.iter().map(link));
        links.sort();
        links.dedup_by_key(|link| link.cell);
        links
    };
    let design = match kind {
        0 => Design::new(Setup {
            pattern: Pattern::Hex,
            wrap: setup.wrap && setup.rows % 2 == 0,
            ..setup
        }),
        1 => {
            let side = (most / 6).isqrt().max(1);
            Design::new(Setup {
                pattern: Pattern::Cube,
                states: setup.states,
                include_self: setup.include_self,
                holes: Vec::from_iter((most < 6).then_some(1)),
                goal: Some(setup.goal)
                    .filter(|it| *it == Goal::Same)
                    .unwrap_or_default(),
                ..Setup::classic(3 * side, 4 * side)
            })
        }
        2 => {
            let mut links = vec![Vec::new(); setup.rows * setup.columns];
            for (cell, reach) in cells.iter().zip(lists) {
                links[cell.index()] = list(reach);
            }
            Design::new(setup).switches(Switches::Links(links))
        }
        3 => Design::new(setup).switches(Switches::Buttons(lists.iter().map(list).collect())),
        4 if setup.rows + setup.columns <= most => Design::new(setup).switches(Switches::Lines),
        _ => return None,
    };
    Some(design.build().unwrap())
}

fn lit(rules: &Rules, digits: &[u8], by_presses: bool) -> Board {
    let (mut board, digits) = (Board::cleared(rules), digits.iter().copied().cycle());
    if by_presses {
        for (switch, times) in rules.switches().zip(digits) {
            (0..times).for_each(|_| board.press_switch(switch));
        }
    } else {
        (rules.cells().zip(digits)).for_each(|(cell, state)| board.set(cell, state));
    }
    board
}
