//! Links as people type them: `1:1,2;2:1,2,3` says that pressing cell 1 reaches cells 1 and 2,
//! and pressing cell 2 reaches 1, 2 and 3. Cells count from 1 in reading order, holes included.

use std::fmt;

use serde::Serialize;

use crate::MAX_CELLS;

/// How much of a faulty entry an error quotes.
const QUOTED_CHARACTERS: usize = 40;

/// Why typed links cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum LinksError {
    #[error(
        "There are no links. Write each cell and the cells that it reaches, as in 1:1,2;2:1,2,3."
    )]
    NoLinks,
    #[error(
        "The link {entry:?} needs one colon, between a cell and the cells that it reaches, as in 1:1,2;2:1,2,3."
    )]
    BadLink { entry: String },
    #[error(
        "In the link {entry:?}, {found:?} is not a cell's number. Cells count from 1, up to {limit} at most."
    )]
    BadCell {
        entry: String,
        found: String,
        limit: usize,
    },
    #[error("Cell {cell} has two lists of links. Join them into one.")]
    RepeatedCell { cell: usize },
}

/// Reads typed links into the form of [`Setup::links`](crate::Setup::links).
///
/// Entries are split by semicolons or new lines, and the cells in one by commas or spaces. A line
/// that ends in a comma or colon goes on into the next, unless that starts an entry of its own.
pub fn parse_links(text: &str) -> Result<Vec<Vec<usize>>, LinksError> {
    let mut links: Vec<Option<Vec<usize>>> = Vec::new();
    for entry in entries(text.trim_start_matches('\u{feff}')) {
        let Some((from, reach)) = entry
            .split_once(':')
            .filter(|(_, reach)| !reach.contains(':'))
        else {
            return Err(LinksError::BadLink {
                entry: quote(&entry),
            });
        };
        let index = |word: &str| match word.parse::<usize>() {
            Ok(cell @ 1..=MAX_CELLS) => Ok(cell - 1),
            _ => Err(LinksError::BadCell {
                entry: quote(&entry),
                found: quote(word),
                limit: MAX_CELLS,
            }),
        };
        let from = index(from.trim())?;
        let words = reach
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|word| !word.is_empty());
        let reach = words.map(index).collect::<Result<_, _>>()?;
        links.resize(links.len().max(from + 1), None);
        if links[from].replace(reach).is_some() {
            return Err(LinksError::RepeatedCell { cell: from + 1 });
        }
    }
    if links.is_empty() {
        return Err(LinksError::NoLinks);
    }
    Ok(links.into_iter().map(Option::unwrap_or_default).collect())
}

/// Writes links as [`parse_links`] reads them, leaving out the cells that have none.
pub fn format_links(links: &[Vec<usize>]) -> String {
    let entry = |(from, reach): (usize, &Vec<usize>)| {
        let reach: Vec<String> = reach
            .iter()
            .map(|index| index.saturating_add(1).to_string())
            .collect();
        format!("{from}:{}", reach.join(","))
    };
    let entries: Vec<String> = (1..)
        .zip(links)
        .filter(|(_, reach)| !reach.is_empty())
        .map(entry)
        .collect();
    // An empty text would be refused as a slip, so say outright that a cell reaches nothing.
    if entries.is_empty() {
        "1:".into()
    } else {
        entries.join(";")
    }
}

/// A link that names one cell more than once. That counts once, though more may have been meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RepeatedLink {
    /// The cell that is pressed, counted from 1.
    pub from: usize,
    /// The cell that is named again, counted from 1.
    pub cell: usize,
}

impl fmt::Display for RepeatedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, cell } = self;
        write!(
            f,
            "The link of cell {from} names cell {cell} more than once, which counts as once."
        )
    }
}

/// Each cell that a link names more than once.
pub fn repeated_links(links: &[Vec<usize>]) -> Vec<RepeatedLink> {
    let mut repeated = Vec::new();
    for (from, reach) in (1..).zip(links) {
        let mut reach = reach.clone();
        reach.sort_unstable();
        let again = reach.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
        repeated.extend(again.map(|same| RepeatedLink {
            from,
            cell: same[0].saturating_add(1),
        }));
    }
    repeated
}

/// The rows and columns of the least board that has every cell that the links name: a square if
/// the cells fill one of 3 a side or more, and else one row.
pub fn implied_size(links: &[Vec<usize>]) -> (usize, usize) {
    let reached = links.iter().flatten().map(|index| index.saturating_add(1));
    let cells = reached.fold(links.len().max(1), usize::max);
    match cells.isqrt() {
        side @ 3.. if side * side == cells => (side, side),
        _ => (1, cells),
    }
}

fn entries(text: &str) -> impl Iterator<Item = String> {
    text.split(';').flat_map(|part| {
        let mut entries: Vec<String> = Vec::new();
        for line in part
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
        {
            match entries.last_mut() {
                Some(open) if open.ends_with([',', ':']) && !line.contains(':') => {
                    open.push_str(line)
                }
                _ => entries.push(line.into()),
            }
        }
        entries
    })
}

fn quote(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(QUOTED_CHARACTERS).collect();
    if characters.next().is_some() {
        start + "…"
    } else {
        start
    }
}
