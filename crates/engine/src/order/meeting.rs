//! A breadth-first search from the board and another from the goal, until they meet.
//!
//! It knows no algebra, so it suits rules with few positions or few allowed presses, however long
//! their orders are. If either side runs out of positions first, there is no order.

use super::bits::Place;
use super::moves::{Moves, Position};
use super::work::{MOST_ENTRIES, Spent, Table, Work};

pub(super) struct Meeting<'a> {
    moves: &'a Moves,
    /// From the board, and from the goal in the mirror.
    sides: [Side; 2],
    /// The side whose layer is being opened.
    open: usize,
    /// No order is shorter than this.
    pub(super) floor: u32,
}

#[derive(Default)]
struct Side {
    /// The press that first led to each position.
    seen: Table<Position, Option<Place>>,
    layer: Vec<Position>,
    next: Vec<Position>,
}

impl Side {
    fn new(starts: impl Iterator<Item = Position>) -> Self {
        let next: Vec<Position> = starts.collect();
        Self {
            seen: next.iter().map(|&at| (at, None)).collect(),
            layer: Vec::new(),
            next,
        }
    }

    /// The presses that led here, last first.
    fn trail(&self, moves: &Moves, mut at: Position) -> Vec<Place> {
        let mut trail = Vec::new();
        while let Some(&Some(place)) = self.seen.get(&at) {
            trail.push(place);
            at = moves.press(at, place);
        }
        trail
    }
}

impl<'a> Meeting<'a> {
    /// For a position that is not cleared.
    pub(super) fn new(moves: &'a Moves, start: Position) -> Self {
        let ends = moves.ends().map(|end| moves.mirror(end));
        Self {
            moves,
            sides: [Side::new([start].into_iter()), Side::new(ends)],
            open: 0,
            floor: 0,
        }
    }

    /// Goes on from where it stopped, to a shortest order or to the proof that there is none.
    pub(super) fn run(&mut self, work: &mut Work) -> Result<Option<Vec<Place>>, Spent> {
        let moves = self.moves;
        loop {
            let Some(&from) = self.sides[self.open].layer.last() else {
                self.open = usize::from(self.sides[1].next.len() < self.sides[0].next.len());
                let side = &mut self.sides[self.open];
                if side.next.is_empty() {
                    return Ok(None);
                }
                std::mem::swap(&mut side.layer, &mut side.next);
                self.floor += 1;
                continue;
            };
            let allowed = moves.allowed(from);
            work.spend(1 + allowed.len())?;
            if self.sides[self.open].seen.len() + allowed.len() as usize > MOST_ENTRIES {
                return Err(Spent);
            }
            self.sides[self.open].layer.pop();
            for place in allowed.places() {
                let (side, at) = (&mut self.sides[self.open], moves.press(from, place));
                if side.seen.contains_key(&at) {
                    continue;
                }
                side.seen.insert(at, Some(place));
                side.next.push(at);
                let across = moves.mirror(at);
                if self.sides[1 - self.open].seen.contains_key(&across) {
                    return Ok(Some(self.through([at, across][self.open])));
                }
            }
        }
    }

    fn through(&self, middle: Position) -> Vec<Place> {
        let mut order = self.sides[0].trail(self.moves, middle);
        order.reverse();
        order.extend(self.sides[1].trail(self.moves, self.moves.mirror(middle)));
        order
    }
}
