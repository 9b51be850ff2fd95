//! Both solvers against brute force, on every classic board of up to sixteen cells.

mod checks;

use checks::{board_of_bits, checked_par, known, replay};
use lights_out_engine::{Rules, chase, solve};

/// The par of every board, by making every set of presses. It knows the rule for itself.
fn brute_force(rows: usize, columns: usize) -> Vec<Option<u32>> {
    let cells = rows * columns;
    let distance = |a: usize, b: usize| {
        (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
    };
    let flips: Vec<usize> = (0..cells)
        .map(|pressed| {
            let near = (0..cells).filter(|&cell| distance(pressed, cell) <= 1);
            near.map(|cell| 1 << cell).sum()
        })
        .collect();
    let mut pars = vec![None; 1 << cells];
    for presses in 0..1u32 << cells {
        let pressed = (0..cells).filter(|cell| presses >> cell & 1 == 1);
        let par = &mut pars[pressed.fold(0, |lights, cell| lights ^ flips[cell])];
        *par = Some(presses.count_ones().min(par.unwrap_or(u32::MAX)));
    }
    pars
}

/// Checks every board of one size, and counts the solvable ones by par.
fn check_all(rows: usize, columns: usize) -> Vec<u32> {
    let rules = Rules::classic(rows, columns).unwrap();
    let mut counts = Vec::new();
    for (lights, par) in (0..).zip(brute_force(rows, columns)) {
        let board = board_of_bits(&rules, lights);
        assert_eq!(checked_par(&board, &solve(&board)), par, "{board}");
        let chased = chase::solve(&board).map(|presses| replay(&board, &presses));
        assert_eq!(chased, par, "{board}");
        if let Some(par) = par {
            counts.resize(counts.len().max(par as usize + 1), 0);
            counts[par as usize] += 1;
        }
    }
    let solvable: u32 = counts.iter().sum();
    assert_eq!(rules.solvable_count().to_u64(), Some(solvable.into()));
    counts
}

#[test]
fn three_by_three() {
    assert_eq!(check_all(3, 3), known::<Vec<u32>>("/boards_by_par/3x3"));
}

#[test]
fn four_by_four() {
    assert_eq!(check_all(4, 4), known::<Vec<u32>>("/boards_by_par/4x4"));
}

#[test]
fn oblongs() {
    for (rows, columns) in [(1, 1), (1, 8), (8, 1), (2, 3), (3, 2), (2, 5), (3, 4)] {
        check_all(rows, columns);
    }
}
