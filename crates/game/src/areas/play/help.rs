//! Hints, the solution overlay and the coach: turning them on, and offering them.

use super::action::{Help, Lost, PlayEvent, Question, Refusal};
use super::coach::{self, CoachStep};
use super::hint::Hint;
use super::{Outcome, Table, confirm};
use crate::model::round::{Aid, Phase};

/// Help is offered at twice par and this many presses more.
const PATIENCE: u32 = 10;

impl Table<'_> {
    pub(super) fn help(&mut self, help: Help, confirmed: bool) -> Outcome {
        self.require_playing()?;
        let aid = match help {
            Help::Hint => None,
            Help::Solution => Some(Aid::Solution),
            Help::Coach => Some(Aid::Coach),
        };
        let round = self.rounds.current();
        // Asking for a coach who is waiting brings them back.
        let is_waiting = help == Help::Coach && self.coach_waits();
        if aid.is_some() && aid == round.aid && !is_waiting {
            return self.set_aid(None);
        }

        let board = &round.attempt().now().board;
        if help == Help::Coach && !coach::can_chase(board.rules()) {
            return Err(Refusal::NoChase);
        }
        if board.is_cleared() {
            return Err(Refusal::NothingToSolve);
        }
        // A daily board has no second try, so a slip there is always worth a question.
        let asks = self.help_asks || round.kind.date().is_some();
        if asks && !self.rounds.is_assisted() && !confirmed {
            return confirm(Question::UseHelp);
        }

        let (rounds, mut dealing) = self.dealing();
        rounds.take_help(&mut dealing);
        // Help speaks of the real board, which a preview would hide.
        let round = rounds.current_mut();
        round.planning = false;
        if help != Help::Coach {
            round.attempt_mut().shorten_way();
        }
        match aid {
            Some(_) => self.set_aid(aid),
            None => self.hint(),
        }
    }

    fn set_aid(&mut self, aid: Option<Aid>) -> Outcome {
        self.rounds.current_mut().aid = aid;
        self.stage.hint = None;
        Ok(vec![PlayEvent::AidChanged])
    }

    fn hint(&mut self) -> Outcome {
        let position = self.rounds.current().attempt().now();
        if let Some(lost) = Lost::at(position) {
            return Ok(vec![PlayEvent::NoWay { lost }]);
        }
        let hint = Hint::at(position).ok_or(Refusal::NothingToSolve)?;
        let cell = hint.switch.index();
        self.stage.hint = Some(hint);
        Ok(vec![PlayEvent::Hinted { cell }])
    }

    /// The coach waits during a plan, and during a hint: the chase is seldom a shortest way, so the
    /// two would point at different tiles.
    fn coach_waits(&self) -> bool {
        self.rounds.current().planning || self.stage.hint.is_some()
    }

    pub(super) fn coach_step(&self) -> Option<CoachStep> {
        let round = self.rounds.current();
        let coaching =
            round.aid == Some(Aid::Coach) && round.phase() == Phase::Playing && !self.coach_waits();
        coaching
            .then(|| coach::step(round.attempt().now()))
            .flatten()
    }

    pub(super) fn offer_help(&mut self) -> Option<PlayEvent> {
        let is_assisted = self.rounds.is_assisted();
        let round = self.rounds.current_mut();
        let attempt = round.attempt();
        let offer = !is_assisted
            && !round.help_offered
            && !attempt.is_endless()
            && attempt.now().presses >= 2 * attempt.par() + PATIENCE;
        round.help_offered |= offer;
        offer.then_some(PlayEvent::HelpOffered)
    }
}
