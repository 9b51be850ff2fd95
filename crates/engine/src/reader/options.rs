//! What the caller tells the reader.

/// What the reader cannot learn from the text.
///
/// [`lit`](Self::lit), [`symbols`](Self::symbols) and [`lit_cells`](Self::lit_cells) each say how
/// the states are written, so the last of them holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    states: u8,
    pub(super) key: Key,
    pub(super) hole: Option<String>,
    pub(super) size: Option<(usize, usize)>,
    pub(super) ring: bool,
    pub(super) shape: Shape,
}

/// How the rows lie under each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Straight,
    Staggered,
    Net,
}

/// How the states are written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Usual,
    Lit(String),
    Symbols(Vec<String>),
    LitCells { first: usize },
}

impl ReadOptions {
    /// For cells with this many states, which is brought within 2 to 6. Digits are states, and
    /// any other lit symbol is the highest.
    pub fn new(states: u8) -> Self {
        Self {
            states: states.clamp(2, 6),
            key: Key::Usual,
            hole: None,
            size: None,
            ring: false,
            shape: Shape::Straight,
        }
    }

    /// Names the lit symbol. If the board has just one other, that is dark.
    #[must_use]
    pub fn lit(self, symbol: &str) -> Self {
        let key = Key::Lit(symbol.to_owned());
        Self { key, ..self }
    }

    /// Names the symbol of each state, from 0 up and split by commas or spaces: `N,E,S,W`. Their
    /// number sets the states, and no other symbol is then a cell.
    #[must_use]
    pub fn symbols(self, names: &str) -> Self {
        let names = names.split(|c: char| c == ',' || c.is_whitespace());
        let names = names.filter(|name| !name.is_empty()).map(str::to_owned);
        let key = Key::Symbols(names.collect());
        Self { key, ..self }
    }

    /// Takes the text for a list of the lit cells' numbers, in reading order from `first`. It
    /// needs a [size](Self::size).
    #[must_use]
    pub fn lit_cells(self, first: usize) -> Self {
        let key = Key::LitCells { first };
        Self { key, ..self }
    }

    /// Names the symbol for a place that has no cell.
    #[must_use]
    pub fn hole(self, symbol: &str) -> Self {
        let hole = Some(symbol.to_owned());
        Self { hole, ..self }
    }

    /// Gives the size, at least 1 by 1. A flat list of cells is folded to it, boards that follow
    /// each other are split by it, and any other size is refused. A code keeps its own size.
    #[must_use]
    pub fn size(self, rows: usize, columns: usize) -> Self {
        let size = Some((rows.max(1), columns.max(1)));
        Self { size, ..self }
    }

    /// Says that a board whose [size](Self::size) is one row is a ring, and may be drawn as one.
    #[must_use]
    pub fn ring(self) -> Self {
        Self { ring: true, ..self }
    }

    /// Says that the cells are [hexagons](crate::Pattern::Hex), so that the second row and every
    /// other one after it may be indented, and no other may.
    #[must_use]
    pub fn staggered(self) -> Self {
        let shape = Shape::Staggered;
        Self { shape, ..self }
    }

    /// Says that the board is the [net of a cube](crate::cube), whose top and bottom rows are short.
    /// Its grid has holes where there is no face.
    #[must_use]
    pub fn net(self) -> Self {
        let shape = Shape::Net;
        Self { shape, ..self }
    }

    /// The number of states that a grid will have.
    pub fn states(&self) -> u8 {
        match &self.key {
            Key::Symbols(names) => names.len().clamp(2, 6) as u8,
            _ => self.states,
        }
    }
}
