//! Other ways to read a pasted text. Each is tried before it is offered, so none is a dead end.

use std::iter::once;

use lights_out_engine::Rules;
use lights_out_engine::reader::{ReadError, ReadNote, Remedy};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::draft::{PasteDraft, PasteFault};
use super::reading::Found;
use super::shape::{Shape, is_staggered};
use super::size::Size;
use crate::model::attempt::LARGEST_SIDE;

/// Ways of writing a dial that turns clockwise.
const DIRECTIONS: [&str; 3] = ["N,E,S,W", "↑,→,↓,←", "⬆,➡,⬇,⬅"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "PasteOffer")]
pub(crate) enum Offer {
    Lit {
        symbol: String,
    },
    Hole {
        symbol: String,
    },
    /// One for each state, from 0 up.
    Symbols {
        symbols: Vec<String>,
    },
    States {
        states: u8,
    },
    Size {
        size: Size,
    },
    Split {
        size: Size,
    },
    Ring {
        size: Size,
    },
    LitCells {
        first: usize,
        size: Size,
    },
    Shape {
        shape: Shape,
    },
    /// Drops every choice of how to read.
    Usual,
}

impl Offer {
    fn symbols(list: &str) -> Self {
        let symbols = list.split(',').map(str::to_owned).collect();
        Self::Symbols { symbols }
    }
}

impl PasteDraft {
    pub(super) fn with(&self, offer: Offer) -> Self {
        let mut draft = self.clone();
        match offer {
            Offer::Lit { symbol } => draft.lit = symbol,
            Offer::Symbols { symbols } => draft.lit = symbols.join(", "),
            Offer::Hole { symbol } => draft.hole = symbol,
            Offer::States { states } => draft.states = Some(states),
            Offer::Size { size } | Offer::Split { size } | Offer::Ring { size } => {
                draft.size = Some(size);
            }
            Offer::LitCells { first, size } => {
                (draft.lit_cells, draft.size) = (Some(first), Some(size));
            }
            Offer::Shape { shape } => draft.shape = Some(shape),
            Offer::Usual => draft = Self::of(draft.text),
        }
        draft.clipped()
    }

    /// `outcome` is what comes of reading the draft as it stands.
    pub(super) fn offers(&self, outcome: &Result<Found, PasteFault>, rules: &Rules) -> Vec<Offer> {
        let trial = Trial { draft: self, rules };
        let mut offers = trial.other_shapes(outcome.as_ref().ok());
        offers.extend(match outcome {
            Ok(found) => trial.other_sizes(found),
            Err(PasteFault::Unreadable { error, remedies }) => trial.cures(error, remedies),
            Err(PasteFault::Unusable { .. }) => Vec::new(),
        });
        offers
    }
}

struct Trial<'a> {
    draft: &'a PasteDraft,
    rules: &'a Rules,
}

impl Trial<'_> {
    fn works(&self, offer: &Offer) -> bool {
        self.draft.with(offer.clone()).read(self.rules).is_ok()
    }

    fn first_to_work(&self, offers: impl IntoIterator<Item = Offer>) -> Option<Offer> {
        offers.into_iter().find(|offer| self.works(offer))
    }

    /// The offer of a size, named for what it does to the text. It may leave open which symbol is
    /// lit, since the next offer settles that.
    fn sized(&self, size: Size) -> Option<Offer> {
        let draft = self.draft.with(Offer::Size { size });
        let found = match draft.read(self.rules) {
            Err(PasteFault::Unreadable {
                error: ReadError::AmbiguousLit { first: symbol, .. },
                ..
            }) => draft.with(Offer::Lit { symbol }).read(self.rules),
            outcome => outcome,
        };
        let found = found.ok().filter(|found| found.size() == Some(size))?;
        Some(match found.boards {
            _ if found.is_ring() => Offer::Ring { size },
            1 => Offer::Size { size },
            _ => Offer::Split { size },
        })
    }

    /// The size that was asked for, or else that of the rules and then each square.
    fn likely_sizes(&self) -> Vec<Size> {
        if let Some(size) = self.draft.size {
            return vec![size];
        }
        let squares = (2..=LARGEST_SIDE).map(Size::square);
        once(Size::of(self.rules)).chain(squares).collect()
    }

    /// Hexagons or a cube, where the text is laid out like them; and squares, where it is not.
    fn other_shapes(&self, found: Option<&Found>) -> Vec<Offer> {
        if found.is_some_and(|found| found.size().is_none()) {
            return Vec::new();
        }
        let present = self.draft.shape.unwrap_or(Shape::of(self.rules));
        let is_staggered = is_staggered(&self.draft.text);
        let is_likely = |shape| match shape {
            Shape::Squares => {
                let is_plain = !self
                    .draft
                    .text
                    .lines()
                    .any(|line| line.starts_with([' ', '\t']));
                is_plain || found.is_none() || self.draft.shape.is_some()
            }
            Shape::Hexagons => is_staggered,
            // Three plain rows can look like the smallest net by chance.
            Shape::Cube => found.and_then(Found::size).is_none_or(|size| size.rows > 3),
        };
        let shapes = [Shape::Hexagons, Shape::Cube, Shape::Squares].into_iter();
        shapes
            .filter(|&shape| shape != present && is_likely(shape))
            .map(|shape| Offer::Shape { shape })
            .filter(|offer| self.works(offer))
            .collect()
    }

    /// What else a text that was read may be: a list to fold or to leave flat, or several boards.
    fn other_sizes(&self, found: &Found) -> Vec<Offer> {
        let is_open = self.draft.size.is_none() && self.draft.lit_cells.is_none();
        let Some(size) = found.size().filter(|_| is_open) else {
            return Vec::new();
        };
        let could_fold = |note: &ReadNote| matches!(note, ReadNote::OneRow { .. });
        let mut sizes = Vec::from_iter(found.unfolded);
        if size.is_flat() && (size.area() > LARGEST_SIDE || found.notes.iter().any(could_fold)) {
            let squarest = Size::exactly(size.area()).pop();
            sizes.extend(squarest.into_iter().flat_map(|size| [size, size.turned()]));
        } else if size.columns > 2 && size.rows > size.columns {
            sizes.push(Size::square(size.columns));
        }
        sizes.dedup();
        let offers = sizes.into_iter().filter_map(|size| self.sized(size));
        offers.collect()
    }

    /// What gets a refused text read.
    fn cures(&self, error: &ReadError, remedies: &[Remedy]) -> Vec<Offer> {
        let offers = remedies.iter().flat_map(|remedy| self.apply(remedy, error));
        let mut offers = Vec::from_iter(offers);
        if remedies.contains(&Remedy::LitCells) && self.rules.states() == 2 {
            // Rows of digits are also the numbers of cells on some large board, so another size
            // is only a last resort.
            let mut sizes = self.likely_sizes();
            if !offers.is_empty() {
                sizes.truncate(1);
            }
            offers.extend([1, 0].into_iter().filter_map(|first| {
                self.first_to_work(sizes.iter().map(|&size| Offer::LitCells { first, size }))
            }));
        }
        offers.extend(self.first_to_work([Offer::Usual]));
        offers
    }

    fn apply(&self, remedy: &Remedy, error: &ReadError) -> Vec<Offer> {
        let symbols = match error {
            ReadError::AmbiguousLit { first, second, .. } => vec![first, second],
            ReadError::UnknownSymbol { symbol, .. } => vec![symbol],
            _ => Vec::new(),
        };
        let each_symbol = |offer: fn(String) -> Offer| {
            let offers = symbols.iter().map(|&symbol| offer(symbol.clone()));
            offers.filter(|offer| self.works(offer)).collect()
        };
        Vec::from_iter(match remedy {
            Remedy::Lit => return each_symbol(|symbol| Offer::Lit { symbol }),
            Remedy::Hole => return each_symbol(|symbol| Offer::Hole { symbol }),
            Remedy::Symbols => self.first_to_work(DIRECTIONS.map(Offer::symbols)),
            Remedy::NumberedFromOne { symbols } => self.first_to_work([Offer::symbols(symbols)]),
            Remedy::States => self.first_to_work((3..=6).map(|states| Offer::States { states })),
            Remedy::Size => (self.likely_sizes().into_iter()).find_map(|size| self.sized(size)),
            &Remedy::Ring { cells: columns } => self.sized(Size { rows: 1, columns }),
            _ => None,
        })
    }
}
