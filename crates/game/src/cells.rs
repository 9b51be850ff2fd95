//! Cells and switches as the plain lists that the page and the saved files hold: the places in
//! reading order, then any buttons.

use lights_out_engine::{Board, Cell, Presses, Rules, Switch};

pub(crate) fn each_place<T>(rules: &Rules, value: impl Fn(Option<Cell>) -> T) -> Vec<T> {
    (0..rules.rows() * rules.columns())
        .map(|index| value(rules.cell(index)))
        .collect()
}

/// A value for each place and then for each button.
pub(crate) fn each_index<T>(rules: &Rules, value: impl Fn(Option<Switch>) -> T) -> Vec<T> {
    (0..rules.index_count())
        .map(|index| value(rules.switch(index)))
        .collect()
}

pub(crate) fn indices(list: &[impl Into<Switch> + Copy]) -> Vec<usize> {
    list.iter().map(|&one| one.into().index()).collect()
}

pub(crate) fn states(board: &Board) -> Vec<Option<u8>> {
    each_place(board.rules(), |cell| cell.map(|cell| board.state(cell)))
}

/// How often each switch is pressed.
pub(crate) fn counts(rules: &Rules, presses: &Presses) -> Vec<u8> {
    each_index(rules, |switch| switch.map_or(0, |one| presses.times(one)))
}

/// How often each switch occurs in a list, without any cancelling.
pub(crate) fn tally(rules: &Rules, list: &[Switch]) -> Vec<u32> {
    let mut tally = vec![0; rules.index_count()];
    for switch in list {
        tally[switch.index()] += 1;
    }
    tally
}
