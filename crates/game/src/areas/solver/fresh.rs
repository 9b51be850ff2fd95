//! Starting on another puzzle, with nothing left over from the last.

use lights_out_engine::{Board, Goal, Preset, Rules, Setup};

use super::action::{Layer, SolverEvent, SolverStep};
use super::sheet::Sheet;
use super::{Outcome, Solver};
use crate::parts::rules_form::{as_met, has_picture, is_merlin};

impl Solver {
    /// Whether the player has entered something that is not solved yet.
    fn has_work(&self) -> bool {
        let Sheet { board, links, .. } = &self.sheet;
        let has_lights = *board != Board::dark(self.rules()) && !board.is_cleared();
        has_lights || links.is_some() || !self.rules().setup().holes.is_empty()
    }

    pub(super) fn begin(&mut self, sheet: Sheet) {
        self.replace(sheet);
        self.layer = Layer::Lights;
    }

    pub(super) fn begin_preset(&mut self, preset: Preset) -> Outcome {
        let cleared = self.has_work();
        self.begin(Sheet::new(Board::dark(&Rules::new(as_met(preset))?), None));
        Ok(SolverEvent::PresetChosen { cleared })
    }

    /// Keeps the rules, and clears what was tapped in: the lights, the holes and a goal picture.
    pub(super) fn begin_another(&mut self) -> Outcome {
        let mut setup = self.rules().setup().clone();
        // Links are written round their holes, which would come back as tiles that do nothing.
        if setup.links.is_none() {
            setup.holes.clear();
        }
        if has_picture(&setup) && !is_merlin(&setup) {
            let plain = Rules::new(Setup {
                goal: Goal::Off,
                ..setup.clone()
            })?;
            setup.goal = Goal::Exactly(Board::dark(&plain).rows());
        }
        let board = Board::dark(&Rules::new(setup)?);
        self.begin(Sheet::new(board, self.sheet.links.clone()));
        self.go_to(SolverStep::Lights)?;
        Ok(SolverEvent::Begun)
    }
}
