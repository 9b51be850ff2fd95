//! The Solver's part of `save.json`. Opening it solves nothing.

use lights_out_engine::{Board, Cell, Presses};
use serde::{Deserialize, Serialize, Serializer};

use super::action::{Layer, SolverStep};
use super::checklist::LONGEST_TRAIL;
use super::paste::PasteDraft;
use super::{Sheet, Solver, clipped};
use crate::rules_form::check_size;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct SavedSolver {
    board: Board,
    #[serde(default)]
    step: SolverStep,
    #[serde(default, skip_serializing_if = "is_default")]
    layer: Layer,
    #[serde(default, skip_serializing_if = "is_default")]
    links: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    links_aside: String,
    #[serde(default, skip_serializing_if = "is_default")]
    trail: Vec<usize>,
    /// The cells to press, each as often as it is listed.
    #[serde(default, skip_serializing_if = "is_default")]
    way: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    quiet: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    paste: PasteDraft,
}

impl Solver {
    fn saved(&self) -> SavedSolver {
        let listed = |way: &Presses| {
            let times = |cell: Cell| std::iter::repeat_n(cell.index(), way.count(cell).into());
            way.cells().flat_map(times).collect()
        };
        SavedSolver {
            board: self.sheet.board.clone(),
            step: self.step,
            layer: self.layer,
            links: self.sheet.links.clone(),
            links_aside: self.links_aside.clone(),
            trail: self.sheet.trail.iter().map(|cell| cell.index()).collect(),
            way: self.sheet.way.as_ref().map(listed),
            quiet: self.quiet,
            paste: self.paste.clone(),
        }
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.saved() == Self::default().saved()
    }

    fn restore(saved: SavedSolver) -> Option<Self> {
        let (rows, columns) = (saved.board.rules().rows(), saved.board.rules().columns());
        check_size(rows, columns).ok()?;
        let mut sheet = Sheet::new(saved.board, saved.links.map(clipped));
        let rules = sheet.board.rules().clone();
        let cells = |indices: Vec<usize>| -> Option<Vec<Cell>> {
            indices.into_iter().map(|index| rules.cell(index)).collect()
        };
        sheet.trail = cells(saved.trail).filter(|trail| trail.len() <= LONGEST_TRAIL)?;
        if let Some(listed) = saved.way {
            let mut way = Presses::none(&rules);
            cells(listed)?.into_iter().for_each(|cell| way.add(cell));
            let mut end = sheet.board.clone();
            end.apply(&way);
            sheet.way = Some(end.is_cleared().then_some(way)?);
        }
        let mut solver = Self {
            step: saved.step,
            layer: saved.layer,
            paste: saved.paste.clipped(),
            links_aside: clipped(saved.links_aside),
            ..Self::default()
        };
        solver.take_up(sheet);
        solver.quiet = (saved.quiet).filter(|&place| place < rules.quiet_patterns().len());
        Some(solver)
    }
}

impl Serialize for Solver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved().serialize(serializer)
    }
}

impl TryFrom<SavedSolver> for Solver {
    type Error = &'static str;

    fn try_from(saved: SavedSolver) -> Result<Self, Self::Error> {
        Self::restore(saved).ok_or("the presses do not fit the board")
    }
}
