//! Entering a board: its rules, lights, holes and goal.

use lights_out_engine::{Board, Goal, Rules, Setup};

use super::action::{Layer, SolverEvent, SolverRefusal, Sweep};
use super::sheet::Sheet;
use super::{Outcome, Solver};
use crate::parts::rules_form::{
    RulesChange, RulesFault, carried, has_picture, is_merlin, with_goal_carried,
};

impl Solver {
    pub(super) fn change_rules(&mut self, change: RulesChange) -> Outcome {
        let board = self.sheet.unlinked();
        let rules = change.apply(board.rules())?;
        let misfits = change.misfits(board.rules(), &rules);
        let lights = carried(&board, &rules);
        match change {
            RulesChange::Preset(_) => self.begin(Sheet::new(Board::dark(&rules), None)),
            RulesChange::Pattern(_) => {
                let mut sheet = self.sheet.edited(lights, None);
                let is_own = !is_merlin(board.rules().setup());
                if let Some(links) = self.sheet.links_text().filter(|_| is_own) {
                    sheet.links_aside = links;
                }
                self.replace(sheet);
            }
            _ => self.edit(lights),
        }
        Ok(SolverEvent::RulesChanged { misfits })
    }

    /// The goal can be tapped in only where it is a picture.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let mut layers = vec![Layer::Lights, Layer::Holes];
        layers.extend(has_picture(self.rules().setup()).then_some(Layer::Goal));
        layers
    }

    pub(super) fn choose_layer(&mut self, layer: Layer) -> Outcome {
        if !self.layers().contains(&layer) {
            return Err(SolverRefusal::NotHere);
        }
        self.layer = layer;
        Ok(SolverEvent::LayerChosen)
    }

    /// The lights or the goal, whichever is being set.
    pub(super) fn layer_board(&self) -> Board {
        match self.layer {
            Layer::Goal => Board::cleared(self.rules()),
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
        let mut setup = self.rules().setup().clone();
        change(&mut setup);
        let rules = match self.layer {
            Layer::Goal => Rules::new(setup)?,
            Layer::Lights | Layer::Holes => with_goal_carried(self.rules(), setup)?,
        };
        self.edit(carried(&self.sheet.board, &rules));
        Ok(())
    }

    pub(super) fn tap(&mut self, index: usize) -> Outcome {
        let cell = self.rules().cell(index);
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
        if self.layer == Layer::Holes {
            if sweep != Sweep::Clear {
                return Err(SolverRefusal::NotHere);
            }
            self.change_setup(|setup| setup.holes.clear())?;
        } else {
            self.set_layer_board(sweep.over(&self.layer_board()))?;
        }
        Ok(SolverEvent::Swept { sweep })
    }
}

impl Sweep {
    pub(super) fn over(self, board: &Board) -> Board {
        let rules = board.rules();
        let mut swept = Board::dark(rules);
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
