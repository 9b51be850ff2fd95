//! Cells as the plain lists that the page and the saved files hold, in reading order.

use lights_out_engine::{Board, Cell, Presses, Rules};

pub(crate) fn each_place<T>(rules: &Rules, value: impl Fn(Option<Cell>) -> T) -> Vec<T> {
    (0..rules.rows() * rules.columns())
        .map(|index| value(rules.cell(index)))
        .collect()
}

pub(crate) fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

pub(crate) fn states(board: &Board) -> Vec<Option<u8>> {
    each_place(board.rules(), |cell| cell.map(|cell| board.state(cell)))
}

/// How often each place is pressed.
pub(crate) fn counts(rules: &Rules, presses: &Presses) -> Vec<u8> {
    each_place(rules, |cell| cell.map_or(0, |cell| presses.count(cell)))
}

/// Each cell as often as it is pressed.
pub(crate) fn listed(presses: &Presses) -> Vec<usize> {
    let times = |cell: Cell| std::iter::repeat_n(cell.index(), presses.count(cell).into());
    presses.cells().flat_map(times).collect()
}

/// The presses that are [`listed`] so. `None` unless they clear the board.
pub(crate) fn solution(board: &Board, listed: &[usize]) -> Option<Presses> {
    let mut presses = Presses::none(board.rules());
    for &index in listed {
        presses.add(board.rules().cell(index)?);
    }
    let mut end = board.clone();
    end.apply(&presses);
    end.is_cleared().then_some(presses)
}
