//! What a board has in common with its rotations and its mirror images.

use crate::{Board, Cell, Pattern};

type Point = [isize; 3];

/// The least of a board's images.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Grid(Vec<u8>),
    Points(Vec<(Point, u8)>),
}

impl Shape {
    pub(super) fn of(board: &Board) -> Self {
        let rules = board.rules();
        if let Some(net) = rules.net() {
            let middle = |cell: Cell| net.middle(cell.index()).unwrap_or_default();
            return Self::Points(least_in_space(board, middle));
        }
        if rules.setup().pattern != Pattern::Hex {
            return Self::Grid(least_grid(board));
        }
        // Hexagons tile the plane x + y + z = 0, whose symmetries are those of a cube that keep it.
        Self::Points(least_in_space(board, |cell| {
            let (row, column) = rules.position(cell);
            let (row, slant) = (row as isize, column as isize - row as isize / 2);
            [slant, row, -slant - row]
        }))
    }
}

/// Among the 48 ways to swap and reverse the axes, each moved so that its first cell is at 0.
fn least_in_space(board: &Board, point: impl Fn(Cell) -> Point) -> Vec<(Point, u8)> {
    let cells = board.rules().cells();
    let cells: Vec<(Point, u8)> = cells.map(|cell| (point(cell), board.state(cell))).collect();
    let image = |symmetry: usize| {
        let (first, step) = (symmetry / 8 % 3, 1 + symmetry / 24);
        let turn = |point: Point| -> Point {
            let sign = |axis: usize| if symmetry >> axis & 1 == 0 { 1 } else { -1 };
            std::array::from_fn(|axis| sign(axis) * point[(first + axis * step) % 3])
        };
        let mut image: Vec<_> = cells.iter().map(|&(at, state)| (turn(at), state)).collect();
        image.sort_unstable();
        let origin = image.first().map_or([0; 3], |&(at, _)| at);
        for (at, _) in &mut image {
            *at = std::array::from_fn(|axis| at[axis] - origin[axis]);
        }
        image
    };
    (1..48).map(image).fold(image(0), Ord::min)
}

/// A grid is turned with its holes and its frame.
fn least_grid(board: &Board) -> Vec<u8> {
    let rules = board.rules();
    let (rows, columns) = (rules.rows(), rules.columns());
    let image = |symmetry: u8| {
        let state = |index| {
            let (row, column) = (index / columns, index % columns);
            let row = if symmetry & 1 == 0 {
                row
            } else {
                rows - 1 - row
            };
            let column = if symmetry & 2 == 0 {
                column
            } else {
                columns - 1 - column
            };
            let (row, column) = if symmetry & 4 == 0 {
                (row, column)
            } else {
                (column, row)
            };
            rules
                .cell_at(row, column)
                .map_or(u8::MAX, |cell| board.state(cell))
        };
        (0..rules.area()).map(state).collect::<Vec<u8>>()
    };
    (1..if rows == columns { 8 } else { 4 })
        .map(image)
        .fold(image(0), Ord::min)
}
