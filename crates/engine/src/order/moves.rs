//! The rules as sets of cells: what may be pressed, and what that flips.

use super::bits::{Bits, Place};
use crate::algebra::Vector;
use crate::{Allow, Board, Cell, Rules, Wanted};

/// The lights, and whether the next press must be on a lit cell or on a dark one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub(super) lights: Bits,
    pub(super) wants_lit: bool,
}

pub(super) struct Moves {
    pub(super) rules: Rules,
    /// The cell at each place.
    cells: Vec<Cell>,
    flips: Vec<Bits>,
    /// The other pressable cells that each flips or is flipped by.
    neighbours: Vec<Bits>,
    pub(super) pressable: Bits,
    /// The cells that their own press flips.
    pub(super) own: Bits,
    /// Whether, of any two pressable cells, each flips the other or neither does.
    pub(super) mutual: bool,
    pub(super) alternates: bool,
    /// The lights that count as cleared: two sets when any one state will do.
    pub(super) goals: Vec<Bits>,
}

impl Moves {
    pub(super) fn new(rules: &Rules) -> Self {
        let cells: Vec<Cell> = rules.cells().collect();
        let places = || 0..cells.len() as Place;
        let place = |cell: &Cell| cells.partition_point(|other| other < cell) as Place;
        let reach = |&cell: &Cell| rules.reach(cell).iter().map(place).collect();
        let flips: Vec<Bits> = cells.iter().map(reach).collect();
        let of = |place: Place| flips[usize::from(place)];
        let pressable: Bits = places().filter(|&place| !of(place).is_empty()).collect();

        let others = |place| of(place) & pressable & !Bits::only(place);
        let mut neighbours: Vec<Bits> = places().map(others).collect();
        for place in places() {
            for other in others(place).places().map(usize::from) {
                neighbours[other] = neighbours[other] | Bits::only(place);
            }
        }
        let mut moves = Self {
            rules: rules.clone(),
            own: places().filter(|&place| of(place).has(place)).collect(),
            mutual: places().map(others).eq(neighbours.iter().copied()),
            alternates: rules.allow() == Allow::Alternating,
            goals: Vec::new(),
            pressable,
            neighbours,
            flips,
            cells,
        };
        moves.goals.push(moves.read(&Board::cleared(rules)).lights);
        if rules.any_state_will_do() {
            moves.goals.push(moves.select(|_| true));
        }
        moves
    }

    pub(super) fn read(&self, board: &Board) -> Position {
        Position {
            lights: self.select(|cell| board.state(cell) == 1),
            wants_lit: board.wanted() != Some(Wanted::Dark),
        }
    }

    /// The board with these lights, on the lit turn.
    pub(super) fn board(&self, lights: Bits) -> Board {
        let mut board = Board::dark(&self.rules);
        lights.places().for_each(|at| board.set(self.cell(at), 1));
        board
    }

    /// The cells where a vector of presses or of lights is not 0.
    pub(super) fn bits(&self, vector: &Vector) -> Bits {
        self.select(|cell| vector.get(cell.index()) != 0)
    }

    fn select(&self, keep: impl Fn(Cell) -> bool) -> Bits {
        let kept = (0..).zip(&self.cells).filter(|&(_, &cell)| keep(cell));
        kept.map(|(place, _)| place).collect()
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        self.cells[usize::from(place)]
    }

    #[inline]
    pub(super) fn flips(&self, place: Place) -> Bits {
        self.flips[usize::from(place)]
    }

    #[inline]
    pub(super) fn neighbours(&self, place: Place) -> Bits {
        self.neighbours[usize::from(place)]
    }

    /// What some presses flip together.
    pub(super) fn effect(&self, presses: Bits) -> Bits {
        let flips = presses.places().map(|place| self.flips(place));
        flips.fold(Bits::NONE, |all, flips| all ^ flips)
    }

    #[inline]
    pub(super) fn allowed(&self, at: Position) -> Bits {
        self.pressable & if at.wants_lit { at.lights } else { !at.lights }
    }

    #[inline]
    pub(super) fn press(&self, at: Position, place: Place) -> Position {
        Position {
            lights: at.lights ^ self.flips(place),
            wants_lit: at.wants_lit != self.alternates,
        }
    }

    /// A position as it looks when time runs backward, and the way back from that view.
    ///
    /// A press can be taken back if its cell was in the wanted state before it, which is its state
    /// now unless it flips itself. So with those cells inverted and the turn before this one,
    /// taking presses back is the same game as making them, and every search serves both ways.
    #[inline]
    pub(super) fn mirror(&self, at: Position) -> Position {
        Position {
            lights: at.lights ^ self.own,
            wants_lit: at.wants_lit != self.alternates,
        }
    }

    /// Cuts an order off where it first clears the board, which may be on its way to another goal
    /// or another solution.
    pub(super) fn until_cleared(&self, mut at: Position, mut order: Vec<Place>) -> Vec<Place> {
        order.retain(|&place| {
            let is_needed = !self.goals.contains(&at.lights);
            if is_needed {
                at = self.press(at, place);
            }
            is_needed
        });
        order
    }

    /// Every cleared position.
    pub(super) fn ends(&self) -> impl Iterator<Item = Position> {
        let turns = &[true, false][..1 + usize::from(self.alternates)];
        self.goals.iter().flat_map(move |&lights| {
            let on_turn = move |&wants_lit| Position { lights, wants_lit };
            turns.iter().map(on_turn)
        })
    }
}
