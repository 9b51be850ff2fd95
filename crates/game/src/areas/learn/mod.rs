//! Learn: moving through the lessons. The steps passed are records; the moves within a step are
//! not saved.

mod chasing;
mod equations;
mod event;
mod exercise;
mod marking;
mod pencil;
mod view;

use lights_out_engine::{Board, Dealer};
use serde::Deserialize;
use ts_rs::TS;

pub(crate) use self::event::LessonEvent;
use self::event::{Events, LessonRefusal};
use self::exercise::Exercise;
use self::pencil::Pencil;
pub(crate) use self::view::LearnView;
use crate::content::course;
use crate::progress::Ledger;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum LearnAction {
    Show,
    /// Goes on with a plan that is under way, or else from the first step not yet passed. A finished
    /// lesson starts again.
    Open {
        lesson: u8,
    },
    /// Presses a tile or, while Plan is on, marks it.
    Press {
        cell: usize,
    },
    Answer {
        choice: usize,
    },
    /// Has the game chase, or make the next move of the elimination.
    Work,
    /// These four are the play screen's, for the steps that are done with Plan.
    Plan {
        on: bool,
    },
    AddQuiet {
        pattern: usize,
    },
    PlayPlan,
    ClearPlan,
    Hint,
    Reset,
    Previous,
    Next,
}

#[derive(Default)]
pub(crate) struct Learn {
    visit: Option<Visit>,
}

/// The lesson that is open.
struct Visit {
    lesson: u8,
    place: usize,
    exercise: Exercise,
}

type Outcome = Result<Events, LessonRefusal>;

impl Learn {
    pub(crate) fn apply(
        &mut self,
        ledger: &mut Ledger,
        dealer: &mut Dealer,
        action: LearnAction,
    ) -> Events {
        self.carry_out(ledger, dealer, action)
            .unwrap_or_else(|reason| vec![LessonEvent::Refused { reason }])
    }

    /// The board whose solution the step on show gives away.
    pub(crate) fn given_away(&self) -> Option<Board> {
        let exercise = &self.visit.as_ref()?.exercise;
        exercise.shows_solution().then(|| exercise.start.clone())
    }

    fn carry_out(
        &mut self,
        ledger: &mut Ledger,
        dealer: &mut Dealer,
        action: LearnAction,
    ) -> Outcome {
        let open = self.visit.as_ref().map(|visit| (visit.lesson, visit.place));
        let open = open.ok_or(LessonRefusal::NotHere);
        match action {
            LearnAction::Show => Ok(Vec::new()),
            LearnAction::Open { lesson } if self.has_plan_under_way(lesson) => {
                Ok(vec![LessonEvent::StepShown])
            }
            LearnAction::Open { lesson } => self
                .open_step(dealer, lesson, ledger.records().steps_passed(lesson))
                .or_else(|| self.open_step(dealer, lesson, 0))
                .ok_or(LessonRefusal::NotHere),
            LearnAction::Previous => {
                let (lesson, place) = open?;
                let earlier = place.checked_sub(1);
                earlier
                    .and_then(|place| self.open_step(dealer, lesson, place))
                    .ok_or(LessonRefusal::FirstStep)
            }
            LearnAction::Next => {
                let (lesson, place) = open?;
                if place >= ledger.records().steps_passed(lesson) {
                    return Err(LessonRefusal::StepNotDone);
                }
                self.open_step(dealer, lesson, place + 1)
                    .ok_or(LessonRefusal::LastStep)
            }
            LearnAction::Reset => {
                let visit = self.visit.as_mut().ok_or(LessonRefusal::NotHere)?;
                visit.exercise.reset()
            }
            LearnAction::Press { cell } => self.attempt(ledger, |step| step.press(cell)),
            LearnAction::Answer { choice } => self.attempt(ledger, |step| step.answer(choice)),
            LearnAction::Work => self.attempt(ledger, Exercise::work),
            LearnAction::Plan { on } => self.plan(ledger, |pencil| pencil.turn(on)),
            LearnAction::AddQuiet { pattern } => {
                self.plan(ledger, |pencil| pencil.add_quiet(pattern))
            }
            LearnAction::PlayPlan => self.plan(ledger, Pencil::play),
            LearnAction::ClearPlan => self.plan(ledger, Pencil::clear),
            LearnAction::Hint => self.attempt(ledger, Exercise::give_hint),
        }
    }

    fn has_plan_under_way(&self, lesson: u8) -> bool {
        let visit = self.visit.as_ref().filter(|visit| visit.lesson == lesson);
        visit.is_some_and(|Visit { exercise, .. }| {
            exercise.pencil.is_some() && !exercise.trail.is_empty() && !exercise.is_done()
        })
    }

    fn open_step(&mut self, dealer: &mut Dealer, lesson: u8, place: usize) -> Option<Events> {
        let step = course::steps(lesson).get(place)?;
        let exercise = Exercise::new(step, step.start.board(dealer));
        self.visit = Some(Visit {
            lesson,
            place,
            exercise,
        });
        Some(vec![LessonEvent::StepShown])
    }

    fn plan(&mut self, ledger: &mut Ledger, act: impl FnOnce(&mut Pencil) -> Outcome) -> Outcome {
        self.attempt(ledger, |step| step.with_pencil(act))
    }

    fn attempt(
        &mut self,
        ledger: &mut Ledger,
        act: impl FnOnce(&mut Exercise) -> Outcome,
    ) -> Outcome {
        let visit = self.visit.as_mut().ok_or(LessonRefusal::NotHere)?;
        if visit.exercise.is_done() {
            return Err(LessonRefusal::StepIsDone);
        }
        let mut events = act(&mut visit.exercise)?;
        if visit.exercise.is_done() {
            events.push(LessonEvent::StepDone);
            ledger.record_steps(visit.lesson, visit.place + 1);
        }
        Ok(events)
    }
}
