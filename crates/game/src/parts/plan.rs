//! Plan as the page sees it, in play and in a lesson alike.

use serde::Serialize;
use ts_rs::TS;

use super::board_view::BoardView;
use crate::cells;
use crate::content::quiet;
use crate::model::allowed::order_matters;
use crate::model::attempt::Attempt;
use crate::model::plan::quiet_patterns;

#[derive(Debug, Serialize, TS)]
pub(crate) struct PlanView {
    /// Whether a tap is to mark a tile instead of pressing it.
    on: bool,
    /// How often each switch is marked.
    marks: Vec<u32>,
    /// The marks in turn, where order matters.
    order: Option<Vec<usize>>,
    /// The board as the plan would leave it, while Plan is on. A scored round has no preview.
    preview: Option<BoardView>,
    /// The quiet patterns that are on offer, while Plan is on.
    quiet: Vec<QuietOffer>,
}

#[derive(Debug, Serialize, TS)]
struct QuietOffer {
    /// How often the pattern presses each switch.
    marks: Vec<u32>,
    /// How many presses the plan would have with it.
    length: usize,
}

/// What Plan has beyond its marks, while it is on.
#[derive(Clone, Copy)]
pub(crate) struct Extras {
    pub(crate) preview: bool,
    pub(crate) quiet: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum PlanEvent {
    PlanToggled,
    /// The tile now has this many marks, or with 0 has had marks taken off.
    Marked {
        cell: usize,
        times: usize,
    },
    QuietAdded {
        pattern: usize,
    },
    PlanPlayed {
        presses: usize,
    },
    PlanCleared,
}

impl PlanView {
    pub(crate) fn of(attempt: &Attempt, on: bool, extras: Extras) -> Self {
        let (rules, marks) = (attempt.now().board.rules(), attempt.plan().marks());
        let patterns = (on && extras.quiet).then(|| quiet_patterns(rules).ok());
        let offer = |pattern: Vec<_>| QuietOffer {
            marks: cells::tally(rules, &pattern),
            length: quiet::added(rules, marks, &pattern).len(),
        };
        let patterns = patterns.flatten().unwrap_or_default();
        Self {
            on,
            marks: cells::tally(rules, marks),
            order: order_matters(rules).then(|| cells::indices(marks)),
            preview: (on && extras.preview).then(|| BoardView::of(&attempt.preview())),
            quiet: patterns.into_iter().map(offer).collect(),
        }
    }
}
