//! Checked rules: which cells there are, and what each press does.

mod matrix;
mod switch;
mod systems;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};

use crate::cube::Net;
use crate::setup::digit_rows;
use crate::{Allow, Count, Design, Goal, RulesError, Setup, Switches};
pub use switch::{Cell, Switch};
use systems::Systems;

/// Equal rules up to this many rows and columns are shared, since a history of games names the
/// same few thousands of times. Classic ones are kept for good, and others while they are in use.
const SHARED_SIDE: usize = 12;

/// The rules of one puzzle. Clones are cheap and share the solver's work.
#[derive(Clone)]
pub struct Rules(Arc<Inner>);

struct Inner {
    design: Design,
    cells: Vec<Cell>,
    /// For each position, and then each button.
    reach: Vec<Vec<Cell>>,
    goal: Vec<u8>,
    systems: Systems,
}

impl Design {
    /// Checks the design.
    pub fn build(self) -> Result<Rules, RulesError> {
        static CLASSIC: [[OnceLock<Rules>; SHARED_SIDE]; SHARED_SIDE] =
            [const { [const { OnceLock::new() }; SHARED_SIDE] }; SHARED_SIDE];

        let design = self.checked()?;
        let Setup { rows, columns, .. } = design.setup;
        Ok(if rows.max(columns) > SHARED_SIDE {
            Rules::build(design)
        } else if design.is_classic() {
            let classic = &CLASSIC[rows - 1][columns - 1];
            classic.get_or_init(|| Rules::build(design)).clone()
        } else {
            Rules::share_or_build(design)
        })
    }
}

impl Rules {
    /// Checks a setup.
    pub fn new(setup: Setup) -> Result<Self, RulesError> {
        Design::new(setup).build()
    }

    /// The rules of [`Setup::classic`].
    pub fn classic(rows: usize, columns: usize) -> Result<Self, RulesError> {
        Self::new(Setup::classic(rows, columns))
    }

    fn share_or_build(design: Design) -> Self {
        static BUILT: LazyLock<Mutex<HashMap<Design, Weak<Inner>>>> = LazyLock::new(Mutex::default);

        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(inner) = built.get(&design).and_then(Weak::upgrade) {
            return Self(inner);
        }
        if built.len() == built.capacity() {
            built.retain(|_, rules| rules.strong_count() > 0);
            // Room for as many again, so that sweeps stay rare.
            let in_use = built.len();
            built.reserve(in_use);
        }
        let rules = Self::build(design.clone());
        built.insert(design, Arc::downgrade(&rules.0));
        rules
    }

    fn build(design: Design) -> Self {
        let setup = &design.setup;
        let indices = 0..setup.area();
        let cells = indices
            .clone()
            .filter(|&index| !setup.is_hole(index))
            .map(Cell::new)
            .collect();
        let as_cells = |reach: Vec<usize>| reach.into_iter().map(Cell::new).collect();
        let reach = design.reach().into_iter().map(as_cells).collect();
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
            Goal::Exactly(rows) => digit_rows::read(setup, rows).expect("the goal was checked"),
        };
        Self(Arc::new(Inner {
            design,
            cells,
            reach,
            goal,
            systems: Systems::default(),
        }))
    }

    /// The design, with its lists sorted and one list of links for each position. Links that all
    /// advance by one are in its setup.
    pub fn design(&self) -> &Design {
        &self.0.design
    }

    /// The setup of the [`design`](Self::design), which leaves out its switches and what it allows.
    pub fn setup(&self) -> &Setup {
        &self.0.design.setup
    }

    /// Which presses may be made.
    pub fn allow(&self) -> Allow {
        self.0.design.allow
    }

    /// Where the cells lie, if the board is a cube.
    pub fn net(&self) -> Option<Net> {
        self.setup().net()
    }

    /// The height of the board.
    pub fn rows(&self) -> usize {
        self.setup().rows
    }

    /// The width of the board.
    pub fn columns(&self) -> usize {
        self.setup().columns
    }

    /// How many states a cell cycles through.
    pub fn states(&self) -> u8 {
        self.setup().states
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone {
        self.0.cells.iter().copied()
    }

    /// The cell with this index, unless that is a hole or off the board.
    pub fn cell(&self, index: usize) -> Option<Cell> {
        (index < self.area() && !self.setup().is_hole(index)).then(|| Cell::new(index))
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
        self.reach_of(cell.into())
    }

    /// Every switch that reaches something, in the order of their indices.
    pub fn switches(&self) -> impl DoubleEndedIterator<Item = Switch> + Clone {
        let all = (0..self.index_count()).map(Switch::new);
        all.filter(|&switch| !self.reach_of(switch).is_empty())
    }

    /// The switches that are not cells, whether they reach anything or not.
    pub fn buttons(&self) -> impl ExactSizeIterator<Item = Switch> + Clone {
        (self.area()..self.index_count()).map(Switch::new)
    }

    /// The cell or button with this index, unless that is a hole or past the last.
    pub fn switch(&self, index: usize) -> Option<Switch> {
        (index < self.index_count() && !self.setup().is_hole(index)).then(|| Switch::new(index))
    }

    /// The cell that this switch is, unless it is a button.
    pub fn cell_of(&self, switch: Switch) -> Option<Cell> {
        self.cell(switch.index())
    }

    /// How long a list must be to have a place for every switch's index.
    pub fn index_count(&self) -> usize {
        self.0.reach.len()
    }

    /// The cells that a switch advances, in reading order.
    pub fn reach_of(&self, switch: Switch) -> &[Cell] {
        &self.0.reach[switch.index()]
    }

    /// The same cells, each with how far it advances.
    pub fn advances(&self, switch: Switch) -> impl Iterator<Item = (Cell, u8)> + Clone {
        let links = match &self.0.design.switches {
            Switches::Links(links) => links.get(switch.index()),
            Switches::Buttons(buttons) => {
                let button = switch.index().checked_sub(self.area());
                button.map(|button| &buttons[button])
            }
            Switches::Cells | Switches::Lines => None,
        };
        let reach = self.reach_of(switch).iter().enumerate();
        reach.map(move |(at, &cell)| (cell, links.map_or(1, |links| links[at].by)))
    }

    /// Whether these are the rules of [`Setup::classic`], at any size.
    pub fn is_classic(&self) -> bool {
        self.0.design.is_classic()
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
        self.0.goal.len()
    }

    /// The state to reach at each position; all dark where any one state will do.
    pub(crate) fn goal_states(&self) -> &[u8] {
        &self.0.goal
    }

    pub(crate) fn any_state_will_do(&self) -> bool {
        matches!(self.setup().goal, Goal::Same)
    }

    pub(crate) fn systems(&self) -> &Systems {
        &self.0.systems
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.design() == other.design()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(self.design()).finish()
    }
}
