//! Dealt boards start on the lit turn and can be cleared in order, at the par that they claim.

use std::collections::BTreeSet;

use lights_out_engine::{Allow, Dealer, Pattern, Setup, Wanted, decide};
use proptest::prelude::*;

use crate::atlas::{Atlas, position, replay};
use crate::{ALLOWS, HINT, any_rules, config, ordered, patterned};

/// The positions on the lit turn that are solvable and not cleared.
fn open_positions(atlas: &Atlas) -> impl Iterator<Item = u32> {
    let is_open = |&position: &u32| position & 1 == 0 && atlas.par(position) > Some(0);
    atlas.positions().filter(is_open)
}

#[test]
fn every_par_is_dealt_though_alternating_ones_have_gaps() {
    for allow in ALLOWS {
        let rules = ordered(Setup::classic(3, 3), allow);
        let atlas = Atlas::new(&rules);
        let pars: BTreeSet<u32> = open_positions(&atlas)
            .flat_map(|at| atlas.par(at))
            .collect();
        assert_eq!(pars.contains(&2), allow == Allow::Lit);
        for &par in &pars {
            let round = Dealer::new(1).deal(&rules, par..=par, 1).unwrap();
            assert_eq!(atlas.par(position(&round[0].board)), Some(par));
        }
    }
    let rules = ordered(Setup::classic(5, 5), Allow::Alternating);
    let round = Dealer::new(1).deal(&rules, 2..=7, 20).unwrap();
    let pars: BTreeSet<u32> = round.iter().map(|puzzle| puzzle.par).collect();
    assert_eq!(pars, BTreeSet::from([3, 5, 7]));
}

#[test]
fn large_boards_are_dealt_at_a_par_that_the_solver_confirms() {
    let setups = [
        Setup::classic(12, 12),
        patterned(6, 6, Pattern::Hex),
        patterned(9, 12, Pattern::Cube),
    ];
    for setup in setups {
        for allow in ALLOWS {
            let rules = ordered(setup.clone(), allow);
            for puzzle in Dealer::new(1).deal(&rules, 11..=11, 2).unwrap() {
                let verdict = decide(&puzzle.board, HINT);
                assert_eq!(replay(&puzzle.board, verdict.solution().unwrap()), 11);
            }
        }
    }
}

#[test]
fn a_scramble_can_be_any_board_that_an_order_clears() {
    for allow in ALLOWS {
        let (rules, mut dealer) = (ordered(Setup::classic(2, 4), allow), Dealer::new(1));
        let dealt = (0..10_000).map(|_| position(&dealer.scramble(&rules).unwrap()));
        let dealt: BTreeSet<u32> = dealt.collect();
        assert_eq!(dealt, open_positions(&Atlas::new(&rules)).collect());
    }
}

/// People share seeds, so these lines may never change.
#[test]
fn seeds_deal_the_ordered_boards_that_they_always_have() {
    let mut dealt = Vec::new();
    for setup in [Setup::classic(5, 5), patterned(9, 12, Pattern::Cube)] {
        for allow in ALLOWS {
            let (rules, mut dealer) = (ordered(setup.clone(), allow), Dealer::new(1));
            dealt.push(dealer.scramble(&rules).unwrap().rows().join("/"));
            for puzzle in dealer.deal(&rules, 9..=15, 2).unwrap() {
                dealt.push(format!("{} {}", puzzle.board.rows().join("/"), puzzle.par));
            }
        }
    }
    let pinned: Vec<&str> = include_str!("../data/ordered-deals.txt").lines().collect();
    assert_eq!(dealt, pinned);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_rules_are_scrambled_and_dealt_truly(rules in any_rules(3, 4), seed: u64) {
        let (atlas, mut dealer) = (Atlas::new(&rules), Dealer::new(seed));
        let Some(board) = dealer.scramble(&rules) else {
            prop_assert_eq!(open_positions(&atlas).next(), None);
            return Ok(());
        };
        prop_assert_eq!(board.wanted(), Some(Wanted::Lit));
        let par = atlas.par(position(&board)).unwrap();
        prop_assert!(par > 0);

        let puzzle = dealer.deal(&rules, par..=par, 1).unwrap().remove(0);
        prop_assert_eq!(puzzle.board.wanted(), Some(Wanted::Lit));
        prop_assert_eq!((puzzle.par, atlas.par(position(&puzzle.board))), (par, Some(par)));
    }
}
