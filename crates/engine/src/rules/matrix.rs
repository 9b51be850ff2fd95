//! The rules as a class would write them down.

use super::Rules;
use crate::algebra::{Echelon, Vector};

impl Rules {
    /// The toggle matrix: a row for each of the [`cells`](Self::cells), a column for each of the
    /// [`switches`](Self::switches), and in each place how far that switch advances that cell.
    pub fn matrix(&self) -> Vec<Vec<u8>> {
        let mut rows = vec![vec![0; self.switches().count()]; self.area()];
        for (column, switch) in self.switches().enumerate() {
            for (cell, by) in self.advances(switch) {
                rows[cell.index()][column] = by;
            }
        }
        let row_of = |cell: super::Cell| std::mem::take(&mut rows[cell.index()]);
        self.cells().map(row_of).collect()
    }

    /// The reduced row echelon form of the [`matrix`](Self::matrix), modulo the number of states.
    ///
    /// With four or six states a row may lead with 2 or 3, which has no inverse. This is then the
    /// Howell form, which is as unique but may have more rows than the matrix.
    pub fn reduced_matrix(&self) -> Vec<Vec<u8>> {
        let (modulus, width) = (self.states(), self.switches().count());
        let rows = self.matrix().into_iter();
        let pivots = Echelon::span(rows.map(|row| Vector::from_digits(modulus, row.into_iter())));
        let mut reduced: Vec<Vector> = Vec::new();
        for pivot in pivots {
            let least = modulus / pivot.order;
            // Only a multiple that has an inverse keeps all that the row says.
            let has_inverse = |times: &u8| (1..modulus).any(|other| times * other % modulus == 1);
            let mut multiples = (1..modulus)
                .filter(has_inverse)
                .map(|times| pivot.vector.times(times));
            let row = multiples.find(|row| row.get(pivot.lead) == least);
            let row = row.expect("digits of one order differ by such a multiple");
            for above in &mut reduced {
                above.add_times(&row, (modulus - above.get(pivot.lead) / least) % modulus);
            }
            reduced.push(row);
        }
        let mut rows = Vec::from_iter(reduced.iter().map(|row| row.digits(width)));
        rows.resize(rows.len().max(self.cells().len()), vec![0; width]);
        rows
    }
}
