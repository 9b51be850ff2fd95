//! A solution as it travels to the page: figures and cells in one reply, so they cannot disagree.

use std::ops::ControlFlow;

use lights_out_giant::{Effort, Error, Progress, Row};
use serde::Serialize;
use ts_rs::TS;

use crate::{Size, solve_all_on};

/// The first line of a reply. The cells follow in rows of whole little-endian 64-bit words, with
/// the leftmost cell in the lowest bit.
#[derive(Serialize, TS)]
pub(crate) struct PatternFigures {
    size: usize,
    largest: usize,
    presses: u64,
    /// The board has 2 to this power solutions.
    nullity: usize,
    proof: PatternProof,
}

/// Whether a solution is the shortest. While that is `pending`, ask to shorten it.
#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PatternProof {
    Proven,
    Pending,
    Unproven,
}

pub(crate) fn solved(
    size: usize,
    effort: Effort,
    mut progress: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Vec<u8>, Error> {
    let solution = solve_all_on(size, effort, &mut progress)?;
    let figures = PatternFigures {
        size,
        largest: Size::LARGEST,
        presses: solution.pattern.count(),
        nullity: solution.nullity,
        proof: match effort {
            _ if solution.minimal => PatternProof::Proven,
            Effort::Quick => PatternProof::Pending,
            _ => PatternProof::Unproven,
        },
    };
    let mut frame = serde_json::to_vec(&figures).expect("the figures are plain data");
    frame.push(b'\n');
    frame.reserve_exact(size * size.div_ceil(64) * 8);
    let append = |row: &Row| {
        for word in row.words() {
            frame.extend_from_slice(&word.to_le_bytes());
        }
        Ok(())
    };
    solution.pattern.for_each_row(append, progress)?;
    Ok(frame)
}
