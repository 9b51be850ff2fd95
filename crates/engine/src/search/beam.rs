//! One pass along a route, keeping the lightest partial solutions (beam search).
//!
//! In echelon form along the route, no later pattern presses a cell before its own lead. So each
//! pattern's uses fix the presses up to the next lead, and those show up a wrong choice early.

use std::ops::Range;

use super::Shortlist;
use crate::algebra::{Echelon, Pivot, Vector, Weights};

pub(super) struct Beam<'a> {
    route: Vec<usize>,
    /// The quiet patterns, with their cells in the order of the route.
    rows: Vec<Pivot>,
    weights: &'a Weights,
}

/// Partial solutions, each with the weight of the cells that are settled.
#[derive(Default)]
struct Front {
    weights: Vec<u32>,
    /// Any beyond the length of `weights` are spare, kept to save allocating.
    solutions: Vec<Vector>,
}

impl<'a> Beam<'a> {
    pub(super) fn new(patterns: &[Vector], route: Vec<usize>, weights: &'a Weights) -> Self {
        let rows = Echelon::span(patterns.iter().map(|pattern| pattern.select(&route)));
        Self {
            route,
            rows,
            weights,
        }
    }

    /// Looks for solutions lighter than the shortlist's first, keeping the first `kept` quarters of
    /// its choices. Says whether it had room for all that might have been lighter.
    pub(super) fn sweep(&self, kept: usize, tries: u64, shortlist: &mut Shortlist) -> bool {
        let Some(best) = shortlist.first() else {
            return true;
        };
        let rows = &self.rows[self.rows.len() * kept / 4..];
        let choices: u64 = rows.iter().map(|row| u64::from(row.order)).sum();
        let width = (tries / choices).max(1) as usize;
        let (start, nothing) = (best.select(&self.route), best.times(0));
        let weight_before = |end| start.weight_with(&nothing, 0..end, self.weights);
        let bar = weight_before(self.route.len());

        let mut front = Front {
            weights: vec![weight_before(rows[0].lead)],
            solutions: vec![start],
        };
        let mut next = Front::default();
        let mut had_room = true;
        let ends = rows[1..].iter().map(|row| row.lead);
        for (row, end) in rows.iter().zip(ends.chain([self.route.len()])) {
            let uses: Vec<Vector> = (0..row.order).map(|n| row.vector.times(n)).collect();
            let weights = front.weigh(&uses, row.lead..end, self.weights);
            let mut places = Places::new(&weights, bar, width);
            had_room &= places.are_enough;
            next.weights.clear();
            for (solution, weights) in front.solutions.iter().zip(weights.chunks(uses.len())) {
                for (added, &weight) in uses.iter().zip(weights) {
                    if places.take(weight) {
                        next.push_sum(solution, added, weight);
                    }
                }
            }
            std::mem::swap(&mut front, &mut next);
        }

        for found in &front.solutions[..front.weights.len()] {
            if found.total() < shortlist.shortest() {
                shortlist.offer(&self.in_board_order(found));
            }
        }
        had_room
    }

    fn in_board_order(&self, along_route: &Vector) -> Vector {
        let mut solution = along_route.times(0);
        for (place, &cell) in self.route.iter().enumerate() {
            solution.set(cell, along_route.get(place));
        }
        solution
    }
}

impl Front {
    /// The weight of each solution with each of `uses` added, once these cells are `settled` too.
    fn weigh(&self, uses: &[Vector], settled: Range<usize>, weights: &Weights) -> Vec<u32> {
        let mut all = Vec::with_capacity(self.weights.len() * uses.len());
        for (before, solution) in self.weights.iter().zip(&self.solutions) {
            let weigh = |added| before + solution.weight_with(added, settled.clone(), weights);
            all.extend(uses.iter().map(weigh));
        }
        all
    }

    fn push_sum(&mut self, solution: &Vector, added: &Vector, weight: u32) {
        if self.solutions.len() == self.weights.len() {
            self.solutions.push(solution.clone());
        }
        self.solutions[self.weights.len()].set_to_sum(solution, added);
        self.weights.push(weight);
    }
}

/// How many candidates of each weight may stay. Among equals the earlier do, on every platform.
struct Places {
    by_weight: Vec<usize>,
    are_enough: bool,
}

impl Places {
    /// Shares out `width` places among the lightest of the `weights` under `bar`.
    fn new(weights: &[u32], bar: u32, width: usize) -> Self {
        let mut by_weight = vec![0; bar as usize];
        for &weight in weights.iter().filter(|&&weight| weight < bar) {
            by_weight[weight as usize] += 1;
        }
        let are_enough = by_weight.iter().sum::<usize>() <= width;
        let mut room = width;
        for places in &mut by_weight {
            *places = room.min(*places);
            room -= *places;
        }
        Self {
            by_weight,
            are_enough,
        }
    }

    fn take(&mut self, weight: u32) -> bool {
        let places = self.by_weight.get_mut(weight as usize);
        let free = places.filter(|places| **places > 0);
        free.map(|places| *places -= 1).is_some()
    }
}
