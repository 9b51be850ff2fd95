//! A board: some rules and the state of each cell.

use crate::algebra::Vector;
use crate::setup::digit_rows;
use crate::{Cell, Presses, RowsError, Rules};

/// The lights of one puzzle, with its rules.
///
/// It prints, parses and serialises as one string: `111/101/110` under the classic rules, and its
/// share code under any others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// One for each position; a hole is always 0.
    states: Vec<u8>,
}

impl Board {
    /// Every cell dark.
    pub fn dark(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            states: vec![0; rules.area()],
        }
    }

    /// Every cell in the highest state.
    pub fn all_on(rules: &Rules) -> Self {
        let mut board = Self::dark(rules);
        rules
            .cells()
            .for_each(|cell| board.set(cell, rules.states() - 1));
        board
    }

    /// The goal of these rules; dark when any one state will do.
    pub fn cleared(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            states: rules.goal_states().to_vec(),
        }
    }

    /// Reads what [`rows`](Self::rows) writes.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, RowsError> {
        Ok(Self {
            rules: rules.clone(),
            states: digit_rows::read(rules.setup(), rows)?,
        })
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A string for each row, with a digit for each cell and `.` for a hole.
    pub fn rows(&self) -> Vec<String> {
        digit_rows::write(self.rules.setup(), &self.states)
    }

    /// A cell's state; 0 is dark.
    pub fn state(&self, cell: Cell) -> u8 {
        self.states[cell.index()]
    }

    /// Changes one cell alone. A state past the highest wraps round.
    pub fn set(&mut self, cell: Cell, state: u8) {
        self.states[cell.index()] = state % self.rules.states();
    }

    /// Adds 1 to each cell that this one reaches.
    pub fn press(&mut self, cell: Cell) {
        self.press_times(cell, 1);
    }

    /// Takes back one press.
    pub fn unpress(&mut self, cell: Cell) {
        self.press_times(cell, self.rules.states() - 1);
    }

    /// Makes all of these presses.
    pub fn apply(&mut self, presses: &Presses) {
        presses
            .cells()
            .for_each(|cell| self.press_times(cell, presses.count(cell)));
    }

    /// Whether the goal is reached.
    pub fn is_cleared(&self) -> bool {
        self.remaining() == 0
    }

    /// How many cells are not at the goal; when any one state will do, not in the commonest.
    pub fn remaining(&self) -> usize {
        if self.rules.any_state_will_do() {
            let others = |state| {
                self.rules
                    .cells()
                    .filter(|&cell| self.state(cell) != state)
                    .count()
            };
            return (0..self.rules.states()).map(others).min().unwrap_or(0);
        }
        self.states
            .iter()
            .zip(self.rules.goal_states())
            .filter(|(state, goal)| state != goal)
            .count()
    }

    pub(crate) fn press_times(&mut self, cell: Cell, times: u8) {
        for reached in self.rules.reach(cell) {
            let state = &mut self.states[reached.index()];
            *state = (*state + times) % self.rules.states();
        }
    }

    /// How far each cell is past its goal.
    pub(crate) fn excess(&self) -> Vector {
        let modulus = self.rules.states();
        let pairs = self.states.iter().zip(self.rules.goal_states());
        let excess = |(&state, &goal)| {
            if state < goal {
                state + modulus - goal
            } else {
                state - goal
            }
        };
        Vector::from_digits(modulus, pairs.map(excess))
    }
}
