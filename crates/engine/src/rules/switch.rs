//! The things on a board: cells, which hold the lights, and switches, which are pressed.

/// A position on a board that is not a hole. Cells sort in reading order.
///
/// A cell belongs to the rules that it came from; using it with smaller ones panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// `row * columns + column`, counted from 0, holes included.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }
}

/// Something to press: a cell, or a button that is not one. Like a cell, it belongs to its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Switch(u16);

impl Switch {
    /// A cell's own index. Buttons follow the board's last position.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }
}

impl From<Cell> for Switch {
    fn from(cell: Cell) -> Self {
        Self(cell.0)
    }
}
