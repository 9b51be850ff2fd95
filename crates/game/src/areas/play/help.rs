//! Hints, the solution overlay and the coach: turning them on, and offering them.

use super::action::{Help, PlayEvent, Question, Refusal};
use super::coach::{self, CoachStep};
use super::{Outcome, Table, confirm};
use crate::content::kind::Kind;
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
        if aid.is_some() && aid == round.aid {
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
        let spoils_daily = matches!(round.kind, Kind::Daily(_)) && !self.rounds.is_assisted();
        if (spoils_daily || !*self.help_explained) && !confirmed {
            return confirm(Question::UseHelp);
        }
        *self.help_explained = true;

        let (rounds, mut dealing) = self.dealing();
        rounds.take_help(&mut dealing);
        if help != Help::Coach {
            rounds.current_mut().attempt_mut().shorten_way();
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
        let round = self.rounds.current_mut();
        // The chase is seldom a shortest way, so the coach and a hint would point at different tiles.
        round.aid.take_if(|aid| *aid == Aid::Coach);
        let next = round.attempt().now().way.cells().next();
        let cell = next.ok_or(Refusal::NothingToSolve)?;
        self.stage.hint = Some(cell);
        Ok(vec![PlayEvent::Hinted { cell: cell.index() }])
    }

    pub(super) fn coach_step(&self) -> Option<CoachStep> {
        let round = self.rounds.current();
        let coaching = round.aid == Some(Aid::Coach) && round.phase() == Phase::Playing;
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
