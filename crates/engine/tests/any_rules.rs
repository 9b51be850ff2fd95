//! The solver against brute force, under any states, pattern, shape, wrap, holes, switches and goal.

mod arbitrary;
mod checks;

use std::collections::{BTreeSet, HashSet};

use checks::{checked_length, checked_par, goals, replay};
use lights_out_engine::{
    Answer, Board, Cell, DEFAULT_BUDGET, Dealer, Presses, Rules, Switch, decide, solutions, solve,
    solve_within, suspects,
};
use proptest::prelude::*;

/// Boards with at most 7,776 sets of presses.
fn small_board() -> impl Strategy<Value = Board> {
    arbitrary::designs::board(|states| [12, 8, 6, 5, 5][usize::from(states) - 2])
}

/// Visits every set of presses, with what it makes of `start`.
fn every_set_of_presses(start: &Board, mut visit: impl FnMut(&Presses, &Board)) {
    let rules = start.rules();
    let (mut board, mut presses) = (start.clone(), Presses::none(rules));
    loop {
        visit(&presses, &board);
        let moved_on = rules.switches().any(|switch| {
            board.press_switch(switch);
            presses.add_switch(switch);
            presses.times(switch) != 0
        });
        if !moved_on {
            return;
        }
    }
}

/// Every set of presses that turns `start` into one of `ends`, shortest first.
fn ways(start: &Board, ends: &[Board]) -> Vec<(u32, Vec<u8>)> {
    let (rules, mut ways) = (start.rules(), Vec::new());
    every_set_of_presses(start, |presses, board| {
        if ends.contains(board) {
            ways.push((presses.total(), counts(rules, presses)));
        }
    });
    ways.sort();
    ways
}

fn counts(rules: &Rules, presses: &Presses) -> Vec<u8> {
    rules.switches().map(|it| presses.times(it)).collect()
}

fn states(board: &Board) -> Vec<u8> {
    let cells = board.rules().cells();
    cells.map(|cell| board.state(cell)).collect()
}

fn solvable_boards(rules: &Rules) -> HashSet<Vec<u8>> {
    let mut boards = HashSet::new();
    for goal in goals(rules) {
        every_set_of_presses(&goal, |_, board| _ = boards.insert(states(board)));
    }
    boards
}

proptest! {
    #![proptest_config(arbitrary::config(1500))]

    #[test]
    fn the_par_is_that_of_brute_force(board in small_board()) {
        let par = ways(&board, &goals(board.rules())).first().map(|way| way.0);
        prop_assert_eq!(checked_par(&board, &solve(&board)), par);
        prop_assert_eq!(board.is_cleared(), par == Some(0));

        let verdict = decide(&board, DEFAULT_BUDGET);
        prop_assert_eq!(verdict.solution().map(|it| it.total()), par);
        let mut played = board.clone();
        for &switch in verdict.solution().map_or(&[][..], |it| it.order()) {
            played.press_switch(switch);
        }
        prop_assert_eq!(played.is_cleared(), par.is_some());
    }

    #[test]
    fn solutions_are_all_listed_once_shortest_first(board in small_board(), limit in 0..6usize) {
        let expected = ways(&board, &goals(board.rules()));
        let all = solutions(&board, usize::MAX);
        let mut found: Vec<_> = all.iter().map(|way| (replay(&board, way), counts(board.rules(), way))).collect();
        prop_assert!(found.is_sorted_by_key(|way| way.0));
        found.sort();
        prop_assert_eq!(&found, &expected);
        prop_assert_eq!(&solutions(&board, limit), &all[..limit.min(all.len())]);
        let answer = solve(&board);
        prop_assert_eq!(answer.presses(), all.first());
        if !all.is_empty() {
            prop_assert_eq!(board.rules().solution_count().to_u64(), Some(all.len() as u64));
        }
    }

    #[test]
    fn a_small_budget_never_claims_a_false_minimum(
        board in arbitrary::designs::board(|_| 20),
        budget in 0..300u64,
    ) {
        prop_assume!(board.rules().solution_count().to_u64().is_some_and(|count| count < 1 << 18));
        let par = checked_par(&board, &solve(&board));
        let answer = solve_within(&board, budget);
        let length = checked_length(&board, &answer);
        if let Answer::BestKnown(_) = answer {
            prop_assert!(par.is_some() && length >= par);
            prop_assert!(board.rules().solution_count().to_u64().unwrap() > budget);
        } else {
            prop_assert_eq!(length, par);
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::config(500))]

    #[test]
    fn quiet_patterns_sum_to_all_that_change_nothing(board in small_board()) {
        let rules = board.rules();
        let quiet = ways(&board, std::slice::from_ref(&board));
        let quiet: BTreeSet<_> = quiet.into_iter().map(|way| way.1).collect();
        let mut sums = vec![Presses::none(rules)];
        let mut seen = BTreeSet::from([counts(rules, &sums[0])]);
        let patterns = rules.quiet_patterns();
        while let Some(sum) = sums.pop() {
            for pattern in &patterns {
                let mut sum = sum.clone();
                for switch in pattern.switches() {
                    (0..pattern.times(switch)).for_each(|_| sum.add_switch(switch));
                }
                if seen.insert(counts(rules, &sum)) {
                    sums.push(sum);
                }
            }
        }
        prop_assert_eq!(&seen, &quiet);
        prop_assert!(patterns.iter().all(|pattern| pattern.total() > 0));
        let count = rules.nullity().map(|nullity| usize::from(rules.states()).pow(nullity as u32));
        prop_assert_eq!(count, (![4, 6].contains(&rules.states())).then_some(quiet.len()));
    }

    #[test]
    fn solvable_boards_are_counted_and_suspects_lead_to_them(board in small_board()) {
        let rules = board.rules();
        let solvable = solvable_boards(rules);
        prop_assert_eq!(rules.solvable_count().to_u64(), Some(solvable.len() as u64));
        let boards = u64::from(rules.states()).pow(rules.cells().len() as u32);
        prop_assert_eq!(rules.board_count().to_u64(), Some(boards));

        let changes = rules.cells().flat_map(|cell| (0..rules.states()).map(move |to| (cell, to)));
        let mends = |&(cell, state): &(Cell, u8)| {
            let mut changed = board.clone();
            changed.set(cell, state);
            !solvable.contains(&states(&board)) && solvable.contains(&states(&changed))
        };
        let found: Vec<_> = suspects(&board).iter().map(|found| (found.cell, found.state)).collect();
        prop_assert_eq!(found, changes.filter(mends).collect::<Vec<_>>());
    }

    #[test]
    fn a_scramble_is_solvable_and_not_cleared(board in small_board(), seed: u64) {
        let solvable = solvable_boards(board.rules());
        match Dealer::new(seed).scramble(board.rules()) {
            Some(dealt) => prop_assert!(solvable.contains(&states(&dealt)) && !dealt.is_cleared()),
            None => prop_assert_eq!(solvable.len(), goals(board.rules()).len()),
        }
    }

    /// These boards span several machine words, which those within reach of brute force do not.
    #[test]
    fn answers_for_larger_boards_hold(board in arbitrary::designs::board(|_| 144)) {
        checked_length(&board, &solve_within(&board, 2000));
    }

    #[test]
    fn a_solution_survives_any_press(mut board in small_board(), index: prop::sample::Index) {
        let cells = board.rules().cells().map(Switch::from);
        let switch = *index.get(&Vec::from_iter(cells.chain(board.rules().buttons())));
        let (start, answer) = (board.clone(), solve(&board));
        board.press_switch(switch);
        if let Some(mut presses) = answer.presses().cloned() {
            presses.remove_switch(switch);
            replay(&board, &presses);
        }
        board.unpress_switch(switch);
        prop_assert_eq!(board, start);
    }
}
