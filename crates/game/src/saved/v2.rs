//! Format version 2: the shapes of version 1, with rules that a reader of version 1 does not know.
//!
//! Such a reader would drop a board under those rules as impossible, and take a choice of them in
//! Free play for plainer ones. A newer file it leaves alone. So only a file that holds them is
//! written as version 2, and every other stays open to it.

use lights_out_engine::{Allow, Board, Design, Pattern, Switches};

use super::save::Save;
use super::v1;
use crate::content::kind::Kind;
use crate::progress::Archive;

pub(super) const VERSION: u64 = 2;

pub(super) fn is_needed_by_save(save: &Save) -> bool {
    let mut attempts = save.rounds.all().flat_map(|(round, _)| round.boards());
    attempts.any(|attempt| is_needed_by_board(&attempt.start().board))
        || is_needed_by_design(&save.free_play.setup)
        || save
            .rounds
            .all()
            .any(|(round, _)| is_later_kind(round.kind))
        || is_needed_by_board(save.solver.board())
        || save.solver.is_entering_new_rules()
        || is_needed_by_archive(&save.carried)
}

pub(super) fn is_needed_by_archive(archive: &Archive) -> bool {
    let mut boards = archive.results.iter().flat_map(|result| &result.boards);
    let mut lessons = archive.lessons.iter().chain(archive.lesson_steps.keys());
    boards.any(|board| is_needed_by_board(&board.lights))
        || archive.results.iter().any(|one| is_later_kind(one.kind))
        || lessons.any(|&lesson| lesson > v1::LESSONS)
}

/// Version 1 has 100 levels, and no twists, though it knows some of their rules.
fn is_later_kind(kind: Kind) -> bool {
    matches!(kind, Kind::Level(101..) | Kind::Twist(_))
}

fn is_needed_by_board(board: &Board) -> bool {
    is_needed_by_design(board.rules().design())
}

fn is_needed_by_design(design: &Design) -> bool {
    use Pattern::{Diagonal, Knight, Lines, Plus, Square};
    let pattern = design.setup.pattern;
    !matches!(pattern, Plus | Diagonal | Knight | Square | Lines)
        || design.switches != Switches::Cells
        || design.allow != Allow::Any
}
