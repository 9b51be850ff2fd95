//! Choosing what to play: a round is resumed if it is open, and begun if it is not.

use lights_out_engine::Board;

use super::action::{PlayEvent, Question, Refusal};
use super::{Outcome, Table, confirm};
use crate::content::kind::Kind;
use crate::content::levels::Level;
use crate::content::mode::{self, Mode};
use crate::model::attempt::Attempt;
use crate::model::free_play::FreePlay;
use crate::model::round::{self, Round};

impl Table<'_> {
    /// Sees to it that a round is on show, as it must be before any action.
    pub(crate) fn lay(&mut self) {
        let has_played = self.rounds.all().next().is_some()
            || self.rounds.last_mode() != Mode::default()
            || !self.ledger.records().archive().is_empty();
        if !has_played {
            let first = Attempt::new(mode::first_board()).expect("the first board has a par");
            self.begin(Kind::Mode(Mode::WarmUp), vec![first]);
        } else if self.rounds.open(self.rounds.current_kind()).is_none() {
            self.choose_mode(self.rounds.last_mode());
        }
    }

    pub(super) fn continue_latest(&mut self) -> Outcome {
        let latest = self.rounds.to_continue().map(|round| round.kind);
        latest
            .and_then(|kind| self.resume(kind))
            .ok_or(Refusal::NotHere)
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) -> Vec<PlayEvent> {
        self.resume(Kind::Mode(mode))
            .unwrap_or_else(|| self.deal(mode))
    }

    pub(super) fn new_round(&mut self, confirmed: bool) -> Outcome {
        let kind @ Kind::Mode(mode) = self.rounds.current_kind() else {
            return Err(Refusal::NotHere);
        };
        if self.would_lose_work(kind) && !confirmed {
            return confirm(Question::NewRound);
        }
        Ok(self.deal(mode))
    }

    pub(super) fn choose_free_play(&mut self, choice: FreePlay, confirmed: bool) -> Outcome {
        let kind = Kind::Mode(Mode::FreePlay);
        let attempt = choice.deal(self.dealer)?;
        if self.would_lose_work(kind) && !confirmed {
            return confirm(Question::NewRound);
        }
        *self.free_play = choice;
        Ok(self.begin(kind, vec![attempt]))
    }

    pub(super) fn retry(&mut self) -> Outcome {
        let round = self.rounds.current();
        if round.is_open() || !round.kind.restarts() {
            return Err(Refusal::NotHere);
        }
        let (rounds, mut dealing) = self.dealing();
        rounds.retry(&mut dealing);
        Ok(self.board_shown())
    }

    pub(super) fn open_level(&mut self, number: u8) -> Outcome {
        let level = Level::numbered(number).filter(|&level| self.ledger.records().is_open(level));
        let board = level.ok_or(Refusal::LevelLocked)?.board();
        match self.resume(Kind::Level(number)) {
            Some(events) => Ok(events),
            None => Ok(self.begin(Kind::Level(number), vec![Attempt::new(board.clone())?])),
        }
    }

    pub(super) fn open_day(&mut self, kind: Kind, confirmed: bool) -> Outcome {
        let today = self.now.today();
        // A journey west or an import may have overtaken a round that is still open.
        if let Some(events) = self.resume(kind) {
            // A look at it while the clock was ahead must not cost the day its place in the streak.
            let round = self.rounds.current_mut();
            if kind.date() == Some(today) && round.attempt().is_untouched() {
                round.dealt = today;
            }
            return Ok(events);
        }
        if kind.date() > Some(today) {
            return Err(Refusal::DayToCome);
        }
        let board = kind.board_of_the_day().ok_or(Refusal::NotHere)?;
        // A day has one finish; after it, the board is practice.
        if self.ledger.records().standing(kind).is_some() {
            return self.practise(board, confirmed);
        }
        Ok(self.begin(kind, vec![Attempt::new(board)?]))
    }

    pub(super) fn practise(&mut self, board: Board, confirmed: bool) -> Outcome {
        let open = self.rounds.open(Kind::Practice);
        if open.is_some_and(|round| round.attempt().start().board == board) {
            return Ok(self.resume(Kind::Practice).unwrap_or_default());
        }
        let attempt = Attempt::new(board)?;
        if self.would_lose_work(Kind::Practice) && !confirmed {
            return confirm(Question::ReplacePractice);
        }
        Ok(self.begin(Kind::Practice, vec![attempt]))
    }

    pub(super) fn open_code(&mut self, code: &str, confirmed: bool) -> Outcome {
        // A link that ends a sentence may take the full stop or the bracket with it.
        let code = code.trim_end_matches(|c: char| c.is_ascii_punctuation());
        let board = Board::from_share_code(code).map_err(|error| Refusal::BadCode { error })?;
        self.practise(board, confirmed)
    }

    fn would_lose_work(&self, kind: Kind) -> bool {
        self.rounds.open(kind).is_some_and(Round::has_work)
    }

    fn deal(&mut self, mode: Mode) -> Vec<PlayEvent> {
        // A choice is tried before it is kept, so only one from an edited save can fail.
        let chosen = (mode == Mode::FreePlay)
            .then(|| self.free_play.deal(self.dealer).ok())
            .flatten();
        let boards = chosen.map_or_else(|| round::deal(mode, self.dealer), |one| vec![one]);
        self.begin(Kind::Mode(mode), boards)
    }

    fn resume(&mut self, kind: Kind) -> Option<Vec<PlayEvent>> {
        self.rounds.resume(kind).then(|| self.board_shown())
    }

    fn begin(&mut self, kind: Kind, boards: Vec<Attempt>) -> Vec<PlayEvent> {
        let (rounds, mut dealing) = self.dealing();
        rounds.begin(kind, boards, &mut dealing);
        self.board_shown()
    }

    fn board_shown(&mut self) -> Vec<PlayEvent> {
        self.stage.hint = None;
        vec![PlayEvent::BoardShown]
    }
}
