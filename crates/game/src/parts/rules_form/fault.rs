//! Why some rules cannot be used in the app.

use lights_out_engine::{LinksError, Rules, RulesError};
use serde::Serialize;
use ts_rs::TS;

use crate::model::attempt::{LARGEST_SIDE, MOST_BUTTONS};

#[derive(Debug, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum RulesFault {
    TooLarge {
        rows: usize,
        columns: usize,
        limit: usize,
    },
    TooLong {
        limit: usize,
    },
    TooManySwitches {
        limit: usize,
    },
    Rules {
        error: RulesError,
    },
    Links {
        error: LinksError,
    },
}

impl From<RulesError> for RulesFault {
    fn from(error: RulesError) -> Self {
        Self::Rules { error }
    }
}

pub(super) fn check_size(rows: usize, columns: usize) -> Result<(), RulesFault> {
    let limit = LARGEST_SIDE;
    if rows.max(columns) > limit {
        return Err(RulesFault::TooLarge {
            rows,
            columns,
            limit,
        });
    }
    Ok(())
}

/// Whether the app has room for the board and its switches.
pub(crate) fn check_limits(rules: &Rules) -> Result<(), RulesFault> {
    check_size(rules.rows(), rules.columns())?;
    let limit = MOST_BUTTONS;
    if rules.buttons().len() > limit {
        return Err(RulesFault::TooManySwitches { limit });
    }
    Ok(())
}
