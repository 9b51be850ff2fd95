//! The checks that are too slow for a debug build. `scripts/test census` runs them in release.

mod checks;

use checks::{checked_par, known};
use lights_out_engine::{Answer, Board, Presses, Rules, chase, solve, solve_within};

const UNSOLVABLE: u8 = u8::MAX;

/// The lights that each press flips, as bits.
fn flips(rules: &Rules) -> Vec<u32> {
    let bits = |cell| rules.reach(cell).iter().map(|lit| 1 << lit.index()).sum();
    rules.cells().map(bits).collect()
}

/// The par of every board, by making every set of presses in Gray code order.
fn brute_force(flips: &[u32]) -> Vec<u8> {
    let mut pars = vec![UNSOLVABLE; 1 << flips.len()];
    pars[0] = 0;
    let mut lights = 0;
    for step in 1..1u32 << flips.len() {
        lights ^= flips[step.trailing_zeros() as usize];
        let par = &mut pars[lights as usize];
        *par = (*par).min((step ^ step >> 1).count_ones() as u8);
    }
    pars
}

/// Solves every solvable board among `boards` both ways, and counts them by par.
fn count_by_par(rules: &Rules, pars: &[u8], boards: std::ops::Range<u32>) -> [u32; 16] {
    let flips = flips(rules);
    let mut counts = [0; 16];
    for lights in boards.filter(|&lights| pars[lights as usize] != UNSOLVABLE) {
        let board = checks::board_of_bits(rules, lights);
        let replay = |presses: Presses| {
            let flipped = rules.cells().fold(0, |flipped, cell| {
                flipped ^ (flips[cell.index()] * u32::from(presses.count(cell)))
            });
            assert_eq!(flipped, lights, "{board} is not cleared");
            presses.total()
        };
        let Answer::Shortest(presses) = solve(&board) else {
            panic!("{board} has no proven solution");
        };
        let par = replay(presses);
        assert_eq!(par, u32::from(pars[lights as usize]), "{board}");
        assert_eq!(chase::solve(&board).map(replay), Some(par), "{board}");
        counts[par as usize] += 1;
    }
    counts
}

#[test]
#[ignore = "solves 8,388,608 boards twice; run it in release"]
fn every_solvable_five_by_five_board_has_its_par() {
    let rules = Rules::classic(5, 5).unwrap();
    let pars = brute_force(&flips(&rules));
    let (rules, pars) = (&rules, &pars);
    let quarters = std::thread::scope(|scope| {
        [0, 1, 2, 3]
            .map(|part| {
                scope.spawn(move || count_by_par(rules, pars, part << 23..(part + 1) << 23))
            })
            .map(|thread| thread.join().unwrap())
    });
    let counts: Vec<u32> = (0..16)
        .map(|par| quarters.iter().map(|counts| counts[par]).sum())
        .collect();
    assert_eq!(counts, known::<Vec<u32>>("/boards_by_par/5x5"));
    assert_eq!(counts.iter().sum::<u32>(), 8_388_608);
}

#[test]
#[ignore = "tries 2^32 solutions; run it in release"]
fn the_all_on_par_of_size_39_matches_the_oeis() {
    let board = Board::all_on(&Rules::classic(39, 39).unwrap());
    assert_eq!(
        checked_par(&board, &solve_within(&board, u64::MAX)),
        Some(known("/all_on_par_from_size_1/values/38"))
    );
}
