//! The checks of the steps that are done with Plan. The exercise's board is then the plan's preview,
//! so that the checks of the chase hold for marks too.

use lights_out_engine::Cell;

use super::event::{Events, LessonRefusal, Miss};
use super::exercise::Exercise;
use super::pencil::Pencil;
use crate::content::course::facts;

impl Exercise {
    /// Does something with the plan, in a step that has one.
    pub(super) fn with_pencil(
        &mut self,
        act: impl FnOnce(&mut Pencil) -> Result<Events, LessonRefusal>,
    ) -> Result<Events, LessonRefusal> {
        let mut events = act(self.pencil.as_mut().ok_or(LessonRefusal::NotHere)?)?;
        self.hint = None;
        self.show_work();
        events.extend(self.row_to_chase());
        Ok(events)
    }

    pub(super) fn choose_in_pencil(&mut self, cell: Cell) -> Result<Events, Miss> {
        let chase = self.check_chase(cell);
        let pencil = self.pencil.as_mut().ok_or(Miss::Unwanted)?;
        let mut events = vec![pencil.choose(cell, chase)?];
        let is_alone = pencil.is_alone();
        self.trail.push(cell);
        self.show_work();
        let last_row = facts::last_row(&self.board);
        let ended = (!is_alone && !last_row.is_empty()).then(|| self.chase_ended(last_row));
        events.extend(self.row_to_chase().or(ended));
        Ok(events)
    }

    /// Whether the learner is told where the chase of the marks stands.
    pub(super) fn is_guided_in_pencil(&self) -> bool {
        self.pencil.as_ref().is_some_and(Pencil::is_guided)
    }
}
