//! Pasting a board or a code, with a preview of the outcome.

use lights_out_engine::reader::{Grid, ReadOptions, Reading, read};
use lights_out_engine::{Board, Goal, Setup};
use serde::Serialize;
use ts_rs::TS;

use super::action::{SolverEvent, SolverRefusal, SolverStep, Sweep};
use super::draft::{PasteDraft, PasteFault};
use super::sheet::Sheet;
use super::{LONGEST_TEXT, Outcome, Solver};
use crate::parts::board_view::BoardView;
use crate::parts::rules_form::{
    Misfit, RulesFault, carried, check_size, has_picture, misfits, resized, with_goal_carried,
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
    },
    /// A code, which brings its own rules.
    Code {
        board: BoardView,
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

    pub(super) fn cancel_paste(&mut self, step: SolverStep) -> Outcome {
        self.paste = PasteDraft::default();
        self.go_to(step)
    }

    pub(super) fn use_paste(&mut self) -> Outcome {
        let pasted = self.pasted();
        let (sheet, is_code) = pasted.map_err(|fault| SolverRefusal::Paste { fault })?;
        self.begin(sheet);
        self.paste = PasteDraft::default();
        // A code was probably sent to be played, so its solution is not given away.
        self.go_to(if is_code {
            SolverStep::Lights
        } else {
            SolverStep::Solution
        })?;
        Ok(SolverEvent::Pasted)
    }

    pub(super) fn preview(&self) -> Preview {
        if self.paste.text.trim().is_empty() {
            return Preview::Empty;
        }
        match self.pasted() {
            Ok((sheet, is_code)) => {
                let board = BoardView::of(&sheet.board);
                if is_code {
                    Preview::Code { board }
                } else {
                    let mut misfits = misfits(self.sheet.unlinked().rules(), sheet.board.rules());
                    misfits.extend(sheet.links_fault().map(|_| Misfit::LinksWrong));
                    let (old, new) = (self.rules().setup(), sheet.board.rules().setup());
                    let can_keep_holes =
                        !old.holes.is_empty() && (old.rows, old.columns) == (new.rows, new.columns);
                    Preview::Lights {
                        board,
                        misfits,
                        can_keep_holes,
                    }
                }
            }
            Err(fault) => Preview::Fault { fault },
        }
    }

    /// The sheet that the draft makes, and whether it came from a code.
    fn pasted(&self) -> Result<(Sheet, bool), PasteFault> {
        let draft = &self.paste;
        if draft.text.len() > LONGEST_TEXT {
            let limit = LONGEST_TEXT;
            return Err(RulesFault::TooLong { limit }.into());
        }
        let mut options = ReadOptions::new(draft.states.unwrap_or(self.rules().states()));
        if !draft.lit.trim().is_empty() {
            options = options.lit(&draft.lit);
        }
        if !draft.hole.trim().is_empty() {
            options = options.hole(&draft.hole);
        }
        let reading = read(&draft.text, &options);
        let (mut board, links, is_code) =
            match reading.map_err(|error| PasteFault::Unreadable { error })? {
                Reading::Board(board) => (board, None, true),
                Reading::Grid(grid) => (self.fitted(&grid)?, self.sheet.links.clone(), false),
            };
        check_size(board.rules().rows(), board.rules().columns())?;
        if draft.swap {
            board = Sweep::Invert.over(&board);
        }
        Ok((Sheet::new(board, links), is_code))
    }

    /// Pasted lights under the present rules, which take on their size.
    fn fitted(&self, grid: &Grid) -> Result<Board, RulesFault> {
        let present = self.sheet.unlinked();
        let old = present.rules().setup();
        let mut setup = resized(old, grid.rows(), grid.columns())?;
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
        setup.states = lights.rules().states();
        Ok(carried(
            &lights,
            &with_goal_carried(present.rules(), setup)?,
        ))
    }
}
