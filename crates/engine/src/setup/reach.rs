//! The cells that each pattern reaches.

use super::{Pattern, Setup};
use crate::cube::Heading;

impl Setup {
    /// The indices that a press at `index` reaches, in order and once each.
    pub(crate) fn reach(&self, index: usize) -> Vec<usize> {
        if let Some(links) = &self.links {
            return links[index].clone();
        }
        if self.is_hole(index) {
            return Vec::new();
        }
        let mut reach = self.around(index);
        reach.retain(|&other| other != index && !self.is_hole(other));
        reach.extend(self.include_self.then_some(index));
        reach.sort_unstable();
        reach.dedup();
        reach
    }

    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = usize> {
        row * self.columns..(row + 1) * self.columns
    }

    pub(crate) fn column(&self, column: usize) -> impl Iterator<Item = usize> {
        (column..self.area()).step_by(self.columns)
    }

    fn around(&self, index: usize) -> Vec<usize> {
        let (row, column) = (index / self.columns, index % self.columns);
        let walk = |from: usize, step: isize, length: usize| {
            let to = from as isize + step;
            let wrapped = to.rem_euclid(length as isize);
            (self.wrap || wrapped == to).then_some(wrapped as usize)
        };
        let step = |(down, right)| {
            Some(walk(row, down, self.rows)? * self.columns + walk(column, right, self.columns)?)
        };
        let with_quarter_turns = |steps: &[(isize, isize)]| {
            let turns = |&(a, b): &(isize, isize)| [(a, b), (b, -a), (-a, -b), (-b, a)];
            steps.iter().flat_map(turns).filter_map(step).collect()
        };
        match self.pattern {
            Pattern::Plus => with_quarter_turns(&[(0, 1)]),
            Pattern::Diagonal => with_quarter_turns(&[(1, 1)]),
            Pattern::Knight => with_quarter_turns(&[(1, 2), (2, 1)]),
            Pattern::Square => with_quarter_turns(&[(0, 1), (1, 1)]),
            Pattern::Lines => self.row(row).chain(self.column(column)).collect(),
            Pattern::Hex => {
                let aside = if row % 2 == 0 { -1 } else { 1 };
                let steps = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, aside), (1, aside)];
                steps.into_iter().filter_map(step).collect()
            }
            Pattern::Cube => {
                let net = self.net().expect("the net was checked");
                Heading::ALL.map(|way| net.step(index, way).0).into()
            }
        }
    }
}
