//! Plan in a lesson. It keeps an attempt at the board, as play does.

use lights_out_engine::{Board, Cell, chase};

use super::event::{Events, LessonEvent, LessonRefusal, Miss};
use crate::content::course::step::{ChaseTask, PencilTask};
use crate::model::attempt::Attempt;
use crate::parts::plan::{Extras, PlanEvent, PlanView};

pub(super) struct Pencil {
    task: PencilTask,
    attempt: Attempt,
    on: bool,
}

impl Pencil {
    pub(super) fn new(task: PencilTask, board: &Board, marks: &[Cell]) -> Self {
        let mut pencil = Self {
            task,
            attempt: Attempt::new(board.clone()).expect("a test plays every lesson"),
            // The first step has the learner turn it on.
            on: task != PencilTask::Chase,
        };
        pencil.mark_all(marks.iter().map(|cell| cell.index()));
        pencil
    }

    pub(super) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(super) fn view(&self) -> Option<PlanView> {
        let extras = Extras {
            preview: true,
            quiet: self.is_to_be_played(),
        };
        (!self.attempt.is_over()).then(|| PlanView::of(&self.attempt, self.on, extras))
    }

    pub(super) fn is_done(&self) -> bool {
        match self.task {
            PencilTask::Chase => chase::next_press(&self.attempt.preview()).is_none(),
            PencilTask::Cancel => self.attempt.preview().is_cleared(),
            PencilTask::Shorten | PencilTask::Alone => self.attempt.is_cleared(),
        }
    }

    /// Whether moves go unchecked and unaided, as they do in play.
    pub(super) fn is_alone(&self) -> bool {
        self.task == PencilTask::Alone
    }

    pub(super) fn is_guided(&self) -> bool {
        self.on && !self.is_alone()
    }

    /// Puts the lights back, and keeps the marks.
    pub(super) fn restart(&mut self) {
        self.attempt.restart();
    }

    /// The chase that a hint should go on with, or else what to do in place of a mark.
    pub(super) fn chase_to_hint(&self) -> Result<ChaseTask, LessonRefusal> {
        let length = self.attempt.plan().marks().len();
        match self.task {
            PencilTask::Alone => Err(LessonRefusal::NoHints),
            _ if !self.on => Err(LessonRefusal::PlanFirst),
            PencilTask::Chase => Ok(ChaseTask::Down),
            _ if !self.attempt.preview().is_cleared() => Ok(ChaseTask::Solve),
            _ if length > self.attempt.par() as usize => Err(LessonRefusal::TryQuietPatterns),
            _ => Err(LessonRefusal::PlayThePlan),
        }
    }

    fn is_to_be_played(&self) -> bool {
        matches!(self.task, PencilTask::Shorten | PencilTask::Alone)
    }

    fn mark_all(&mut self, cells: impl Iterator<Item = usize>) {
        for cell in cells {
            self.attempt.mark(cell).expect("any classic tile is marked");
        }
    }

    /// A board that is cleared over par comes back, with the presses that counted as its plan.
    fn turn_back_if_over_par(&mut self) -> Option<LessonEvent> {
        let position = self.attempt.now().clone();
        if !self.attempt.is_cleared() || position.presses <= self.attempt.par() {
            return None;
        }
        (self.attempt, self.on) = (self.attempt.again(), true);
        self.mark_all(position.trail.iter().map(|switch| switch.index()));
        Some(LessonEvent::OverPar {
            presses: position.presses,
        })
    }

    pub(super) fn turn(&mut self, on: bool) -> Result<Events, LessonRefusal> {
        self.on = on;
        Ok(vec![LessonEvent::Plan(PlanEvent::PlanToggled)])
    }

    pub(super) fn clear(&mut self) -> Result<Events, LessonRefusal> {
        self.require_marks()?;
        self.attempt.clear_plan();
        Ok(vec![LessonEvent::Plan(PlanEvent::PlanCleared)])
    }

    pub(super) fn add_quiet(&mut self, pattern: usize) -> Result<Events, LessonRefusal> {
        if !self.is_to_be_played() {
            return Err(LessonRefusal::NotHere);
        } else if !self.on {
            return Err(LessonRefusal::PlanFirst);
        }
        self.attempt
            .add_quiet(pattern)
            .or(Err(LessonRefusal::NotHere))?;
        Ok(vec![LessonEvent::Plan(PlanEvent::QuietAdded { pattern })])
    }

    pub(super) fn play(&mut self) -> Result<Events, LessonRefusal> {
        self.require_marks()?;
        if !self.is_alone() && !self.attempt.preview().is_cleared() {
            return Err(LessonRefusal::PlanUnfinished);
        }
        let presses = self.attempt.play_plan();
        self.on = false;
        let played = LessonEvent::Plan(PlanEvent::PlanPlayed { presses });
        Ok(vec![self.turn_back_if_over_par().unwrap_or(played)])
    }

    fn require_marks(&self) -> Result<(), LessonRefusal> {
        let has_marks = !self.attempt.plan().is_empty();
        has_marks.then_some(()).ok_or(LessonRefusal::NothingPlanned)
    }

    /// Marks a tile or, with Plan off, presses it. `chase` is the check on it as a move of the chase.
    pub(super) fn choose(
        &mut self,
        cell: Cell,
        chase: Result<(), Miss>,
    ) -> Result<LessonEvent, Miss> {
        let is_in_first_row = self.attempt.now().board.rules().position(cell).0 == 0;
        let cell = cell.index();
        match self.task {
            PencilTask::Alone if !self.on => {
                self.attempt.press(cell).map_err(|_| Miss::Unwanted)?;
                let pressed = LessonEvent::Pressed { cell };
                return Ok(self.turn_back_if_over_par().unwrap_or(pressed));
            }
            PencilTask::Alone => {}
            _ if !self.on => return Err(Miss::PlanIsOff),
            _ if self.attempt.preview().is_cleared() => return Err(Miss::Unwanted),
            PencilTask::Cancel | PencilTask::Shorten if is_in_first_row => {}
            _ => chase?,
        }
        let times = self.attempt.mark(cell).map_err(|_| Miss::Unwanted)?;
        Ok(LessonEvent::Plan(PlanEvent::Marked { cell, times }))
    }
}
