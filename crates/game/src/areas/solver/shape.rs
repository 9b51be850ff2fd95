//! How the cells of a pasted board lie.

use lights_out_engine::reader::ReadOptions;
use lights_out_engine::{Pattern, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PasteShape")]
pub(crate) enum Shape {
    Squares,
    Hexagons,
    Cube,
}

impl Shape {
    pub(super) fn of(rules: &Rules) -> Self {
        match rules.setup().pattern {
            Pattern::Hex => Self::Hexagons,
            Pattern::Cube => Self::Cube,
            _ => Self::Squares,
        }
    }

    /// The usual pattern for it.
    pub(super) fn pattern(self) -> Pattern {
        match self {
            Self::Squares => Pattern::Plus,
            Self::Hexagons => Pattern::Hex,
            Self::Cube => Pattern::Cube,
        }
    }

    pub(super) fn reading(self, options: ReadOptions) -> ReadOptions {
        match self {
            Self::Squares => options,
            Self::Hexagons => options.staggered(),
            Self::Cube => options.net(),
        }
    }
}

/// Whether every second line is indented further than those beside it, as hexagons are written.
pub(super) fn is_staggered(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let indents: Vec<usize> = lines.map(indent).collect();
    let zigzags = |(at, pair): (usize, &[usize])| pair[at % 2] < pair[1 - at % 2];
    indents.len() > 1 && indents.windows(2).enumerate().all(zigzags)
}
