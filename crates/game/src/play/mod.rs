//! The play screen: moves on the board that is on show.

mod action;
mod coach;
mod help;
mod rounds;
mod view;

use lights_out_engine::Cell;

pub(crate) use action::{PlayAction, PlayEvent, Refusal};
pub(crate) use view::PlayView;

use self::action::Question;
use crate::app::App;
use crate::attempt::Undone;
use crate::clock::Now;
use crate::mode::Kind;
use crate::position::Move;
use crate::round::{Aid, Phase};

/// What the play screen knows that is not worth saving.
#[derive(Default)]
pub(crate) struct Stage {
    on_show: bool,
    /// The tile that Hint marked, until the board changes.
    hint: Option<Cell>,
}

type Outcome = Result<Vec<PlayEvent>, Refusal>;

fn confirm(question: Question) -> Outcome {
    Ok(vec![PlayEvent::Confirm { question }])
}

impl App {
    pub(crate) fn is_clock_running(&self) -> bool {
        self.stage.on_show && self.round().phase() == Phase::Playing
    }

    pub(crate) fn play(&mut self, action: PlayAction, now: &Now) -> Vec<PlayEvent> {
        let outcome = match action {
            PlayAction::Tick => Ok(Vec::new()),
            PlayAction::Show | PlayAction::Hide => {
                self.stage.on_show = matches!(action, PlayAction::Show);
                Ok(Vec::new())
            }
            PlayAction::Press { cell } => self.press(cell, now),
            PlayAction::Undo => self.undo(),
            PlayAction::Reset => self.reset(),
            PlayAction::Pause => self.set_paused(true),
            PlayAction::Resume => self.set_paused(false),
            PlayAction::NextBoard => Ok(self.next_board()),
            PlayAction::GiveUp { confirmed } => self.give_up(confirmed, now),
            PlayAction::NewRound { confirmed } => self.new_round(confirmed, now),
            PlayAction::Retry => self.retry(now),
            PlayAction::Help { help, confirmed } => self.help(help, confirmed),
            PlayAction::ChooseMode { mode } => Ok(self.choose_mode(mode, now)),
            PlayAction::ChooseFreePlay { choice, confirmed } => {
                self.choose_free_play(choice, confirmed, now)
            }
            PlayAction::OpenLevel { number } => self.open_level(number, now),
            PlayAction::OpenDaily { date } => self.open_daily(date, now),
            PlayAction::Practise { lights } => self.practise(lights, now),
        };
        outcome.unwrap_or_else(|reason| vec![PlayEvent::Refused { reason }])
    }

    /// Keeps help true to a board that has changed.
    fn follow_move(&mut self) {
        self.stage.hint = None;
        if self.round().aid == Some(Aid::Solution) {
            self.round_mut().attempt_mut().shorten_way();
        }
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.round().phase() {
            Phase::Playing => Ok(()),
            Phase::Paused => Err(Refusal::Paused),
            Phase::Cleared | Phase::Finished => Err(Refusal::BoardIsOver),
        }
    }

    fn press(&mut self, cell: usize, now: &Now) -> Outcome {
        self.require_playing()?;
        let board = &self.round().attempt().now().board;
        let strays = self
            .coach_step()
            .is_some_and(|step| !step.accepts(board, cell));
        self.round_mut()
            .attempt_mut()
            .make(Move::Press(cell))
            .ok_or(Refusal::CannotPress)?;
        self.follow_move();

        let mut events = vec![PlayEvent::Pressed { cell }];
        let attempt = self.round().attempt();
        if attempt.is_cleared() {
            events.push(PlayEvent::BoardCleared {
                presses: attempt.now().presses,
                par: attempt.par(),
            });
            events.extend(self.finish_if_last(now));
        } else if strays {
            events.push(PlayEvent::LeftTheChase);
        } else {
            events.extend(self.offer_help());
        }
        Ok(events)
    }

    fn undo(&mut self) -> Outcome {
        self.require_playing()?;
        let undone = self
            .round_mut()
            .attempt_mut()
            .undo()
            .ok_or(Refusal::NothingToUndo)?;
        self.follow_move();
        Ok(vec![match undone {
            Undone::Press(cell) => PlayEvent::Undone { cell: cell.index() },
            Undone::Slip => PlayEvent::SlipUndone,
        }])
    }

    fn reset(&mut self) -> Outcome {
        self.require_playing()?;
        let round = self.round_mut();
        let event = if round.kind.restarts() {
            round.attempt_mut().restart();
            PlayEvent::Restarted
        } else {
            round.attempt_mut().reset().ok_or(Refusal::NothingToReset)?;
            PlayEvent::Reset
        };
        self.follow_move();
        Ok(vec![event])
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.round().attempt().is_over() {
            Err(Refusal::BoardIsOver)
        } else {
            Ok(())
        }
    }

    fn set_paused(&mut self, paused: bool) -> Outcome {
        self.require_unfinished()?;
        self.round_mut().paused = paused;
        Ok(vec![if paused {
            PlayEvent::Paused
        } else {
            PlayEvent::Resumed
        }])
    }

    fn next_board(&mut self) -> Vec<PlayEvent> {
        self.round_mut()
            .advance()
            .then_some(PlayEvent::BoardShown)
            .into_iter()
            .collect()
    }

    fn give_up(&mut self, confirmed: bool, now: &Now) -> Outcome {
        self.require_unfinished()?;
        let round = self.round_mut();
        if round.attempt().is_endless() {
            return Err(Refusal::NotHere);
        }
        // A daily board has only one finish, so giving it up loses something even before a press.
        let at_stake = round.attempt().now().presses > 0 || matches!(round.kind, Kind::Daily(_));
        if at_stake && !confirmed {
            return confirm(Question::GiveUp);
        }
        round.attempt_mut().make(Move::GiveUp);
        self.stage.hint = None;
        let mut events = vec![PlayEvent::GaveUp];
        events.extend(self.finish_if_last(now));
        events.extend(self.next_board());
        Ok(events)
    }

    fn finish_if_last(&mut self, now: &Now) -> Option<PlayEvent> {
        (self.round().phase() == Phase::Finished).then(|| {
            self.record_result(self.round().result(now));
            PlayEvent::RoundFinished
        })
    }
}
