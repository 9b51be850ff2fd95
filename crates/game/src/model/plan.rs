//! Presses that are pencilled in but not yet made.

use lights_out_engine::{Board, Cell, Presses};

/// The order in which to make a plan's presses, and the board that they leave.
///
/// `ends_play` says which boards allow no further press. A press that would reach one early waits
/// until it no longer would, and the plan is cut short only if every press that is left does so.
pub(crate) fn play_out(
    board: &Board,
    plan: &Presses,
    ends_play: impl Fn(&Board) -> bool,
) -> (Vec<Cell>, Board) {
    let (mut board, mut left) = (board.clone(), plan.clone());
    let mut order = Vec::new();
    while !ends_play(&board) {
        let goes_on = |&cell: &Cell| {
            let mut after = board.clone();
            after.press(cell);
            !ends_play(&after)
        };
        let Some(cell) = left.cells().find(goes_on).or_else(|| left.cells().next()) else {
            break;
        };
        board.press(cell);
        left.remove(cell);
        order.push(cell);
    }
    (order, board)
}
