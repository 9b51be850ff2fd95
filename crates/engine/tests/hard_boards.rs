//! Boards with very many solutions, and the largest boards.

mod checks;

use checks::{board_of_bits, checked_length, checked_par, replay};
use lights_out_engine::{
    Answer, Board, DEFAULT_BUDGET, Dealer, Pattern, Rules, Setup, chase, solutions,
    solutions_within, solve, solve_within, suspects,
};

fn square(side: usize, states: u8, pattern: Pattern, include_self: bool) -> Rules {
    let setup = Setup {
        states,
        pattern,
        include_self,
        ..Setup::classic(side, side)
    };
    Rules::new(setup).unwrap()
}

fn undone(rules: &Rules, indices: &[usize]) -> Board {
    let mut board = Board::cleared(rules);
    for &index in indices {
        board.unpress(rules.cell(index).unwrap());
    }
    board
}

#[test]
fn both_solvers_agree_where_there_are_thousands_of_solutions() {
    let mut dealer = Dealer::new(1);
    for side in [9, 11, 14, 16, 19] {
        let rules = Rules::classic(side, side).unwrap();
        for _ in 0..3 {
            let board = dealer.scramble(&rules).unwrap();
            let chased = chase::solve(&board).map(|presses| replay(&board, &presses));
            assert_eq!(checked_par(&board, &solve(&board)), chased, "{board}");
        }
    }
}

#[test]
fn the_shortest_of_many_solutions_are_those_of_brute_force() {
    // Twenty switches that work four lights between them, so there are 2^16 solutions.
    let flips: Vec<u32> = (0..20).map(|switch| switch * 7 % 15 + 1).collect();
    let lights = |flips: &u32| (0..4).filter(|light| flips >> light & 1 == 1).collect();
    let links = Some(flips.iter().map(lights).collect());
    let rules = Rules::new(Setup {
        links,
        ..Setup::classic(4, 5)
    })
    .unwrap();
    let mut lengths = vec![Vec::new(); 16];
    for presses in 0..1u32 << 20 {
        let pressed = (0..20).filter(|switch| presses >> switch & 1 == 1);
        let lit = pressed.fold(0, |lit, switch| lit ^ flips[switch]);
        lengths[lit as usize].push(presses.count_ones());
    }
    for (lit, mut lengths) in (0..).zip(lengths) {
        let board = board_of_bits(&rules, lit);
        let found = solutions(&board, 500);
        let found: Vec<u32> = found.iter().map(|way| replay(&board, way)).collect();
        lengths.sort_unstable();
        assert_eq!(found, lengths[..500]);
    }
}

#[test]
fn a_short_solution_is_proven_however_many_there_are() {
    for (side, states) in [(12, 2), (10, 3), (12, 4), (11, 5), (12, 6)] {
        let rules = square(side, states, Pattern::Lines, states % 2 == 1);
        let count = rules.solution_count().to_u64();
        assert!(count.is_none_or(|count| count > DEFAULT_BUDGET));
        let board = undone(&rules, &[0, side + 1, 5 * side + 7]);
        assert_eq!(checked_par(&board, &solve(&board)), Some(3), "{states}");
    }
}

#[test]
fn an_unlimited_budget_takes_the_short_proof_when_there_is_one() {
    // Trying every solution here would take centuries.
    let rules = square(31, 2, Pattern::Lines, true);
    assert_eq!(rules.nullity(), Some(60));
    let board = undone(&rules, &[3, 100, 500]);
    assert_eq!(
        checked_par(&board, &solve_within(&board, u64::MAX)),
        Some(3)
    );
}

#[test]
fn a_long_solution_among_too_many_is_only_the_best_known() {
    let rules = square(11, 5, Pattern::Lines, true);
    let board = Dealer::new(1).scramble(&rules).unwrap();
    let answer = solve(&board);
    assert!(matches!(answer, Answer::BestKnown(_)));
    checked_length(&board, &answer);

    let listed = solutions(&board, 5);
    assert_eq!(listed.first(), answer.presses());
    let lengths: Vec<u32> = listed.iter().map(|way| replay(&board, way)).collect();
    assert!(lengths.len() == 5 && lengths.is_sorted());
}

#[test]
fn the_largest_boards_are_solved_or_refuted() {
    for states in 2..=6 {
        let rules = square(50, states, Pattern::Square, true);
        let mut board = Dealer::new(1).scramble(&rules).unwrap();
        assert!(checked_length(&board, &solve_within(&board, 1000)).is_some());

        let cell = rules.cell(0).unwrap();
        let state = board.state(cell);
        board.set(cell, state + 1);
        assert_eq!(checked_length(&board, &solve_within(&board, 1000)), None);
        let mut found = suspects(&board).into_iter();
        assert!(found.any(|suspect| (suspect.cell, suspect.state) == (cell, state)));
    }
}

#[test]
fn a_board_in_separate_parts_has_the_sum_of_their_pars() {
    // Holes cut the board into thirty-six 4×4 boards, with 2^144 solutions between them.
    let is_gap = |index: &usize| index / 29 % 5 == 4 || index % 29 % 5 == 4;
    let holes = (0..29 * 29).filter(is_gap).collect();
    let rules = Rules::new(Setup {
        holes,
        ..Setup::classic(29, 29)
    })
    .unwrap();
    assert_eq!(rules.nullity(), Some(144));
    let board = Dealer::new(1).scramble(&rules).unwrap();
    let rows = board.rows();
    let par_of_block = |block: usize| {
        let rows = rows[block / 6 * 5..][..4].iter();
        let rows: Vec<&str> = rows.map(|row| &row[block % 6 * 5..][..4]).collect();
        chase::solve(&rows.join("/").parse().unwrap())
            .unwrap()
            .total()
    };
    let par = (0..36).map(par_of_block).sum();
    assert_eq!(checked_par(&board, &solve(&board)), Some(par));
}

#[test]
fn the_best_known_is_no_longer_than_the_presses_that_made_the_board() {
    for states in 2..=6 {
        let setup = square(12, states, Pattern::Square, true).setup().clone();
        let rules = Rules::new(Setup {
            wrap: true,
            ..setup
        })
        .unwrap();
        let made: Vec<usize> = (0..15).map(|press| press * press * 7 % 139).collect();
        let board = undone(&rules, &made);
        let length = checked_length(&board, &solve_within(&board, 1 << 18)).unwrap();
        assert!(length <= 15, "{length} presses with {states} states");
    }
}

/// Each line has the presses that made a board, the local search's answer, and the board.
#[test]
fn scrambles_that_the_local_search_misses_are_undone() {
    for line in include_str!("data/scrambles.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let made: u32 = words[0].parse().unwrap();
        let board = Board::from_share_code(words[2]).unwrap();
        let length = |answer| checked_length(&board, &answer).unwrap();
        assert!(length(solve_within(&board, 1 << 20)) <= made, "{line}");
    }
}

#[test]
fn one_press_is_found_and_proven_at_any_budget() {
    // Alone, the local search answers cell 6 with 13 presses, even at the default budget.
    let rules = square(8, 6, Pattern::Lines, false);
    let small_budgets = (0..64).flat_map(|index| [(index, 0), (index, 1 << 10)]);
    for (index, budget) in small_budgets.chain([(6, DEFAULT_BUDGET)]) {
        let board = undone(&rules, &[index]);
        let answer = solve_within(&board, budget);
        assert_eq!(checked_par(&board, &answer), Some(1), "{index}");
        let listed = solutions_within(&board, 3, budget);
        assert_eq!(listed.first(), answer.presses());
    }
}
