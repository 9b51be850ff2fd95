//! The way that is left to clear a board, carried from press to press.

use lights_out_engine::{Board, Rules, Switch};

use super::allowed::{order_matters, play_through};

/// Where order is free it is a multiset, kept in reading order, and what is left of it after any
/// press is still a way. Where order matters it is a sequence, which a press can leave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Way {
    order: Vec<Switch>,
    /// How many presses have to be undone before `order` clears the board.
    strayed: usize,
}

impl Way {
    pub(crate) fn new(rules: &Rules, order: &[Switch]) -> Self {
        let mut way = Self::default();
        for &switch in order.iter().rev() {
            way.go_back(rules, switch);
        }
        way
    }

    /// The way of these indices. `None` unless each press is allowed and they clear the board.
    pub(crate) fn checked(board: &Board, listed: &[usize]) -> Option<Self> {
        let rules = board.rules();
        let order = listed.iter().map(|&index| rules.switch(index));
        let mut order = order.collect::<Option<Vec<_>>>()?;
        order.retain(|&switch| !rules.reach_of(switch).is_empty());
        let (made, end) = play_through(board, &order);
        (made == order.len() && end.is_cleared()).then(|| Self::new(rules, &order))
    }

    /// The presses to make, in turn. `None` while play has strayed from a sequence.
    pub(crate) fn left(&self) -> Option<&[Switch]> {
        (self.strayed == 0).then_some(&self.order)
    }

    pub(crate) fn total(&self) -> Option<u32> {
        self.left().map(|left| left.len() as u32)
    }

    /// How many presses ago the way was left.
    pub(crate) fn strayed(&self) -> usize {
        self.strayed
    }

    /// Takes account of the press that has led to `board`, and says whether it was on the way.
    pub(crate) fn follow(&mut self, board: &Board, switch: Switch) -> bool {
        let rules = board.rules();
        let place = self
            .left()
            .and_then(|left| left.iter().position(|&other| other == switch));
        if !order_matters(rules) {
            self.add(rules, switch, rules.states() - 1);
            return place.is_some();
        }
        // A press may come before its turn, so long as the others are still allowed in theirs.
        let rest = place
            .map(|place| [&self.order[..place], &self.order[place + 1..]].concat())
            .filter(|rest| play_through(board, rest).0 == rest.len());
        match rest {
            Some(rest) => self.order = rest,
            None => self.strayed += 1,
        }
        self.strayed == 0
    }

    /// Takes account of a press that has been undone.
    pub(crate) fn go_back(&mut self, rules: &Rules, switch: Switch) {
        if !order_matters(rules) {
            self.add(rules, switch, 1);
        } else if self.strayed > 0 {
            self.strayed -= 1;
        } else {
            self.order.insert(0, switch);
        }
    }

    /// Adds to a multiset, in which one press for each state cancels out.
    fn add(&mut self, rules: &Rules, switch: Switch, times: u8) {
        let before = |index| self.order.partition_point(|other| other.index() < index);
        let run = before(switch.index())..before(switch.index() + 1);
        let count = (run.len() + usize::from(times)) % usize::from(rules.states());
        self.order.splice(run, std::iter::repeat_n(switch, count));
    }
}
