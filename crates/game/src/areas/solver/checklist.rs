//! The checklist: it follows each press made in the other game, right or wrong.

use lights_out_engine::Switch;
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal, SolverStep, Verdict};
use super::{Outcome, Solver};
use crate::cells::{indices, tally};
use crate::model::allowed::{Barred, order_matters, pressable};
use crate::model::way::Way;

/// How many presses are remembered. The longest solution of the largest board has 720.
pub(super) const LONGEST_TRAIL: usize = 1000;

#[derive(Debug, Serialize, TS)]
pub(super) struct ChecklistView {
    /// How often each switch has still to be pressed.
    counts: Vec<u32>,
    /// The same presses in turn, where their order matters.
    order: Option<Vec<usize>>,
    next: Option<usize>,
    made: usize,
    /// Why nothing is listed, though the board is not cleared.
    stuck: Option<Stuck>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Stuck {
    Unsolvable,
    Undecided,
}

impl Solver {
    pub(super) fn checklist_view(&mut self) -> Option<ChecklistView> {
        if self.step != SolverStep::Checklist {
            return None;
        }
        let (way, made) = (self.way(), self.sheet.trail.len());
        let stuck = match way {
            Some(_) => None,
            None if made == 0 => return None,
            None if self.solved().is_unsolvable() => Some(Stuck::Unsolvable),
            None => Some(Stuck::Undecided),
        };
        let way = way.unwrap_or_default();
        Some(ChecklistView {
            counts: tally(self.rules(), &way),
            order: order_matters(self.rules()).then(|| indices(&way)),
            next: way.first().map(|switch| switch.index()),
            made,
            stuck,
        })
    }

    pub(super) fn press(&mut self, index: usize) -> Outcome {
        let switch = pressable(&self.sheet.board, index).map_err(|why| match why {
            Barred::Inert => SolverRefusal::CannotPress,
            why => SolverRefusal::Barred { why },
        })?;
        let before = self.way().unwrap_or_default();
        let is_due = !order_matters(self.rules()) || before.first() == Some(&switch);
        let sheet = &mut self.sheet;
        sheet.board.press_switch(switch);
        if sheet.trail.len() == LONGEST_TRAIL {
            sheet.trail.remove(0);
        }
        sheet.trail.push(switch);
        let is_on_way = (sheet.way.as_mut()).is_some_and(|way| way.follow(&sheet.board, switch));
        // A way that was not the shortest may have a quiet pattern left over.
        if sheet.board.is_cleared() {
            sheet.way = Some(Way::default());
        } else if !is_on_way {
            self.shorten_way();
        }
        let verdict = match self.sheet.left() {
            _ if is_on_way && is_due => Verdict::Listed,
            Some(left) if left.len() < before.len() => Verdict::AsGood,
            _ => Verdict::Wrong,
        };
        Ok(SolverEvent::Pressed {
            cell: index,
            verdict,
        })
    }

    pub(super) fn press_next(&mut self) -> Outcome {
        let way = self.way().ok_or(SolverRefusal::NoWayOn)?;
        self.press(way.first().ok_or(SolverRefusal::NothingLeft)?.index())
    }

    /// Takes back the latest press, if there is one.
    pub(super) fn untick(&mut self) -> Option<Switch> {
        let sheet = &mut self.sheet;
        let switch = sheet.trail.pop()?;
        sheet.board.unpress_switch(switch);
        if let Some(way) = &mut sheet.way {
            way.go_back(sheet.board.rules(), switch);
            self.shorten_way();
        }
        Some(switch)
    }

    pub(super) fn start_over(&mut self) -> Outcome {
        let sheet = &self.sheet;
        self.replace(sheet.edited(sheet.start(), sheet.typed.clone()));
        self.go_to(self.step)?;
        Ok(SolverEvent::StartedOver)
    }
}
