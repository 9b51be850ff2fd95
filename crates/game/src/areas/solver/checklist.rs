//! The checklist: it follows each press made in the other game, right or wrong.

use lights_out_engine::{Board, Presses};

use super::action::{SolverEvent, SolverRefusal, Verdict};
use super::{Outcome, Sheet, Solver};

/// How many presses are remembered. The longest solution of the largest board has 720.
pub(super) const LONGEST_TRAIL: usize = 1000;

impl Sheet {
    /// The board before anything was ticked off.
    fn start(&self) -> Board {
        let mut board = self.board.clone();
        self.trail.iter().for_each(|&cell| board.unpress(cell));
        board
    }
}

impl Solver {
    /// Goes on with `way`, or with a shorter one. An equal one would only shuffle the list.
    fn follow_shortest(&mut self, way: Presses) -> u32 {
        let shorter = self.shortest().filter(|found| found.total() < way.total());
        self.sheet.way.insert(shorter.unwrap_or(way)).total()
    }

    pub(super) fn press(&mut self, index: usize) -> Outcome {
        let rules = self.rules();
        let cell = (rules.cell(index))
            .filter(|&cell| !rules.reach(cell).is_empty())
            .ok_or(SolverRefusal::CannotPress)?;
        let mut way = self.way().ok_or(SolverRefusal::NotHere)?;
        let (is_listed, before) = (way.count(cell) > 0, way.total());
        way.remove(cell);
        let sheet = &mut self.sheet;
        sheet.board.press(cell);
        if sheet.trail.len() == LONGEST_TRAIL {
            sheet.trail.remove(0);
        }
        sheet.trail.push(cell);
        // A way that was not the shortest may have a quiet pattern left over.
        if sheet.board.is_cleared() {
            way = Presses::none(sheet.board.rules());
        }
        let verdict = if is_listed {
            sheet.way = Some(way);
            Verdict::Listed
        } else if self.follow_shortest(way) < before {
            Verdict::AsGood
        } else {
            Verdict::Wrong
        };
        Ok(SolverEvent::Pressed {
            cell: index,
            verdict,
        })
    }

    pub(super) fn press_next(&mut self) -> Outcome {
        let next = self.way().and_then(|way| way.cells().next());
        self.press(next.ok_or(SolverRefusal::NothingLeft)?.index())
    }

    /// Undo stops at the start of the list, unless that was reached by starting over.
    pub(super) fn can_take_back(&self) -> bool {
        let led_here = |last: &Sheet| !last.trail.is_empty() && last.start() == self.sheet.board;
        !self.sheet.trail.is_empty() || self.history.back().is_some_and(led_here)
    }

    pub(super) fn take_back(&mut self) -> Outcome {
        let mut way = self.way().ok_or(SolverRefusal::NotHere)?;
        let Some(cell) = self.sheet.trail.pop() else {
            return if self.can_take_back() {
                self.undo_edit()
            } else {
                Err(SolverRefusal::NothingToUndo)
            };
        };
        self.sheet.board.unpress(cell);
        way.add(cell);
        self.follow_shortest(way);
        Ok(SolverEvent::TakenBack { cell: cell.index() })
    }

    pub(super) fn start_over(&mut self) -> Outcome {
        self.edit(self.sheet.start());
        self.sheet.trail.clear();
        Ok(SolverEvent::StartedOver)
    }
}
