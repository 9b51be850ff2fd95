//! Links or switches as text, which is how the Solver keeps them however they were made.

use lights_out_engine::{Board, Design, Rules, Switches};

use super::{LONGEST_TEXT, clipped};
use crate::parts::rules_form::{RulesFault, carried, check_limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Links,
    Switches,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wiring {
    pub(super) kind: Kind,
    pub(super) text: String,
}

/// The texts that another pattern replaced, for when their kind is chosen again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Aside {
    pub(super) links: String,
    pub(super) switches: String,
}

impl Aside {
    pub(super) fn of(&self, kind: Kind) -> &String {
        match kind {
            Kind::Links => &self.links,
            Kind::Switches => &self.switches,
        }
    }

    pub(super) fn keep(&mut self, Wiring { kind, text }: Wiring) {
        match kind {
            Kind::Links => self.links = text,
            Kind::Switches => self.switches = text,
        }
    }
}

/// The same lights with these switches, in place of any others and of links.
pub(super) fn wired(board: &Board, switches: Switches) -> Result<Board, RulesFault> {
    let mut design: Design = board.rules().design().clone().switches(switches);
    design.setup.links = None;
    let rules = design.build()?;
    check_limits(&rules)?;
    Ok(carried(board, &rules))
}

impl Wiring {
    pub(super) fn new(kind: Kind, text: String) -> Self {
        let text = clipped(text);
        Self { kind, text }
    }

    /// Written out a line each, if these rules have links or listed switches.
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let (kind, switches) = match &rules.design().switches {
            listed @ Switches::Buttons(_) => (Kind::Switches, listed.clone()),
            _ => (Kind::Links, Switches::Links(rules.design().links()?)),
        };
        let text = switches.to_string().replace(';', "\n");
        Some(Self { kind, text })
    }

    pub(super) fn text_of(self, kind: Kind) -> Option<String> {
        (self.kind == kind).then_some(self.text)
    }

    pub(super) fn read(&self) -> Result<Switches, RulesFault> {
        if self.text.len() > LONGEST_TEXT {
            let limit = LONGEST_TEXT;
            return Err(RulesFault::TooLong { limit });
        }
        let switches = match self.kind {
            Kind::Links => Switches::parse_links(&self.text),
            Kind::Switches => Switches::parse_buttons(&self.text),
        };
        switches.map_err(|error| RulesFault::Links { error })
    }

    pub(super) fn on(&self, board: &Board) -> Result<Board, RulesFault> {
        wired(board, self.read()?)
    }
}
