//! The lessons as the page draws them.

use serde::Serialize;
use ts_rs::TS;

use super::equations::{Equations, Need};
use super::{Learn, Visit};
use crate::cells::indices;
use crate::content::course;
use crate::content::course::facts::{self, FACTS, Facts};
use crate::content::course::step::{Choice, Step, StepId, Task};
use crate::parts::board_view::BoardView;
use crate::progress::Records;

#[derive(Debug, Serialize, TS)]
pub(crate) struct LearnView {
    lessons: Vec<LessonView>,
    /// Of the lesson that was opened last.
    step: Option<StepView>,
    facts: &'static Facts,
}

#[derive(Debug, Serialize, TS)]
struct LessonView {
    number: u8,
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
        Self {
            id: step.id,
            lesson: visit.lesson,
            number: visit.place + 1,
            done,
            board: BoardView::of(&exercise.board),
            flips: !matches!(
                step.task,
                Task::Pick(_) | Task::Mend | Task::Answer { .. } | Task::Eliminate(_)
            ),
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
            presses: exercise.trail.len(),
            par: facts::par(&step.board),
            lit_at_start: step.board.remaining(),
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
