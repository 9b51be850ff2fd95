//! The dealer: the same boards from the same seed, fairly spread, and never twice in a round.

mod checks;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use checks::{checked_par, replay};
use lights_out_engine::{
    Board, DealError, Dealer, Design, Pattern, Preset, Rules, Setup, Switches, chase, solve,
};

/// The side and pars of each mode of the game.
const MODES: [(usize, RangeInclusive<u32>); 4] = [(3, 2..=4), (4, 4..=6), (5, 9..=13), (5, 1..=15)];

fn square(side: usize) -> Rules {
    Rules::classic(side, side).unwrap()
}

/// A board, its rotations and its mirror images.
fn images(board: &Board) -> BTreeSet<Vec<String>> {
    let mut rows = board.rows();
    let mut images = BTreeSet::new();
    for _ in 0..4 {
        let column = |at| rows.iter().map(|row| &row[at..=at]).collect();
        rows = (0..rows[0].len()).map(column).collect();
        images.insert(rows.clone());
        rows.reverse();
        images.insert(rows.clone());
    }
    images
}

#[test]
fn the_generator_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
    let mut dealer = Dealer::new(0);
    assert_eq!(dealer.next_u64(), 0x5317_5d61_490b_23df);
    assert_eq!(dealer.next_u64(), 0x61da_6f3d_c380_d507);
}

/// People share seeds, so these lines may never change.
#[test]
fn seeds_deal_the_boards_that_they_always_have() {
    let mut dealt = Vec::new();
    for seed in [0, 1, u64::MAX] {
        for (side, pars) in MODES {
            for puzzle in Dealer::new(seed)
                .deal(&square(side), pars.clone(), 2)
                .unwrap()
            {
                dealt.push(format!("{seed} {pars:?} {} {}", puzzle.board, puzzle.par));
            }
        }
    }
    for preset in Preset::ALL {
        let board = Dealer::new(1).scramble(&Rules::new(preset.setup()).unwrap());
        dealt.push(format!(
            "1 {} {}",
            preset.name(),
            board.unwrap().rows().join("/")
        ));
    }
    let pinned: Vec<&str> = include_str!("data/deals.txt").lines().collect();
    assert_eq!(dealt, pinned);
}

/// Past the budget, a search that proved more would keep boards that these seeds pass over.
#[test]
fn seeds_keep_their_deals_and_pars_past_the_budget() {
    let dealt = |seed, pars, setup| {
        let rules = Rules::new(setup).unwrap();
        let puzzle = Dealer::new(seed).deal(&rules, pars, 1).unwrap().remove(0);
        format!("{} {}", puzzle.par, puzzle.board.share_code())
    };
    let squares = Setup {
        states: 5,
        pattern: Pattern::Square,
        ..Setup::classic(8, 8)
    };
    assert_eq!(
        dealt(1, 12..=20, squares),
        "19 LO1-20GP-T0V9-PWH6-KD72-DS2D-MW04-K9R0-94BG-0JCP-WCN2-DRTC-M4KG"
    );
    let torus = Setup {
        states: 3,
        wrap: true,
        ..Setup::classic(12, 12)
    };
    assert_eq!(
        dealt(2, 4..=12, torus),
        "10 LO1-30RE-6000-0000-0000-0200-40N0-1A08-58M8-1519-M2M0-H0NA-100A-GA80-1038-0002-000T-CPA"
    );
}

#[test]
fn every_par_of_a_mode_is_dealt_about_equally_often() {
    for (side, pars) in MODES {
        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for seed in 0..100 * pars.clone().count() as u64 {
            let round = Dealer::new(seed)
                .deal(&square(side), pars.clone(), 2)
                .unwrap();
            assert!(!images(&round[0].board).contains(&round[1].board.rows()));
            for puzzle in round {
                let chased = chase::solve(&puzzle.board).unwrap();
                assert_eq!(replay(&puzzle.board, &chased), puzzle.par);
                *counts.entry(puzzle.par).or_default() += 1;
            }
        }
        assert!(counts.keys().copied().eq(pars), "{counts:?}");
        assert!(
            counts.values().all(|count| (150..250).contains(count)),
            "{counts:?}"
        );
    }
}

#[test]
fn a_round_can_hold_every_shape_once_and_no_more() {
    // By Burnside's lemma, 2, 3 and 4 presses on 3×3 make 8, 16 and 23 shapes.
    let round = Dealer::new(1).deal(&square(3), 2..=4, 47).unwrap();
    let shapes: BTreeSet<_> = round.iter().map(|puzzle| images(&puzzle.board)).collect();
    assert_eq!(shapes.len(), 47);
    let too_many = Dealer::new(1).deal(&square(3), 2..=4, 48);
    assert!(matches!(
        too_many,
        Err(DealError::TooFewBoards { found: 47, .. })
    ));

    // An oblong has no quarter turns: one press is in a corner or in the middle of a long side.
    let too_many = Dealer::new(1).deal(&Rules::classic(2, 3).unwrap(), 1..=1, 3);
    assert!(matches!(
        too_many,
        Err(DealError::TooFewBoards { found: 2, .. })
    ));
}

#[test]
fn hexagons_and_cubes_are_turned_as_they_lie() {
    let shapes = |setup: Setup| match Dealer::new(1).deal(&Rules::new(setup).unwrap(), 1..=1, 99) {
        Err(DealError::TooFewBoards { found, .. }) => found,
        other => panic!("{other:?}"),
    };
    let hexagons = |rows, columns| Setup {
        pattern: Pattern::Hex,
        ..Setup::classic(rows, columns)
    };
    // One press is in a face's corner, on its edge or in its middle.
    assert_eq!(shapes(Preset::Cube.setup()), 3);
    // Staggered rows have only a mirror from top to bottom, or if they are even only a half turn.
    assert_eq!([hexagons(3, 3), hexagons(4, 4)].map(shapes), [6, 8]);
    // Without two corners, six hexagons surround a seventh.
    let flower = Setup {
        holes: vec![0, 6],
        ..hexagons(3, 3)
    };
    assert_eq!(shapes(flower), 2);
}

#[test]
fn buttons_and_weighted_links_are_dealt_truly() {
    let buttons = |text| Switches::parse_buttons(text).unwrap();
    for switches in [
        Switches::Lines,
        buttons("1,2;2*2,3;3,4*3;1*2;-;5,6;1,6*2"),
        buttons("1*2,2*2;3"),
        Switches::parse_links("1:1,2*2;2:2*2;3:3,4*3;4:4,5;5:5*2,6;6:6").unwrap(),
    ] {
        let setup = Setup {
            states: 4,
            ..Setup::classic(2, 3)
        };
        let rules = Design::new(setup).switches(switches).build().unwrap();
        // Every solvable board, by its distance from the cleared one.
        let mut layer = vec![Board::cleared(&rules)];
        let mut pars = BTreeMap::from([(layer[0].rows(), 0)]);
        while !layer.is_empty() {
            for after in std::mem::take(&mut layer) {
                let par = pars[&after.rows()] + 1;
                for switch in rules.switches() {
                    let mut before = after.clone();
                    before.unpress_switch(switch);
                    pars.entry(before.rows()).or_insert_with(|| {
                        layer.push(before);
                        par
                    });
                }
            }
        }
        let mut dealer = Dealer::new(1);
        for par in 1..=*pars.values().max().unwrap() {
            let puzzle = dealer.deal(&rules, par..=par, 1).unwrap().remove(0);
            assert_eq!((puzzle.par, pars[&puzzle.board.rows()]), (par, par));
            assert!(pars[&dealer.scramble(&rules).unwrap().rows()] > 0);
        }
    }
}

#[test]
fn pars_that_the_rules_lack_are_left_out_or_refused() {
    let round = Dealer::new(1).deal(&square(4), 7..=u32::MAX, 2).unwrap();
    assert!(round.iter().all(|puzzle| puzzle.par == 7));
    for pars in [0..=0, 8..=16, 100..=200] {
        assert!(Dealer::new(1).deal(&square(4), pars, 1).is_err());
    }
}

#[test]
fn every_preset_is_dealt_at_its_stated_par() {
    for preset in Preset::ALL {
        let rules = Rules::new(preset.setup()).unwrap();
        for puzzle in Dealer::new(1).deal(&rules, 1..=6, 5).unwrap() {
            assert_eq!(
                checked_par(&puzzle.board, &solve(&puzzle.board)),
                Some(puzzle.par)
            );
        }
    }
}

#[test]
fn a_scramble_is_any_solvable_board_about_equally_often() {
    let (rules, mut dealer) = (Rules::classic(2, 3).unwrap(), Dealer::new(1));
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for _ in 0..15 * 200 {
        *counts
            .entry(dealer.scramble(&rules).unwrap().to_string())
            .or_default() += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(
        counts.values().all(|count| (150..250).contains(count)),
        "{counts:?}"
    );
}
