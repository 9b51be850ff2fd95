//! The checklist: it follows each press made in the other game, right or wrong.

use lights_out_engine::{Cell, Presses};

use super::action::{SolverEvent, SolverRefusal, Verdict};
use super::{Outcome, Solver};

/// How many presses are remembered. The longest solution of the largest board has 720.
pub(super) const LONGEST_TRAIL: usize = 1000;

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

    /// Takes back the latest press, if there is one.
    pub(super) fn untick(&mut self) -> Option<Cell> {
        let cell = self.sheet.trail.pop()?;
        self.sheet.board.unpress(cell);
        if let Some(mut way) = self.sheet.way.take() {
            way.add(cell);
            self.follow_shortest(way);
        }
        Some(cell)
    }

    pub(super) fn start_over(&mut self) -> Outcome {
        let sheet = &self.sheet;
        self.replace(sheet.edited(sheet.start(), sheet.links.clone()));
        Ok(SolverEvent::StartedOver)
    }
}
