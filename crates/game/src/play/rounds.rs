//! Which round is on the play screen: resuming, dealing and replacing them.

use jiff::civil::Date;
use lights_out_engine::Board;

use super::action::Question;
use super::{Outcome, PlayEvent, Refusal, confirm};
use crate::app::App;
use crate::attempt::Attempt;
use crate::clock::Now;
use crate::free_play::FreePlay;
use crate::id::Id;
use crate::mode::{Kind, Mode};
use crate::round::{Phase, Round};
use crate::{daily, levels};

impl App {
    fn current_place(&self) -> usize {
        let place = self
            .save
            .rounds
            .iter()
            .position(|round| round.kind == self.save.current);
        place.expect("`current` only ever names a round that is kept")
    }

    pub(crate) fn round(&self) -> &Round {
        &self.save.rounds[self.current_place()]
    }

    pub(crate) fn round_mut(&mut self) -> &mut Round {
        let place = self.current_place();
        &mut self.save.rounds[place]
    }

    /// The unfinished round of this kind.
    pub(crate) fn open_round(&self, kind: Kind) -> Option<&Round> {
        self.save
            .rounds
            .iter()
            .find(|round| round.kind == kind)
            .filter(|round| round.phase() != Phase::Finished)
    }

    fn show(&mut self, kind: Kind) -> Vec<PlayEvent> {
        self.save.current = kind;
        if let Kind::Mode(mode) = kind {
            self.save.mode = mode;
        }
        self.stage.hint = None;
        vec![PlayEvent::BoardShown]
    }

    fn begin(&mut self, kind: Kind, boards: Vec<Attempt>, now: &Now) -> Vec<PlayEvent> {
        let round = Round::new(self.unused_id(), kind, boards, now);
        let rounds = &mut self.save.rounds;
        rounds.retain(|old| old.kind != kind && old.is_worth_keeping(now.today()));
        rounds.push(round);
        self.show(kind)
    }

    /// A seed that comes round again must not repeat an id, or a result would pass for a duplicate.
    fn unused_id(&mut self) -> Id {
        loop {
            let id = Id(self.dealer.next_u64());
            if !self.records.contains(id) && self.save.rounds.iter().all(|round| round.id != id) {
                return id;
            }
        }
    }

    fn resume_or_begin(&mut self, kind: Kind, board: Board, now: &Now) -> Outcome {
        if self
            .open_round(kind)
            .is_some_and(|round| round.attempt().start().board == board)
        {
            return Ok(self.show(kind));
        }
        Ok(self.begin(kind, vec![Attempt::new(board)?], now))
    }

    fn deal(&mut self, mode: Mode, now: &Now) -> Vec<PlayEvent> {
        // A choice is tried before it is kept, so only one from an edited save can fail.
        let chosen = (mode == Mode::FreePlay)
            .then(|| self.save.free_play.deal(&mut self.dealer).ok())
            .flatten();
        let boards = chosen.map_or_else(|| mode.attempts(&mut self.dealer), |one| vec![one]);
        self.begin(Kind::Mode(mode), boards, now)
    }

    pub(crate) fn choose_mode(&mut self, mode: Mode, now: &Now) -> Vec<PlayEvent> {
        match self.open_round(Kind::Mode(mode)) {
            Some(_) => self.show(Kind::Mode(mode)),
            None => self.deal(mode, now),
        }
    }

    pub(super) fn new_round(&mut self, confirmed: bool, now: &Now) -> Outcome {
        let Kind::Mode(mode) = self.round().kind else {
            return Err(Refusal::NotHere);
        };
        if self.round().has_presses_at_stake() && !confirmed {
            return confirm(Question::NewRound);
        }
        Ok(self.deal(mode, now))
    }

    pub(super) fn choose_free_play(
        &mut self,
        choice: FreePlay,
        confirmed: bool,
        now: &Now,
    ) -> Outcome {
        let attempt = choice.deal(&mut self.dealer)?;
        let open = self.open_round(Kind::Mode(Mode::FreePlay));
        if open.is_some_and(Round::has_presses_at_stake) && !confirmed {
            return confirm(Question::NewRound);
        }
        self.save.free_play = choice;
        Ok(self.begin(Kind::Mode(Mode::FreePlay), vec![attempt], now))
    }

    pub(super) fn retry(&mut self, now: &Now) -> Outcome {
        let round = self.round();
        if round.phase() != Phase::Finished || !round.kind.restarts() {
            return Err(Refusal::NotHere);
        }
        let assisted = round.assisted;
        let events = self.begin(round.kind, vec![round.attempt().again()], now);
        self.round_mut().assisted = assisted;
        Ok(events)
    }

    pub(super) fn open_level(&mut self, number: u8, now: &Now) -> Outcome {
        let board = levels::open_board(&self.records, number).ok_or(Refusal::LevelLocked)?;
        self.resume_or_begin(Kind::Level(number), board.clone(), now)
    }

    pub(super) fn open_daily(&mut self, date: Date, now: &Now) -> Outcome {
        // A journey west or an import may have overtaken a round that is still open.
        if self.open_round(Kind::Daily(date)).is_some() {
            return Ok(self.show(Kind::Daily(date)));
        }
        if date > now.today() {
            return Err(Refusal::DayToCome);
        }
        // The first finish counts; after it, the board is practice.
        let finished = self.records.standing(Kind::Daily(date)).is_some();
        let kind = if finished {
            Kind::Practice
        } else {
            Kind::Daily(date)
        };
        self.resume_or_begin(kind, daily::board(date), now)
    }

    pub(super) fn practise(&mut self, board: Board, now: &Now) -> Outcome {
        self.resume_or_begin(Kind::Practice, board, now)
    }
}
