//! Hints, the solution overlay and the coach: turning them on, and offering them.

use super::action::{Help, Question};
use super::coach::{self, CoachStep};
use super::{Outcome, PlayEvent, Refusal, confirm};
use crate::app::App;
use crate::mode::Kind;
use crate::round::{Aid, Phase};

/// Help is offered at twice par and this many presses more.
const PATIENCE: u32 = 10;

impl App {
    pub(super) fn help(&mut self, help: Help, confirmed: bool) -> Outcome {
        self.require_playing()?;
        let aid = match help {
            Help::Hint => None,
            Help::Solution => Some(Aid::Solution),
            Help::Coach => Some(Aid::Coach),
        };
        if aid.is_some() && aid == self.round().aid {
            self.round_mut().aid = None;
            self.stage.hint = None;
            return Ok(vec![PlayEvent::AidChanged]);
        }

        let board = &self.round().attempt().now().board;
        if help == Help::Coach && !coach::can_chase(board.rules()) {
            return Err(Refusal::NoChase);
        }
        if board.is_cleared() {
            return Err(Refusal::NothingToSolve);
        }
        // A daily board has no second try, so a slip there is always worth a question.
        let spoils_daily = matches!(self.round().kind, Kind::Daily(_)) && !self.round().assisted;
        if (spoils_daily || !self.save.help_explained) && !confirmed {
            return confirm(Question::UseHelp);
        }
        self.save.help_explained = true;

        self.mark_assisted();
        let round = self.round_mut();
        if help != Help::Coach {
            round.attempt_mut().shorten_way();
        }
        if aid.is_some() {
            round.aid = aid;
            self.stage.hint = None;
            return Ok(vec![PlayEvent::AidChanged]);
        }
        // The chase is seldom a shortest way, so the coach and a hint would point at different tiles.
        round.aid.take_if(|aid| *aid == Aid::Coach);
        let cell = round
            .attempt()
            .now()
            .way
            .cells()
            .next()
            .ok_or(Refusal::NothingToSolve)?;
        self.stage.hint = Some(cell);
        Ok(vec![PlayEvent::Hinted { cell: cell.index() }])
    }

    /// Marks the round on show, and any other that is open on the same board: help on a practice
    /// copy of today's board is help on today's board.
    fn mark_assisted(&mut self) {
        let board = self.round().attempt().start().board.clone();
        for round in &mut self.save.rounds {
            let attempt = round.attempt();
            round.assisted |= !attempt.is_over() && attempt.start().board == board;
        }
    }

    pub(super) fn coach_step(&self) -> Option<CoachStep> {
        let round = self.round();
        let coaching = round.aid == Some(Aid::Coach) && round.phase() == Phase::Playing;
        coaching
            .then(|| coach::step(round.attempt().now()))
            .flatten()
    }

    pub(super) fn offer_help(&mut self) -> Option<PlayEvent> {
        let round = self.round_mut();
        let attempt = round.attempt();
        let offer = !round.assisted
            && !round.help_offered
            && !attempt.is_endless()
            && attempt.now().presses >= 2 * attempt.par() + PATIENCE;
        round.help_offered |= offer;
        offer.then_some(PlayEvent::HelpOffered)
    }
}
