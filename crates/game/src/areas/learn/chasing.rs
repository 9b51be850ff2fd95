//! The checks of the steps that use the chase.

use lights_out_engine::{Board, Cell, chase};

use super::event::{Events, LessonEvent, LessonRefusal, Miss, SumVerdict};
use super::exercise::Exercise;
use crate::cells::indices;
use crate::content::course::facts::{self, FACTS};
use crate::content::course::step::{ChaseTask, Task};

impl Exercise {
    fn row_of(&self, cell: Cell) -> usize {
        self.board.rules().position(cell).0
    }

    /// The first row that has lights, unless that is the last.
    fn chased_row(&self) -> Option<usize> {
        chase::next_press(&self.board).map(|press| self.row_of(press) - 1)
    }

    fn first_row_presses(&self) -> Vec<Cell> {
        let mut cells = self.pressed();
        cells.retain(|&cell| self.row_of(cell) == 0);
        cells
    }

    fn is_below_a_light(&self, cell: Cell) -> bool {
        let (row, column) = self.board.rules().position(cell);
        row > 0 && facts::lit_columns(&self.board, row - 1).contains(&column)
    }

    /// A row's presses may go in any order.
    pub(super) fn check_chase(&self, cell: Cell) -> Result<(), Miss> {
        let chased = self.chased_row().ok_or(Miss::FirstRowFirst)?;
        match (self.is_below_a_light(cell), self.board.state(cell)) {
            (true, _) if self.row_of(cell) == chased + 1 => Ok(()),
            (true, _) => Err(Miss::TooSoon),
            (false, 0) => Err(Miss::NoLightAbove),
            (false, _) => Err(Miss::OnTheLight),
        }
    }

    /// Those that put out the row being chased.
    fn chasing_presses(&self) -> Vec<Cell> {
        let serves = |&cell: &Cell| self.check_chase(cell).is_ok();
        self.board.rules().cells().filter(serves).collect()
    }

    pub(super) fn row_to_chase(&self) -> Option<LessonEvent> {
        if !matches!(self.step.task, Task::Chase(_)) && !self.is_guided_in_pencil() {
            return None;
        }
        let row = self.chased_row()?;
        let lights = facts::lit_columns(&self.board, row);
        Some(LessonEvent::Chasing { row, lights })
    }

    pub(super) fn is_chase_done(&self, task: &ChaseTask) -> bool {
        match task {
            ChaseTask::FirstRow => self.chased_row() != Some(0),
            ChaseTask::Down => self.chased_row().is_none(),
            ChaseTask::Signatures(columns) => self.signatures.len() == columns.len(),
            ChaseTask::Sum { except } => {
                let first_row = self.first_row_presses();
                self.board.is_cleared() && !first_row.is_empty() && first_row != *except
            }
            ChaseTask::Solve | ChaseTask::Cure => self.board.is_cleared(),
        }
    }

    pub(super) fn press_in_chase(&mut self, task: &ChaseTask, cell: Cell) -> Result<Events, Miss> {
        let (row, column) = self.board.rules().position(cell);
        match (task, row) {
            (ChaseTask::Signatures(columns), 0) if self.chased_row().is_none() => {
                if column < columns.start || self.signatures.contains(&column) {
                    return Err(Miss::Repeated);
                } else if column >= columns.end {
                    return Err(Miss::Unwanted);
                }
                self.restart();
            }
            (ChaseTask::Sum { .. } | ChaseTask::Solve, 0) => {}
            (ChaseTask::Cure, _) if self.ringed_in_chase(task).contains(&cell) => {}
            (ChaseTask::Cure, _) => return Err(Miss::Unwanted),
            _ => self.check_chase(cell)?,
        }
        let mut events = self.make(cell);
        events.extend(match (task, row) {
            (ChaseTask::Sum { except }, 0) => Some(self.sum(except)),
            (_, 0) => self.row_to_chase(),
            _ => self.row_to_chase().or_else(|| Some(self.end_chase(task))),
        });
        Ok(events)
    }

    fn sum(&self, except: &[Cell]) -> LessonEvent {
        let first_row = self.first_row_presses();
        let mut alone = facts::after(&Board::dark(self.board.rules()), &first_row);
        chase::run(&mut alone);
        let verdict = if first_row.is_empty() || alone != self.start {
            SumVerdict::Differs
        } else if first_row == except {
            SumVerdict::Known
        } else {
            SumVerdict::Matches
        };
        LessonEvent::Summed {
            columns: indices(&first_row),
            sum: facts::last_row(&alone),
            verdict,
        }
    }

    pub(super) fn run_chase(&mut self, task: &ChaseTask) -> Result<Events, LessonRefusal> {
        self.chased_row().ok_or(LessonRefusal::NothingToChase)?;
        let presses = chase::run(&mut self.board);
        self.trail.extend(&presses);
        let chased = LessonEvent::Chased {
            presses: presses.len(),
        };
        Ok(vec![chased, self.end_chase(task)])
    }

    fn end_chase(&mut self, task: &ChaseTask) -> LessonEvent {
        let last_row = facts::last_row(&self.board);
        match (task, self.trail.first()) {
            (ChaseTask::Signatures(_), Some(first)) => {
                let column = first.index();
                self.signatures.push(column);
                LessonEvent::SignatureFound { column, last_row }
            }
            _ => self.chase_ended(last_row),
        }
    }

    pub(super) fn chase_ended(&self, last_row: Vec<usize>) -> LessonEvent {
        let seeks_cure = matches!(
            self.step.task,
            Task::Chase(ChaseTask::Solve) | Task::Pencil(..)
        );
        LessonEvent::ChaseEnded {
            wrong_cure: seeks_cure && !last_row.is_empty() && !self.first_row_presses().is_empty(),
            last_row,
        }
    }

    pub(super) fn good_press_in_chase(&self, task: &ChaseTask) -> Option<Cell> {
        let onward = chase::next_press(&self.board);
        let mut cures = chase::first_rows(&self.board).into_iter();
        match task {
            ChaseTask::FirstRow | ChaseTask::Down => onward,
            ChaseTask::Cure => self.ringed_in_chase(task).first().copied(),
            ChaseTask::Signatures(columns) => onward.or_else(|| {
                let column = columns.clone().find(|at| !self.signatures.contains(at))?;
                self.board.rules().cell_at(0, column)
            }),
            ChaseTask::Sum { except } => {
                let so_far = self.first_row_presses();
                let leads_to = |cure: &[Cell], first_row: &[Cell]| {
                    let mut cells = self.board.rules().cells();
                    cells.all(|cell| {
                        (so_far.contains(&cell) != cure.contains(&cell))
                            == first_row.contains(&cell)
                    })
                };
                let cure = cures.find(|cure| !leads_to(cure, &[]) && !leads_to(cure, except))?;
                cure.first().copied().or(onward)
            }
            // A chase that is under way is finished first, as a person who cannot see ahead would.
            ChaseTask::Solve => {
                let is_curing = self
                    .trail
                    .last()
                    .is_some_and(|&cell| self.row_of(cell) == 0);
                onward
                    .filter(|_| !is_curing)
                    .or(cures.next()?.first().copied())
                    .or(onward)
            }
        }
    }

    pub(super) fn ringed_in_chase(&self, task: &ChaseTask) -> Vec<Cell> {
        match task {
            ChaseTask::FirstRow if !self.is_done() => self.chasing_presses(),
            ChaseTask::Cure => {
                let cure = chase::first_rows(&self.board).into_iter().next();
                let cure = cure.filter(|presses| !presses.is_empty());
                cure.unwrap_or_else(|| self.chasing_presses())
            }
            // These presses are the quiet pattern that was asked for.
            ChaseTask::Sum { .. } if self.is_done() && self.start.is_cleared() => self.pressed(),
            ChaseTask::Sum { .. } | ChaseTask::Signatures(_) => self.first_row_presses(),
            _ => Vec::new(),
        }
    }

    /// The lines of the chase table that the learner has worked out by now.
    pub(super) fn known_lines(&self) -> Vec<usize> {
        let lines = 0..FACTS.table.len();
        match &self.step.task {
            Task::Chase(ChaseTask::Signatures(columns)) => lines
                .filter(|line| {
                    *line < columns.start
                        || self.signatures.contains(line)
                        || (self.was_done && columns.contains(line))
                })
                .collect(),
            Task::Chase(ChaseTask::Sum { .. }) => {
                let sought = facts::last_row(&self.start);
                let earlier = FACTS
                    .table
                    .iter()
                    .take_while(|line| line.last_row != sought);
                lines
                    .take(earlier.count() + usize::from(self.was_done || self.is_done()))
                    .collect()
            }
            _ => lines.collect(),
        }
    }
}
