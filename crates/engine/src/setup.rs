//! Rules as a person or a file describes them, and the check that they make sense.

pub(crate) mod digit_rows;

use serde::{Deserialize, Serialize};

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

/// Why a [`Setup`] describes no puzzle. Cells are numbered from 1 here, as people see them.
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
            self.links = Some(self.checked_links(links)?);
            (self.pattern, self.wrap, self.include_self) = (Pattern::Plus, false, true);
        }
        if let Goal::Exactly(rows) = &self.goal {
            let goal =
                digit_rows::read(&self, rows).map_err(|cause| RulesError::BadGoal { cause })?;
            self.goal = Goal::Exactly(digit_rows::write(&self, &goal));
        }
        Ok(self)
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

    /// The indices that a press at `index` reaches, in order and once each.
    pub(crate) fn reach(&self, index: usize) -> Vec<usize> {
        if let Some(links) = &self.links {
            return links[index].clone();
        }
        if self.is_hole(index) {
            return Vec::new();
        }
        let mut reach = self.around(index / self.columns, index % self.columns);
        reach.retain(|&other| other != index && !self.is_hole(other));
        reach.extend(self.include_self.then_some(index));
        reach.sort_unstable();
        reach.dedup();
        reach
    }

    fn around(&self, row: usize, column: usize) -> Vec<usize> {
        // Each step stands for itself and its three quarter turns.
        let steps: &[(isize, isize)] = match self.pattern {
            Pattern::Plus => &[(0, 1)],
            Pattern::Diagonal => &[(1, 1)],
            Pattern::Knight => &[(1, 2), (2, 1)],
            Pattern::Square => &[(0, 1), (1, 1)],
            Pattern::Lines => {
                let across = (0..self.columns).map(|other| row * self.columns + other);
                let down = (0..self.rows).map(|other| other * self.columns + column);
                return across.chain(down).collect();
            }
        };
        let walk = |from: usize, step: isize, length: usize| {
            let to = from as isize + step;
            let wrapped = to.rem_euclid(length as isize);
            (self.wrap || wrapped == to).then_some(wrapped as usize)
        };
        steps
            .iter()
            .flat_map(|&(a, b)| [(a, b), (b, -a), (-a, -b), (-b, a)])
            .filter_map(|(down, right)| {
                Some(
                    walk(row, down, self.rows)? * self.columns + walk(column, right, self.columns)?,
                )
            })
            .collect()
    }
}
