//! The solver and the dealer where the order of presses matters.

mod atlas;
mod dealing;
mod solving;

use lights_out_engine::{Allow, Design, Goal, Pattern, Rules, Setup};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ALLOWS: [Allow; 2] = [Allow::Lit, Allow::Alternating];
/// What the app gives a hint.
const HINT: u64 = 1 << 20;

fn ordered(setup: Setup, allow: Allow) -> Rules {
    Design::new(setup).allow(allow).build().unwrap()
}

fn patterned(rows: usize, columns: usize, pattern: Pattern) -> Setup {
    Setup {
        pattern,
        ..Setup::classic(rows, columns)
    }
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
fn config(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig::with_cases(cases);
    config.failure_persistence = None;
    if matches!(config.rng_seed, RngSeed::Random) {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Any rules with an order, on at most this many rows and columns.
fn any_rules(rows: usize, columns: usize) -> impl Strategy<Value = Rules> {
    use Pattern::{Cube, Diagonal, Hex, Knight, Lines, Plus, Square};
    let patterns = select(&[Plus, Diagonal, Knight, Square, Lines, Hex, Cube]);
    let shapes = (1..=rows, 1..=columns, patterns).prop_map(|(rows, columns, pattern)| {
        let side = (rows / 3).max(1);
        match pattern {
            Cube => patterned(3 * side, 4 * side, Cube),
            _ => patterned(rows, columns, pattern),
        }
    });
    let drawn = shapes.prop_flat_map(|shape| {
        let area = shape.rows * shape.columns;
        let links = proptest::option::weighted(0.4, vec(vec(0..area, 0..4), area));
        let options = (any::<[bool; 3]>(), select(&ALLOWS));
        let goal = (0..5, vec(any::<bool>(), area));
        (Just(shape), vec(0..area, 0..3), links, options, goal)
    });
    drawn.prop_filter_map("refused", |(shape, holes, links, options, goal)| {
        let ([wrap, include_self, mutual], allow) = options;
        let mut setup = Setup {
            holes,
            wrap,
            include_self,
            ..shape
        };
        let bare = Rules::new(setup.clone()).ok()?;
        let is_cell = |index: usize| bare.cell(index).is_some();
        setup.links = links.map(|links| {
            let is_linked = |from: usize, to: usize| {
                let is_named = links[from].contains(&to) || mutual && links[to].contains(&from);
                is_cell(from) && is_cell(to) && (is_named || include_self && from == to)
            };
            let reach = |from| (0..links.len()).filter(|&to| is_linked(from, to)).collect();
            (0..links.len()).map(reach).collect()
        });
        let symbol = |index: usize| match is_cell(index) {
            true => char::from(b'0' + u8::from(goal.1[index])),
            false => '.',
        };
        let row = |row| (0..bare.columns()).map(move |at| row * setup.columns + at);
        let picture = (0..bare.rows()).map(|at| row(at).map(symbol).collect());
        let goal = match goal.0 {
            0 => Goal::Off,
            1 => Goal::On,
            2 => Goal::Same,
            _ => Goal::Exactly(picture.collect()),
        };
        Design::new(Setup { goal, ..setup })
            .allow(allow)
            .build()
            .ok()
    })
}
