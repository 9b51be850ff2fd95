//! The lessons as the page draws them.

use serde::Serialize;
use ts_rs::TS;

use super::equations::{Equations, Need};
use super::pencil::Pencil;
use super::{Learn, Visit};
use crate::cells::indices;
use crate::content::course;
use crate::content::course::facts::{self, FACTS, Facts};
use crate::content::course::step::{Choice, Step, StepId, Task};
use crate::parts::board_view::BoardView;
use crate::parts::plan::PlanView;
use crate::progress::Records;

#[derive(Debug, Serialize, TS)]
pub(crate) struct LearnView {
    /// In the order of their numbers.
    lessons: Vec<LessonView>,
    /// Of the lesson that was opened last.
    step: Option<StepView>,
    facts: &'static Facts,
}

#[derive(Debug, Serialize, TS)]
struct LessonView {
    /// What requests and records call it.
    number: u8,
    /// Where it comes in the course, counted from 1, which is the number that a learner sees.
    place: usize,
    steps: usize,
    passed: usize,
}

/// Cells are given by their indices.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct StepView {
    id: StepId,
    lesson: u8,
    /// Counted from 1.
    number: usize,
    done: bool,
    board: BoardView,
    /// False where a tile is only picked, changed alone, or looked at.
    flips: bool,
    can_reset: bool,
    has_hints: bool,
    /// In a step that is done with Plan, until its board is cleared.
    plan: Option<PlanView>,
    ringed: Vec<usize>,
    outlined: Vec<usize>,
    hint: Option<usize>,
    /// Whether the game will chase or eliminate when asked.
    works: bool,
    /// None unless the step is a question.
    choices: Vec<Choice>,
    answer: Option<usize>,
    /// The presses that the learner is to shorten.
    given_trail: Vec<usize>,
    presses: usize,
    /// The par of the board as the step began. An impossible board has none.
    par: Option<u32>,
    lit_at_start: usize,
    /// The columns that are lit in the last row.
    last_row: Vec<usize>,
    /// How many lights each quiet pattern covers, on a 5×5 board.
    covered: Vec<usize>,
    /// The lines of the chase table that have been worked out.
    known_lines: Vec<usize>,
    equations: Option<Equations>,
    need: Option<Need>,
}

impl StepView {
    fn of(visit: &Visit) -> Self {
        let exercise = &visit.exercise;
        let (step, done) = (exercise.step, exercise.is_done());
        let eliminating = matches!(step.task, Task::Eliminate(_)) && !done;
        let is_question = matches!(step.task, Task::Answer { .. });
        let real = (exercise.pencil.as_ref()).map(|pencil| pencil.attempt().now());
        Self {
            id: step.id,
            lesson: visit.lesson,
            number: visit.place + 1,
            done,
            board: BoardView::of(real.map_or(&exercise.board, |now| &now.board)),
            flips: step.flips(),
            can_reset: exercise.can_reset(),
            has_hints: !is_question && !exercise.pencil.as_ref().is_some_and(Pencil::is_alone),
            plan: exercise.pencil.as_ref().and_then(Pencil::view),
            ringed: indices(&exercise.ringed()),
            outlined: indices(&step.outlined),
            hint: exercise.hint.map(|cell| cell.index()),
            works: step.works,
            choices: match &step.task {
                Task::Answer { choices, .. } => choices.clone(),
                _ => Vec::new(),
            },
            answer: exercise.answer,
            given_trail: match &step.task {
                Task::Shorten(trail) => indices(trail),
                _ => Vec::new(),
            },
            presses: real.map_or(exercise.trail.len(), |now| now.trail.len()),
            par: facts::par(&exercise.start),
            lit_at_start: exercise.start.remaining(),
            last_row: facts::last_row(&exercise.board),
            covered: facts::covered(&exercise.board),
            known_lines: exercise.known_lines(),
            equations: exercise.equations.clone(),
            need: exercise
                .equations
                .as_ref()
                .filter(|_| eliminating)
                .and_then(Equations::need),
        }
    }
}

impl Learn {
    pub(crate) fn view(&self, records: &Records) -> LearnView {
        let lesson = |(number, steps): (u8, &[Step])| LessonView {
            number,
            place: course::place(number),
            steps: steps.len(),
            passed: records.steps_passed(number),
        };
        LearnView {
            lessons: course::lessons().map(lesson).collect(),
            step: self.visit.as_ref().map(StepView::of),
            facts: &FACTS,
        }
    }
}
