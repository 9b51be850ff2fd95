//! The lesson that ends at par: the chase in pencil, and then the quiet patterns.

use lights_out_engine::{Board, Dealer, chase};

use super::cleared_by;
use super::facts::{par, solutions_by_first_row};
use super::step::{PencilTask, Start, Step, StepId as Id, Task};
use crate::content::mode::Mode;

pub(super) fn reach_par() -> Vec<Step> {
    let (lights, by_the_table) = cleared_by(5, &[4, 5, 7, 9, 15, 16, 17, 18, 20, 22]);
    let first_chase = chase::run(&mut lights.clone());
    let step = |id, task, marks| Step::new(id, lights.clone(), Task::Pencil(task, marks));
    let alone = Task::Pencil(PencilTask::Alone, Vec::new());
    vec![
        step(Id::PencilChase, PencilTask::Chase, Vec::new()),
        step(Id::PencilTable, PencilTask::Cancel, first_chase),
        step(Id::PencilQuiet, PencilTask::Shorten, by_the_table),
        Step::new(Id::AtPar, Start::Dealt(deal), alone),
    ]
}

/// A board of Hard's that takes the whole method: the table, and then a quiet pattern.
fn deal(dealer: &mut Dealer) -> Board {
    let takes_it_all = |board: &Board| {
        let mut chased = board.clone();
        chase::run(&mut chased);
        let by_the_table = solutions_by_first_row(board).remove(0);
        !chased.is_cleared() && par(board) < u32::try_from(by_the_table.len()).ok()
    };
    loop {
        let puzzles = Mode::Hard.deal(dealer).into_iter();
        if let Some(board) = puzzles.map(|puzzle| puzzle.board).find(takes_it_all) {
            return board;
        }
    }
}
