//! A text that is being pasted, how it is to be read, and what can be wrong with it.

use lights_out_engine::reader::{ReadError, Remedy};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clipped;
use super::shape::Shape;
use super::size::Size;
use crate::parts::rules_form::RulesFault;

/// The most characters in a field of symbols.
const LONGEST_SYMBOLS: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PasteDraft {
    pub(crate) text: String,
    /// The symbol for a lit cell, or one for each state from 0 up, or nothing to leave it to the
    /// reader.
    pub(crate) lit: String,
    /// The symbol for a hole, or nothing.
    pub(crate) hole: String,
    /// How many states a cell has, if not as many as under the present rules.
    pub(crate) states: Option<u8>,
    /// The size that the text is folded to or split by, if that is not left to the text.
    pub(crate) size: Option<Size>,
    /// The number of the first cell, 0 or 1, if the text lists the numbers of the lit cells.
    pub(crate) lit_cells: Option<usize>,
    /// How the cells lie, if not as under the present rules.
    pub(crate) shape: Option<Shape>,
    /// Which board to take of several, from 0.
    pub(crate) which: usize,
    /// Whether lit and dark change places.
    pub(crate) swap: bool,
    /// Whether the present board's holes stay, where they fit the text.
    pub(crate) keep_holes: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum PasteFault {
    Unreadable {
        error: ReadError,
        remedies: Vec<Remedy>,
    },
    Unusable {
        fault: RulesFault,
    },
}

impl<T: Into<RulesFault>> From<T> for PasteFault {
    fn from(fault: T) -> Self {
        let fault = fault.into();
        Self::Unusable { fault }
    }
}

impl PasteDraft {
    pub(super) fn of(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    pub(super) fn clipped(self) -> Self {
        let symbol = |name: String| name.chars().take(LONGEST_SYMBOLS).collect();
        Self {
            text: clipped(self.text),
            lit: symbol(self.lit),
            hole: symbol(self.hole),
            size: self.size.map(Size::clamped),
            lit_cells: self.lit_cells.map(|first| first.min(1)),
            ..self
        }
    }
}
