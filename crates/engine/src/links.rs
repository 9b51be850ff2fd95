//! Links and buttons as people type them. `1:1,2;2:1,2*3` says that pressing cell 1 advances cells
//! 1 and 2, and pressing cell 2 advances cell 1 by one and cell 2 by three. Buttons are the same
//! lists with no cell before them. Cells count from 1 in reading order, holes included.

use std::fmt;

use serde::Serialize;

use crate::spelling::tidy;
use crate::switches::{by_one, cells_of};
use crate::{Link, MAX_BUTTONS, MAX_CELLS, Switches};

/// How much of a faulty entry an error quotes.
const QUOTED_CHARACTERS: usize = 40;
/// Stands for [`Switches::Lines`].
const LINES: &str = "lines";
/// Stands for a button that reaches nothing.
const NOTHING: &str = "-";

/// Why typed links or buttons cannot be read.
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
    #[error(
        "In {entry:?}, {found:?} is not a step. Write a cell, a star and a number from 1 to 5, as in 2*2."
    )]
    BadStep { entry: String, found: String },
    #[error("There are no buttons. Write the cells that each one reaches, as in 1,2;2,3.")]
    NoButtons,
    #[error(
        "Button {button} has {found:?}, which is not a cell's number. Write only the cells that each button reaches, from 1 up to {limit}, as in 1,2;2,3."
    )]
    BadButton {
        button: usize,
        found: String,
        limit: usize,
    },
    #[error("There are too many buttons: the limit is {limit}.")]
    TooManyButtons { limit: usize },
}

/// Reads typed links into the form of [`Setup::links`](crate::Setup::links).
///
/// Entries are split by semicolons or new lines, and the cells in one by commas or spaces. A line
/// that ends in a comma or colon goes on into the next, unless that starts an entry of its own.
pub fn parse_links(text: &str) -> Result<Vec<Vec<usize>>, LinksError> {
    let plain = |word: &str, entry: &str| linked_cell(word, entry).map(Link::from);
    Ok(cells_of(&links(text, plain)?))
}

impl Switches {
    /// Reads links as [`parse_links`] does, and also steps such as `2*2`.
    pub fn parse_links(text: &str) -> Result<Self, LinksError> {
        let with_step = |word: &str, entry: &str| {
            let (cell, by) = split_step(word, entry)?;
            Ok(Link::new(linked_cell(cell, entry)?, by))
        };
        links(text, with_step).map(Self::Links)
    }

    /// Reads buttons, as in `1,2;2*2,3`, or the word `lines`. A button that is only `-` reaches
    /// nothing.
    pub fn parse_buttons(text: &str) -> Result<Self, LinksError> {
        let mut buttons = Vec::new();
        let text = &tidy(text);
        for (button, entry) in (1..).zip(entries(text)) {
            if button > MAX_BUTTONS {
                return Err(LinksError::TooManyButtons { limit: MAX_BUTTONS });
            }
            if button == 1 && entry.eq_ignore_ascii_case(LINES) && entries(text).count() == 1 {
                return Ok(Self::Lines);
            }
            let link = |word: &str| {
                let (cell, by) = split_step(word, &entry)?;
                let cell = cell_index(cell).ok_or_else(|| LinksError::BadButton {
                    button,
                    found: quote(word),
                    limit: MAX_CELLS,
                })?;
                Ok(Link::new(cell, by))
            };
            let reach = if entry == NOTHING { "" } else { &entry };
            buttons.push(list(reach, link)?);
        }
        if buttons.is_empty() {
            return Err(LinksError::NoButtons);
        }
        Ok(Self::Buttons(buttons))
    }

    /// Each cell that one list names more than once.
    pub fn repeated(&self) -> Vec<RepeatedLink> {
        let mut repeated = Vec::new();
        for (from, mut reach) in (1..).zip(cells_of(self.lists())) {
            reach.sort_unstable();
            let again = reach.chunk_by(|a, b| a == b).filter(|same| same.len() > 1);
            repeated.extend(again.map(|same| RepeatedLink {
                from,
                is_button: self.are_buttons(),
                cell: same[0].saturating_add(1),
            }));
        }
        repeated
    }

    /// The rows and columns of the least board that has every cell that the lists name: a square if
    /// the cells fill one of 3 a side or more, and else one row.
    pub fn implied_size(&self) -> Option<(usize, usize)> {
        let pressed = match self {
            Self::Links(links) => links.len(),
            Self::Buttons(_) => 0,
            Self::Cells | Self::Lines => return None,
        };
        let reached = self.lists().iter().flatten();
        let cells = reached.map(|link| link.cell.saturating_add(1));
        let cells = cells.fold(pressed.max(1), usize::max);
        Some(match cells.isqrt() {
            side @ 3.. if side * side == cells => (side, side),
            _ => (1, cells),
        })
    }
}

/// As it is typed. Links leave out the cells that have none, and plain cells are an empty text.
impl fmt::Display for Switches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |link: &Link| match (link.cell.saturating_add(1), link.by) {
            (cell, 1) => cell.to_string(),
            (cell, by) => format!("{cell}*{by}"),
        };
        let entry = |(from, list): (usize, &Vec<Link>)| {
            let words = list.iter().map(word).collect::<Vec<_>>().join(",");
            match (self.are_buttons(), list.is_empty()) {
                (true, true) => Some(NOTHING.into()),
                (true, false) => Some(words),
                (false, true) => None,
                (false, false) => Some(format!("{from}:{words}")),
            }
        };
        let entries: Vec<String> = (1..).zip(self.lists()).filter_map(entry).collect();
        match self {
            Self::Lines => f.pad(LINES),
            // An empty text would be refused as a slip, so say outright that a cell reaches nothing.
            Self::Links(_) if entries.is_empty() => f.pad("1:"),
            _ => f.pad(&entries.join(";")),
        }
    }
}

/// Writes links as [`parse_links`] reads them, leaving out the cells that have none.
pub fn format_links(links: &[Vec<usize>]) -> String {
    Switches::Links(by_one(links)).to_string()
}

/// A link or button that names one cell more than once. That counts once, though more may have been meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RepeatedLink {
    /// The cell or button that is pressed, counted from 1.
    pub from: usize,
    /// Whether that is a button.
    pub is_button: bool,
    /// The cell that is named again, counted from 1.
    pub cell: usize,
}

impl fmt::Display for RepeatedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, cell, .. } = self;
        let list = if self.is_button {
            "Button"
        } else {
            "The link of cell"
        };
        write!(
            f,
            "{list} {from} names cell {cell} more than once, which counts as once."
        )
    }
}

/// `link` reads one word, and is given its entry to quote.
fn links(
    text: &str,
    link: impl Fn(&str, &str) -> Result<Link, LinksError>,
) -> Result<Vec<Vec<Link>>, LinksError> {
    let mut links: Vec<Option<Vec<Link>>> = Vec::new();
    for entry in entries(&tidy(text)) {
        let Some((from, reach)) = entry
            .split_once(':')
            .filter(|(_, reach)| !reach.contains(':'))
        else {
            return Err(LinksError::BadLink {
                entry: quote(&entry),
            });
        };
        let from = linked_cell(from.trim(), &entry)?;
        let reach = list(reach, |word| link(word, &entry))?;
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

fn list(
    text: &str,
    link: impl Fn(&str) -> Result<Link, LinksError>,
) -> Result<Vec<Link>, LinksError> {
    // Spaces split cells, but not a cell from its step.
    let pieces: Vec<&str> = text.split(['*', '×']).map(str::trim).collect();
    let text = pieces.join("*");
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty()).map(link).collect()
}

/// The cell's part of a word, and how far it advances.
fn split_step<'a>(word: &'a str, entry: &str) -> Result<(&'a str, u8), LinksError> {
    let (cell, by) = word.split_once('*').unwrap_or((word, "1"));
    match by.parse() {
        Ok(by @ 1..=5) => Ok((cell, by)),
        _ => Err(LinksError::BadStep {
            entry: quote(entry),
            found: quote(word),
        }),
    }
}

fn cell_index(word: &str) -> Option<usize> {
    let index = word.parse::<usize>().ok()?.checked_sub(1)?;
    (index < MAX_CELLS).then_some(index)
}

fn linked_cell(word: &str, entry: &str) -> Result<usize, LinksError> {
    cell_index(word).ok_or_else(|| LinksError::BadCell {
        entry: quote(entry),
        found: quote(word),
        limit: MAX_CELLS,
    })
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
