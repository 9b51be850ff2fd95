//! Moves on the board that is on show.

use super::action::{PlayEvent, Question, Refusal};
use super::{Outcome, Table, confirm};
use crate::model::attempt::Undone;
use crate::model::position::Move;
use crate::model::round::Aid;

impl Table<'_> {
    pub(super) fn press(&mut self, cell: usize) -> Outcome {
        self.require_playing()?;
        let board = &self.rounds.current().attempt().now().board;
        let strays = self
            .coach_step()
            .is_some_and(|step| !step.accepts(board, cell));
        let attempt = self.rounds.current_mut().attempt_mut();
        attempt.press(cell)?;
        let mut events = vec![PlayEvent::Pressed { cell }];
        events.extend(self.follow_presses(strays));
        Ok(events)
    }

    /// What has come of the presses just made. `strays` says that they were not the coach's.
    pub(super) fn follow_presses(&mut self, strays: bool) -> Vec<PlayEvent> {
        let cut = self.follow_move();
        let attempt = self.rounds.current().attempt();
        if attempt.is_cleared() {
            let cleared = PlayEvent::BoardCleared {
                presses: attempt.now().presses,
                par: attempt.par(),
            };
            [cleared].into_iter().chain(self.finish_if_last()).collect()
        } else if strays {
            vec![PlayEvent::LeftTheChase]
        } else {
            cut.into_iter().chain(self.offer_help()).collect()
        }
    }

    pub(super) fn undo(&mut self) -> Outcome {
        self.require_playing()?;
        let attempt = self.rounds.current_mut().attempt_mut();
        let undone = attempt.undo().ok_or(Refusal::NothingToUndo)?;
        let event = match undone {
            Undone::Press(switch) => PlayEvent::Undone {
                cell: switch.index(),
            },
            Undone::Slip => PlayEvent::SlipUndone,
        };
        Ok([event].into_iter().chain(self.follow_move()).collect())
    }

    pub(super) fn reset(&mut self) -> Outcome {
        self.require_playing()?;
        let round = self.rounds.current_mut();
        let event = if round.kind.restarts() {
            round.attempt_mut().restart();
            PlayEvent::Restarted
        } else {
            round.attempt_mut().reset().ok_or(Refusal::NothingToReset)?;
            PlayEvent::Reset
        };
        Ok([event].into_iter().chain(self.follow_move()).collect())
    }

    pub(super) fn set_paused(&mut self, paused: bool) -> Outcome {
        self.require_unfinished()?;
        self.rounds.current_mut().paused = paused;
        Ok(vec![if paused {
            PlayEvent::Paused
        } else {
            PlayEvent::Resumed
        }])
    }

    pub(super) fn next_board(&mut self) -> Option<PlayEvent> {
        let advanced = self.rounds.current_mut().advance();
        advanced.then_some(PlayEvent::BoardShown)
    }

    pub(super) fn give_up(&mut self, confirmed: bool) -> Outcome {
        self.require_unfinished()?;
        let round = self.rounds.current_mut();
        if round.attempt().is_endless() {
            return Err(Refusal::NotHere);
        }
        if (round.has_begun() || round.has_work()) && !confirmed {
            return confirm(Question::GiveUp);
        }
        round.attempt_mut().make(Move::GiveUp);
        self.stage.hint = None;
        let mut events = vec![PlayEvent::GaveUp];
        events.extend(self.finish_if_last());
        events.extend(self.next_board());
        Ok(events)
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.rounds.current().attempt().is_over() {
            Err(Refusal::BoardIsOver)
        } else {
            Ok(())
        }
    }

    /// Keeps help and the plan true to a board that has changed.
    fn follow_move(&mut self) -> Option<PlayEvent> {
        self.stage.hint = None;
        let round = self.rounds.current_mut();
        if round.aid == Some(Aid::Solution) {
            round.attempt_mut().shorten_way();
        }
        round.attempt_mut().fit_plan().then_some(PlayEvent::PlanCut)
    }

    fn finish_if_last(&mut self) -> Option<PlayEvent> {
        if self.rounds.current().is_open() {
            return None;
        }
        if let Some(result) = self.rounds.result(self.now) {
            self.ledger.record_result(result);
        }
        Some(PlayEvent::RoundFinished)
    }
}
