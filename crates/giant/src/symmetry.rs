//! The solutions that share some of a board's symmetries.
//!
//! A mirror or a turn that keeps the board takes each solution to another. The two are the same if
//! their first rows are, and the image's first row is one of the solution's four edges. That is a
//! linear condition, which leaves about half of the quiet patterns free. A second leaves a quarter.

use crate::{Board, Row, chase::Chase};

#[derive(Clone, Copy, PartialEq)]
enum Symmetry {
    LeftRight,
    TopBottom,
    Diagonal,
    OtherDiagonal,
    HalfTurn,
    QuarterTurn,
}

use Symmetry::{Diagonal, HalfTurn, LeftRight, OtherDiagonal, QuarterTurn, TopBottom};

/// Every group of a square's symmetries but the trivial one, as what generates it.
const GROUPS: [&[Symmetry]; 9] = [
    &[LeftRight],
    &[TopBottom],
    &[Diagonal],
    &[OtherDiagonal],
    &[HalfTurn],
    &[QuarterTurn],
    &[LeftRight, TopBottom],
    &[Diagonal, OtherDiagonal],
    &[LeftRight, Diagonal],
];
/// The most families that a board can have.
pub(crate) const MOST_FAMILIES: usize = GROUPS.len();
/// No family has less than one in this many of the independent quiet patterns.
pub(crate) const LARGEST_GROUP: usize = 8;

impl Symmetry {
    fn image(self, board: &Board, [row, column]: [usize; 2]) -> [usize; 2] {
        let (up, back) = (board.rows() - 1 - row, board.columns() - 1 - column);
        match self {
            LeftRight => [row, back],
            TopBottom => [up, column],
            Diagonal => [column, row],
            OtherDiagonal => [back, up],
            HalfTurn => [up, back],
            QuarterTurn => [column, up],
        }
    }

    fn keeps(self, board: &Board) -> bool {
        let is_lit = |[row, column]: [usize; 2]| board.is_lit(row, column);
        let mut cells =
            (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| [row, column]));
        (matches!(self, LeftRight | TopBottom | HalfTurn) || board.rows() == board.columns())
            && (board.is_all_on()
                || cells.all(|cell| is_lit(cell) == is_lit(self.image(board, cell))))
    }
}

/// A solution and independent quiet patterns. The family is that solution plus any sum of them.
#[derive(Clone)]
pub(crate) struct Family<Pattern = Row> {
    pub(crate) solution: Pattern,
    pub(crate) quiet: Vec<Pattern>,
}

/// For each group that keeps the board and some solution, the first rows of all that it keeps.
pub(crate) fn families(board: &Board, first_row: &Row, quiet_rows: &[Row]) -> Vec<Family> {
    let alone = GROUPS.iter().filter(|group| group.len() == 1);
    let kept: Vec<_> = (alone.map(|group| group[0]).filter(|it| it.keeps(board))).collect();
    if kept.is_empty() {
        return Vec::new();
    }
    let dark = board.darkened();
    let all = Family {
        solution: Edges::of(board, first_row),
        quiet: quiet_rows.iter().map(|row| Edges::of(&dark, row)).collect(),
    };
    let family = |group: &&[Symmetry]| {
        let family = group.iter().try_fold(all.clone(), |family, symmetry| {
            (kept.contains(symmetry)).then(|| family.kept_by(*symmetry, board))?
        })?;
        Some(Family {
            solution: family.solution.top,
            quiet: family.quiet.into_iter().map(|edges| edges.top).collect(),
        })
    };
    GROUPS.iter().filter_map(family).collect()
}

impl Family<Edges> {
    /// Gaussian elimination on where each pattern's first row differs from its image's.
    fn kept_by(self, symmetry: Symmetry, board: &Board) -> Option<Self> {
        let mut pivots = Vec::<(usize, Row, Edges)>::new();
        let mut mend = |mut edges: Edges| {
            let mut flaws = edges.flaws(symmetry, board);
            for (column, other_flaws, other) in &pivots {
                if flaws.get(*column) {
                    flaws.toggle(other_flaws);
                    edges.toggle(other);
                }
            }
            if flaws.is_clear() {
                return Some(edges);
            }
            pivots.push((flaws.last_set(), flaws, edges));
            None
        };
        let quiet = self.quiet.into_iter().filter_map(&mut mend).collect();
        let solution = mend(self.solution)?;
        Some(Self { solution, quiet })
    }
}

/// The outermost cells of a pattern.
#[derive(Clone)]
struct Edges {
    top: Row,
    bottom: Row,
    left: Row,
    right: Row,
}

impl Edges {
    fn of(board: &Board, first_row: &Row) -> Self {
        let mut chase = Chase::new(first_row.clone());
        let mut ends = Vec::new();
        for _ in 0..board.rows() {
            ends.push([0, board.columns() - 1].map(|column| chase.presses.get(column)));
            chase.step(board);
        }
        Self {
            top: first_row.clone(),
            bottom: chase.above,
            left: Row::from_fn(board.rows(), |row| ends[row][0]),
            right: Row::from_fn(board.rows(), |row| ends[row][1]),
        }
    }

    /// The cells of the first row that differ from their images.
    fn flaws(&self, symmetry: Symmetry, board: &Board) -> Row {
        Row::from_fn(board.columns(), |column| {
            self.top.get(column)
                != match symmetry.image(board, [0, column]) {
                    [0, column] => self.top.get(column),
                    [row, column] if row == board.rows() - 1 => self.bottom.get(column),
                    [row, 0] => self.left.get(row),
                    [row, _] => self.right.get(row),
                }
        })
    }

    fn toggle(&mut self, other: &Self) {
        self.top.toggle(&other.top);
        self.bottom.toggle(&other.bottom);
        self.left.toggle(&other.left);
        self.right.toggle(&other.right);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chased(board: &Board, first_row: &Row) -> Option<Vec<Row>> {
        let mut chase = Chase::new(first_row.clone());
        let step = |_| {
            chase.step(board);
            chase.above.clone()
        };
        let rows = (0..board.rows()).map(step).collect();
        chase.presses.is_clear().then_some(rows)
    }

    /// The first rows of all its solutions, in order.
    fn members(family: &Family) -> Vec<u64> {
        let mut rows = vec![family.solution.words()[0]];
        for quiet in &family.quiet {
            rows.extend(rows.clone().iter().map(|row| row ^ quiet.words()[0]));
        }
        rows.sort();
        rows
    }

    #[test]
    fn families_hold_just_the_solutions_that_brute_force_finds_symmetric() {
        let lights: [fn(usize, usize) -> bool; 4] =
            [|_, _| true, |_, _| false, |r, c| r == c, |r, _| r < 2];
        let mut compared = 0;
        for (rows, columns) in [(4, 4), (5, 5), (9, 9), (11, 11), (9, 4), (5, 11), (1, 5)] {
            for lit in lights {
                let board = Board::from_fn(rows, columns, lit).unwrap();
                let solve = |row| chased(&board, &Row::from_words(columns, [row]));
                let all: Vec<_> = (0..1 << columns).filter_map(solve).collect();
                let Some(first) = all.first() else { continue };
                // In order of their first rows, the solutions count in binary.
                let quiet = (0..all.len().ilog2()).map(|bit| {
                    Row::from_words(columns, [all[1 << bit][0].words()[0] ^ first[0].words()[0]])
                });
                let found = families(&board, &first[0], &quiet.collect::<Vec<_>>());

                let expected = GROUPS.iter().map(|group| {
                    let is_kept = |presses: &&Vec<Row>| {
                        let presses = Board::from_fn(rows, columns, |r, c| presses[r].get(c));
                        group.iter().all(|it| it.keeps(presses.as_ref().unwrap()))
                    };
                    let kept = all.iter().filter(is_kept);
                    kept.map(|it| it[0].words()[0]).collect::<Vec<_>>()
                });
                let expected: Vec<_> = expected.filter(|rows| !rows.is_empty()).collect();
                assert_eq!(found.iter().map(members).collect::<Vec<_>>(), expected);
                compared += expected.len();
            }
        }
        assert!(compared > 60, "{compared}");
    }
}
