//! Everything that the Solver shows.

use lights_out_engine::{Cell, RepeatedLink};
use serde::Serialize;
use ts_rs::TS;

use super::Solver;
use super::action::{Layer, SolverStep};
use super::answer::AnswerView;
use super::draft::PasteDraft;
use super::links::LinksFit;
use super::offers::Offer;
use super::paste::Preview;
use crate::cells::counts;
use crate::model::attempt::LARGEST_SIDE;
use crate::parts::board_view::BoardView;
use crate::parts::rules_form::{RulesFault, RulesView};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SolverView {
    /// The lights as they are now, or the goal while that is being tapped in.
    board: BoardView,
    /// The lights as they are now, as a share code.
    code: String,
    can_undo: bool,
    /// Whether a round is open on this board. Seeing its solution marks that round as assisted.
    in_play: bool,
    #[serde(flatten)]
    step: StepView,
}

#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "step",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
enum StepView {
    Rules {
        rules: RulesView,
        links: Option<String>,
        /// What is wrong with the links.
        fault: Option<RulesFault>,
        fit: Option<LinksFit>,
        /// The first link that names a cell twice.
        repeated: Option<RepeatedLink>,
    },
    Lights {
        layer: Layer,
        layers: Vec<Layer>,
    },
    Paste {
        draft: PasteDraft,
        preview: Preview,
        offers: Vec<Offer>,
        largest_side: usize,
    },
    Solution {
        answer: AnswerView,
    },
    Checklist {
        /// How often each cell has still to be pressed.
        counts: Vec<u8>,
        next: Option<usize>,
        made: usize,
    },
}

impl Solver {
    pub(crate) fn view(&mut self, in_play: bool) -> SolverView {
        let mut board = self.sheet.board.clone();
        let step = match (self.step, self.checklist_view()) {
            (_, Some(checklist)) => checklist,
            (SolverStep::Rules, _) => StepView::Rules {
                rules: RulesView::of(self.rules()),
                links: self.sheet.links_text(),
                fault: self.sheet.links_fault(),
                fit: self.links_fit(),
                repeated: self.repeated_link(),
            },
            (SolverStep::Lights, _) => {
                board = self.layer_board();
                StepView::Lights {
                    layer: self.layer,
                    layers: self.layers(),
                }
            }
            (SolverStep::Paste, _) => {
                let (preview, offers) = self.preview();
                let draft = self.paste.clone();
                StepView::Paste {
                    draft,
                    preview,
                    offers,
                    largest_side: LARGEST_SIDE,
                }
            }
            (SolverStep::Solution | SolverStep::Checklist, _) => StepView::Solution {
                answer: self.answer_view(),
            },
        };
        SolverView {
            board: BoardView::of(&board),
            code: self.sheet.board.share_code(),
            can_undo: self.can_undo(),
            in_play,
            step,
        }
    }

    fn checklist_view(&mut self) -> Option<StepView> {
        if self.step != SolverStep::Checklist {
            return None;
        }
        let way = self.way()?;
        Some(StepView::Checklist {
            counts: counts(self.rules(), &way),
            next: way.cells().next().map(Cell::index),
            made: self.sheet.trail.len(),
        })
    }
}
