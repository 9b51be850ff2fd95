//! An order for the cells in which each choice settles as many others as it can.
//!
//! A cell's column lists how often each quiet pattern presses it. Once the presses on some cells
//! are chosen, those on any cell whose column is a sum of theirs follow. The chase is such a
//! route, found here from the algebra for any rules.

use std::collections::HashMap;

use crate::algebra::{Lowering, Vector};
use crate::chance::Chance;
use crate::{Cell, MAX_CELLS};

/// A cell whose presses do not yet follow from the choices made.
struct Open {
    cell: usize,
    /// What is left of its column when those of the chosen cells are taken out.
    column: Vector,
    /// The same for cells that settle one another, whose columns have the same multiples.
    class: u64,
}

/// Every cell, in the order settled. `reach` has the lights that each one's press changes.
pub(super) fn plan(patterns: &[Vector], reach: &[&[Cell]], chance: &mut Chance) -> Vec<usize> {
    let open_cell = |cell| {
        let digits = patterns.iter().map(|pattern| pattern.get(cell));
        let column = Vector::from_digits(patterns[0].modulus(), digits);
        let class = column.hash_of_multiples();
        Open {
            cell,
            column,
            class,
        }
    };
    let mut open: Vec<Open> = (0..reach.len()).map(open_cell).collect();
    // Ties are many, and each way to break them gives another route.
    chance.choose(&mut open, reach.len());
    let mut open_around = [0u32; MAX_CELLS];
    for light in reach.iter().copied().flatten() {
        open_around[light.index()] += 1;
    }

    let mut route = Vec::new();
    loop {
        for settled in open.extract_if(.., |open| open.column.lead().is_none()) {
            route.push(settled.cell);
            for light in reach[settled.cell] {
                open_around[light.index()] -= 1;
            }
        }
        // A light's last open cell settles for free, so work towards the one with the fewest.
        let remoteness = |open: &&Open| {
            let lights = reach[open.cell].iter();
            lights.map(|light| open_around[light.index()]).min()
        };
        let Some(chosen) = in_largest_classes(&open).min_by_key(remoteness) else {
            return route;
        };
        let column = chosen.column.clone();
        take_out(column, &mut open);
    }
}

fn in_largest_classes(open: &[Open]) -> impl Iterator<Item = &Open> {
    let mut sizes = HashMap::<u64, usize>::with_capacity(open.len());
    for open in open {
        *sizes.entry(open.class).or_default() += 1;
    }
    let largest = sizes.values().copied().max();
    open.iter()
        .filter(move |open| Some(sizes[&open.class]) == largest)
}

fn take_out(mut column: Vector, open: &mut [Open]) {
    while let Some(lead) = column.lead() {
        let lowering = Lowering::new(&column, lead);
        for open in &mut *open {
            if lowering.apply(&mut open.column) {
                open.class = open.column.hash_of_multiples();
            }
        }
        // With four or six states, a multiple can lose its leading digit without vanishing.
        let mut multiples = column.multiples().into_iter();
        let Some(rest) = multiples.find(|multiple| multiple.get(lead) == 0) else {
            return;
        };
        column = rest;
    }
}
