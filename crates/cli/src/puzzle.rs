//! Puts the chosen rules to some lights, and so decides which solver they go to.

use lights_out_engine::{Allow, Board, Design, MAX_CELLS, Rules};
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
    last: Option<(Design, Rules)>,
}

impl<'a> PuzzleMaker<'a> {
    pub(crate) fn new(chosen: ChosenRules<'a>) -> Self {
        Self { chosen, last: None }
    }

    pub(crate) fn make(&mut self, lights: Lights) -> Result<Puzzle, Failure> {
        let size = lights.size();
        let mut design = match &lights {
            Lights::Code(board) => self.design_of_code(board.rules())?,
            _ => self.chosen.design(size)?,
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
            Lights::Packed(lights) => {
                // A picture has no holes of its own, so those of the rules hide what is there.
                let mut board = Board::dark(&self.rules(design)?);
                let rules = board.rules().clone();
                for cell in rules.cells() {
                    let (row, column) = rules.position(cell);
                    board.set(
                        cell,
                        u8::from(lights.is_lit(row, column)) * (rules.states() - 1),
                    );
                }
                Ok(Puzzle::General(board))
            }
            _ => {
                let rows = lights.rows(design.setup.states);
                let cells = rows.concat();
                design.setup.holes = cells.match_indices('.').map(|(at, _)| at).collect();
                let board = Board::from_rows(&self.rules(design)?, &rows);
                let mut board = board.map_err(|error| Failure::new("bad-input", error))?;
                if matches!(lights, Lights::Code(own) if own.wanted() != board.wanted()) {
                    board.pass_turn();
                }
                Ok(Puzzle::General(board))
            }
        }
    }

    /// A code may be given another goal, but no other rules.
    fn design_of_code(&self, own: &Rules) -> Result<Design, Failure> {
        let design = self.chosen.over(own.design().clone())?;
        let mut other = design.clone();
        other.setup.goal = own.setup().goal.clone();
        if other != *own.design() && other.build().as_ref() != Ok(own) {
            let message = "The code holds its own rules, and the options give others. \
                           Leave out every rule option but --goal.";
            return Err(Failure::new("conflicting-rules", message));
        }
        Ok(design)
    }

    fn rules(&mut self, design: Design) -> Result<Rules, Failure> {
        if let Some((last, rules)) = &self.last
            && *last == design
        {
            return Ok(rules.clone());
        }
        let rules = design.clone().build()?;
        self.last = Some((design, rules.clone()));
        Ok(rules)
    }
}

impl Puzzle {
    /// Whether a count for each cell says all of a solution.
    pub(crate) fn is_solved_by_a_grid(&self) -> bool {
        match self {
            Self::General(board) => {
                let design = board.rules().design();
                !design.switches.are_buttons() && design.allow == Allow::Any
            }
            Self::Giant(_) => true,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::General(board) => Size::of(board.rules().setup()),
            Self::Giant(board) => Size::new(board.rows(), board.columns()),
        }
    }
}
