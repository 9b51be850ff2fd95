//! A step in the learner's hands: the check on each thing they do, and a hint from any position.

use lights_out_engine::{Board, Cell, solve, suspects};

use super::equations::Equations;
use super::event::{Events, LessonEvent, LessonRefusal, Miss};
use super::pencil::Pencil;
use crate::content::course::facts;
use crate::content::course::step::{Choice, Guidance, PencilTask, Step, Task};

pub(super) struct Exercise {
    pub(super) step: &'static Step,
    pub(super) start: Board,
    /// The board being worked on. In a step with a plan, that is its preview.
    pub(super) board: Board,
    /// What has been pressed or picked, oldest first.
    pub(super) trail: Vec<Cell>,
    pub(super) hint: Option<Cell>,
    /// The latest answer to a question.
    pub(super) answer: Option<usize>,
    /// The columns whose signatures have been found.
    pub(super) signatures: Vec<usize>,
    pub(super) equations: Option<Equations>,
    pub(super) pencil: Option<Pencil>,
    /// The step has been done, and Reset has begun it again.
    pub(super) was_done: bool,
}

/// The cells that a trail presses an odd number of times, in reading order.
fn what_counts(board: &Board, trail: &[Cell]) -> Vec<Cell> {
    let counts = |&cell: &Cell| times_in(trail, cell) % 2 == 1;
    board.rules().cells().filter(counts).collect()
}

fn times_in(trail: &[Cell], cell: Cell) -> usize {
    trail.iter().filter(|&&other| other == cell).count()
}

impl Exercise {
    pub(super) fn new(step: &'static Step, start: Board) -> Self {
        let mut exercise = Self {
            step,
            board: start.clone(),
            trail: Vec::new(),
            hint: None,
            answer: None,
            signatures: Vec::new(),
            equations: (step.eliminated).map(|count| Equations::of(&start).eliminated(count)),
            pencil: match &step.task {
                Task::Pencil(task, marks) => Some(Pencil::new(*task, &start, marks)),
                _ => None,
            },
            was_done: false,
            start,
        };
        exercise.show_work();
        exercise
    }

    pub(super) fn is_done(&self) -> bool {
        match &self.step.task {
            Task::Flip(tiles) => self.board.remaining() == *tiles,
            Task::Clear => self.board.is_cleared(),
            Task::TakeBack => !self.trail.is_empty() && self.board == self.start,
            Task::Follow(..) | Task::Shorten(_) | Task::Pick(_) => self.wanted().is_empty(),
            Task::Explore(presses) => self.trail.len() >= *presses,
            Task::Mend => facts::par(&self.board).is_some(),
            Task::Chase(task) => self.is_chase_done(task),
            Task::Pencil(..) => self.pencil.as_ref().is_some_and(Pencil::is_done),
            Task::Answer { right, .. } => self.answer == Some(*right),
            Task::Eliminate(unknowns) => {
                let need = self.equations.as_ref().and_then(Equations::need);
                need.is_none_or(|need| need.unknown() >= *unknowns)
            }
        }
    }

    /// Whether the learner is being shown how to clear the step's board.
    pub(super) fn shows_solution(&self) -> bool {
        match &self.step.task {
            Task::Follow(cells, _) => facts::after(&self.start, cells).is_cleared(),
            Task::Pencil(PencilTask::Cancel | PencilTask::Shorten, _) => true,
            _ => self.hint.is_some(),
        }
    }

    pub(super) fn press(&mut self, index: usize) -> Result<Events, LessonRefusal> {
        let cell = self
            .board
            .rules()
            .cell(index)
            .ok_or(LessonRefusal::NotHere)?;
        if let Task::Answer { .. } = self.step.task {
            return Err(LessonRefusal::AnswerInstead);
        }
        let outcome = self.try_press(cell);
        self.hint = self.hint.filter(|_| outcome.is_err());
        Ok(outcome.unwrap_or_else(|why| {
            let missed = LessonEvent::Missed { cell: index, why };
            [missed].into_iter().chain(self.row_to_chase()).collect()
        }))
    }

    fn try_press(&mut self, cell: Cell) -> Result<Events, Miss> {
        match &self.step.task {
            Task::Flip(tiles) => {
                self.restart();
                let flipped = self.board.rules().reach(cell).len();
                let mut events = self.make(cell);
                events.extend((flipped != *tiles).then_some(LessonEvent::WrongShape { flipped }));
                Ok(events)
            }
            Task::Clear => {
                let before = facts::par(&self.board);
                let mut events = self.make(cell);
                events.extend((facts::par(&self.board) > before).then_some(LessonEvent::Strayed));
                Ok(events)
            }
            Task::TakeBack | Task::Explore(_) => Ok(self.make(cell)),
            Task::Follow(..) | Task::Shorten(_) | Task::Pick(_) => self.take_wanted(cell),
            Task::Mend => self.mend(cell),
            Task::Chase(task) => self.press_in_chase(task, cell),
            Task::Pencil(..) => self.choose_in_pencil(cell),
            Task::Answer { .. } => Err(Miss::Unwanted),
            Task::Eliminate(_) => {
                let equations = self.equations.as_mut().ok_or(Miss::Unwanted)?;
                let event = equations.work_on(cell.index())?;
                self.show_work();
                Ok(vec![event])
            }
        }
    }

    pub(super) fn make(&mut self, cell: Cell) -> Events {
        self.board.press(cell);
        self.trail.push(cell);
        vec![LessonEvent::Pressed { cell: cell.index() }]
    }

    /// Puts the board back, and keeps what has been found out.
    pub(super) fn restart(&mut self) {
        self.board = self.start.clone();
        self.trail.clear();
    }

    /// Whether Reset has anything to do: moves here can change the lights, or the step is done.
    pub(super) fn can_reset(&self) -> bool {
        let is_only_marked = (self.pencil.as_ref()).is_some_and(|pencil| !pencil.is_alone());
        self.is_done() || (self.step.flips() && !is_only_marked)
    }

    /// Puts the lights back and no more. A step that is done begins again, and keeps its table.
    pub(super) fn reset(&mut self) -> Result<Events, LessonRefusal> {
        if !self.can_reset() {
            return Err(LessonRefusal::NothingToReset);
        }
        if self.is_done() {
            *self = Self::new(self.step, self.start.clone());
            self.was_done = true;
        } else {
            self.restart();
            self.pencil.iter_mut().for_each(Pencil::restart);
            self.hint = None;
            self.show_work();
        }
        Ok(vec![LessonEvent::Reset])
    }

    /// The presses so far that have not cancelled.
    pub(super) fn pressed(&self) -> Vec<Cell> {
        what_counts(&self.board, &self.trail)
    }

    /// The cells still to press or pick, where the task has a set of them.
    fn wanted(&self) -> Vec<Cell> {
        let mut cells = match &self.step.task {
            Task::Follow(cells, _) | Task::Pick(cells) => cells.clone(),
            Task::Shorten(trail) => what_counts(&self.board, trail),
            _ => Vec::new(),
        };
        cells.retain(|cell| !self.trail.contains(cell));
        cells
    }

    fn take_wanted(&mut self, cell: Cell) -> Result<Events, Miss> {
        let wanted = self.wanted();
        let place = wanted.iter().position(|&other| other == cell);
        let mut events = match (&self.step.task, place) {
            _ if self.trail.contains(&cell) => return Err(Miss::Repeated),
            (Task::Shorten(trail), None) => {
                return Err(Miss::Cancelled {
                    times: times_in(trail, cell),
                });
            }
            (_, None) | (Task::Follow(_, Guidance::OneByOne), Some(1..)) => {
                return Err(Miss::Unwanted);
            }
            (Task::Follow(_, Guidance::OtherOrder), Some(0)) if self.trail.is_empty() => {
                return Err(Miss::SameStart);
            }
            (Task::Pick(_), _) => {
                self.trail.push(cell);
                Vec::new()
            }
            _ => self.make(cell),
        };
        events.push(LessonEvent::Found {
            left: wanted.len() - 1,
        });
        Ok(events)
    }

    fn mend(&mut self, cell: Cell) -> Result<Events, Miss> {
        let mut changed = self.board.clone();
        changed.set(cell, changed.state(cell) ^ 1);
        if facts::par(&changed).is_none() {
            return Err(Miss::StillImpossible {
                covered: facts::covered(&changed),
            });
        }
        self.board = changed;
        Ok(vec![LessonEvent::Pressed { cell: cell.index() }])
    }

    pub(super) fn answer(&mut self, choice: usize) -> Result<Events, LessonRefusal> {
        match &self.step.task {
            Task::Answer { choices, right } if choice < choices.len() => {
                self.answer = Some(choice);
                Ok(Vec::from_iter(
                    (choice != *right).then_some(LessonEvent::WrongAnswer { choice }),
                ))
            }
            _ => Err(LessonRefusal::NotHere),
        }
    }

    /// Chases or eliminates for the learner.
    pub(super) fn work(&mut self) -> Result<Events, LessonRefusal> {
        let events = match (&self.step.task, &mut self.equations) {
            _ if !self.step.works => return Err(LessonRefusal::NotHere),
            (Task::Chase(task), _) => self.run_chase(task)?,
            (_, equations) => Vec::from_iter(equations.as_mut().and_then(Equations::work)),
        };
        self.hint = None;
        self.show_work();
        Ok(events)
    }

    /// Keeps the board true to a plan, or to an elimination: there the lamps are the equations'
    /// right-hand sides, and end as the solution.
    pub(super) fn show_work(&mut self) {
        if let Some(pencil) = &self.pencil {
            self.board = pencil.attempt().preview();
        }
        if let (Task::Eliminate(_), Some(equations)) = (&self.step.task, &self.equations) {
            equations.show_on(&mut self.board);
        }
    }

    pub(super) fn give_hint(&mut self) -> Result<Events, LessonRefusal> {
        self.hint = match &self.pencil {
            Some(pencil) => self.good_press_in_chase(&pencil.chase_to_hint()?),
            None => self.good_press(),
        };
        let cell = self.hint.ok_or(LessonRefusal::AnswerInstead)?.index();
        Ok(vec![LessonEvent::Hinted { cell }])
    }

    fn good_press(&self) -> Option<Cell> {
        let rules = self.board.rules();
        match &self.step.task {
            Task::Flip(tiles) => rules
                .cells()
                .find(|&cell| rules.reach(cell).len() == *tiles),
            Task::Clear => solve(&self.board).presses()?.cells().next(),
            Task::TakeBack => self.pressed().pop().or(rules.cells().next()),
            Task::Follow(_, Guidance::OtherOrder) => self.wanted().pop(),
            Task::Follow(..) | Task::Shorten(_) | Task::Pick(_) => self.wanted().first().copied(),
            Task::Explore(_) => rules.cells().find(|cell| !self.trail.contains(cell)),
            Task::Mend => suspects(&self.board).first().map(|suspect| suspect.cell),
            Task::Chase(task) => self.good_press_in_chase(task),
            Task::Answer { .. } | Task::Pencil(..) => None,
            Task::Eliminate(_) => {
                rules.cell(*self.equations.as_ref()?.need()?.equations().first()?)
            }
        }
    }

    /// The cells to ring: those to press next, or those that have been, as the task calls for.
    pub(super) fn ringed(&self) -> Vec<Cell> {
        match &self.step.task {
            Task::Follow(_, Guidance::All | Guidance::OtherOrder) => self.wanted(),
            Task::Follow(_, Guidance::OneByOne) => self.wanted().into_iter().take(1).collect(),
            Task::TakeBack | Task::Shorten(_) | Task::Pick(_) | Task::Follow(_, Guidance::None) => {
                self.pressed()
            }
            Task::Chase(task) => self.ringed_in_chase(task),
            Task::Answer { choices, .. } => match self.answer.map(|choice| &choices[choice]) {
                Some(Choice::Solution(cells)) => cells
                    .iter()
                    .filter_map(|&index| self.board.rules().cell(index))
                    .collect(),
                _ => self.step.ringed.clone(),
            },
            _ => self.step.ringed.clone(),
        }
    }
}
