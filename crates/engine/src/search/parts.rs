//! Splitting a search into parts that share no cell.
//!
//! Under some rules, such as the diagonal pattern, the light and dark squares of a chessboard
//! never meet. Each part's shortest presses can then be found alone, so the numbers of solutions
//! to try add up where they would have multiplied.

use crate::algebra::{Pivot, Vector};
use crate::{Cell, Rules, Switch};

/// Some quiet patterns, cut down to the cells that they press.
pub(super) struct Part {
    cells: Vec<usize>,
    pub(super) quiet: Vec<Pivot>,
}

impl Part {
    fn new(cells: Vec<usize>, rows: &[&Pivot]) -> Self {
        let cut = |row: &&Pivot| Pivot {
            vector: row.vector.select(&cells),
            lead: cells.partition_point(|&cell| cell < row.lead),
            order: row.order,
        };
        let quiet = rows.iter().map(cut).collect();
        Self { cells, quiet }
    }

    /// The lights that a press on each of its cells changes.
    pub(super) fn reach<'a>(&self, rules: &'a Rules) -> Vec<&'a [Cell]> {
        let cells = self.cells.iter();
        cells
            .map(|&cell| rules.reach_of(Switch::new(cell)))
            .collect()
    }

    /// The presses of a whole solution that fall in this part.
    pub(super) fn share_of(&self, solution: &Vector) -> Vector {
        solution.select(&self.cells)
    }

    /// The `limit` shortest ways to put one of `shares` into one of `solutions`. All three lists
    /// are shortest first, and the solutions are alike within this part.
    pub(super) fn combine(
        &self,
        solutions: &[Vector],
        shares: &[Vector],
        limit: usize,
    ) -> Vec<Vector> {
        let mut pairs = Vec::new();
        for (rank, solution) in (1..).zip(solutions) {
            // The pair of the mth and the nth is no shorter than m × n - 1 others.
            for share in shares.iter().take(limit / rank) {
                pairs.push((solution, share));
            }
        }
        pairs.sort_by_cached_key(|(solution, share)| solution.total() + share.total());
        let join = |&(solution, share): &(&Vector, &Vector)| {
            let mut solution = solution.clone();
            for (index, &cell) in self.cells.iter().enumerate() {
                solution.set(cell, share.get(index));
            }
            solution
        };
        pairs.iter().take(limit).map(join).collect()
    }
}

/// Groups the patterns that press a cell in common, directly or through others.
pub(super) fn split(quiet: &[Pivot]) -> Vec<Part> {
    let length = quiet.first().map_or(0, |row| row.vector.len());
    let mut free_cells: Vec<usize> = (0..length).collect();
    let mut free_rows: Vec<&Pivot> = quiet.iter().collect();
    let mut parts = Vec::new();
    while let Some(first) = free_rows.pop() {
        let (mut rows, mut cells) = (vec![first], Vec::new());
        let mut next = 0;
        while let Some(row) = rows.get(next).copied() {
            for cell in free_cells.extract_if(.., |cell| row.vector.get(*cell) != 0) {
                rows.extend(free_rows.extract_if(.., |other| other.vector.get(cell) != 0));
                cells.push(cell);
            }
            next += 1;
        }
        rows.sort_unstable_by_key(|row| row.lead);
        cells.sort_unstable();
        parts.push(Part::new(cells, &rows));
    }
    parts
}
