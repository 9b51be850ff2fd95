//! A round in progress. Loading solves each board and replays its log, so that no stored figure can
//! disagree with another.

use jiff::civil::Date;
use lights_out_engine::Board;
use serde::{Deserialize, Serialize};

use super::is_default;
use super::kind::Kind;
use super::names::{Aid, Id, Mode};
use crate::cells;
use crate::model::{attempt, position, round, way::Way};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Round {
    id: Id,
    kind: Kind,
    dealt: Date,
    boards: Vec<Attempt>,
    current: usize,
    paused: bool,
    assisted: bool,
    aid: Option<Aid>,
    #[serde(default, skip_serializing_if = "is_default")]
    help_offered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    planning: bool,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    lights: Board,
    log: Vec<Move>,
    ms: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    sandbox: bool,
    /// The presses of the way that help showed, where the log alone would lead to another.
    #[serde(default, skip_serializing_if = "is_default")]
    way: Option<Vec<usize>>,
    /// The marked switches, each as often as it is marked, and in turn where order matters.
    #[serde(default, skip_serializing_if = "is_default")]
    plan: Vec<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Move {
    Undo,
    Reset,
    Restart(u32),
    GiveUp,
    #[serde(untagged)]
    Press(usize),
}

impl Round {
    /// The round and whether it is assisted. `None` unless play can have led here.
    pub(super) fn check(self) -> Option<(round::Round, bool)> {
        let boards = || self.boards.iter();
        self.kind.check(boards().map(|board| &board.lights)).ok()?;
        let is_restart = |step: &Move| matches!(step, Move::Restart(_));
        let was_restarted = boards().any(|board| board.log.iter().any(is_restart));
        let is_possible = boards()
            .skip(self.current)
            .skip(1)
            .all(|board| board.log.is_empty())
            && (self.kind.restarts() || !was_restarted)
            && (self.kind == Kind::Mode(Mode::FreePlay) || !boards().any(|board| board.sandbox))
            && (self.assisted || self.aid.is_none());
        if !is_possible {
            return None;
        }

        let boards = self
            .boards
            .into_iter()
            .map(Attempt::replay)
            .collect::<Option<_>>()?;
        let mut round = round::Round::new(self.id.0, self.kind.into(), boards, self.dealt);
        (0..self.current).all(|_| round.advance()).then_some(())?;
        round.paused = self.paused;
        round.aid = self.aid.map(Into::into);
        round.help_offered = self.help_offered;
        round.planning = self.planning;
        // That no way is left is not stored, so the overlay has to prove it again.
        if self.aid == Some(Aid::Solution) && round.attempt().now().way.left().is_none() {
            round.attempt_mut().shorten_way();
        }
        Some((round, self.assisted))
    }

    pub(super) fn of((round, assisted): (&round::Round, bool)) -> Self {
        Self {
            id: Id(round.id),
            kind: round.kind.into(),
            dealt: round.dealt,
            boards: round.boards().iter().map(Attempt::of).collect(),
            current: round.current(),
            paused: round.paused,
            assisted,
            aid: round.aid.map(Into::into),
            help_offered: round.help_offered,
            planning: round.planning,
        }
    }
}

impl Attempt {
    fn replay(self) -> Option<attempt::Attempt> {
        let mut attempt = if self.sandbox {
            attempt::Attempt::sandbox(self.lights).ok()?
        } else {
            attempt::Attempt::new(self.lights).ok()?
        };
        for step in self.log {
            attempt.make(match step {
                Move::Press(cell) => position::Move::Press(cell),
                Move::Undo => position::Move::Undo,
                Move::Reset => position::Move::Reset,
                Move::Restart(ms) => position::Move::Restart(ms),
                Move::GiveUp => position::Move::GiveUp,
            })?;
        }
        if let Some(listed) = self.way {
            attempt.take_way(Way::checked(&attempt.now().board, &listed)?);
        }
        for cell in self.plan {
            attempt.mark(cell).ok()?;
        }
        attempt.add_time(self.ms);
        Some(attempt)
    }

    fn of(attempt: &attempt::Attempt) -> Self {
        let stored = |step: &position::Move| match *step {
            position::Move::Press(cell) => Move::Press(cell),
            position::Move::Undo => Move::Undo,
            position::Move::Reset => Move::Reset,
            position::Move::Restart(ms) => Move::Restart(ms),
            position::Move::GiveUp => Move::GiveUp,
        };
        Self {
            lights: attempt.start().board.clone(),
            log: attempt.log().iter().map(stored).collect(),
            ms: attempt.ms(),
            sandbox: attempt.is_endless(),
            way: attempt.shortened_way().map(cells::indices),
            plan: cells::indices(attempt.plan().marks()),
        }
    }
}
