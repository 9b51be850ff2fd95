//! Rules as a person or a file describes them, and the check that they make sense.

pub(crate) mod digit_rows;
mod reach;

use serde::{Deserialize, Serialize};

use crate::cube::Net;
use digit_rows::RowsError;

/// The most cells that a board may have, holes included.
pub const MAX_CELLS: usize = 2500;

/// Unchecked rules. [`Rules::new`](crate::Rules::new) checks them.
///
/// A cell's index is `row * columns + column`, all counted from 0, holes included.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct Setup {
    /// The height of the board.
    pub rows: usize,
    /// The width of the board.
    pub columns: usize,
    /// How many states a cell cycles through, from 2 to 6.
    pub states: u8,
    /// The cells that a press reaches.
    pub pattern: Pattern,
    /// Whether the pattern continues from each edge at the opposite one.
    pub wrap: bool,
    /// Whether a press reaches the pressed cell.
    pub include_self: bool,
    /// The indices of the positions that have no cell.
    pub holes: Vec<usize>,
    /// For each index, the indices that its press reaches. These replace `pattern`, `wrap` and
    /// `include_self`. A cell with an empty list, or past the last list, cannot be pressed.
    pub links: Option<Vec<Vec<usize>>>,
    /// What clears the board.
    pub goal: Goal,
}

/// The cells around the pressed one that a press reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// Above, below, left and right.
    #[default]
    Plus,
    /// The four that touch its corners.
    Diagonal,
    /// The eight that are a knight's move away.
    Knight,
    /// All eight neighbours.
    Square,
    /// Its whole row and column, across holes too.
    Lines,
    /// The six around a hexagon. The second row, and every other one after it, lies half a cell to
    /// the right.
    Hex,
    /// Above, below, left and right, round the edges of a cube. The board is its [`Net`], 3 faces by
    /// 4, and the positions on no face are holes. It has no edge to wrap at.
    Cube,
}

/// The position that clears a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Every cell dark.
    #[default]
    Off,
    /// Every cell in the highest state.
    On,
    /// Every cell in the same state, whichever that is.
    Same,
    /// These states, as [`Board::rows`](crate::Board::rows) writes them.
    Exactly(Vec<String>),
}

/// Why a [`Setup`] or [`Design`](crate::Design) describes no puzzle. Cells are numbered from 1 here, as people see them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum RulesError {
    #[error("A board needs at least one cell that is not a hole.")]
    NoCells,
    #[error("A board of {rows} by {columns} is too large: the limit is {limit} cells.")]
    TooLarge {
        rows: usize,
        columns: usize,
        limit: usize,
    },
    #[error("Cells can have 2 to 6 states, not {states}.")]
    BadStates { states: u8 },
    #[error("Cell {cell} is marked as a hole, but the board's cells are 1 to {cells}.")]
    HoleOutside { cell: usize, cells: usize },
    #[error("The links name cell {cell}, but the board's cells are 1 to {cells}.")]
    LinkOutside { cell: usize, cells: usize },
    #[error("The links name cell {cell}, which is a hole.")]
    LinkAtHole { cell: usize },
    #[error("The goal does not fit the board. {cause}")]
    BadGoal { cause: RowsError },
    #[error("Hexagons can wrap only with an even number of rows, not {rows}.")]
    OddHexWrap { rows: usize },
    #[error(
        "A board of {rows} by {columns} is not a cube's net, which is 3 faces high and 4 wide, as in 9 by 12."
    )]
    NotANet { rows: usize, columns: usize },
    #[error("There can be 1 to {limit} buttons, not {buttons}.")]
    ButtonCount { buttons: usize, limit: usize },
    #[error("Button {button} names cell {cell}, but the board's cells are 1 to {cells}.")]
    ButtonOutside {
        button: usize,
        cell: usize,
        cells: usize,
    },
    #[error("Button {button} names cell {cell}, which is a hole.")]
    ButtonAtHole { button: usize, cell: usize },
    #[error(
        "Cell {cell} is to advance by {by}, but a step is at least 1 and less than the number of states, which is {states}."
    )]
    BadStep { cell: usize, by: u8, states: u8 },
    #[error("One press advances cell {cell} by two different steps. Name it once.")]
    TwoSteps { cell: usize },
    #[error("Buttons are neither lit nor dark, so with buttons every press must be allowed.")]
    OrderWithButtons,
    #[error("Presses can be limited to lit or dark cells only with 2 states, not {states}.")]
    OrderWithStates { states: u8 },
    #[error(
        "Where the order of presses matters, the limit is {limit} cells. This board has {cells}."
    )]
    TooLargeForOrder { cells: usize, limit: usize },
}

impl Setup {
    /// The usual game: two states, the plus pattern, and every light to be turned off.
    pub fn classic(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            states: 2,
            pattern: Pattern::Plus,
            wrap: false,
            include_self: true,
            holes: Vec::new(),
            links: None,
            goal: Goal::Off,
        }
    }

    pub(crate) fn is_classic(&self) -> bool {
        *self == Self::classic(self.rows, self.columns)
    }

    /// The number of positions, if it is within the limits.
    pub(crate) fn checked_area(&self) -> Result<usize, RulesError> {
        let (rows, columns) = (self.rows, self.columns);
        match rows.saturating_mul(columns) {
            0 => Err(RulesError::NoCells),
            area @ 1..=MAX_CELLS => Ok(area),
            _ => Err(RulesError::TooLarge {
                rows,
                columns,
                limit: MAX_CELLS,
            }),
        }
    }

    /// Checks everything, and settles the order of lists and the fields that links override, so
    /// that two ways to write one setup compare equal.
    pub(crate) fn checked(mut self) -> Result<Self, RulesError> {
        let cells = self.checked_area()?;
        if !(2..=6).contains(&self.states) {
            return Err(RulesError::BadStates {
                states: self.states,
            });
        }
        if self.pattern == Pattern::Cube {
            let (rows, columns) = (self.rows, self.columns);
            let net = self.net().ok_or(RulesError::NotANet { rows, columns })?;
            self.holes.extend(net.corners());
            self.wrap = false;
        }
        self.holes.sort_unstable();
        self.holes.dedup();
        if let Some(hole) = self.holes.iter().find(|&&hole| hole >= cells) {
            return Err(RulesError::HoleOutside {
                cell: hole.saturating_add(1),
                cells,
            });
        }
        if self.holes.len() == cells {
            return Err(RulesError::NoCells);
        }
        if let Some(links) = self.links.take() {
            self.forget_presses();
            self.links = Some(self.checked_links(links)?);
        }
        if self.pattern == Pattern::Hex && self.wrap && self.rows % 2 == 1 {
            return Err(RulesError::OddHexWrap { rows: self.rows });
        }
        if let Goal::Exactly(rows) = &self.goal {
            let goal =
                digit_rows::read(&self, rows).map_err(|cause| RulesError::BadGoal { cause })?;
            self.goal = Goal::Exactly(digit_rows::write(&self, &goal));
        }
        Ok(self)
    }

    /// Clears what links and buttons replace. Hexagons and the cube are shapes too, so they stay.
    pub(crate) fn forget_presses(&mut self) {
        if !matches!(self.pattern, Pattern::Hex | Pattern::Cube) {
            self.pattern = Pattern::Plus;
        }
        (self.wrap, self.include_self, self.links) = (false, true, None);
    }

    fn checked_links(&self, mut links: Vec<Vec<usize>>) -> Result<Vec<Vec<usize>>, RulesError> {
        let cells = self.area();
        for (from, reach) in links
            .iter_mut()
            .enumerate()
            .filter(|(_, reach)| !reach.is_empty())
        {
            reach.sort_unstable();
            reach.dedup();
            for &index in [from].iter().chain(&*reach) {
                let cell = index.saturating_add(1);
                if index >= cells {
                    return Err(RulesError::LinkOutside { cell, cells });
                }
                if self.is_hole(index) {
                    return Err(RulesError::LinkAtHole { cell });
                }
            }
        }
        links.resize(cells, Vec::new());
        Ok(links)
    }

    pub(crate) fn area(&self) -> usize {
        self.rows * self.columns
    }

    /// Needs `holes` in order, as `checked` leaves them.
    pub(crate) fn is_hole(&self, index: usize) -> bool {
        self.holes.binary_search(&index).is_ok()
    }

    pub(crate) fn net(&self) -> Option<Net> {
        Net::filling(self.rows, self.columns).filter(|_| self.pattern == Pattern::Cube)
    }
}
