//! Learn: moving through the lessons, and keeping the learner's place.
//!
//! A finished lesson is a record, which travels with the scores. The place in an unfinished one is
//! in the save, and the presses within a step are not kept.

mod chasing;
mod course;
mod equations;
mod event;
mod exercise;
mod facts;
mod how_to_play;
mod step;
mod view;

use serde::Deserialize;
use ts_rs::TS;

use self::course::{LESSON_COUNT, LESSONS};
pub(crate) use self::event::LessonEvent;
use self::event::LessonRefusal;
use self::exercise::{Events, Exercise};
pub(crate) use self::how_to_play::{HowToPlayAction, HowToPlayView};
use self::step::Step;
pub(crate) use self::view::LearnView;
use crate::app::App;
use crate::records::Archive;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum LearnAction {
    Show,
    /// Goes on from the first step not yet passed, or starts a finished lesson again.
    Open {
        lesson: u8,
    },
    Press {
        cell: usize,
    },
    Answer {
        choice: usize,
    },
    /// Has the game chase, or make the next move of the elimination.
    Work,
    Hint,
    Reset,
    Previous,
    Next,
}

/// The lesson that is open.
pub(crate) struct Visit {
    lesson: u8,
    place: usize,
    exercise: Exercise,
}

pub(crate) fn is_lesson(number: &u8) -> bool {
    (1..=LESSON_COUNT).contains(number)
}

/// A number that is no lesson's has no steps.
fn steps(lesson: u8) -> &'static [Step] {
    let found = usize::from(lesson)
        .checked_sub(1)
        .and_then(|at| LESSONS.get(at));
    found.map_or(&[], Vec::as_slice)
}

impl App {
    pub(crate) fn learn(&mut self, action: LearnAction) -> Vec<LessonEvent> {
        self.try_learn(action)
            .unwrap_or_else(|reason| vec![LessonEvent::Refused { reason }])
    }

    fn try_learn(&mut self, action: LearnAction) -> Result<Events, LessonRefusal> {
        let open = self
            .lesson
            .as_ref()
            .map(|visit| (visit.lesson, visit.place));
        let open = open.ok_or(LessonRefusal::NotHere);
        match action {
            LearnAction::Show => Ok(Vec::new()),
            LearnAction::Open { lesson } => {
                let place = Some(self.steps_passed(lesson)).filter(|&at| at < steps(lesson).len());
                self.open_step(lesson, place.unwrap_or(0))
                    .ok_or(LessonRefusal::NotHere)
            }
            LearnAction::Previous => {
                let (lesson, place) = open?;
                let earlier = place.checked_sub(1);
                earlier
                    .and_then(|place| self.open_step(lesson, place))
                    .ok_or(LessonRefusal::FirstStep)
            }
            LearnAction::Next => {
                let (lesson, place) = open?;
                if place >= self.steps_passed(lesson) {
                    return Err(LessonRefusal::StepNotDone);
                }
                self.open_step(lesson, place + 1)
                    .ok_or(LessonRefusal::LastStep)
            }
            LearnAction::Reset => {
                let (lesson, place) = open?;
                self.open_step(lesson, place);
                Ok(vec![LessonEvent::Reset])
            }
            LearnAction::Press { cell } => self.attempt(|exercise| exercise.press(cell)),
            LearnAction::Answer { choice } => self.attempt(|exercise| exercise.answer(choice)),
            LearnAction::Work => self.attempt(Exercise::work),
            LearnAction::Hint => self.attempt(Exercise::give_hint),
        }
    }

    fn open_step(&mut self, lesson: u8, place: usize) -> Option<Events> {
        let exercise = Exercise::new(steps(lesson).get(place)?);
        self.lesson = Some(Visit {
            lesson,
            place,
            exercise,
        });
        Some(vec![LessonEvent::StepShown])
    }

    fn attempt(
        &mut self,
        act: impl FnOnce(&mut Exercise) -> Result<Events, LessonRefusal>,
    ) -> Result<Events, LessonRefusal> {
        let visit = self.lesson.as_mut().ok_or(LessonRefusal::NotHere)?;
        if visit.exercise.is_done() {
            return Err(LessonRefusal::StepIsDone);
        }
        let mut events = act(&mut visit.exercise)?;
        if visit.exercise.is_done() {
            events.push(LessonEvent::StepDone);
            let (lesson, passed) = (visit.lesson, visit.place + 1);
            self.note_progress(lesson, passed);
        }
        Ok(events)
    }

    fn note_progress(&mut self, lesson: u8, passed: usize) {
        if passed <= self.steps_passed(lesson) {
            return;
        }
        if passed < steps(lesson).len() {
            self.save.lesson_steps.insert(lesson, passed);
        } else {
            self.save.lesson_steps.remove(&lesson);
            self.record(Archive {
                lessons: [lesson].into(),
                ..Archive::default()
            });
        }
    }

    fn steps_passed(&self, lesson: u8) -> usize {
        let all = steps(lesson).len();
        if self.records.archive().lessons.contains(&lesson) {
            return all;
        }
        // Another release's lesson may have had more steps.
        let saved = self.save.lesson_steps.get(&lesson).copied().unwrap_or(0);
        saved.min(all.saturating_sub(1))
    }
}
