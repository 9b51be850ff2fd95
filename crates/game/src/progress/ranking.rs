//! Which of two results is the better. Only their contents decide, so devices that hold the same
//! results show the same figures.

use std::cmp::Reverse;

use crate::content::kind::Kind;
use crate::model::board_result::BoardResult;
use crate::model::result::RoundResult;

/// Whether `new` takes the place of `old` as the best of a mode, a level or a day. A score that
/// only equals the best leaves it standing.
pub(super) fn displaces(new: &RoundResult, old: Option<&RoundResult>) -> bool {
    let has_better_stars = || old.is_none_or(|old| by_stars(new) > by_stars(old));
    match new.kind {
        Kind::Mode(_) => !new.assisted && new.score() > old.map_or(Some(0), RoundResult::score),
        Kind::Level(_) => new.board().cleared && has_better_stars(),
        Kind::Daily(_) | Kind::Twist(_) => has_better_stars(),
        Kind::Practice => false,
    }
}

/// Whether `new` is the one to keep of two with one id, as when a copied save is finished on two
/// devices. The better wins, and every field has a say, so that only equal results tie.
pub(super) fn prevails(new: &RoundResult, old: &RoundResult) -> bool {
    new != old && by_contents(new) > by_contents(old)
}

fn by_stars(result: &RoundResult) -> impl Ord {
    (
        result.stars(),
        !result.assisted,
        Reverse(result.board().presses),
        Reverse(result.finished),
        result.id,
    )
}

fn by_contents(result: &RoundResult) -> impl Ord {
    let of_board = |board: &BoardResult| {
        let effort = Reverse((board.presses, board.ms));
        let par = (board.par, board.best_known);
        (board.cleared, effort, par, board.lights.to_string())
    };
    let unassisted_score = result.score().filter(|_| !result.assisted);
    let boards: Vec<_> = result.boards.iter().map(of_board).collect();
    let merit = (unassisted_score, by_stars(result), !result.late);
    (merit, result.kind, boards)
}
