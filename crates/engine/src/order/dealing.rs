//! Boards that can be cleared in order, made by taking allowed presses back from the goal.
//!
//! Both walks go through the [mirror](Moves::mirror), where taking back is pressing. A seed keeps
//! its deal, so their steps may not change; nor may which pars [`Deepening`] proves within a check.

use super::bits::Place;
use super::deepening::{Deepening, LONGEST};
use super::moves::{Moves, Position};
use super::trips::{LISTED, Trips};
use super::work::{Spent, Work};
use crate::chance::Chance;
use crate::search::Effort;
use crate::{Board, Rules, solver};

/// A scramble takes back from this many presses for each cell to twice as many.
const PRESSES_A_CELL: usize = 4;

/// The steps for one board of a given par, before that par is given up.
const STEPS_A_DRAW: u64 = 1 << 22;
/// The steps for the proof that one more press raises the par.
const STEPS_A_CHECK: u64 = 1 << 14;
/// What it costs to find a position's ordinary solutions, however few they are.
const STEPS_A_LISTING: u64 = 1 << 7;

/// A board on the lit turn that is not cleared, and that allowed presses clear.
pub(crate) fn scramble(rules: &Rules, chance: &mut Chance) -> Option<Board> {
    let moves = Moves::new(rules);
    let is_open = |at: &Position| !moves.goals.contains(&at.lights);
    // Any order that starts on the lit turn is on that turn again one or two presses before it
    // first clears the board. So if there is any such board, there is one among these.
    let last: Vec<Position> = moves.ends().flat_map(|end| before(&moves, end)).collect();
    let earlier = last.iter().filter(|at| !at.wants_lit);
    let earlier = earlier.flat_map(|&at| before(&moves, at));
    let endings = last.iter().copied().chain(earlier);
    let endings: Vec<Position> = endings.filter(|at| at.wants_lit && is_open(at)).collect();

    let first = pick(&endings, chance)?;
    let (mut at, mut board) = (first, first);
    let fewest = PRESSES_A_CELL * rules.cells().len();
    for _ in 0..fewest + chance.below(fewest) {
        let choices: Vec<Position> = before(&moves, at).collect();
        at = pick(&choices, chance).or_else(|| pick(&endings, chance))?;
        if at.wants_lit && is_open(&at) {
            board = at;
        }
    }
    Some(moves.board(board.lights))
}

/// Makes boards of a chosen par, by taking back only presses that provably raise it.
pub(crate) struct Ladder {
    moves: Moves,
}

impl Ladder {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            moves: Moves::new(rules),
        }
    }

    /// No higher par is tried.
    pub(crate) fn highest_par(&self) -> u32 {
        (PRESSES_A_CELL as u32 * self.moves.pressable.len()).min(LONGEST)
    }

    /// Boards of this par on the lit turn, repeats included, until the steps of one draw are spent.
    pub(crate) fn boards(&self, par: u32, chance: &mut Chance) -> impl Iterator<Item = Board> {
        let mut work = Work(STEPS_A_DRAW);
        let attempts = std::iter::from_fn(move || self.climb(par, chance, &mut work).ok());
        attempts.flatten().map(|at| self.moves.board(at.lights))
    }

    /// `None` if it gets to a position that no press makes harder.
    fn climb(
        &self,
        par: u32,
        chance: &mut Chance,
        work: &mut Work,
    ) -> Result<Option<Position>, Spent> {
        let moves = &self.moves;
        work.spend(STEPS_A_LISTING as u32)?;
        let mut at = Position {
            lights: moves.goals[chance.below(moves.goals.len())],
            wants_lit: !moves.alternates || par.is_multiple_of(2),
        };
        'rungs: for length in 1..=par {
            let mut choices: Vec<Position> = before(moves, at).collect();
            while !choices.is_empty() {
                at = choices.swap_remove(chance.below(choices.len()));
                if self.needs(at, length, work)? {
                    continue 'rungs;
                }
            }
            return Ok(None);
        }
        Ok(Some(at))
    }

    /// Whether it is proven that no order has fewer than `length` presses.
    fn needs(&self, at: Position, length: u32, work: &mut Work) -> Result<bool, Spent> {
        let moves = &self.moves;
        let solutions = moves.rules.solution_count().to_u64().unwrap_or(u64::MAX);
        let found = solver::find(
            &moves.board(at.lights),
            LISTED,
            STEPS_A_CHECK,
            Effort::Dealing,
        );
        let Some(found) = found.filter(|_| !moves.goals.contains(&at.lights)) else {
            return work.spend(STEPS_A_LISTING as u32).map(|()| false);
        };
        let trips = Trips::new(moves, at, &found, STEPS_A_CHECK);
        let mut deepening = Deepening::new(moves, &trips);
        let mut check = Work(STEPS_A_CHECK);
        _ = deepening.run(length.min(trips.horizon), &mut check);
        let listing = STEPS_A_LISTING + 8 * solutions.min(STEPS_A_CHECK / 8);
        work.spend((listing + STEPS_A_CHECK - check.0) as u32)?;
        Ok(deepening.floor() >= length)
    }
}

/// The positions from which one allowed press leads here.
fn before(moves: &Moves, at: Position) -> impl Iterator<Item = Position> {
    let mirrored = moves.mirror(at);
    let take_back = move |place: Place| moves.press(at, place);
    moves.allowed(mirrored).places().map(take_back)
}

fn pick(choices: &[Position], chance: &mut Chance) -> Option<Position> {
    choices.get(chance.below(choices.len())).copied()
}
