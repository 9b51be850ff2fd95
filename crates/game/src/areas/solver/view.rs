//! Everything that the Solver shows.

use lights_out_engine::RepeatedLink;
use serde::Serialize;
use ts_rs::TS;

use super::Solver;
use super::action::{Layer, SolverStep};
use super::answer::AnswerView;
use super::checklist::ChecklistView;
use super::draft::PasteDraft;
use super::links::LinksFit;
use super::offers::Offer;
use super::paste::Preview;
use super::wiring::Kind;
use crate::model::attempt::LARGEST_SIDE;
use crate::parts::board_view::BoardView;
use crate::parts::rules_form::{RulesFault, RulesView};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SolverView {
    /// The lights as they are now, or the goal or a press's reach while that is being tapped in.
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
        switches: Option<String>,
        /// Whether they can be made by tapping.
        can_link: bool,
        /// What is wrong with them.
        fault: Option<RulesFault>,
        fit: Option<LinksFit>,
        /// The first link or switch that names a cell twice.
        repeated: Option<RepeatedLink>,
    },
    Lights {
        layer: Layer,
        layers: Vec<Layer>,
        /// The cell or switch whose links are being tapped in.
        chosen: Option<usize>,
        /// Whether the layer of links is that of switches.
        has_switches: bool,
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
    Checklist(ChecklistView),
}

impl Solver {
    pub(crate) fn view(&mut self, in_play: bool) -> SolverView {
        let mut board = self.sheet.board.clone();
        let wiring = self.sheet.wiring();
        let text_of = |kind| wiring.clone()?.text_of(kind);
        let step = match (self.step, self.checklist_view()) {
            (_, Some(checklist)) => StepView::Checklist(checklist),
            (SolverStep::Rules, _) => StepView::Rules {
                rules: RulesView::of(self.rules()),
                links: text_of(Kind::Links),
                switches: text_of(Kind::Switches),
                can_link: self.sheet.linkable().is_some(),
                fault: self.sheet.wiring_fault(),
                fit: self.links_fit(),
                repeated: self.repeated_link(),
            },
            (SolverStep::Lights, _) => {
                board = self.layer_board();
                StepView::Lights {
                    layer: self.layer,
                    layers: self.layers(),
                    chosen: self.chosen,
                    has_switches: text_of(Kind::Switches).is_some(),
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
}
