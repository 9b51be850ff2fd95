//! The Solver: a board from elsewhere, entered a step at a time, solved, and followed press by
//! press.

mod action;
mod answer;
mod checklist;
mod draft;
mod editor;
mod fresh;
mod history;
mod linking;
mod links;
mod offers;
mod paste;
mod reading;
mod shape;
mod sheet;
mod size;
mod snapshot;
mod view;
mod wiring;

use std::collections::VecDeque;

use lights_out_engine::{Board, Preset, Rules};

use self::action::SolverRefusal;
pub(crate) use self::action::{Layer, SolverAction, SolverEvent, SolverStep};
use self::answer::Solved;
pub(crate) use self::draft::PasteDraft;
pub(crate) use self::shape::Shape;
use self::sheet::Sheet;
pub(crate) use self::size::Size;
pub(crate) use self::snapshot::Snapshot;
pub(crate) use self::view::SolverView;
use self::wiring::Kind;

/// The most bytes of typed text that are read, and so kept in the save.
const LONGEST_TEXT: usize = 1 << 14;

#[derive(Debug)]
pub(crate) struct Solver {
    sheet: Sheet,
    step: SolverStep,
    layer: Layer,
    /// The cell or switch whose links are being tapped in.
    chosen: Option<usize>,
    /// The quiet pattern on show in place of the solution.
    quiet: Option<usize>,
    paste: PasteDraft,
    /// What Undo goes back to, oldest first. It is not saved.
    history: VecDeque<Sheet>,
    /// Whether the last thing done was to type links or switches. A run of typing is undone as one.
    is_typing: bool,
    solved: Option<Solved>,
}

impl Default for Solver {
    fn default() -> Self {
        let rules = Rules::new(Preset::Classic.setup()).expect("presets are valid");
        Self {
            sheet: Sheet::new(Board::dark(&rules), None),
            step: SolverStep::default(),
            layer: Layer::default(),
            chosen: None,
            quiet: None,
            paste: PasteDraft::default(),
            history: VecDeque::new(),
            is_typing: false,
            solved: None,
        }
    }
}

type Outcome = Result<SolverEvent, SolverRefusal>;

/// Cuts a text to just over the limit, which is enough for it to be refused.
fn clipped(mut text: String) -> String {
    text.truncate(text.ceil_char_boundary(LONGEST_TEXT + 1));
    text
}

impl Solver {
    pub(crate) fn apply(&mut self, action: SolverAction) -> SolverEvent {
        self.carry_out(action)
            .unwrap_or_else(|reason| SolverEvent::Refused { reason })
    }

    pub(crate) fn board(&self) -> &Board {
        &self.sheet.board
    }

    /// Whether switches, tapped links or a shape are being entered, which the board may not show yet.
    pub(crate) fn is_entering_new_rules(&self) -> bool {
        let Sheet { typed, aside, .. } = &self.sheet;
        self.layer == Layer::Links
            || self.paste.shape.is_some()
            || !aside.switches.is_empty()
            || typed.as_ref().is_some_and(|one| one.kind == Kind::Switches)
    }

    /// The board whose solution the step on show gives away.
    pub(crate) fn given_away(&self) -> Option<Board> {
        self.step.shows_answer().then(|| self.board().clone())
    }

    fn carry_out(&mut self, action: SolverAction) -> Outcome {
        use SolverAction as Action;
        use SolverStep::{Checklist, Lights, Paste, Rules, Solution};
        self.is_typing &= matches!(
            action,
            Action::TypeLinks { .. }
                | Action::TypeSwitches { .. }
                | Action::Show
                | Action::GoTo { step: Rules }
        );
        let is_linking = self.layer == Layer::Links;
        match (action, self.step) {
            (Action::Show, step) => self.go_to(step),
            (Action::GoTo { step }, _) => self.go_to(step),
            (Action::ChangeRules { change }, Rules) => self.change_rules(change),
            (Action::ChoosePreset { preset }, Rules) => self.begin_preset(preset),
            (Action::TypeLinks { text }, Rules) => self.type_wiring(Kind::Links, text),
            (Action::TypeSwitches { text }, Rules) => self.type_wiring(Kind::Switches, text),
            (Action::FitLinks { size }, Rules) => self.fit_links(size),
            (Action::ChooseLayer { layer }, Lights) => self.choose_layer(layer),
            (Action::Link, Rules) => self.begin_linking(),
            (Action::Tap { cell }, Lights) if is_linking => self.tap_link(cell),
            (Action::Next, Lights) if is_linking => self.choose_beside(1),
            (Action::Previous, Lights) if is_linking => self.choose_beside(-1),
            (Action::LetGo, Lights) if is_linking => self.let_go(),
            (Action::AddSwitch, Lights) if is_linking => self.add_switch(),
            (Action::RemoveSwitch, Lights) if is_linking => self.remove_switch(),
            (Action::Tap { cell }, Lights) => self.tap(cell),
            (Action::PassTurn, Lights) => self.pass_turn(),
            (Action::Sweep { sweep }, Lights) => self.sweep(sweep),
            (Action::Undo, Rules | Lights | Solution | Checklist) => self.undo(),
            (Action::TypePaste { draft }, _) => Ok(self.type_paste(draft)),
            (Action::TakeOffer { offer }, Paste) => Ok(self.take_offer(offer)),
            (Action::UsePaste, Paste) => self.use_paste(),
            (Action::CancelPaste { step }, Paste) => self.cancel_paste(step),
            (Action::ShowQuiet { on }, Solution) => self.show_quiet(on),
            (Action::Next, Solution) => self.browse(1),
            (Action::Previous, Solution) => self.browse(-1),
            (Action::Tap { cell }, Solution) => self.tap_answer(cell),
            (Action::Tap { cell }, Checklist) => self.press(cell),
            (Action::Next, Checklist) => self.press_next(),
            (Action::Previous, Checklist) => self.undo(),
            (Action::StartOver, Checklist) => self.start_over(),
            (Action::Another, Checklist) => self.begin_another(),
            _ => Err(SolverRefusal::NotHere),
        }
    }

    /// Shows a step, or the earlier one that has to be put right first.
    fn go_to(&mut self, wanted: SolverStep) -> Outcome {
        // A text left for later is in plain sight on return, but how it was read might not be.
        if self.step == SolverStep::Paste && wanted != SolverStep::Paste {
            self.paste = PasteDraft::of(std::mem::take(&mut self.paste.text));
        }
        let needs_answer = wanted.shows_answer();
        // A checklist that has run into a dead end stays on show, to be taken back.
        let has_list = wanted == SolverStep::Checklist && !self.sheet.trail.is_empty();
        self.step = if needs_answer && self.sheet.wiring_fault().is_some() {
            SolverStep::Rules
        } else if needs_answer && !has_list && self.way().is_none() {
            SolverStep::Solution
        } else {
            wanted
        };
        if self.step != SolverStep::Solution {
            self.quiet = None;
        }
        Ok(SolverEvent::StepShown)
    }

    fn rules(&self) -> &Rules {
        self.sheet.board.rules()
    }
}
