//! Undo, which takes back one thing: the latest tick, or else the latest edit.
//!
//! An edit starts a sheet with no ticks, so a sheet's ticks are always later than its edits.

use lights_out_engine::Board;

use super::action::{Layer, SolverEvent, SolverRefusal, SolverStep};
use super::sheet::Sheet;
use super::{Outcome, Solver};

/// How many edits can be undone.
const HISTORY: usize = 200;

impl Solver {
    /// Puts another sheet in place, in a way that Undo can take back.
    pub(super) fn replace(&mut self, sheet: Sheet) {
        if self.sheet.is_like(&sheet) {
            return;
        }
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(self.sheet.clone());
        self.take_up(sheet);
    }

    pub(super) fn take_up(&mut self, sheet: Sheet) {
        self.sheet = sheet;
        self.quiet = None;
        if !self.layers().contains(&self.layer) {
            self.layer = Layer::Lights;
        }
        self.settle_choice();
    }

    pub(super) fn edit(&mut self, board: Board) {
        if board != self.sheet.board {
            self.replace(self.sheet.edited(board, self.sheet.typed.clone()));
        }
    }

    /// In the checklist, Undo stops at the start of the list, unless that was reached by starting
    /// over.
    pub(super) fn can_undo(&self) -> bool {
        let is_in_reach = |last: &Sheet| {
            self.step != SolverStep::Checklist
                || (!last.trail.is_empty() && last.start() == self.sheet.board)
        };
        !self.sheet.trail.is_empty() || self.history.back().is_some_and(is_in_reach)
    }

    pub(super) fn undo(&mut self) -> Outcome {
        if !self.can_undo() {
            return Err(SolverRefusal::NothingToUndo);
        }
        if let Some(switch) = self.untick() {
            self.go_to(self.step)?;
            return Ok(SolverEvent::TakenBack {
                cell: switch.index(),
            });
        }
        let earlier = self.history.pop_back();
        self.take_up(earlier.ok_or(SolverRefusal::NothingToUndo)?);
        self.go_to(self.step)?;
        Ok(SolverEvent::Undone)
    }
}
