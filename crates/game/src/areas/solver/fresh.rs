//! Starting on another puzzle, with nothing left over from the last.

use lights_out_engine::{Board, Goal};

use super::action::{Layer, SolverEvent, SolverStep};
use super::sheet::Sheet;
use super::{Outcome, Solver};
use crate::parts::rules_form::{NamedRules, has_picture, is_merlin, own_holes};

impl Solver {
    /// Whether the player has entered something that is not solved yet.
    fn has_work(&self) -> bool {
        let Sheet { board, typed, .. } = &self.sheet;
        let has_lights =
            self.rules().cells().any(|cell| board.state(cell) > 0) && !board.is_cleared();
        has_lights || typed.is_some() || !own_holes(self.rules()).is_empty()
    }

    pub(super) fn begin(&mut self, sheet: Sheet) {
        self.replace(sheet);
        (self.layer, self.chosen) = (Layer::Lights, None);
    }

    pub(super) fn begin_preset(&mut self, preset: NamedRules) -> Outcome {
        let cleared = self.has_work();
        self.begin(Sheet::new(Board::dark(&preset.as_met().build()?), None));
        Ok(SolverEvent::PresetChosen { cleared })
    }

    /// Keeps the rules, and clears what was tapped in: the lights, the holes and a goal picture.
    pub(super) fn begin_another(&mut self) -> Outcome {
        let mut design = self.rules().design().clone();
        // Links and switches are written round their holes, which would come back as dead tiles.
        if self.sheet.wiring().is_none() {
            design.setup.holes.clear();
        }
        if has_picture(&design.setup) && !is_merlin(&design.setup) {
            design.setup.goal = Goal::Off;
            design.setup.goal = Goal::Exactly(Board::dark(&design.clone().build()?).rows());
        }
        let board = Board::dark(&design.build()?);
        self.begin(Sheet::new(board, self.sheet.typed.clone()));
        self.go_to(SolverStep::Lights)?;
        Ok(SolverEvent::Begun)
    }
}
