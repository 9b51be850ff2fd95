//! Puts the chosen rules to some lights, and so decides which solver they go to.

use lights_out_engine::{Board, MAX_CELLS, Rules, Setup};
use lights_out_giant as giant;

use crate::failure::Failure;
use crate::lights::Lights;
use crate::rule_options::{ChosenRules, too_large};
use crate::size::Size;

pub(crate) enum Puzzle {
    /// Any rules, up to [`MAX_CELLS`].
    General(Board),
    /// The classic rules, beyond that.
    Giant(giant::Board),
}

pub(crate) struct PuzzleMaker<'a> {
    chosen: ChosenRules<'a>,
    /// Rules keep the solver's elimination, which the next board of a batch can often use.
    last: Option<(Setup, Rules)>,
}

impl<'a> PuzzleMaker<'a> {
    pub(crate) fn new(chosen: ChosenRules<'a>) -> Self {
        Self { chosen, last: None }
    }

    pub(crate) fn make(&mut self, lights: Lights) -> Result<Puzzle, Failure> {
        let size = lights.size();
        let mut setup = match &lights {
            Lights::Code(board) => self.setup_of_code(board.rules())?,
            _ => self.chosen.setup(size)?,
        };
        let is_giant = size.cells() > MAX_CELLS as u64;
        match lights {
            Lights::Packed(board) if is_giant => Ok(Puzzle::Giant(board)),
            Lights::Grid(grid) if is_giant => {
                if grid.cells().any(|cell| cell.is_none()) {
                    return Err(too_large(size));
                }
                let mut cells = grid.cells();
                let next = |_, _| cells.next() == Some(Some(1));
                Ok(Puzzle::Giant(giant::Board::from_fn(
                    size.rows,
                    size.columns,
                    next,
                )?))
            }
            _ => {
                let rows = lights.rows(setup.states);
                setup.holes = rows.concat().match_indices('.').map(|(at, _)| at).collect();
                let board = Board::from_rows(&self.rules(setup)?, &rows);
                board
                    .map(Puzzle::General)
                    .map_err(|error| Failure::new("bad-input", error))
            }
        }
    }

    /// A code may be given another goal, but no other rules.
    fn setup_of_code(&self, own: &Rules) -> Result<Setup, Failure> {
        let own = own.setup();
        let setup = self.chosen.over(own.clone())?;
        let goal = own.goal.clone();
        let agrees = |other| other == *own || Rules::new(other).is_ok_and(|it| it.setup() == own);
        if !agrees(Setup {
            goal,
            ..setup.clone()
        }) {
            let message = "The code holds its own rules, and the options give others. \
                           Leave out every rule option but --goal.";
            return Err(Failure::new("conflicting-rules", message));
        }
        Ok(setup)
    }

    fn rules(&mut self, setup: Setup) -> Result<Rules, Failure> {
        if let Some((last, rules)) = &self.last
            && *last == setup
        {
            return Ok(rules.clone());
        }
        let rules = Rules::new(setup.clone())?;
        self.last = Some((setup, rules.clone()));
        Ok(rules)
    }
}

impl Puzzle {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::General(board) => Size::of(board.rules().setup()),
            Self::Giant(board) => Size::new(board.rows(), board.columns()),
        }
    }
}
