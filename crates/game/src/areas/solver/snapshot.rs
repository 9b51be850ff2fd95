//! The part of the Solver that outlasts the app. Taking it up again solves nothing.

use lights_out_engine::Board;

use super::action::{Layer, SolverStep};
use super::checklist::LONGEST_TRAIL;
use super::draft::PasteDraft;
use super::sheet::Sheet;
use super::{Solver, clipped};
use crate::cells;
use crate::parts::rules_form::check_size;

#[derive(PartialEq)]
pub(crate) struct Snapshot {
    pub(crate) board: Board,
    pub(crate) step: SolverStep,
    pub(crate) layer: Layer,
    pub(crate) links: Option<String>,
    pub(crate) links_aside: String,
    pub(crate) trail: Vec<usize>,
    /// The cells to press, each as often as it is listed.
    pub(crate) way: Option<Vec<usize>>,
    pub(crate) quiet: Option<usize>,
    pub(crate) paste: PasteDraft,
}

impl Solver {
    /// `None` until the Solver has been used.
    pub(crate) fn snapshot(&self) -> Option<Snapshot> {
        let of = |solver: &Self| Snapshot {
            board: solver.sheet.board.clone(),
            step: solver.step,
            layer: solver.layer,
            links: solver.sheet.links.clone(),
            links_aside: solver.sheet.links_aside.clone(),
            trail: cells::indices(&solver.sheet.trail),
            way: solver.sheet.way.as_ref().map(cells::listed),
            quiet: solver.quiet,
            paste: solver.paste.clone(),
        };
        Some(of(self)).filter(|snapshot| *snapshot != of(&Self::default()))
    }

    /// `None` if the board is too large, or the presses do not fit it.
    pub(crate) fn restore(saved: Snapshot) -> Option<Self> {
        let (rows, columns) = (saved.board.rules().rows(), saved.board.rules().columns());
        check_size(rows, columns).ok()?;
        let mut sheet = Sheet::new(saved.board, saved.links.map(clipped));
        sheet.links_aside = clipped(saved.links_aside);
        let rules = sheet.board.rules().clone();
        let trail: Option<Vec<_>> = saved.trail.iter().map(|&index| rules.cell(index)).collect();
        sheet.trail = trail.filter(|trail| trail.len() <= LONGEST_TRAIL)?;
        if let Some(listed) = saved.way {
            sheet.way = Some(cells::solution(&sheet.board, &listed)?);
        }
        let mut solver = Self {
            step: saved.step,
            layer: saved.layer,
            paste: saved.paste.clipped(),
            ..Self::default()
        };
        solver.take_up(sheet);
        solver.quiet = (saved.quiet).filter(|&place| place < rules.quiet_patterns().len());
        Some(solver)
    }
}
