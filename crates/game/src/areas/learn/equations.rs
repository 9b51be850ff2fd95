//! A board as equations over GF(2), and Gauss–Jordan elimination taken one visible move at a time.

use std::collections::BTreeSet;

use lights_out_engine::{Board, Cell};
use serde::Serialize;
use ts_rs::TS;

use super::event::{LessonEvent, Miss};
use crate::content::course::facts::flipping;

/// The sum of these unknowns is `value`. An unknown has the index of the cell that it presses.
#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Equation {
    unknowns: BTreeSet<usize>,
    value: u8,
}

/// One equation for each cell, in reading order.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Equations(Vec<Equation>);

/// What elimination needs next. The equation with the unknown's own index is to be its pivot.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Need {
    /// That equation lacks the unknown, and any one of `with` can take its place.
    Swap { unknown: usize, with: Vec<usize> },
    /// These other equations still hold the unknown.
    Add { unknown: usize, to: Vec<usize> },
}

impl Need {
    pub(super) fn unknown(&self) -> usize {
        let (Self::Swap { unknown, .. } | Self::Add { unknown, .. }) = self;
        *unknown
    }

    /// The equations that can be worked on now.
    pub(super) fn equations(&self) -> &[usize] {
        let (Self::Swap { with: some, .. } | Self::Add { to: some, .. }) = self;
        some
    }
}

impl Equations {
    pub(super) fn of(board: &Board) -> Self {
        let equation = |cell| Equation {
            unknowns: flipping(board, cell).map(Cell::index).collect(),
            value: board.state(cell),
        };
        Self(board.rules().cells().map(equation).collect())
    }

    /// The same system with its first `unknowns` eliminated.
    pub(super) fn eliminated(mut self, unknowns: usize) -> Self {
        while self.need().is_some_and(|need| need.unknown() < unknowns) {
            self.work();
        }
        self
    }

    /// Nothing, once no further unknown can be given a pivot.
    pub(super) fn need(&self) -> Option<Need> {
        let holders = |unknown| {
            let all = 0..self.0.len();
            all.filter(move |&at| self.0[at].unknowns.contains(&unknown))
        };
        let unknown = (0..self.0.len()).find(|&unknown| !holders(unknown).eq([unknown]))?;
        if self.0[unknown].unknowns.contains(&unknown) {
            let to = holders(unknown).filter(|&at| at != unknown).collect();
            return Some(Need::Add { unknown, to });
        }
        let with: Vec<_> = holders(unknown).filter(|&at| at > unknown).collect();
        (!with.is_empty()).then_some(Need::Swap { unknown, with })
    }

    /// Makes the needed move on one equation.
    pub(super) fn work_on(&mut self, equation: usize) -> Result<LessonEvent, Miss> {
        let need = self.need().ok_or(Miss::Unwanted)?;
        let unknown = need.unknown();
        if need.equations().contains(&equation) {
            Ok(self.make(&need, vec![equation]))
        } else if equation == unknown {
            Err(Miss::IsPivot)
        } else if self.0[equation].unknowns.contains(&unknown) {
            Err(Miss::EarlierPivot)
        } else {
            Err(Miss::LacksUnknown { unknown })
        }
    }

    /// Makes the needed swap, or all of the needed additions.
    pub(super) fn work(&mut self) -> Option<LessonEvent> {
        let need = self.need()?;
        Some(self.make(&need, need.equations().to_vec()))
    }

    fn make(&mut self, need: &Need, to: Vec<usize>) -> LessonEvent {
        let pivot = need.unknown();
        if let Need::Swap { .. } = need {
            self.0.swap(pivot, to[0]);
            return LessonEvent::Swapped { pivot, with: to[0] };
        }
        let Equation { unknowns, value } = self.0[pivot].clone();
        for &at in &to {
            let equation = &mut self.0[at];
            equation.unknowns = &equation.unknowns ^ &unknowns;
            equation.value ^= value;
        }
        LessonEvent::Added { pivot, to }
    }

    /// Lights each cell whose equation has the value 1.
    pub(super) fn show_on(&self, board: &mut Board) {
        for (cell, equation) in board.rules().clone().cells().zip(&self.0) {
            board.set(cell, equation.value);
        }
    }
}
