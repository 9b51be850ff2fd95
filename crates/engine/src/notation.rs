//! A board as one string: its rows under the classic rules, and its share code under any others.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Board, RowsError, Rules, RulesError, ShareCodeError};

/// Why a string is not one that a [`Board`] prints.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The board is empty or too large.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The rows are uneven, or hold something other than 0 and 1.
    #[error(transparent)]
    Rows(#[from] RowsError),
    /// It begins as a share code, but is not a good one.
    #[error(transparent)]
    ShareCode(#[from] ShareCodeError),
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules().is_classic() {
            f.pad(&self.rows().join("/"))
        } else {
            f.pad(&self.share_code())
        }
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if !text.starts_with(['0', '1']) && Self::looks_like_share_code(text) {
            return Ok(Self::from_share_code(text)?);
        }
        let rows: Vec<&str> = text.split('/').collect();
        let rules = Rules::classic(rows.len(), rows[0].chars().count())?;
        Ok(Self::from_rows(&rules, &rows)?)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}
