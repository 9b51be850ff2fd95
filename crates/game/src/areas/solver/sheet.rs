//! The board being worked on, with all that belongs to it and to no other puzzle.

use lights_out_engine::{Board, Cell, Presses, Rules, Setup, format_links, parse_links};

use super::LONGEST_TEXT;
use crate::parts::rules_form::{RulesFault, carried};

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    /// As the other game shows it now, after the presses in `trail`. Every step shows this board.
    pub(super) board: Board,
    /// The links as typed. The board has them whenever they make sense.
    pub(super) links: Option<String>,
    /// The links that another pattern replaced, for when Links is chosen again.
    pub(super) links_aside: String,
    /// The presses that have been ticked off, oldest first.
    pub(super) trail: Vec<Cell>,
    /// The solution on show, carried through every press so that following it always finishes.
    pub(super) way: Option<Presses>,
}

fn with_links(board: &Board, links: Option<Vec<Vec<usize>>>) -> Result<Board, RulesFault> {
    let setup = board.rules().setup().clone();
    Ok(carried(board, &Rules::new(Setup { links, ..setup })?))
}

pub(super) fn read_links(text: &str) -> Result<Vec<Vec<usize>>, RulesFault> {
    if text.len() > LONGEST_TEXT {
        let limit = LONGEST_TEXT;
        return Err(RulesFault::TooLong { limit });
    }
    parse_links(text).map_err(|error| RulesFault::Links { error })
}

fn with_typed_links(board: &Board, text: &str) -> Result<Board, RulesFault> {
    with_links(board, Some(read_links(text)?))
}

impl Sheet {
    /// A new puzzle, which has nothing of any other.
    pub(super) fn new(board: Board, links: Option<String>) -> Self {
        let linked = links.as_ref().map(|text| with_typed_links(&board, text));
        Self {
            board: linked.and_then(Result::ok).unwrap_or(board),
            links,
            links_aside: String::new(),
            trail: Vec::new(),
            way: None,
        }
    }

    /// The same puzzle after an edit, with nothing ticked off yet.
    pub(super) fn edited(&self, board: Board, links: Option<String>) -> Self {
        Self {
            links_aside: self.links_aside.clone(),
            ..Self::new(board, links)
        }
    }

    /// Whether nothing would be lost if `other` took its place.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.board == other.board
            && self.links == other.links
            && self.links_aside == other.links_aside
            && self.trail == other.trail
    }

    /// The board before anything was ticked off.
    pub(super) fn start(&self) -> Board {
        let mut board = self.board.clone();
        self.trail.iter().for_each(|&cell| board.unpress(cell));
        board
    }

    /// The board less its typed links, which go by number and so are read afresh for each size.
    pub(super) fn unlinked(&self) -> Board {
        let bare = self.links.as_ref().map(|_| with_links(&self.board, None));
        bare.and_then(Result::ok)
            .unwrap_or_else(|| self.board.clone())
    }

    /// The links as typed, or else those that came with a preset or a code.
    pub(super) fn links_text(&self) -> Option<String> {
        let written = || {
            let links = self.board.rules().setup().links.as_ref()?;
            Some(format_links(links).replace(';', "\n"))
        };
        self.links.clone().or_else(written)
    }

    pub(super) fn links_fault(&self) -> Option<RulesFault> {
        with_typed_links(&self.board, self.links.as_ref()?).err()
    }
}
