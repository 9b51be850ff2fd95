//! Checked rules: which cells there are, and what each press does.

mod systems;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};

use crate::setup::digit_rows;
use crate::{Count, Goal, RulesError, Setup};
use systems::Systems;

/// Equal rules up to this many rows and columns are shared, since a history of games names the
/// same few thousands of times. Classic ones are kept for good, and others while they are in use.
const SHARED_SIDE: usize = 12;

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

/// The rules of one puzzle. Clones are cheap and share the solver's work.
#[derive(Clone)]
pub struct Rules(Arc<Inner>);

struct Inner {
    setup: Setup,
    cells: Vec<Cell>,
    reach: Vec<Vec<Cell>>,
    goal: Vec<u8>,
    systems: Systems,
}

impl Rules {
    /// Checks a setup.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        static CLASSIC: [[OnceLock<Rules>; SHARED_SIDE]; SHARED_SIDE] =
            [const { [const { OnceLock::new() }; SHARED_SIDE] }; SHARED_SIDE];

        let setup = setup.checked()?;
        Ok(if setup.rows.max(setup.columns) > SHARED_SIDE {
            Self::build(setup)
        } else if setup.is_classic() {
            let classic = &CLASSIC[setup.rows - 1][setup.columns - 1];
            classic.get_or_init(|| Self::build(setup)).clone()
        } else {
            Self::share_or_build(setup)
        })
    }

    /// The rules of [`Setup::classic`].
    pub fn classic(rows: usize, columns: usize) -> Result<Self, RulesError> {
        Self::new(Setup::classic(rows, columns))
    }

    fn share_or_build(setup: Setup) -> Self {
        static BUILT: LazyLock<Mutex<HashMap<Setup, Weak<Inner>>>> = LazyLock::new(Mutex::default);

        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(inner) = built.get(&setup).and_then(Weak::upgrade) {
            return Self(inner);
        }
        if built.len() == built.capacity() {
            built.retain(|_, rules| rules.strong_count() > 0);
            // Room for as many again, so that sweeps stay rare.
            let in_use = built.len();
            built.reserve(in_use);
        }
        let rules = Self::build(setup.clone());
        built.insert(setup, Arc::downgrade(&rules.0));
        rules
    }

    fn build(setup: Setup) -> Self {
        let indices = 0..setup.area();
        let cells = indices
            .clone()
            .filter(|&index| !setup.is_hole(index))
            .map(Cell::new)
            .collect();
        let reach_of = |index| setup.reach(index).into_iter().map(Cell::new).collect();
        let reach = indices.clone().map(reach_of).collect();
        let goal = match &setup.goal {
            Goal::Off | Goal::Same => vec![0; setup.area()],
            Goal::On => indices
                .map(|index| {
                    if setup.is_hole(index) {
                        0
                    } else {
                        setup.states - 1
                    }
                })
                .collect(),
            Goal::Exactly(rows) => digit_rows::read(&setup, rows).expect("the goal was checked"),
        };
        Self(Arc::new(Inner {
            setup,
            cells,
            reach,
            goal,
            systems: Systems::default(),
        }))
    }

    /// The setup, with its lists sorted and one list of links for each position.
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// The height of the board.
    pub fn rows(&self) -> usize {
        self.0.setup.rows
    }

    /// The width of the board.
    pub fn columns(&self) -> usize {
        self.0.setup.columns
    }

    /// How many states a cell cycles through.
    pub fn states(&self) -> u8 {
        self.0.setup.states
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone {
        self.0.cells.iter().copied()
    }

    /// The cell with this index, unless that is a hole or off the board.
    pub fn cell(&self, index: usize) -> Option<Cell> {
        (index < self.area() && !self.0.setup.is_hole(index)).then(|| Cell::new(index))
    }

    /// The cell at this row and column, counted from 0, unless that is a hole or off the board.
    pub fn cell_at(&self, row: usize, column: usize) -> Option<Cell> {
        if row >= self.rows() || column >= self.columns() {
            return None;
        }
        self.cell(row * self.columns() + column)
    }

    /// A cell's row and column, counted from 0.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.columns(), cell.index() % self.columns())
    }

    /// The cells that a press advances, in reading order. With none, the cell cannot be pressed.
    pub fn reach(&self, cell: Cell) -> &[Cell] {
        &self.0.reach[cell.index()]
    }

    /// Whether these are the rules of [`Setup::classic`], at any size.
    pub fn is_classic(&self) -> bool {
        self.0.setup.is_classic()
    }

    /// How many independent quiet patterns there are. Four and six states have no such number,
    /// because their patterns repeat after different numbers of uses.
    pub fn nullity(&self) -> Option<usize> {
        matches!(self.states(), 2 | 3 | 5).then(|| self.systems().pressing(self).kernel().len())
    }

    /// How many solutions each solvable board has: it is the same for all of them.
    pub fn solution_count(&self) -> Count {
        Count::product(
            self.states(),
            self.systems()
                .solving(self)
                .kernel()
                .iter()
                .map(|row| row.order),
        )
    }

    /// How many boards can be cleared, counting those that already are.
    pub fn solvable_count(&self) -> Count {
        Count::product(
            self.states(),
            self.systems()
                .solving(self)
                .image()
                .iter()
                .map(|row| row.order),
        )
    }

    /// How many boards there are, solvable or not.
    pub fn board_count(&self) -> Count {
        Count::product(self.states(), self.cells().map(|_| self.states()))
    }

    /// The number of positions, holes included.
    pub(crate) fn area(&self) -> usize {
        self.0.reach.len()
    }

    pub(crate) fn pressable(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| !self.reach(cell).is_empty())
    }

    /// The state to reach at each position; all dark where any one state will do.
    pub(crate) fn goal_states(&self) -> &[u8] {
        &self.0.goal
    }

    pub(crate) fn any_state_will_do(&self) -> bool {
        matches!(self.0.setup.goal, Goal::Same)
    }

    pub(crate) fn systems(&self) -> &Systems {
        &self.0.systems
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.setup() == other.setup()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.setup()).finish()
    }
}
