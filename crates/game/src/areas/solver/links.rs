//! Typing links, and fitting the board to them.

use lights_out_engine::{Board, Goal, RepeatedLink, Rules, Setup, implied_size, repeated_links};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal};
use super::sheet::read_links;
use super::size::Size;
use super::{Outcome, Solver, clipped};
use crate::parts::rules_form::{Misfit, has_picture};

/// The board that typed links imply, where it is not the one on show.
#[derive(Debug, Serialize, TS)]
pub(crate) struct LinksFit {
    /// The highest cell that they name.
    cells: usize,
    sizes: Vec<Size>,
}

impl Solver {
    pub(super) fn type_links(&mut self, text: Option<String>) -> SolverEvent {
        let sheet = &self.sheet;
        let offered = || (sheet.links_text()).unwrap_or_else(|| sheet.links_aside.clone());
        let text = text.map_or_else(offered, clipped);
        if sheet.links.as_ref() != Some(&text) {
            let typed = sheet.edited(sheet.board.clone(), Some(text));
            if std::mem::replace(&mut self.is_typing, true) {
                self.take_up(typed);
            } else {
                self.replace(typed);
            }
        }
        SolverEvent::Typed
    }

    pub(super) fn repeated_link(&self) -> Option<RepeatedLink> {
        let links = read_links(self.sheet.links.as_ref()?).ok()?;
        repeated_links(&links).first().copied()
    }

    pub(super) fn links_fit(&self) -> Option<LinksFit> {
        let links = read_links(self.sheet.links.as_ref()?).ok()?;
        let (rows, columns) = implied_size(&links);
        let cells = rows * columns;
        let last = self.rules().cells().last()?.index() + 1;
        let area = self.rules().rows() * self.rules().columns();
        let sizes = Size::holding(cells);
        (!(last..=area).contains(&cells) && !sizes.is_empty()).then_some(LinksFit { cells, sizes })
    }

    /// Lights and holes keep their numbers, as the links do. Places left over become holes.
    pub(super) fn fit_links(&mut self, size: Size) -> Outcome {
        let fit = self.links_fit().filter(|fit| fit.sizes.contains(&size));
        let cells = fit.ok_or(SolverRefusal::NotHere)?.cells;
        let old = self.rules().setup();
        let is_hole = |place: &usize| *place >= cells || old.holes.contains(place);
        let drops_goal = has_picture(old);
        let rules = Rules::new(Setup {
            states: old.states,
            holes: (0..size.area()).filter(is_hole).collect(),
            goal: if drops_goal {
                Goal::Off
            } else {
                old.goal.clone()
            },
            ..Setup::classic(size.rows, size.columns)
        })?;
        let mut board = Board::dark(&rules);
        for cell in rules.cells() {
            if let Some(same) = self.rules().cell(cell.index()) {
                board.set(cell, self.sheet.board.state(same));
            }
        }
        self.edit(board);
        let misfits = Vec::from_iter(drops_goal.then_some(Misfit::GoalDropped));
        Ok(SolverEvent::RulesChanged { misfits })
    }
}
