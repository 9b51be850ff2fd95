//! Chasing the lights: press below each lit cell, row by row, until only the last row is lit.
//!
//! The first row's presses decide all the others, so trying every first row solves a board. That
//! makes a second solver, which shares no algebra with the general one.
//!
//! ```
//! use lights_out_engine::{Board, chase};
//!
//! let mut board: Board = "01001/10101/01110/01111/10110".parse()?;
//! chase::run(&mut board);
//! assert_eq!(board.rows()[4], "11100");
//!
//! for cell in chase::first_rows(&board).remove(0) {
//!     board.press(cell);
//! }
//! chase::run(&mut board);
//! assert!(board.is_cleared());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::{Board, Cell, Presses, Rules};

/// The widest board that is chased. Each further column doubles the first rows to try.
pub const MAX_COLUMNS: usize = 20;

/// Whether these rules have a chase: they are classic, and at most [`MAX_COLUMNS`] wide. Under any
/// others, the functions here find no presses.
pub fn applies(rules: &Rules) -> bool {
    rules.is_classic() && rules.columns() <= MAX_COLUMNS
}

/// The cell below the first lit one that is not in the last row.
pub fn next_press(board: &Board) -> Option<Cell> {
    let rules = board.rules();
    let lit = rules
        .cells()
        .find(|&cell| board.state(cell) != 0)
        .filter(|_| applies(rules))?;
    rules.cell(lit.index() + rules.columns())
}

/// Chases the lights into the last row, and returns the presses in the order made.
pub fn run(board: &mut Board) -> Vec<Cell> {
    let mut pressed = Vec::new();
    while let Some(cell) = next_press(board) {
        board.press(cell);
        pressed.push(cell);
    }
    pressed
}

/// Every set of first-row presses after which one chase clears the board: the smallest first, and
/// then from the left. An unsolvable board has none.
pub fn first_rows(board: &Board) -> Vec<Vec<Cell>> {
    let Some(lights) = BitRows::of(board) else {
        return Vec::new();
    };
    let mut sets: Vec<Vec<Cell>> = lights
        .clearing_first_rows()
        .map(|first| lights.cells(0, first).collect())
        .collect();
    sets.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    sets
}

/// A shortest solution, found by trying every first row.
pub fn solve(board: &Board) -> Option<Presses> {
    let lights = BitRows::of(board)?;
    let best = lights.clearing_first_rows().min_by_key(|&first| {
        let mut total = 0;
        lights.chase(first, |_, pressed| total += pressed.count_ones());
        total
    })?;
    let mut presses = Presses::none(board.rules());
    lights.chase(best, |row, pressed| {
        lights
            .cells(row, pressed)
            .for_each(|cell| presses.add(cell))
    });
    Some(presses)
}

/// A board's lights, with a number for each row and a bit for each column.
struct BitRows {
    rows: Vec<u32>,
    columns: usize,
}

impl BitRows {
    fn of(board: &Board) -> Option<Self> {
        let rules = Some(board.rules()).filter(|rules| applies(rules))?;
        let columns = rules.columns();
        let bit = |row, column| u32::from(board.state(Cell::new(row * columns + column))) << column;
        let rows = (0..rules.rows())
            .map(|row| (0..columns).map(|column| bit(row, column)).sum())
            .collect();
        Some(Self { rows, columns })
    }

    /// Reports each row's presses, and returns the lights left in the last row.
    fn chase(&self, first: u32, mut report: impl FnMut(usize, u32)) -> u32 {
        let (mut above, mut pressed) = (0, first);
        for (row, lights) in self.rows.iter().enumerate() {
            report(row, pressed);
            let left_lit = lights ^ above ^ pressed ^ (pressed << 1) ^ (pressed >> 1);
            (above, pressed) = (pressed, left_lit & ((1 << self.columns) - 1));
        }
        pressed
    }

    fn clearing_first_rows(&self) -> impl Iterator<Item = u32> {
        (0..1 << self.columns).filter(|&first| self.chase(first, |_, _| ()) == 0)
    }

    fn cells(&self, row: usize, bits: u32) -> impl Iterator<Item = Cell> {
        let columns = (0..self.columns).filter(move |column| bits >> column & 1 == 1);
        columns.map(move |column| Cell::new(row * self.columns + column))
    }
}
