//! The play screen.

mod action;
mod choosing;
mod coach;
mod help;
mod hint;
mod moves;
mod planning;
mod view;

use lights_out_engine::Dealer;

pub(crate) use self::action::{PlayAction, PlayEvent};
use self::action::{Question, Refusal};
use self::hint::Hint;
pub(crate) use self::view::PlayView;
use crate::content::kind::Kind;
use crate::model::clock::Now;
use crate::model::free_play::FreePlay;
use crate::model::round::{Phase, Round};
use crate::progress::{Dealing, Ledger, Rounds};

/// What the play screen knows that is not worth saving.
#[derive(Default)]
pub(crate) struct Stage {
    on_show: bool,
    /// What Hint marked and why, until the board changes.
    hint: Option<Hint>,
}

impl Stage {
    pub(crate) fn is_clock_running(&self, round: &Round) -> bool {
        self.on_show && round.phase() == Phase::Playing
    }
}

/// All that the play screen is lent for one action.
pub(crate) struct Table<'a> {
    pub(crate) stage: &'a mut Stage,
    pub(crate) rounds: &'a mut Rounds,
    pub(crate) ledger: &'a mut Ledger,
    pub(crate) free_play: &'a mut FreePlay,
    /// Whether help asks before it marks a round as assisted.
    pub(crate) help_asks: bool,
    pub(crate) dealer: &'a mut Dealer,
    pub(crate) now: &'a Now,
}

type Outcome = Result<Vec<PlayEvent>, Refusal>;

fn confirm(question: Question) -> Outcome {
    Ok(vec![PlayEvent::Confirm { question }])
}

impl Table<'_> {
    pub(crate) fn apply(&mut self, action: PlayAction) -> Vec<PlayEvent> {
        let outcome = match action {
            PlayAction::Tick => Ok(Vec::new()),
            PlayAction::Show | PlayAction::Hide => {
                self.stage.on_show = matches!(action, PlayAction::Show);
                Ok(Vec::new())
            }
            PlayAction::Press { cell } => self.press(cell),
            PlayAction::Plan { on } => self.set_planning(on),
            PlayAction::Mark { cell } => self.mark(cell),
            PlayAction::AddQuiet { pattern } => self.add_quiet(pattern),
            PlayAction::PlayPlan => self.play_plan(),
            PlayAction::ClearPlan => self.clear_plan(),
            PlayAction::Undo => self.undo(),
            PlayAction::Reset => self.reset(),
            PlayAction::Pause => self.set_paused(true),
            PlayAction::Resume => self.set_paused(false),
            PlayAction::NextBoard => Ok(Vec::from_iter(self.next_board())),
            PlayAction::GiveUp { confirmed } => self.give_up(confirmed),
            PlayAction::Help { help, confirmed } => self.help(help, confirmed),
            PlayAction::NewRound { confirmed } => self.new_round(confirmed),
            PlayAction::Retry => self.retry(),
            PlayAction::Continue => self.continue_latest(),
            PlayAction::ChooseMode { mode } => Ok(self.choose_mode(mode)),
            PlayAction::ChooseFreePlay { choice, confirmed } => {
                self.choose_free_play(choice, confirmed)
            }
            PlayAction::OpenLevel { number } => self.open_level(number),
            PlayAction::OpenDaily { date, confirmed } => {
                self.open_day(Kind::Daily(date), confirmed)
            }
            PlayAction::OpenTwist { date, confirmed } => {
                self.open_day(Kind::Twist(date), confirmed)
            }
            PlayAction::Practise { lights, confirmed } => self.practise(lights, confirmed),
            PlayAction::OpenCode { code, confirmed } => self.open_code(&code, confirmed),
        };
        outcome.unwrap_or_else(|reason| vec![PlayEvent::Refused { reason }])
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.rounds.current().phase() {
            Phase::Playing => Ok(()),
            Phase::Paused => Err(Refusal::Paused),
            Phase::Cleared | Phase::Finished => Err(Refusal::BoardIsOver),
        }
    }

    /// The rounds, and what they need to open another.
    fn dealing(&mut self) -> (&mut Rounds, Dealing<'_>) {
        let dealing = Dealing::new(self.ledger.records(), self.dealer, self.now);
        (self.rounds, dealing)
    }
}
