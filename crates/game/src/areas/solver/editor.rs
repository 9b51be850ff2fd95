//! Entering a board: its rules, links, lights, holes and goal.

use lights_out_engine::{Board, Goal, Rules, Setup, format_links, parse_links};

use super::action::{Layer, SolverEvent, SolverRefusal, Sweep};
use super::{LONGEST_TEXT, Outcome, Sheet, Solver, clipped};
use crate::parts::rules_form::{RulesChange, RulesFault, carried, with_goal_carried};

/// How many edits can be undone.
const HISTORY: usize = 200;

fn with_links(board: &Board, links: Option<Vec<Vec<usize>>>) -> Result<Board, RulesFault> {
    let setup = board.rules().setup().clone();
    Ok(carried(board, &Rules::new(Setup { links, ..setup })?))
}

fn with_typed_links(board: &Board, text: &str) -> Result<Board, RulesFault> {
    if text.len() > LONGEST_TEXT {
        let limit = LONGEST_TEXT;
        return Err(RulesFault::TooLong { limit });
    }
    let links = parse_links(text).map_err(|error| RulesFault::Links { error })?;
    with_links(board, Some(links))
}

impl Sheet {
    /// A board with nothing ticked off yet.
    pub(super) fn new(board: Board, links: Option<String>) -> Self {
        let linked = links.as_ref().map(|text| with_typed_links(&board, text));
        Self {
            board: linked.and_then(Result::ok).unwrap_or(board),
            links,
            trail: Vec::new(),
            way: None,
        }
    }

    /// The board less its typed links, which go by number and so are read afresh for each size.
    pub(super) fn unlinked(&self) -> Board {
        let bare = self.links.as_ref().map(|_| with_links(&self.board, None));
        bare.and_then(Result::ok)
            .unwrap_or_else(|| self.board.clone())
    }

    pub(super) fn links_fault(&self) -> Option<RulesFault> {
        with_typed_links(&self.board, self.links.as_ref()?).err()
    }
}

impl Solver {
    /// Puts another sheet in place, in a way that Undo can take back.
    pub(super) fn replace(&mut self, sheet: Sheet) {
        if (&sheet.board, &sheet.links) == (&self.sheet.board, &self.sheet.links) {
            return;
        }
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        if sheet.links.is_none() {
            self.set_aside(self.sheet.links.clone());
        }
        self.history.push_back(self.sheet.clone());
        self.take_up(sheet);
    }

    pub(super) fn take_up(&mut self, sheet: Sheet) {
        self.sheet = sheet;
        self.quiet = None;
        if !self.layers().contains(&self.layer) {
            self.layer = Layer::Lights;
        }
    }

    pub(super) fn edit(&mut self, board: Board) {
        self.replace(Sheet::new(board, self.sheet.links.clone()));
    }

    pub(super) fn undo_edit(&mut self) -> Outcome {
        let earlier = self.history.pop_back();
        self.take_up(earlier.ok_or(SolverRefusal::NothingToUndo)?);
        self.go_to(self.step)?;
        Ok(SolverEvent::Undone)
    }

    pub(super) fn change_rules(&mut self, change: RulesChange) -> Outcome {
        let board = self.sheet.unlinked();
        let rules = change.apply(board.rules())?;
        let misfits = change.misfits(board.rules(), &rules);
        let board = carried(&board, &rules);
        if matches!(change, RulesChange::Pattern(_)) {
            self.set_aside(self.links_text());
        }
        let links = match change {
            RulesChange::Preset(_) | RulesChange::Pattern(_) => None,
            _ => self.sheet.links.clone(),
        };
        self.replace(Sheet::new(board, links));
        Ok(SolverEvent::RulesChanged { misfits })
    }

    fn set_aside(&mut self, links: Option<String>) {
        if let Some(text) = links {
            self.links_aside = text;
        }
    }

    pub(super) fn type_links(&mut self, text: Option<String>) -> SolverEvent {
        let offered = || {
            self.links_text()
                .unwrap_or_else(|| self.links_aside.clone())
        };
        let text = text.map_or_else(offered, clipped);
        let sheet = Sheet::new(self.sheet.board.clone(), Some(text));
        // A run of typing is undone as one.
        let is_typing = |sheet: &Sheet| sheet.links.is_some();
        let changed = |earlier: &Sheet| earlier.links != self.sheet.links;
        if is_typing(&self.sheet) && self.history.back().is_some_and(changed) {
            self.take_up(sheet);
        } else {
            self.replace(sheet);
        }
        SolverEvent::Typed
    }

    pub(super) fn links_text(&self) -> Option<String> {
        let written = || {
            let links = self.rules().setup().links.as_ref()?;
            Some(format_links(links).replace(';', "\n"))
        };
        self.sheet.links.clone().or_else(written)
    }

    /// The goal can be tapped in only where it is a picture.
    pub(super) fn layers(&self) -> Vec<Layer> {
        let has_picture = matches!(self.rules().setup().goal, Goal::Exactly(_));
        let mut layers = vec![Layer::Lights, Layer::Holes];
        layers.extend(has_picture.then_some(Layer::Goal));
        layers
    }

    pub(super) fn choose_layer(&mut self, layer: Layer) -> Outcome {
        if !self.layers().contains(&layer) {
            return Err(SolverRefusal::NotHere);
        }
        self.layer = layer;
        Ok(SolverEvent::LayerChosen)
    }

    /// The lights or the goal, whichever is being set.
    pub(super) fn layer_board(&self) -> Board {
        match self.layer {
            Layer::Goal => Board::cleared(self.rules()),
            Layer::Lights | Layer::Holes => self.sheet.board.clone(),
        }
    }

    fn set_layer_board(&mut self, board: Board) -> Result<(), RulesFault> {
        if self.layer == Layer::Goal {
            return self.change_setup(|setup| setup.goal = Goal::Exactly(board.rows()));
        }
        self.edit(board);
        Ok(())
    }

    fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) -> Result<(), RulesFault> {
        let mut setup = self.rules().setup().clone();
        change(&mut setup);
        let rules = match self.layer {
            Layer::Goal => Rules::new(setup)?,
            Layer::Lights | Layer::Holes => with_goal_carried(self.rules(), setup)?,
        };
        self.edit(carried(&self.sheet.board, &rules));
        Ok(())
    }

    pub(super) fn tap(&mut self, index: usize) -> Outcome {
        let cell = self.rules().cell(index);
        if self.layer == Layer::Holes {
            self.change_setup(|setup| {
                if setup.holes.contains(&index) {
                    setup.holes.retain(|&hole| hole != index);
                } else {
                    setup.holes.push(index);
                }
            })?;
        } else {
            let cell = cell.ok_or(SolverRefusal::Hole)?;
            let mut board = self.layer_board();
            board.set(cell, board.state(cell) + 1);
            self.set_layer_board(board)?;
        }
        Ok(SolverEvent::Set { cell: index })
    }

    pub(super) fn sweep(&mut self, sweep: Sweep) -> Outcome {
        if self.layer == Layer::Holes {
            if sweep != Sweep::Clear {
                return Err(SolverRefusal::NotHere);
            }
            self.change_setup(|setup| setup.holes.clear())?;
        } else {
            self.set_layer_board(sweep.over(&self.layer_board()))?;
        }
        Ok(SolverEvent::Swept { sweep })
    }
}

impl Sweep {
    pub(super) fn over(self, board: &Board) -> Board {
        let rules = board.rules();
        let mut swept = Board::dark(rules);
        for cell in rules.cells() {
            let highest = rules.states() - 1;
            let state = match self {
                Self::Fill => highest,
                Self::Clear => 0,
                Self::Invert => highest - board.state(cell),
            };
            swept.set(cell, state);
        }
        swept
    }
}
