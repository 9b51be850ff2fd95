//! A board: some rules and the state of each cell.

use serde::Serialize;

use crate::algebra::Vector;
use crate::setup::digit_rows;
use crate::{Allow, Cell, Presses, RowsError, Rules, Switch};

/// The lights of one puzzle, with its rules.
///
/// It prints, parses and serialises as one string: `111/101/110` under the classic rules, and its
/// share code under any others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// One for each position; a hole is always 0.
    states: Vec<u8>,
    /// Only ever true under [`Allow::Alternating`].
    is_dark_turn: bool,
}

/// The kind of cell that must be pressed next, where the rules say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    /// One that is on.
    Lit,
    /// One that is off.
    Dark,
}

impl Board {
    /// Every cell dark.
    pub fn dark(rules: &Rules) -> Self {
        Self::new(rules, vec![0; rules.area()])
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
        Self::new(rules, rules.goal_states().to_vec())
    }

    /// Reads what [`rows`](Self::rows) writes.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, RowsError> {
        Ok(Self::new(rules, digit_rows::read(rules.setup(), rows)?))
    }

    fn new(rules: &Rules, states: Vec<u8>) -> Self {
        Self {
            rules: rules.clone(),
            states,
            is_dark_turn: false,
        }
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

    /// Advances each cell that this one reaches.
    pub fn press(&mut self, cell: Cell) {
        self.press_switch(cell.into());
    }

    /// Takes back one press.
    pub fn unpress(&mut self, cell: Cell) {
        self.unpress_switch(cell.into());
    }

    /// Advances each cell that a switch reaches, whether the board [`allows`](Self::allows) it or
    /// not, and passes the turn.
    pub fn press_switch(&mut self, switch: Switch) {
        self.press_times(switch, 1);
    }

    /// Takes back one press of a switch, and its turn.
    pub fn unpress_switch(&mut self, switch: Switch) {
        self.press_times(switch, self.rules.states() - 1);
    }

    /// Makes all of these presses.
    pub fn apply(&mut self, presses: &Presses) {
        for switch in presses.switches() {
            self.press_times(switch, presses.times(switch));
        }
    }

    /// The kind of cell to press next; `None` where any switch will do. A new board wants a lit one.
    pub fn wanted(&self) -> Option<Wanted> {
        match self.rules.allow() {
            Allow::Any => None,
            _ if self.is_dark_turn => Some(Wanted::Dark),
            _ => Some(Wanted::Lit),
        }
    }

    /// Whether this switch reaches anything, and may be pressed now.
    pub fn allows(&self, switch: Switch) -> bool {
        let is_lit = || self.states.get(switch.index()) == Some(&1);
        !self.rules.reach_of(switch).is_empty()
            && self
                .wanted()
                .is_none_or(|wanted| is_lit() == (wanted == Wanted::Lit))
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

    pub(crate) fn press_times(&mut self, switch: Switch, times: u8) {
        for (cell, by) in self.rules.advances(switch) {
            let state = &mut self.states[cell.index()];
            *state = (*state + times * by) % self.rules.states();
        }
        if times % 2 == 1 && !self.rules.reach_of(switch).is_empty() {
            self.pass_turn();
        }
    }

    /// From a lit cell's turn to a dark one's or back, under the rules that have turns.
    pub fn pass_turn(&mut self) {
        self.is_dark_turn ^= self.rules.allow() == Allow::Alternating;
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
