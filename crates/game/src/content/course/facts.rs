//! What the lessons and How to play say about the classic 5×5 board, all worked out by the engine.

use std::sync::LazyLock;

use lights_out_engine::{Board, Cell, Count, Rules, Switch, chase, solve};
use serde::Serialize;
use ts_rs::TS;

use crate::cells::indices;
use crate::content::mode::square;
use crate::content::quiet;

pub(crate) static CLASSIC: LazyLock<Rules> = LazyLock::new(|| square(5));

/// The two that the lessons work with, and then their sum.
pub(crate) static QUIET_PATTERNS: LazyLock<Vec<Vec<Cell>>> = LazyLock::new(|| {
    let cell = |switch: &Switch| CLASSIC.cell_of(*switch);
    let cells = |pattern: &Vec<Switch>| pattern.iter().filter_map(cell).collect();
    quiet::patterns(&CLASSIC)
        .iter()
        .flatten()
        .map(cells)
        .collect()
});

pub(crate) static FACTS: LazyLock<Facts> = LazyLock::new(Facts::work_out);

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    side: usize,
    /// The chase table. The signatures come first, in the order of their columns.
    pub(crate) table: Vec<TableLine>,
    /// The lines of the 3×3 board's table that have a single light, from left to right.
    small_table: Vec<TableLine>,
    quiet_patterns: Vec<Vec<usize>>,
    pub(crate) tiles: usize,
    nullity: usize,
    pub(crate) rank: usize,
    /// How many solutions each solvable board has.
    solutions: usize,
    boards: u64,
    solvable: u64,
    /// How many tiles are in no quiet pattern.
    uncovered: usize,
    /// The most presses that a board's solutions can hold between them.
    pub(crate) most_in_all: usize,
    /// So the shortest of them has no more than this.
    pub(crate) most_needed: usize,
    all_on_par: u32,
}

/// Both are lists of columns.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TableLine {
    pub(crate) last_row: Vec<usize>,
    /// Every first row that cures it, the shortest first.
    first_rows: Vec<Vec<usize>>,
}

impl Facts {
    fn work_out() -> Self {
        let plain = |count: Count| count.to_u64().expect("25 cells make few enough boards");
        let tiles = CLASSIC.cells().len();
        let nullity = CLASSIC.nullity().expect("two states have a nullity");
        let solutions = QUIET_PATTERNS.len() + 1;
        let uncovered = uncovered().len();
        // A tile in some quiet pattern is pressed by half of the solutions, any other by all or none.
        let most_in_all = (tiles - uncovered) * solutions / 2 + uncovered * solutions;
        Self {
            side: CLASSIC.columns(),
            table: chase_table(),
            small_table: small_table(),
            quiet_patterns: QUIET_PATTERNS.iter().map(|cells| indices(cells)).collect(),
            tiles,
            nullity,
            rank: tiles - nullity,
            solutions,
            boards: plain(CLASSIC.board_count()),
            solvable: plain(CLASSIC.solvable_count()),
            uncovered,
            most_in_all,
            most_needed: most_in_all / solutions,
            all_on_par: par(&Board::all_on(&CLASSIC)).expect("every all-on board is solvable"),
        }
    }
}

/// `None` if no first row cures these columns.
fn table_line(rules: &Rules, last_row: Vec<usize>) -> Option<TableLine> {
    let first_rows = chase::first_rows(&with_last_row(rules, &last_row));
    let first_rows: Vec<_> = first_rows.iter().map(|cells| indices(cells)).collect();
    (!first_rows.is_empty()).then_some(TableLine {
        last_row,
        first_rows,
    })
}

fn chase_table() -> Vec<TableLine> {
    let side = CLASSIC.columns();
    let line = |bits: u32| {
        let last_row = (0..side).filter(|column| bits >> column & 1 == 1);
        table_line(&CLASSIC, last_row.collect())
    };
    let mut table: Vec<_> = (1..1 << side).filter_map(line).collect();
    table.sort_by_key(|line| (line.first_rows[0].len(), line.first_rows[0].clone()));
    table
}

fn small_table() -> Vec<TableLine> {
    let rules = square(3);
    let line = |column| table_line(&rules, vec![column]);
    (0..rules.columns()).filter_map(line).collect()
}

/// A board that is dark but for these columns of its last row.
pub(crate) fn with_last_row(rules: &Rules, columns: &[usize]) -> Board {
    let mut board = Board::dark(rules);
    let cell = |&column| rules.cell_at(rules.rows() - 1, column);
    for cell in columns.iter().filter_map(cell) {
        board.set(cell, 1);
    }
    board
}

pub(crate) fn lit_columns(board: &Board, row: usize) -> Vec<usize> {
    let rules = board.rules();
    let is_lit = |&column: &usize| {
        rules
            .cell_at(row, column)
            .is_some_and(|cell| board.state(cell) > 0)
    };
    (0..rules.columns()).filter(is_lit).collect()
}

pub(crate) fn last_row(board: &Board) -> Vec<usize> {
    lit_columns(board, board.rules().rows() - 1)
}

pub(crate) fn after(board: &Board, presses: &[Cell]) -> Board {
    let mut board = board.clone();
    presses.iter().for_each(|&cell| board.press(cell));
    board
}

pub(crate) fn par(board: &Board) -> Option<u32> {
    solve(board).presses().map(|way| way.total())
}

/// Every solution, starting with the one that the chase table leads to.
pub(crate) fn solutions_by_first_row(board: &Board) -> Vec<Vec<Cell>> {
    let complete = |mut presses: Vec<Cell>| {
        presses.extend(chase::run(&mut after(board, &presses)));
        presses
    };
    chase::first_rows(board).into_iter().map(complete).collect()
}

/// How many lights of a classic board each quiet pattern covers.
pub(crate) fn covered(board: &Board) -> Vec<usize> {
    if *board.rules() != *CLASSIC {
        return Vec::new();
    }
    let lights = |pattern: &Vec<Cell>| {
        pattern
            .iter()
            .filter(|&&cell| board.state(cell) > 0)
            .count()
    };
    QUIET_PATTERNS.iter().map(lights).collect()
}

pub(crate) fn uncovered() -> Vec<Cell> {
    let is_covered = |cell: &Cell| QUIET_PATTERNS.iter().any(|pattern| pattern.contains(cell));
    CLASSIC.cells().filter(|cell| !is_covered(cell)).collect()
}

/// The presses that flip a cell.
pub(crate) fn flipping(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> {
    let rules = board.rules();
    rules
        .cells()
        .filter(move |&press| rules.reach(press).contains(&cell))
}
