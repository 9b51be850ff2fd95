//! Typing links or switches, and fitting the board to them.

use lights_out_engine::{Board, Design, Goal, Pattern, RepeatedLink, Setup, Switches};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal};
use super::size::Size;
use super::wiring::{Kind, Wiring};
use super::{Outcome, Solver};
use crate::parts::rules_form::{Misfit, has_picture, own_holes};

/// The board that typed links or switches imply, where it is not the one on show.
#[derive(Debug, Serialize, TS)]
pub(crate) struct LinksFit {
    /// The highest cell that they name.
    cells: usize,
    sizes: Vec<Size>,
}

impl Solver {
    pub(super) fn type_wiring(&mut self, kind: Kind, text: Option<String>) -> Outcome {
        let sheet = &self.sheet;
        if kind == Kind::Switches {
            // No text could mend rules that rule out switches altogether.
            let design = self.rules().design().clone();
            design.switches(Switches::Lines).build()?;
        }
        let present = sheet.wiring().and_then(|wiring| wiring.text_of(kind));
        let is_same_kind = present.is_some();
        let text = text.or(present);
        let wiring = Wiring::new(kind, text.unwrap_or_else(|| sheet.aside.of(kind).clone()));
        if sheet.typed.as_ref() != Some(&wiring) {
            let typed = if is_same_kind {
                sheet.edited(sheet.board.clone(), Some(wiring))
            } else {
                sheet.rewired(sheet.bare(), Some(wiring))
            };
            if std::mem::replace(&mut self.is_typing, true) {
                self.take_up(typed);
            } else {
                self.replace(typed);
            }
        }
        Ok(SolverEvent::Typed)
    }

    pub(super) fn repeated_link(&self) -> Option<RepeatedLink> {
        let switches = self.sheet.typed.as_ref()?.read().ok()?;
        switches.repeated().first().copied()
    }

    pub(super) fn links_fit(&self) -> Option<LinksFit> {
        let (rows, columns) = self.sheet.typed.as_ref()?.read().ok()?.implied_size()?;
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
        let (old, holes) = (self.rules().setup(), own_holes(self.rules()));
        let is_hole = |place: &usize| *place >= cells || holes.contains(place);
        let drops_goal = has_picture(old);
        let setup = Setup {
            states: old.states,
            pattern: match old.pattern {
                Pattern::Hex => Pattern::Hex,
                _ => Pattern::Plus,
            },
            holes: (0..size.area()).filter(is_hole).collect(),
            goal: if drops_goal {
                Goal::Off
            } else {
                old.goal.clone()
            },
            ..Setup::classic(size.rows, size.columns)
        };
        let rules = Design::new(setup).allow(self.rules().allow()).build()?;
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
