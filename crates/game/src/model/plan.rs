//! Presses that are pencilled in but not yet made.

use lights_out_engine::{Board, Rules, Switch};
use serde::Serialize;
use ts_rs::TS;

use super::allowed::{self, Barred, order_matters, play_through};
use crate::content::quiet;

/// Where order is free it is a multiset, kept in reading order. Where order matters it is a
/// sequence, every press of which is allowed in its turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    marks: Vec<Switch>,
}

/// Why a mark cannot be added.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unmarkable {
    /// The press could not be made, plan or no plan.
    Now(Barred),
    /// It could not be made after the presses that are marked already.
    AfterPlan(Barred),
    /// Those presses end play.
    PlanClears,
}

/// Why no quiet pattern can be added to a plan.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NoQuiet {
    NotLearnt,
    PlanIsOff,
    OrderMatters,
    NoPatterns,
    TooMany,
    NoSuchPattern,
}

/// Those that Plan offers under these rules.
pub(crate) fn quiet_patterns(rules: &Rules) -> Result<Vec<Vec<Switch>>, NoQuiet> {
    if order_matters(rules) {
        return Err(NoQuiet::OrderMatters);
    }
    let patterns = quiet::patterns(rules).ok_or(NoQuiet::TooMany)?;
    if patterns.is_empty() {
        return Err(NoQuiet::NoPatterns);
    }
    Ok(patterns)
}

impl Plan {
    pub(crate) fn marks(&self) -> &[Switch] {
        &self.marks
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// Adds a mark, and gives how many the switch now has, or 0 if this took marks off. In a
    /// multiset, as many marks as there are states come off together. In a sequence, the last mark
    /// comes off when it is chosen again, since two such presses would change nothing.
    ///
    /// `ends_play` says which boards allow no further press.
    pub(crate) fn mark(
        &mut self,
        board: &Board,
        index: usize,
        ends_play: impl Fn(&Board) -> bool,
    ) -> Result<usize, Unmarkable> {
        let rules = board.rules();
        let is_chosen = |switch: &Switch| switch.index() == index;
        let times = self.marks.iter().filter(|&mark| is_chosen(mark)).count() + 1;
        if !order_matters(rules) || self.is_empty() {
            let switch = allowed::pressable(board, index).map_err(Unmarkable::Now)?;
            if times == usize::from(rules.states()) {
                self.marks.retain(|mark| !is_chosen(mark));
                return Ok(0);
            }
            let place = self.marks.partition_point(|mark| mark.index() < index);
            self.marks.insert(place, switch);
            return Ok(times);
        }
        if self.marks.pop_if(|last| is_chosen(last)).is_some() {
            return Ok(0);
        }
        let (_, end) = play_through(board, &self.marks);
        if ends_play(&end) {
            return Err(Unmarkable::PlanClears);
        }
        let switch = allowed::pressable(&end, index).map_err(Unmarkable::AfterPlan)?;
        self.marks.push(switch);
        Ok(times)
    }

    /// Adds one of the [`quiet_patterns`], which changes the marks but not what they do.
    pub(crate) fn add_quiet(&mut self, rules: &Rules, pattern: usize) -> Result<(), NoQuiet> {
        let patterns = quiet_patterns(rules)?;
        let pattern = patterns.get(pattern).ok_or(NoQuiet::NoSuchPattern)?;
        self.marks = quiet::added(rules, &self.marks, pattern);
        Ok(())
    }

    /// Uses up the first mark of a switch that has been pressed.
    pub(crate) fn use_up(&mut self, switch: Switch) {
        if let Some(place) = self.marks.iter().position(|&mark| mark == switch) {
            self.marks.remove(place);
        }
    }

    /// Puts a press that has been undone back at the head of a sequence that cannot do without it.
    pub(crate) fn give_back(&mut self, board: &Board, switch: Switch) {
        if play_through(board, &self.marks).0 < self.marks.len() {
            self.marks.insert(0, switch);
        }
    }

    /// Ends a sequence before its first press that cannot be made from `board`, and says whether
    /// there was one.
    pub(crate) fn fit(&mut self, board: &Board, ends_play: impl Fn(&Board) -> bool) -> bool {
        if !order_matters(board.rules()) {
            return false;
        }
        let length = self.marks.len();
        self.marks = self.play_out(board, ends_play).0;
        // A press that is used up from between two of another switch leaves those side by side.
        while let Some(place) = self.marks.windows(2).position(|pair| pair[0] == pair[1]) {
            self.marks.drain(place..place + 2);
        }
        self.marks.len() < length
    }

    /// The order in which to make the presses, and the board that they leave.
    ///
    /// Where order is free, a press that would end play early waits until it no longer would, and
    /// the plan is cut short only if every press that is left does so.
    pub(crate) fn play_out(
        &self,
        board: &Board,
        ends_play: impl Fn(&Board) -> bool,
    ) -> (Vec<Switch>, Board) {
        let (mut board, mut left) = (board.clone(), self.marks.clone());
        let is_free = !order_matters(board.rules());
        let mut order = Vec::new();
        while !ends_play(&board) && left.first().is_some_and(|&next| board.allows(next)) {
            let goes_on = |&switch: &Switch| {
                let mut after = board.clone();
                after.press_switch(switch);
                !ends_play(&after)
            };
            let chosen = is_free.then(|| left.iter().position(goes_on)).flatten();
            let switch = left.remove(chosen.unwrap_or(0));
            board.press_switch(switch);
            order.push(switch);
        }
        (order, board)
    }
}
