//! Which options may get a refused text read.

use serde::Serialize;

use super::ReadError;
use super::notes::ReadNote;
use super::options::{Key, ReadOptions};

/// A longer text is not read again to try an option on it.
const LONGEST_TRIAL: usize = 1 << 16;
const LONGEST_RING: usize = 1 << 9;
const MOST_IN_RING: usize = 24;

/// Why a text was not read, and what may help.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong, and where.
    pub error: ReadError,
    /// The likeliest first. There is none where only the text can be mended.
    pub remedies: Vec<Remedy>,
}

/// One of the [`ReadOptions`] that may get a text read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remedy {
    /// Name the lit symbol.
    Lit,
    /// Name the symbol of a hole.
    Hole,
    /// Change the number of states.
    States,
    /// Give the size.
    Size,
    /// Take the text for a list of the lit cells.
    LitCells,
    /// Name the symbol of each state.
    Symbols,
    /// The text is a board if its states are numbered from 1.
    NumberedFromOne {
        /// What to give [`ReadOptions::symbols`], such as `1,2,3,4`.
        symbols: String,
    },
    /// The text is a board if it is taken for a [ring](ReadOptions::ring).
    Ring {
        /// How many cells go round it.
        cells: usize,
    },
}

impl Refusal {
    /// `notes_under` reads the text under other options, if it can.
    pub(super) fn new(
        error: ReadError,
        text: &str,
        options: &ReadOptions,
        notes_under: impl Fn(&ReadOptions) -> Option<Vec<ReadNote>>,
    ) -> Self {
        let is_usual = options.key == Key::Usual;
        let helps = |other: ReadOptions| {
            is_usual && text.len() <= LONGEST_TRIAL && notes_under(&other).is_some()
        };
        let mut remedies = Vec::new();
        if let ReadError::StateTooHigh { states, .. } = error {
            let digits: Vec<_> = (1..=states).map(|state| state.to_string()).collect();
            let symbols = digits.join(",");
            if helps(options.clone().symbols(&symbols)) {
                remedies.push(Remedy::NumberedFromOne { symbols });
            }
        }
        remedies.extend(match error {
            ReadError::UnknownSymbol { .. } if matches!(options.key, Key::Symbols(_)) => {
                vec![Remedy::Symbols, Remedy::Hole]
            }
            ReadError::UnknownSymbol { .. } => vec![Remedy::Lit, Remedy::Hole, Remedy::Symbols],
            ReadError::AmbiguousLit { .. } => vec![Remedy::Lit],
            ReadError::StateTooHigh { state: ..6, .. } => vec![Remedy::States],
            ReadError::StateTooHigh { .. } if remedies.is_empty() => vec![Remedy::Symbols],
            ReadError::NoBoard if is_usual && !text.trim().is_empty() => vec![Remedy::Symbols],
            ReadError::CountOfBoards { .. } | ReadError::NoSize => vec![Remedy::Size],
            ReadError::SeveralBoards { .. } | ReadError::RowOrText { .. }
                if options.size.is_none() =>
            {
                vec![Remedy::Size]
            }
            _ => Vec::new(),
        });
        // Without a size, any list of different numbers might be one, but not a lone one or bits.
        let (rows, columns) = options.size.unwrap_or((10, 10));
        let is_list = |first| helps(options.clone().size(rows, columns).lit_cells(first));
        let has_numbers = text.trim().contains([' ', ',', '\t', '\n'])
            && text.contains(|c| ('2'..='9').contains(&c));
        if has_numbers && (is_list(0) || is_list(1)) {
            remedies.push(Remedy::LitCells);
        }
        // Only a hollow tells a ring from a board with a short row.
        if text.len() <= LONGEST_RING && text.lines().any(|line| line.trim().contains("  ")) {
            let is_ring = |&cells: &usize| {
                let notes = notes_under(&options.clone().size(1, cells).ring());
                notes.is_some_and(|notes| notes.contains(&ReadNote::Ring))
            };
            remedies.extend(
                (4..=MOST_IN_RING)
                    .find(is_ring)
                    .map(|cells| Remedy::Ring { cells }),
            );
        }
        Self { error, remedies }
    }
}
