//! An answer, and its JSON.

use lights_out_engine::{Allow, Rules, Solution};
use lights_out_giant::{self as giant, unwatched};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::output::Status;
use crate::size::Size;

/// Above this many cells, JSON holds only the first row.
const MOST_CELLS_IN_JSON: u64 = 1_000_000;

pub(crate) struct Answer {
    pub(crate) size: Size,
    pub(crate) nullity: Option<usize>,
    pub(crate) verdict: Verdict,
    /// The solution or the witness, if there is either.
    pub(crate) cells: Cells,
    pub(crate) pressing: Pressing,
}

pub(crate) enum Verdict {
    Solved {
        presses: u64,
        minimal: bool,
    },
    Unsolvable,
    /// Only the order forbids a solution, so there is no witness.
    NoOrder(OrderProof),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum OrderProof {
    Parity,
    Search,
}

/// What a count for each cell leaves unsaid about a solution.
pub(crate) enum Pressing {
    Nothing,
    /// How often to press each button.
    Buttons(Vec<u32>),
    /// Each press's row and column, from 1.
    InOrder(Vec<(usize, usize)>),
}

/// A digit for each cell.
pub(crate) enum Cells {
    Rows(Vec<String>),
    Streamed(giant::Pattern),
}

impl Cells {
    pub(crate) fn rows(&self) -> Vec<String> {
        match self {
            Self::Rows(rows) => rows.clone(),
            Self::Streamed(pattern) => {
                let mut rows = Vec::new();
                let keep = |row: &giant::Row| {
                    rows.push(row.to_string());
                    Ok(())
                };
                (pattern.for_each_row(keep, unwatched)).expect("nothing here fails or cancels");
                rows
            }
        }
    }
}

impl Answer {
    pub(crate) fn status(&self) -> Status {
        match self.verdict {
            Verdict::Solved { .. } => Status::Done,
            Verdict::Unsolvable | Verdict::NoOrder(_) => Status::Unsolvable,
        }
    }
}

impl Pressing {
    pub(crate) fn of(rules: &Rules, solution: &Solution) -> Self {
        if rules.design().switches.are_buttons() {
            Self::Buttons(rules.buttons().map(|it| solution.times(it)).collect())
        } else if rules.allow() != Allow::Any {
            let cells = solution.order().iter().filter_map(|&it| rules.cell_of(it));
            let places = cells.map(|cell| rules.position(cell));
            Self::InOrder(places.map(|(row, column)| (row + 1, column + 1)).collect())
        } else {
            Self::Nothing
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rows", &self.size.rows)?;
        map.serialize_entry("columns", &self.size.columns)?;
        map.serialize_entry("solvable", &(self.status() == Status::Done))?;
        let (whole, first_row) = match self.verdict {
            Verdict::Solved { presses, minimal } => {
                map.serialize_entry("presses", &presses)?;
                map.serialize_entry("minimal", &minimal)?;
                ("solution", "first_row")
            }
            Verdict::Unsolvable => ("witness", "witness"),
            Verdict::NoOrder(proof) => {
                map.serialize_entry("nullity", &self.nullity)?;
                map.serialize_entry("proof", &proof)?;
                return map.end();
            }
        };
        map.serialize_entry("nullity", &self.nullity)?;
        match &self.cells {
            Cells::Streamed(pattern) if self.size.cells() > MOST_CELLS_IN_JSON => {
                map.serialize_entry(first_row, &pattern.first_row().to_string())?;
            }
            cells => map.serialize_entry(whole, &cells.rows())?,
        }
        match &self.pressing {
            Pressing::Nothing => {}
            Pressing::Buttons(counts) => map.serialize_entry("buttons", counts)?,
            Pressing::InOrder(order) => map.serialize_entry("order", order)?,
        }
        map.end()
    }
}
