//! What can be pressed, and what each press advances, where a pattern cannot say it.

use serde::{Deserialize, Serialize};

use crate::{RulesError, Setup};

/// The most buttons that may be listed.
pub const MAX_BUTTONS: usize = 2500;

/// One cell that a press advances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Link {
    /// The cell's index.
    pub cell: usize,
    /// How far it advances: from 1 to one less than the number of states.
    pub by: u8,
}

impl Link {
    /// Advances the cell with this index by `by`.
    pub fn new(cell: usize, by: u8) -> Self {
        Self { cell, by }
    }
}

impl From<usize> for Link {
    fn from(cell: usize) -> Self {
        Self::new(cell, 1)
    }
}

/// The switches of a [`Design`](crate::Design). All but the first replace what the [`Setup`] says
/// of presses; of its pattern, only the shape of hexagons or the cube is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Switches {
    /// The cells, as the setup describes them.
    #[default]
    Cells,
    /// The cells, with a list for each index as in [`Setup::links`].
    Links(Vec<Vec<Link>>),
    /// Buttons that are not cells, with a list for each.
    Buttons(Vec<Vec<Link>>),
    /// A button for each row, and then one for each column.
    Lines,
}

impl Switches {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::Cells
    }

    /// Whether buttons are pressed, and no cell is.
    pub fn are_buttons(&self) -> bool {
        matches!(self, Self::Buttons(_) | Self::Lines)
    }

    /// The lists of links or buttons, if it has any.
    pub fn lists(&self) -> &[Vec<Link>] {
        match self {
            Self::Links(lists) | Self::Buttons(lists) => lists,
            Self::Cells | Self::Lines => &[],
        }
    }
}

/// Sorts each list, names each of its cells once, and checks how far they advance.
pub(crate) fn settle(lists: &mut [Vec<Link>], states: u8) -> Result<(), RulesError> {
    for list in lists {
        list.sort_unstable();
        list.dedup();
        if let Some(link) = list.iter().find(|link| !(1..states).contains(&link.by)) {
            return Err(RulesError::BadStep {
                cell: link.cell.saturating_add(1),
                by: link.by,
                states,
            });
        }
        if let Some(pair) = list.windows(2).find(|pair| pair[0].cell == pair[1].cell) {
            return Err(RulesError::TwoSteps {
                cell: pair[0].cell.saturating_add(1),
            });
        }
    }
    Ok(())
}

/// Checks that there are buttons, and that each names only cells of a checked setup.
pub(crate) fn check_buttons(buttons: &[Vec<Link>], setup: &Setup) -> Result<(), RulesError> {
    if !(1..=MAX_BUTTONS).contains(&buttons.len()) {
        return Err(RulesError::ButtonCount {
            buttons: buttons.len(),
            limit: MAX_BUTTONS,
        });
    }
    let cells = setup.area();
    for (button, list) in (1..).zip(buttons) {
        for link in list {
            let cell = link.cell.saturating_add(1);
            if link.cell >= cells {
                return Err(RulesError::ButtonOutside {
                    button,
                    cell,
                    cells,
                });
            }
            if setup.is_hole(link.cell) {
                return Err(RulesError::ButtonAtHole { button, cell });
            }
        }
    }
    Ok(())
}

/// The lists without how far each cell advances.
pub(crate) fn cells_of(lists: &[Vec<Link>]) -> Vec<Vec<usize>> {
    let cells = |list: &Vec<Link>| list.iter().map(|link| link.cell).collect();
    lists.iter().map(cells).collect()
}

/// Lists in which each cell advances by one.
pub(crate) fn by_one(lists: &[Vec<usize>]) -> Vec<Vec<Link>> {
    let links = |list: &Vec<usize>| list.iter().copied().map(Link::from).collect();
    lists.iter().map(links).collect()
}
