//! Entering a board: its rules, lights, holes and goal.

use lights_out_engine::{Allow, Board, Goal, Setup};

use super::action::{Layer, SolverEvent, SolverRefusal, Sweep};
use super::sheet::Sheet;
use super::{Outcome, Solver};
use crate::parts::rules_form::{RulesChange, RulesFault, carried, has_picture, with_goal_carried};

impl Solver {
    pub(super) fn change_rules(&mut self, change: RulesChange) -> Outcome {
        let board = self.sheet.unlinked();
        let rules = change.apply(board.rules())?;
        let misfits = change.misfits(board.rules(), &rules);
        let lights = carried(&board, &rules);
        match change {
            RulesChange::Preset(_) => self.begin(Sheet::new(Board::dark(&rules), None)),
            RulesChange::Pattern(_) | RulesChange::LineSwitches => {
                self.replace(self.sheet.rewired(lights, None));
            }
            _ => self.edit(lights),
        }
        Ok(SolverEvent::RulesChanged { misfits })
    }

    /// The goal can be tapped in only where it is a picture, and links where there are lists of them.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let mut layers = vec![Layer::Lights, Layer::Holes];
        layers.extend(has_picture(self.rules().setup()).then_some(Layer::Goal));
        layers.extend(self.sheet.linkable().map(|_| Layer::Links));
        layers
    }

    pub(super) fn choose_layer(&mut self, layer: Layer) -> Outcome {
        if !self.layers().contains(&layer) {
            return Err(SolverRefusal::NotHere);
        }
        self.layer = layer;
        self.settle_choice();
        Ok(SolverEvent::LayerChosen)
    }

    /// The lights, the goal or the links, whichever is being set.
    pub(super) fn layer_board(&self) -> Board {
        match self.layer {
            Layer::Goal => Board::cleared(self.rules()),
            Layer::Links => self.links_board(),
            Layer::Lights | Layer::Holes => self.sheet.board.clone(),
        }
    }

    fn set_layer_board(&mut self, board: Board) -> Result<(), RulesFault> {
        if self.layer == Layer::Goal {
            return self.change_setup(|setup| setup.goal = Goal::Exactly(board.rows()));
        }
        self.edit(board);
        Ok(())
    }

    fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), RulesFault> {
        let mut design = self.rules().design().clone();
        change(&mut design.setup);
        let rules = match self.layer {
            Layer::Goal => design.build()?,
            _ => with_goal_carried(self.rules(), design)?,
        };
        self.edit(carried(&self.sheet.board, &rules));
        Ok(())
    }

    pub(super) fn tap(&mut self, index: usize) -> Outcome {
        let cell = self.rules().cell(index);
        if cell.is_none() && self.rules().switch(index).is_some() {
            return Err(SolverRefusal::OnlyLights);
        }
        if self.layer == Layer::Holes {
            self.change_setup(|setup| {
                if setup.holes.contains(&index) {
                    setup.holes.retain(|&hole| hole != index);
                } else {
                    setup.holes.push(index);
                }
            })?;
        } else {
            let cell = cell.ok_or(SolverRefusal::Hole)?;
            let mut board = self.layer_board();
            board.set(cell, board.state(cell) + 1);
            self.set_layer_board(board)?;
        }
        Ok(SolverEvent::Set { cell: index })
    }

    pub(super) fn sweep(&mut self, sweep: Sweep) -> Outcome {
        match (self.layer, sweep) {
            (Layer::Holes, Sweep::Clear) => self.change_setup(|setup| setup.holes.clear())?,
            (Layer::Holes | Layer::Links, _) => return Err(SolverRefusal::NotHere),
            _ => self.set_layer_board(sweep.over(&self.layer_board()))?,
        }
        Ok(SolverEvent::Swept { sweep })
    }

    pub(super) fn pass_turn(&mut self) -> Outcome {
        if self.rules().allow() != Allow::Alternating {
            return Err(SolverRefusal::NotHere);
        }
        let mut board = self.sheet.board.clone();
        board.pass_turn();
        self.edit(board);
        Ok(SolverEvent::TurnPassed)
    }
}

impl Sweep {
    pub(super) fn over(self, board: &Board) -> Board {
        let rules = board.rules();
        let mut swept = board.clone();
        for cell in rules.cells() {
            let highest = rules.states() - 1;
            let state = match self {
                Self::Fill => highest,
                Self::Clear => 0,
                Self::Invert => highest - board.state(cell),
            };
            swept.set(cell, state);
        }
        swept
    }
}
