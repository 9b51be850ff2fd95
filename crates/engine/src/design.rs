//! Any rules, unchecked: a [`Setup`], its switches, and which presses are allowed.

use serde::{Deserialize, Serialize};

use crate::switches::{self, by_one, cells_of};
use crate::{Link, RulesError, Setup, Switches};

/// The most cells that a board may have when the order of presses matters.
pub const MAX_ORDERED_CELLS: usize = 144;

/// Unchecked rules of any kind. Every [`Setup`] is one, and has the same JSON.
///
/// ```
/// use lights_out_engine::{Design, Setup, Switches};
///
/// let rules = Design::new(Setup::classic(3, 4)).switches(Switches::Lines).build()?;
/// assert_eq!(rules.buttons().len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Design {
    /// The cells, their states and the goal.
    #[serde(flatten)]
    pub setup: Setup,
    /// What is pressed.
    #[serde(default, skip_serializing_if = "Switches::is_default")]
    pub switches: Switches,
    /// When it may be pressed.
    #[serde(default, skip_serializing_if = "Allow::is_default")]
    pub allow: Allow,
}

/// Which presses may be made. Under any but the first, their order matters; those need two states,
/// no buttons, and at most [`MAX_ORDERED_CELLS`] cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Allow {
    /// Any switch, at any time.
    #[default]
    Any,
    /// Only a lit cell.
    Lit,
    /// A lit cell, then a dark one, and so on.
    Alternating,
}

impl Allow {
    fn is_default(&self) -> bool {
        *self == Self::Any
    }
}

impl From<Setup> for Design {
    fn from(setup: Setup) -> Self {
        Self::new(setup)
    }
}

impl Design {
    /// The rules of the setup alone.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            switches: Switches::Cells,
            allow: Allow::Any,
        }
    }

    /// With these switches.
    pub fn switches(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }

    /// With only these presses allowed.
    pub fn allow(self, allow: Allow) -> Self {
        Self { allow, ..self }
    }

    /// Each cell's links, be they the setup's or the switches'.
    pub fn links(&self) -> Option<Vec<Vec<Link>>> {
        match &self.switches {
            Switches::Cells => self.setup.links.as_deref().map(by_one),
            Switches::Links(links) => Some(links.clone()),
            Switches::Buttons(_) | Switches::Lines => None,
        }
    }

    /// Whether its setup says everything.
    pub(crate) fn is_plain(&self) -> bool {
        self.switches.is_default() && self.allow.is_default()
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.is_plain() && self.setup.is_classic()
    }

    /// Checks everything, and settles it so that two ways to write one design compare equal.
    pub(crate) fn checked(self) -> Result<Self, RulesError> {
        let Self {
            mut setup,
            mut switches,
            allow,
        } = self;
        if !switches.is_default() {
            setup.forget_presses();
        }
        if let Switches::Links(links) = &switches {
            setup.links = Some(cells_of(links));
        }
        setup = setup.checked()?;
        match &mut switches {
            Switches::Links(links) => {
                switches::settle(links, setup.states)?;
                links.resize(setup.area(), Vec::new());
                if links.iter().flatten().all(|link| link.by == 1) {
                    switches = Switches::Cells;
                } else {
                    setup.links = None;
                }
            }
            Switches::Buttons(buttons) => {
                switches::check_buttons(buttons, &setup)?;
                switches::settle(buttons, setup.states)?;
            }
            Switches::Cells | Switches::Lines => {}
        }
        let design = Self::new(setup).switches(switches).allow(allow);
        design.check_order()?;
        Ok(design)
    }

    fn check_order(&self) -> Result<(), RulesError> {
        let cells = self.setup.area() - self.setup.holes.len();
        if self.allow == Allow::Any {
            Ok(())
        } else if self.switches.are_buttons() {
            Err(RulesError::OrderWithButtons)
        } else if self.setup.states != 2 {
            Err(RulesError::OrderWithStates {
                states: self.setup.states,
            })
        } else if cells > MAX_ORDERED_CELLS {
            Err(RulesError::TooLargeForOrder {
                cells,
                limit: MAX_ORDERED_CELLS,
            })
        } else {
            Ok(())
        }
    }

    /// For each position and then each button, the indices that its press reaches, in order.
    pub(crate) fn reach(&self) -> Vec<Vec<usize>> {
        let setup = &self.setup;
        let buttons = match &self.switches {
            Switches::Cells => return (0..setup.area()).map(|at| setup.reach(at)).collect(),
            Switches::Links(links) => return cells_of(links),
            Switches::Buttons(buttons) => cells_of(buttons),
            Switches::Lines => {
                let is_cell = |index: &usize| !setup.is_hole(*index);
                let rows = (0..setup.rows).map(|at| setup.row(at).filter(is_cell).collect());
                let column = |at| setup.column(at).filter(is_cell).collect();
                rows.chain((0..setup.columns).map(column)).collect()
            }
        };
        let unpressable = std::iter::repeat_n(Vec::new(), setup.area());
        unpressable.chain(buttons).collect()
    }
}
