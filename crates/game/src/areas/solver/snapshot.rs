//! The part of the Solver that outlasts the app. Taking it up again solves nothing.

use lights_out_engine::Board;

use super::action::{Layer, SolverStep};
use super::answer::quiet_patterns;
use super::checklist::LONGEST_TRAIL;
use super::draft::PasteDraft;
use super::sheet::Sheet;
use super::wiring::{Aside, Kind, Wiring};
use super::{Solver, clipped};
use crate::cells;
use crate::model::allowed::{order_matters, play_through};
use crate::model::way::Way;
use crate::parts::rules_form::check_limits;

#[derive(PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) board: Board,
    pub(crate) step: SolverStep,
    pub(crate) layer: Layer,
    pub(crate) links: Option<String>,
    pub(crate) links_aside: String,
    pub(crate) switches: Option<String>,
    pub(crate) switches_aside: String,
    pub(crate) chosen: Option<usize>,
    pub(crate) trail: Vec<usize>,
    /// The presses still to make, in turn.
    pub(crate) way: Option<Vec<usize>>,
    pub(crate) quiet: Option<usize>,
    pub(crate) paste: PasteDraft,
}

impl Solver {
    /// `None` until the Solver has been used.
    pub(crate) fn snapshot(&self) -> Option<Snapshot> {
        let typed = |solver: &Self, kind| solver.sheet.typed.clone()?.text_of(kind);
        let of = |solver: &Self| Snapshot {
            board: solver.sheet.board.clone(),
            step: solver.step,
            layer: solver.layer,
            links: typed(solver, Kind::Links),
            links_aside: solver.sheet.aside.links.clone(),
            switches: typed(solver, Kind::Switches),
            switches_aside: solver.sheet.aside.switches.clone(),
            chosen: solver.chosen,
            trail: cells::indices(&solver.sheet.trail),
            way: (solver.sheet.way.as_ref().and_then(Way::left)).map(cells::indices),
            quiet: solver.quiet,
            paste: solver.paste.clone(),
        };
        Some(of(self)).filter(|snapshot| *snapshot != of(&Self::default()))
    }

    /// `None` if the board is too large, or the presses do not fit it.
    pub(crate) fn restore(saved: Snapshot) -> Option<Self> {
        check_limits(saved.board.rules()).ok()?;
        let links = saved.links.map(|text| Wiring::new(Kind::Links, text));
        let switches = saved.switches.map(|text| Wiring::new(Kind::Switches, text));
        let mut sheet = Sheet::new(saved.board, links.or(switches));
        sheet.aside = Aside {
            links: clipped(saved.links_aside),
            switches: clipped(saved.switches_aside),
        };
        let rules = sheet.board.rules().clone();
        let trail: Option<Vec<_>> = saved
            .trail
            .iter()
            .map(|&index| rules.switch(index))
            .collect();
        sheet.trail = trail.filter(|trail| trail.len() <= LONGEST_TRAIL)?;
        if order_matters(&rules) && play_through(&sheet.start(), &sheet.trail).0 < sheet.trail.len()
        {
            return None;
        }
        if let Some(listed) = saved.way {
            sheet.way = Some(Way::checked(&sheet.board, &listed)?);
        }
        let mut solver = Self {
            step: saved.step,
            layer: saved.layer,
            chosen: saved.chosen,
            paste: saved.paste.clipped(),
            ..Self::default()
        };
        solver.take_up(sheet);
        solver.quiet = (saved.quiet).filter(|&place| place < quiet_patterns(&rules).len());
        Some(solver)
    }
}
