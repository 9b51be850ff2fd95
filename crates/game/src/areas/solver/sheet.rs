//! The board being worked on, with all that belongs to it and to no other puzzle.

use lights_out_engine::{Board, Switch, Switches};

use super::wiring::{Aside, Kind, Wiring, wired};
use crate::model::way::Way;
use crate::parts::rules_form::{RulesFault, is_merlin};

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    /// As the other game shows it now, after the presses in `trail`. Every step shows this board.
    pub(super) board: Board,
    /// The links or switches as typed or tapped. The board has them whenever they make sense.
    pub(super) typed: Option<Wiring>,
    pub(super) aside: Aside,
    /// The presses that have been ticked off, oldest first.
    pub(super) trail: Vec<Switch>,
    /// The solution on show, carried through every press so that following it always finishes.
    pub(super) way: Option<Way>,
}

impl Sheet {
    /// A new puzzle, which has nothing of any other.
    pub(super) fn new(board: Board, typed: Option<Wiring>) -> Self {
        let wired = typed.as_ref().and_then(|typed| typed.on(&board).ok());
        Self {
            board: wired.unwrap_or(board),
            typed,
            aside: Aside::default(),
            trail: Vec::new(),
            way: None,
        }
    }

    /// The same puzzle after an edit, with nothing ticked off yet.
    pub(super) fn edited(&self, board: Board, typed: Option<Wiring>) -> Self {
        Self {
            aside: self.aside.clone(),
            ..Self::new(board, typed)
        }
    }

    /// The same after an edit that replaces its links or switches, which are set aside.
    pub(super) fn rewired(&self, board: Board, typed: Option<Wiring>) -> Self {
        let mut sheet = self.edited(board, typed);
        let is_own = !is_merlin(self.unlinked().rules().setup());
        if let Some(wiring) = self.wiring().filter(|_| is_own) {
            sheet.aside.keep(wiring);
        }
        sheet
    }

    /// Whether nothing would be lost if `other` took its place.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.board == other.board
            && self.typed == other.typed
            && self.aside == other.aside
            && self.trail == other.trail
    }

    /// The board before anything was ticked off.
    pub(super) fn start(&self) -> Board {
        let mut board = self.board.clone();
        self.trail.iter().for_each(|&one| board.unpress_switch(one));
        board
    }

    /// The presses that are left of the way, unless a press has strayed from it.
    pub(super) fn left(&self) -> Option<&[Switch]> {
        self.way.as_ref()?.left()
    }

    /// The board with no links or switches.
    pub(super) fn bare(&self) -> Board {
        wired(&self.board, Switches::Cells).unwrap_or_else(|_| self.board.clone())
    }

    /// The board less what was typed, which goes by number and so is read afresh for each size.
    pub(super) fn unlinked(&self) -> Board {
        match self.typed {
            Some(_) => self.bare(),
            None => self.board.clone(),
        }
    }

    /// The links or switches as typed, or else those that came with a preset or a code.
    pub(super) fn wiring(&self) -> Option<Wiring> {
        (self.typed.clone()).or_else(|| Wiring::of(self.board.rules()))
    }

    pub(super) fn wiring_fault(&self) -> Option<RulesFault> {
        self.typed.as_ref()?.on(&self.board).err()
    }

    /// The board whose links or switches taps would change. A blank text stands for none yet, but
    /// one with a mistake gives no board, since a tap would write over it.
    pub(super) fn linkable(&self) -> Option<Board> {
        let wiring = self.wiring()?;
        let switches = match wiring.kind {
            _ if !wiring.text.trim().is_empty() => wiring.read().ok()?,
            Kind::Links => Switches::Links(Vec::new()),
            Kind::Switches => Switches::Buttons(vec![Vec::new()]),
        };
        (switches != Switches::Lines).then(|| wired(&self.board, switches).ok())?
    }
}
