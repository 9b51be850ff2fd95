//! What is known about a board under any rules.

use crate::setup::digit_rows;
use crate::{Presses, Rules, Switch, Witness};

/// What [`decide`](crate::decide) found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It can be cleared.
    Solved(Solution),
    /// It cannot.
    Unsolvable(Proof),
    /// No allowed order was found within the budget, nor proof that there is none.
    Undecided,
}

impl Verdict {
    /// The solution, proven shortest or not.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Unsolvable(_) | Self::Undecided => None,
        }
    }
}

/// Why a board cannot be cleared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// No presses clear it, in any order.
    Witness(Witness),
    /// Some presses would, but odd and even numbers rule out every allowed order.
    Parity,
    /// Some presses would, but no position that allowed ones lead to is cleared.
    Search,
}

/// Presses that clear a board, in an order that is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    rules: Rules,
    order: Vec<Switch>,
    counts: Vec<u32>,
    is_shortest: bool,
}

impl Solution {
    pub(crate) fn new(rules: &Rules, order: Vec<Switch>, is_shortest: bool) -> Self {
        let mut counts = vec![0; rules.index_count()];
        order.iter().for_each(|switch| counts[switch.index()] += 1);
        Self {
            rules: rules.clone(),
            order,
            counts,
            is_shortest,
        }
    }

    /// Every press in turn; in reading order where any order would do.
    pub fn order(&self) -> &[Switch] {
        &self.order
    }

    /// The number of presses in all.
    pub fn total(&self) -> u32 {
        self.order.len() as u32
    }

    /// Whether it is proven that no solution is shorter, so that its total is the par.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// How often this switch is pressed. Where order matters, that includes presses that cancel.
    pub fn times(&self, switch: Switch) -> u32 {
        self.counts[switch.index()]
    }

    /// A string for each row, with how often each cell is pressed and `.` for a hole. Letters count
    /// on from 10, and `z` is 35 or more.
    pub fn rows(&self) -> Vec<String> {
        let digits: Vec<u8> = self
            .counts
            .iter()
            .map(|&count| count.min(35) as u8)
            .collect();
        digit_rows::write(self.rules.setup(), &digits)
    }

    /// The presses without their order, and without those that cancel.
    pub fn presses(&self) -> Presses {
        let mut presses = Presses::none(&self.rules);
        self.order.iter().for_each(|&one| presses.add_switch(one));
        presses
    }
}
