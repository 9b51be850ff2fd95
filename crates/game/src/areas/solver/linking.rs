//! Making links and switches by tapping: choose one, then tap what it changes.
//!
//! Each tap writes the text afresh, so typing can always carry on from it.

use lights_out_engine::{Board, Link, Rules, Switches};

use super::action::{Layer, SolverEvent, SolverRefusal, SolverStep, moved};
use super::wiring::{Wiring, wired};
use super::{Outcome, Solver};

/// What each cell or switch changes, under rules that have links or listed switches.
struct Lists {
    rules: Rules,
    lists: Vec<Vec<Link>>,
}

impl Lists {
    fn are_switches(&self) -> bool {
        self.rules.design().switches.are_buttons()
    }

    /// The index of the cell or switch that has the first list.
    fn first(&self) -> usize {
        if self.are_switches() { self.area() } else { 0 }
    }

    fn area(&self) -> usize {
        self.rules.rows() * self.rules.columns()
    }

    /// The indices of all that can be chosen.
    fn choices(&self) -> Vec<usize> {
        if self.are_switches() {
            return (self.area()..self.rules.index_count()).collect();
        }
        self.rules.cells().map(|cell| cell.index()).collect()
    }
}

impl Solver {
    fn lists(&self) -> Result<Lists, SolverRefusal> {
        let board = self.sheet.linkable().ok_or(SolverRefusal::NotHere)?;
        let (rules, design) = (board.rules().clone(), board.rules().design());
        let lists = (design.links()).unwrap_or_else(|| design.switches.lists().to_vec());
        Ok(Lists { rules, lists })
    }

    fn set_lists(&mut self, lists: Lists) -> Result<(), SolverRefusal> {
        let switches = if lists.are_switches() {
            Switches::Buttons(lists.lists)
        } else {
            Switches::Links(lists.lists)
        };
        let board = wired(&self.sheet.board, switches)?;
        let wiring = Wiring::of(board.rules());
        // Links too long to be typed stay with the board, as those of a code do.
        let typed = wiring.filter(|wiring| wiring.read().is_ok());
        self.replace(self.sheet.edited(board, typed));
        Ok(())
    }

    /// Sees to it that the choice exists. Among switches one is always chosen, since no tap on a
    /// light could be taken for choosing it.
    pub(super) fn settle_choice(&mut self) {
        let lists = (self.layer == Layer::Links).then(|| self.lists().ok());
        self.chosen = lists.flatten().and_then(|lists| {
            let choices = lists.choices();
            let kept = self.chosen.filter(|chosen| choices.contains(chosen));
            kept.or(choices.last().copied().filter(|_| lists.are_switches()))
        });
    }

    /// A dark board after one press of the chosen cell or switch.
    pub(super) fn links_board(&self) -> Board {
        let board = self.sheet.linkable();
        let mut board = Board::dark(board.as_ref().map_or(self.rules(), Board::rules));
        if let Some(switch) = self.chosen.and_then(|index| board.rules().switch(index)) {
            board.press_switch(switch);
        }
        board
    }

    pub(super) fn begin_linking(&mut self) -> Outcome {
        if let (None, Some(fault)) = (self.sheet.linkable(), self.sheet.wiring_fault()) {
            return Err(fault.into());
        }
        self.choose_layer(Layer::Links)?;
        self.go_to(SolverStep::Lights)
    }

    pub(super) fn tap_link(&mut self, index: usize) -> Outcome {
        let mut lists = self.lists()?;
        let switch = lists.rules.switch(index).ok_or(SolverRefusal::Hole)?;
        let is_light = lists.rules.cell_of(switch).is_some();
        let Some(chosen) = self.chosen.filter(|_| is_light) else {
            self.chosen = Some(index);
            return Ok(SolverEvent::Chosen);
        };
        let (states, place) = (lists.rules.states(), chosen - lists.first());
        let list = &mut lists.lists[place];
        let old = list.iter().position(|link| link.cell == index);
        let by = (old.map_or(0, |at| list.remove(at).by) + 1) % states;
        list.extend((by > 0).then(|| Link::new(index, by)));
        self.set_lists(lists)?;
        Ok(SolverEvent::Linked { cell: index, by })
    }

    pub(super) fn choose_beside(&mut self, step: isize) -> Outcome {
        let choices = self.lists()?.choices();
        let place = match choices.iter().position(|&one| Some(one) == self.chosen) {
            Some(place) => moved(place, step, choices.len())?,
            None => 0,
        };
        self.chosen = choices.get(place).copied();
        Ok(SolverEvent::Chosen)
    }

    pub(super) fn let_go(&mut self) -> Outcome {
        if self.lists()?.are_switches() {
            return Err(SolverRefusal::NotHere);
        }
        self.chosen.take().ok_or(SolverRefusal::NothingChosen)?;
        Ok(SolverEvent::Chosen)
    }

    fn switch_lists(&self) -> Result<Lists, SolverRefusal> {
        (self.lists().ok().filter(Lists::are_switches)).ok_or(SolverRefusal::NotHere)
    }

    pub(super) fn add_switch(&mut self) -> Outcome {
        let mut lists = self.switch_lists()?;
        let added = lists.rules.index_count();
        lists.lists.push(Vec::new());
        self.set_lists(lists)?;
        self.chosen = Some(added);
        Ok(SolverEvent::SwitchAdded)
    }

    pub(super) fn remove_switch(&mut self) -> Outcome {
        let mut lists = self.switch_lists()?;
        let place = self.chosen.ok_or(SolverRefusal::NothingChosen)? - lists.first();
        if lists.lists.len() == 1 {
            return Err(SolverRefusal::OnlySwitch);
        }
        lists.lists.remove(place);
        self.set_lists(lists)?;
        Ok(SolverEvent::SwitchRemoved { number: place + 1 })
    }
}
