//! Buttons, steps, hexagons and the cube: what a press does, how they are typed, and what is refused.

mod arbitrary;

use std::collections::BTreeSet;

use lights_out_engine::cube::{Face, Heading};
use lights_out_engine::{
    Allow, Board, Design, LinksError, MAX_BUTTONS, Pattern, Preset, Rules, RulesError, Setup,
    Switches, Wanted, parse_links,
};
use proptest::prelude::*;

fn shaped(pattern: Pattern, rows: usize, columns: usize) -> Setup {
    Setup {
        pattern,
        ..Setup::classic(rows, columns)
    }
}

fn cube(side: usize) -> Rules {
    Rules::new(shaped(Pattern::Cube, 3 * side, 4 * side)).unwrap()
}

fn buttons(setup: Setup, text: &str) -> Result<Rules, RulesError> {
    let switches = Switches::parse_buttons(text).unwrap();
    Design::new(setup).switches(switches).build()
}

/// The rows of a dark board after one press.
fn after(rules: &Rules, index: usize) -> String {
    let mut board = Board::dark(rules);
    board.press_switch(rules.switch(index).unwrap());
    board.rows().join("/")
}

#[test]
fn a_hexagon_reaches_those_that_it_touches() {
    for (rows, columns, wrap) in [(5, 4, false), (1, 3, false), (4, 5, true), (2, 1, true)] {
        let setup = shaped(Pattern::Hex, rows, columns);
        let rules = Rules::new(Setup { wrap, ..setup }).unwrap();
        // Across in half cells, and down in rows.
        let middle = |(row, column): (usize, usize)| (2 * column + row % 2, row);
        let is_apart = |a: usize, b: usize, by: usize, length: usize| match wrap {
            true => (a + by) % length == b || (b + by) % length == a,
            false => a.abs_diff(b) == by,
        };
        for from in rules.cells() {
            let touches = |to: &_| {
                let (a, b) = (middle(rules.position(from)), middle(rules.position(*to)));
                [(0, 0), (2, 0), (1, 1)].into_iter().any(|(across, down)| {
                    is_apart(a.0, b.0, across, 2 * columns) && is_apart(a.1, b.1, down, rows)
                })
            };
            assert_eq!(
                rules.reach(from),
                Vec::from_iter(rules.cells().filter(touches))
            );
        }
    }
}

#[test]
fn a_press_on_the_cube_reaches_round_its_edges() {
    let rules = cube(2);
    assert_eq!(Rules::new(Preset::Cube.setup()).unwrap(), cube(3));
    assert_eq!(cube(3).setup(), &Preset::Cube.setup());
    assert_eq!(
        after(&rules, 2),
        "..11..../..10..../10000001/00000000/..00..../..00...."
    );
    assert_eq!(
        after(&rules, 30),
        "..00..../..00..../00000010/00000111/..00..../..01...."
    );
}

#[test]
fn a_straight_walk_goes_once_round_the_cube() {
    for side in 1..=4 {
        let rules = cube(side);
        let net = rules.net().unwrap();
        assert_eq!(rules.cells().len(), 6 * side * side);
        for cell in rules.cells() {
            let (face, row, column) = net.locate(cell.index()).unwrap();
            assert_eq!(net.index(face, row, column), cell.index());
            assert_eq!(rules.reach(cell).len(), 5);
            assert!((rules.reach(cell).iter()).all(|&other| rules.reach(other).contains(&cell)));
            for start in Heading::ALL.map(|heading| (cell.index(), heading)) {
                let walk = std::iter::successors(Some(start), |&(at, way)| Some(net.step(at, way)));
                let walk = Vec::from_iter(walk.take(4 * side + 1));
                assert_eq!(walk[4 * side], start);
                let is_crossed =
                    |face: &Face| (walk.iter()).any(|&(at, _)| net.locate(at).unwrap().0 == *face);
                assert_eq!(Face::ALL.into_iter().filter(is_crossed).count(), 4);
            }
        }
    }
}

#[test]
fn buttons_follow_the_cells_and_no_cell_is_pressed() {
    let three = Setup {
        states: 3,
        holes: vec![1],
        ..Setup::classic(2, 3)
    };
    let listed = buttons(three.clone(), "1,3*2;-;6").unwrap();
    assert_eq!(
        [0, 6, 7, 8].map(|at| after(&listed, at)),
        ["0.0/000", "1.2/000", "0.0/000", "0.0/001"]
    );
    assert_eq!(
        Vec::from_iter(listed.switches().map(|it| it.index())),
        [6, 8]
    );
    assert_eq!(
        (listed.buttons().len(), listed.switch(1), listed.switch(9)),
        (3, None, None)
    );

    let lines = buttons(three, "lines").unwrap();
    assert_eq!(
        [6, 7, 8, 9, 10].map(|at| after(&lines, at)),
        ["1.1/000", "0.0/111", "1.0/100", "0.0/010", "0.1/001"]
    );
    assert!(!buttons(Setup::classic(2, 2), "lines").unwrap().is_classic());
}

#[test]
fn links_that_advance_by_one_are_a_setups() {
    let three = Setup {
        states: 3,
        ..Setup::classic(1, 2)
    };
    let linked = |text| {
        let design = Design::new(three.clone()).switches(Switches::parse_links(text).unwrap());
        design.build().unwrap()
    };
    let links = parse_links("1:1,2;2:2").ok();
    let plain = Rules::new(Setup {
        links,
        ..three.clone()
    })
    .unwrap();
    assert_eq!(linked("2:2*1;1:2,1,2"), plain);
    assert_eq!(after(&linked("1:1, 2 * 2;2:2"), 0), "12");
    assert!(matches!(
        parse_links("1:2*2"),
        Err(LinksError::BadCell { .. })
    ));
}

#[test]
fn turns_pass_with_each_press_and_back_with_each_one_undone() {
    let ordered = |allow| {
        let rules = Design::new(Setup::classic(1, 3))
            .allow(allow)
            .build()
            .unwrap();
        Board::from_rows(&rules, &["100"]).unwrap()
    };
    let allowed = |board: &Board| {
        let switches = board.rules().switches().filter(|&it| board.allows(it));
        (
            board.wanted(),
            Vec::from_iter(switches.map(|it| it.index())),
        )
    };
    for (allow, before, after) in [
        (Allow::Any, (None, vec![0, 1, 2]), (None, vec![0, 1, 2])),
        (
            Allow::Lit,
            (Some(Wanted::Lit), vec![0]),
            (Some(Wanted::Lit), vec![1]),
        ),
        (
            Allow::Alternating,
            (Some(Wanted::Lit), vec![0]),
            (Some(Wanted::Dark), vec![0, 2]),
        ),
    ] {
        let mut board = ordered(allow);
        let first = board.rules().switch(0).unwrap();
        assert_eq!(allowed(&board), before);
        board.press_switch(first);
        assert_eq!(allowed(&board), after);
        board.unpress_switch(first);
        assert_eq!(board, ordered(allow));
    }
}

#[test]
fn faulty_designs_are_refused_with_their_cause() {
    let code = |result: Result<Rules, RulesError>| {
        serde_json::to_value(result.unwrap_err()).unwrap()["code"].clone()
    };
    let (small, lit) = (Setup::classic(2, 2), |it| Design::new(it).allow(Allow::Lit));
    #[rustfmt::skip]
    let cases = [
        (Rules::new(Setup { wrap: true, ..shaped(Pattern::Hex, 3, 4) }), "odd-hex-wrap"),
        (Rules::new(shaped(Pattern::Cube, 9, 9)), "not-a-net"),
        (buttons(small.clone(), "1;5"), "button-outside"),
        (buttons(Setup { holes: vec![1], ..small.clone() }, "1;2"), "button-at-hole"),
        (buttons(small.clone(), "1*2"), "bad-step"),
        (buttons(Setup { states: 3, ..small.clone() }, "1*2,1"), "two-steps"),
        (Design::new(small.clone()).switches(Switches::Buttons(vec![])).build(), "button-count"),
        (lit(small.clone()).switches(Switches::Lines).build(), "order-with-buttons"),
        (lit(Setup { states: 3, ..small }).build(), "order-with-states"),
        (lit(Setup::classic(5, 29)).build(), "too-large-for-order"),
    ];
    for (result, expected) in cases {
        assert_eq!(code(result), expected);
    }
    assert!(lit(Setup::classic(12, 12)).build().is_ok());
}

#[test]
fn buttons_are_read_as_people_type_them() {
    let typed = |text: &str| match Switches::parse_buttons(text) {
        Ok(switches) => switches.to_string(),
        Err(error) => serde_json::to_value(error).unwrap()["code"].to_string(),
    };
    for (text, expected) in [
        (" 1, 2 ; 3×2 ; ", "1,2;3*2"),
        ("\u{feff}1 2\r\n\r\n3 * 2\r\n", "1,2;3*2"),
        ("1,\n2\n-", "1,2;-"),
        (" Lines\n", "lines"),
        ("lines;1", "\"bad-button\""),
        ("1:1,2;2:2", "\"bad-button\""),
        ("0,1", "\"bad-button\""),
        ("1*0", "\"bad-step\""),
        ("1*", "\"bad-step\""),
        (" ; ", "\"no-buttons\""),
        (&"1;".repeat(MAX_BUTTONS + 1), "\"too-many-buttons\""),
    ] {
        assert_eq!(typed(text), expected, "{text:?}");
    }
}

/// Every sum of the rows.
fn span(rows: &[Vec<u8>], modulus: u8) -> BTreeSet<Vec<u8>> {
    let mut sums = BTreeSet::from([vec![0; rows[0].len()]]);
    for row in rows
        .iter()
        .flat_map(|row| std::iter::repeat_n(row, modulus.into()))
    {
        let add = |sum: &Vec<u8>| {
            sum.iter()
                .zip(row)
                .map(|(a, b)| (a + b) % modulus)
                .collect()
        };
        sums.extend(Vec::from_iter(sums.iter().map(add)));
    }
    sums
}

proptest! {
    #![proptest_config(arbitrary::config(400))]

    #[test]
    fn a_design_comes_back_from_json_and_from_typing(board in arbitrary::designs::board(|_| 20)) {
        let (rules, design) = (board.rules(), board.rules().design());
        let json = serde_json::to_value(design).unwrap();
        prop_assert_eq!(&serde_json::from_value::<Design>(json.clone()).unwrap(), design);
        prop_assert_eq!(&design.clone().build().unwrap(), rules);
        let typed = match &design.switches {
            Switches::Cells => {
                prop_assert_eq!(json, serde_json::to_value(rules.setup()).unwrap());
                return Ok(());
            }
            links @ Switches::Links(_) => Switches::parse_links(&links.to_string()),
            buttons => Switches::parse_buttons(&buttons.to_string()),
        };
        prop_assert_eq!(&design.clone().switches(typed.unwrap()).build().unwrap(), rules);
    }

    #[test]
    fn the_reduced_matrix_is_in_form_and_says_what_the_matrix_does(
        board in arbitrary::designs::board(|states| if states == 2 { 7 } else { 4 }),
    ) {
        let (rules, modulus) = (board.rules(), board.rules().states());
        let (matrix, reduced) = (rules.matrix(), rules.reduced_matrix());
        for (column, switch) in rules.switches().enumerate() {
            let mut pressed = Board::dark(rules);
            pressed.press_switch(switch);
            let states = rules.cells().map(|cell| pressed.state(cell));
            prop_assert!(states.eq(matrix.iter().map(|row| row[column])));
        }
        prop_assert_eq!(span(&reduced, modulus), span(&matrix, modulus));
        let leads = Vec::from_iter(reduced.iter().map_while(|row| row.iter().position(|&it| it > 0)));
        prop_assert!(leads.is_sorted_by(|a, b| a < b));
        prop_assert!(reduced[leads.len()..].iter().flatten().all(|&digit| digit == 0));
        for (row, &lead) in leads.iter().enumerate() {
            let pivot = reduced[row][lead];
            prop_assert_eq!(modulus % pivot, 0);
            prop_assert!(reduced[..row].iter().all(|above| above[lead] < pivot));
        }
    }

    #[test]
    fn typed_switches_are_read_or_refused(text in "[0-9:;,*× \n\r\té-]{0,24}") {
        for switches in [Switches::parse_links(&text), Switches::parse_buttons(&text)] {
            let built = switches.map(|it| Design::new(Setup::classic(3, 3)).switches(it).build());
            if let Ok(Ok(rules)) = built {
                prop_assert!(rules.matrix().iter().flatten().all(|&digit| digit < 2));
            }
        }
    }
}
