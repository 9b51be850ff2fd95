//! The Solver's part of `save.json`.

use lights_out_engine::Board;
use serde::{Deserialize, Serialize};

use super::is_default;
use super::names::{Layer, Shape, SolverStep};
use crate::areas::solver::{PasteDraft, Size, Snapshot};

#[derive(Serialize, Deserialize)]
pub(super) struct Solver {
    board: Board,
    #[serde(default)]
    step: SolverStep,
    #[serde(default, skip_serializing_if = "is_default")]
    layer: Layer,
    #[serde(default, skip_serializing_if = "is_default")]
    links: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    links_aside: String,
    #[serde(default, skip_serializing_if = "is_default")]
    switches: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    switches_aside: String,
    #[serde(default, skip_serializing_if = "is_default")]
    chosen: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    trail: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    way: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "is_default")]
    quiet: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    paste: Paste,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Paste {
    text: String,
    lit: String,
    hole: String,
    states: Option<u8>,
    swap: bool,
    #[serde(skip_serializing_if = "is_default")]
    keep_holes: bool,
    /// Rows, then columns.
    #[serde(skip_serializing_if = "is_default")]
    size: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "is_default")]
    lit_cells: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    which: usize,
    #[serde(skip_serializing_if = "is_default")]
    shape: Option<Shape>,
}

impl From<Solver> for Snapshot {
    fn from(stored: Solver) -> Self {
        Self {
            board: stored.board,
            step: stored.step.into(),
            layer: stored.layer.into(),
            links: stored.links,
            links_aside: stored.links_aside,
            switches: stored.switches,
            switches_aside: stored.switches_aside,
            chosen: stored.chosen,
            trail: stored.trail,
            way: stored.way,
            quiet: stored.quiet,
            paste: PasteDraft {
                text: stored.paste.text,
                lit: stored.paste.lit,
                hole: stored.paste.hole,
                states: stored.paste.states,
                swap: stored.paste.swap,
                keep_holes: stored.paste.keep_holes,
                size: (stored.paste.size).map(|(rows, columns)| Size { rows, columns }),
                lit_cells: stored.paste.lit_cells,
                which: stored.paste.which,
                shape: stored.paste.shape.map(Into::into),
            },
        }
    }
}

impl From<Snapshot> for Solver {
    fn from(snapshot: Snapshot) -> Self {
        Self {
            board: snapshot.board,
            step: snapshot.step.into(),
            layer: snapshot.layer.into(),
            links: snapshot.links,
            links_aside: snapshot.links_aside,
            switches: snapshot.switches,
            switches_aside: snapshot.switches_aside,
            chosen: snapshot.chosen,
            trail: snapshot.trail,
            way: snapshot.way,
            quiet: snapshot.quiet,
            paste: Paste {
                text: snapshot.paste.text,
                lit: snapshot.paste.lit,
                hole: snapshot.paste.hole,
                states: snapshot.paste.states,
                swap: snapshot.paste.swap,
                keep_holes: snapshot.paste.keep_holes,
                size: snapshot.paste.size.map(|size| (size.rows, size.columns)),
                lit_cells: snapshot.paste.lit_cells,
                which: snapshot.paste.which,
                shape: snapshot.paste.shape.map(Into::into),
            },
        }
    }
}
