//! A set of presses in no order: just a count for each switch.

use crate::algebra::Vector;
use crate::setup::digit_rows;
use crate::{Cell, Rules, Switch};

/// How often to press each switch: a solution, or a quiet pattern.
///
/// Counts wrap round at the number of states, where the presses cancel. A switch that cannot be
/// pressed stays at 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presses {
    rules: Rules,
    counts: Vec<u8>,
}

impl Presses {
    /// No presses at all.
    pub fn none(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            counts: vec![0; rules.index_count()],
        }
    }

    pub(crate) fn from_vector(rules: &Rules, vector: &Vector) -> Self {
        Self {
            rules: rules.clone(),
            counts: vector.digits(rules.index_count()),
        }
    }

    /// How often to press this cell.
    pub fn count(&self, cell: Cell) -> u8 {
        self.times(cell.into())
    }

    /// How often to press this switch.
    pub fn times(&self, switch: Switch) -> u8 {
        self.counts[switch.index()]
    }

    /// The number of presses in all.
    pub fn total(&self) -> u32 {
        self.counts.iter().map(|&count| u32::from(count)).sum()
    }

    /// The cells to press at least once, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        self.rules.cells().filter(|&cell| self.count(cell) > 0)
    }

    /// The switches to press at least once, in the order of their indices.
    pub fn switches(&self) -> impl DoubleEndedIterator<Item = Switch> + Clone {
        let switches = self.rules.switches();
        switches.filter(|&switch| self.times(switch) > 0)
    }

    /// A string for each row, with each cell's count and `.` for a hole.
    pub fn rows(&self) -> Vec<String> {
        digit_rows::write(self.rules.setup(), &self.counts)
    }

    /// One more press of this cell.
    pub fn add(&mut self, cell: Cell) {
        self.add_switch(cell.into());
    }

    /// One fewer press of this cell. What is left of a solution after any press, right or wrong,
    /// is still a solution.
    pub fn remove(&mut self, cell: Cell) {
        self.remove_switch(cell.into());
    }

    /// As [`add`](Self::add), for any switch.
    pub fn add_switch(&mut self, switch: Switch) {
        self.add_times(switch, 1);
    }

    /// As [`remove`](Self::remove), for any switch.
    pub fn remove_switch(&mut self, switch: Switch) {
        self.add_times(switch, self.rules.states() - 1);
    }

    fn add_times(&mut self, switch: Switch, times: u8) {
        if !self.rules.reach_of(switch).is_empty() {
            self.counts[switch.index()] = (self.times(switch) + times) % self.rules.states();
        }
    }
}

impl Rules {
    /// Presses that together change nothing. Every other such set is a sum of these.
    pub fn quiet_patterns(&self) -> Vec<Presses> {
        let kernel = self.systems().pressing(self).kernel();
        kernel
            .iter()
            .map(|quiet| Presses::from_vector(self, &quiet.vector))
            .collect()
    }
}
