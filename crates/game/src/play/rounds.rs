//! Which round is on the play screen: resuming, dealing and replacing them.

use std::mem::discriminant;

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

/// Each mode keeps a round, and so does today's daily board. Levels share one place, as do past
/// days and practice boards, which keeps the save small.
fn shares_place(old: Kind, new: Kind, today: Date) -> bool {
    let has_own_place = |kind| matches!(kind, Kind::Mode(_)) || kind == Kind::Daily(today);
    old == new
        || (discriminant(&old) == discriminant(&new) && !has_own_place(old) && !has_own_place(new))
}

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
        self.save
            .rounds
            .retain(|round| !shares_place(round.kind, kind, now.today()));
        self.save
            .rounds
            .push(Round::new(Id(self.dealer.next_u64()), kind, boards, now));
        self.show(kind)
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
        let choice = self
            .save
            .free_play
            .custom()
            .filter(|_| mode == Mode::FreePlay);
        let boards = match choice.map(|choice| choice.deal(&mut self.dealer)) {
            Some(Ok(attempt)) => vec![attempt],
            // A choice is tried before it is kept, so only an edited save can fail.
            Some(Err(_)) | None => {
                let playable = |board| Attempt::new(board).expect("a dealt board can be played");
                mode.deal(&mut self.dealer)
                    .into_iter()
                    .map(|puzzle| playable(puzzle.board))
                    .collect()
            }
        };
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
        choice.deal(&mut self.dealer)?;
        let open = self.open_round(Kind::Mode(Mode::FreePlay));
        if open.is_some_and(Round::has_presses_at_stake) && !confirmed {
            return confirm(Question::NewRound);
        }
        self.save.free_play = choice;
        Ok(self.deal(Mode::FreePlay, now))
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
