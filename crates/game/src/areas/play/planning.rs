//! Plan: marking tiles in pencil, and then making those presses or dropping them.

use super::action::{PlayEvent, Refusal};
use super::{Outcome, Table};
use crate::content::course::TEACH_QUIET_PATTERNS;
use crate::model::attempt::Attempt;
use crate::model::plan::NoQuiet;
use crate::parts::plan::{Extras, PlanEvent, PlanView};

impl Table<'_> {
    pub(super) fn plan_view(&self) -> PlanView {
        let round = self.rounds.current();
        let extras = Extras {
            preview: !round.kind.is_scored(),
            quiet: self.knows_quiet_patterns(),
        };
        PlanView::of(round.attempt(), round.planning, extras)
    }

    pub(super) fn set_planning(&mut self, on: bool) -> Outcome {
        self.require_playing()?;
        self.rounds.current_mut().planning = on;
        self.stage.hint = None;
        Ok(vec![PlayEvent::Plan(PlanEvent::PlanToggled)])
    }

    pub(super) fn mark(&mut self, cell: usize) -> Outcome {
        self.require_playing()?;
        let attempt = self.rounds.current_mut().attempt_mut();
        let times = attempt.mark(cell)?;
        Ok(vec![PlayEvent::Plan(PlanEvent::Marked { cell, times })])
    }

    /// This is not help: it works on the player's own marks, and never looks at the lights.
    pub(super) fn add_quiet(&mut self, pattern: usize) -> Outcome {
        self.require_playing()?;
        if !self.knows_quiet_patterns() {
            return Err(NoQuiet::NotLearnt.into());
        }
        let round = self.rounds.current_mut();
        if !round.planning {
            return Err(NoQuiet::PlanIsOff.into());
        }
        round.attempt_mut().add_quiet(pattern)?;
        Ok(vec![PlayEvent::Plan(PlanEvent::QuietAdded { pattern })])
    }

    pub(super) fn play_plan(&mut self) -> Outcome {
        let presses = self.planned_attempt()?.play_plan();
        self.rounds.current_mut().planning = false;
        let mut events = vec![PlayEvent::Plan(PlanEvent::PlanPlayed { presses })];
        events.extend(self.follow_presses(false));
        Ok(events)
    }

    pub(super) fn clear_plan(&mut self) -> Outcome {
        self.planned_attempt()?.clear_plan();
        Ok(vec![PlayEvent::Plan(PlanEvent::PlanCleared)])
    }

    fn knows_quiet_patterns(&self) -> bool {
        let finished = &self.ledger.records().archive().lessons;
        (TEACH_QUIET_PATTERNS.iter()).any(|lesson| finished.contains(lesson))
    }

    fn planned_attempt(&mut self) -> Result<&mut Attempt, Refusal> {
        self.require_playing()?;
        Some(self.rounds.current_mut().attempt_mut())
            .filter(|attempt| !attempt.plan().is_empty())
            .ok_or(Refusal::NothingPlanned)
    }
}
