//! Plan: marking tiles in pencil, and then making those presses or dropping them.

use serde::Serialize;
use ts_rs::TS;

use super::action::{PlayEvent, Refusal};
use super::{Outcome, Table};
use crate::cells;
use crate::model::allowed::order_matters;
use crate::model::attempt::Attempt;
use crate::model::round::Round;
use crate::parts::board_view::BoardView;

#[derive(Debug, Serialize, TS)]
pub(super) struct PlanView {
    /// Whether a tap is to mark a tile instead of pressing it.
    on: bool,
    /// How often each switch is marked.
    marks: Vec<u32>,
    /// The marks in turn, where order matters.
    order: Option<Vec<usize>>,
    /// The board as the plan would leave it, while Plan is on. A scored round has no preview.
    preview: Option<BoardView>,
}

impl PlanView {
    pub(super) fn of(round: &Round) -> Self {
        let attempt = round.attempt();
        let previews = round.planning && !round.kind.is_scored();
        let (rules, marks) = (attempt.now().board.rules(), attempt.plan().marks());
        Self {
            on: round.planning,
            marks: cells::tally(rules, marks),
            order: order_matters(rules).then(|| cells::indices(marks)),
            preview: previews.then(|| BoardView::of(&attempt.preview())),
        }
    }
}

impl Table<'_> {
    pub(super) fn set_planning(&mut self, on: bool) -> Outcome {
        self.require_playing()?;
        self.rounds.current_mut().planning = on;
        self.stage.hint = None;
        Ok(vec![PlayEvent::PlanToggled])
    }

    pub(super) fn mark(&mut self, cell: usize) -> Outcome {
        self.require_playing()?;
        let attempt = self.rounds.current_mut().attempt_mut();
        let times = attempt.mark(cell)?;
        Ok(vec![PlayEvent::Marked { cell, times }])
    }

    pub(super) fn play_plan(&mut self) -> Outcome {
        let presses = self.planned_attempt()?.play_plan();
        self.rounds.current_mut().planning = false;
        let mut events = vec![PlayEvent::PlanPlayed { presses }];
        events.extend(self.follow_presses(false));
        Ok(events)
    }

    pub(super) fn clear_plan(&mut self) -> Outcome {
        self.planned_attempt()?.clear_plan();
        Ok(vec![PlayEvent::PlanCleared])
    }

    fn planned_attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        self.require_playing()?;
        Some(self.rounds.current_mut().attempt_mut())
            .filter(|attempt| !attempt.plan().is_empty())
            .ok_or(Refusal::NothingPlanned)
    }
}
