//! Pasting a board or a code, with a preview of the outcome.

use lights_out_engine::reader::{Grid, ReadNote, Reading};
use lights_out_engine::{Board, Goal, Setup};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal, SolverStep, Sweep};
use super::draft::{PasteDraft, PasteFault};
use super::offers::Offer;
use super::reading::Found;
use super::shape::Shape;
use super::sheet::Sheet;
use super::size::Size;
use super::wiring::Kind;
use super::{Outcome, Solver};
use crate::parts::board_view::BoardView;
use crate::parts::rules_form::{
    Misfit, RulesFault, carried, check_limits, has_picture, misfits, own_holes, resized,
    with_goal_carried,
};

#[derive(Debug, Serialize, TS)]
#[serde(
    tag = "type",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub(crate) enum Preview {
    Empty,
    /// Lights alone, under the present rules.
    Lights {
        board: BoardView,
        misfits: Vec<Misfit>,
        /// Whether the present board is of this size and has holes.
        can_keep_holes: bool,
        notes: Vec<ReadNote>,
        /// Whether a flat list was given the size of the rules.
        is_folded: bool,
        /// Those that were named: the lit one, or one for each state.
        symbols: Vec<String>,
        /// How many boards the text holds.
        boards: usize,
    },
    /// A code, which brings its own rules.
    Code {
        board: BoardView,
        notes: Vec<ReadNote>,
    },
    Fault {
        fault: PasteFault,
    },
}

impl Solver {
    pub(super) fn type_paste(&mut self, draft: PasteDraft) -> SolverEvent {
        self.paste = draft.clipped();
        (self.step, self.quiet) = (SolverStep::Paste, None);
        SolverEvent::Typed
    }

    pub(super) fn take_offer(&mut self, offer: Offer) -> SolverEvent {
        self.paste = self.paste.with(offer);
        SolverEvent::OfferTaken
    }

    pub(super) fn cancel_paste(&mut self, step: SolverStep) -> Outcome {
        self.paste = PasteDraft::default();
        self.go_to(step)
    }

    pub(super) fn use_paste(&mut self) -> Outcome {
        let refuse = |fault| SolverRefusal::Paste { fault };
        let found = self.paste.read(self.rules()).map_err(refuse)?;
        self.begin(self.pasted(&found).map_err(refuse)?);
        self.paste = PasteDraft::default();
        // A code was probably sent to be played, so its solution is not given away.
        self.go_to(match found.reading {
            Reading::Board(_) => SolverStep::Lights,
            Reading::Grid(_) => SolverStep::Solution,
        })?;
        Ok(SolverEvent::Pasted)
    }

    pub(super) fn preview(&self) -> (Preview, Vec<Offer>) {
        if self.paste.text.trim().is_empty() {
            return (Preview::Empty, Vec::new());
        }
        let found = self.paste.read(self.rules());
        let offers = self.paste.offers(&found, self.rules());
        let preview = found.and_then(|found| self.preview_of(found));
        (
            preview.unwrap_or_else(|fault| Preview::Fault { fault }),
            offers,
        )
    }

    fn preview_of(&self, found: Found) -> Result<Preview, PasteFault> {
        let sheet = self.pasted(&found)?;
        let board = BoardView::of(&sheet.board);
        let Some(size) = found.size() else {
            let notes = found.notes;
            return Ok(Preview::Code { board, notes });
        };
        let mut misfits = misfits(self.sheet.unlinked().rules(), sheet.board.rules());
        let wrong = sheet.wiring_fault().and(sheet.typed.as_ref());
        misfits.extend(wrong.map(|typed| match typed.kind {
            Kind::Links => Misfit::LinksWrong,
            Kind::Switches => Misfit::SwitchesWrong,
        }));
        let has_holes = !own_holes(self.rules()).is_empty();
        Ok(Preview::Lights {
            board,
            misfits,
            can_keep_holes: has_holes && size == Size::of(self.rules()),
            notes: found.notes,
            is_folded: found.unfolded.is_some(),
            symbols: self.paste.symbols(),
            boards: found.boards,
        })
    }

    fn pasted(&self, found: &Found) -> Result<Sheet, PasteFault> {
        let (mut board, typed) = match &found.reading {
            Reading::Board(board) => (board.clone(), None),
            Reading::Grid(grid) => (
                self.fitted(grid, found.is_ring())?,
                self.sheet.typed.clone(),
            ),
        };
        check_limits(board.rules())?;
        if self.paste.swap {
            board = Sweep::Invert.over(&board);
        }
        Ok(Sheet::new(board, typed))
    }

    /// Pasted lights under the present rules, which take on their size and shape.
    fn fitted(&self, grid: &Grid, is_ring: bool) -> Result<Board, RulesFault> {
        let present = self.sheet.unlinked();
        let old = present.rules().setup();
        let mut design = resized(present.rules().design(), grid.rows(), grid.columns())?;
        let setup = &mut design.setup;
        let is_new = |&shape: &Shape| shape != Shape::of(present.rules());
        if let Some(shape) = self.paste.shape.filter(is_new) {
            (setup.pattern, setup.wrap) = (shape.pattern(), false);
        }
        let lights = grid.board(Setup::classic(grid.rows(), grid.columns()))?;
        let same_size = (old.rows, old.columns) == (setup.rows, setup.columns);
        if has_picture(old) && !same_size {
            setup.goal = Goal::Off;
        }
        let keeps_holes = self.paste.keep_holes && same_size;
        let is_hole = |&(index, state): &(usize, Option<u8>)| {
            state.is_none_or(|state| state == 0 && keeps_holes && old.holes.contains(&index))
        };
        let holes = grid.cells().enumerate().filter(is_hole);
        setup.holes = holes.map(|(index, _)| index).collect();
        setup.wrap |= is_ring;
        setup.states = lights.rules().states();
        Ok(carried(
            &lights,
            &with_goal_carried(present.rules(), design)?,
        ))
    }
}
