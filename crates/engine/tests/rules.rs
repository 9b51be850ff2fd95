//! What a press reaches, and how faulty rules, rows and links are refused.

mod arbitrary;

use lights_out_engine::{
    Board, Goal, LinksError, MAX_CELLS, Pattern, RowsError, Rules, RulesError, Setup, chase,
    format_links, parse_links,
};
use proptest::prelude::*;

/// Whether a pattern joins two different positions, worked out from the distance between them.
fn joins(setup: &Setup, from: (usize, usize), to: (usize, usize)) -> bool {
    let is_apart = |a: usize, b: usize, steps: usize, length: usize| match setup.wrap {
        true => (a + steps) % length == b || (b + steps) % length == a,
        false => a.abs_diff(b) == steps,
    };
    let distances: &[(usize, usize)] = match setup.pattern {
        Pattern::Plus => &[(0, 1), (1, 0)],
        Pattern::Diagonal => &[(1, 1)],
        Pattern::Knight => &[(1, 2), (2, 1)],
        Pattern::Square => &[(0, 1), (1, 0), (1, 1)],
        Pattern::Lines => return from.0 == to.0 || from.1 == to.1,
        other => panic!("no check for {other:?}"),
    };
    distances.iter().any(|&(down, across)| {
        is_apart(from.0, to.0, down, setup.rows) && is_apart(from.1, to.1, across, setup.columns)
    })
}

proptest! {
    #![proptest_config(arbitrary::config(500))]

    #[test]
    fn a_press_adds_one_to_each_cell_that_it_reaches(board in arbitrary::board(|_| 30)) {
        let (rules, setup) = (board.rules(), board.rules().setup());
        for from in rules.cells() {
            let mut pressed = board.clone();
            pressed.press(from);
            for to in rules.cells() {
                let reached = match &setup.links {
                    Some(links) => links[from.index()].contains(&to.index()),
                    None if from == to => setup.include_self,
                    None => joins(setup, rules.position(from), rules.position(to)),
                };
                let expected = (board.state(to) + u8::from(reached)) % rules.states();
                prop_assert_eq!(pressed.state(to), expected);
            }
        }
    }

    #[test]
    fn rows_and_links_read_back(board in arbitrary::board(|_| 30)) {
        let rules = board.rules();
        prop_assert_eq!(&Board::from_rows(rules, &board.rows()).unwrap(), &board);
        if let Some(links) = &rules.setup().links {
            let links = Some(parse_links(&format_links(links)).unwrap());
            prop_assert_eq!(&Rules::new(Setup { links, ..rules.setup().clone() }).unwrap(), rules);
        }
    }

    #[test]
    fn typed_links_are_read_or_refused(text in "[0-9:;, \n\r\té-]{0,24}") {
        if let Ok(links) = parse_links(&text) {
            prop_assert!(links.len() <= MAX_CELLS);
            prop_assert!(links.iter().flatten().all(|&index| index < MAX_CELLS));
        }
    }
}

fn refusal(change: impl FnOnce(&mut Setup)) -> RulesError {
    let mut setup = Setup::classic(2, 2);
    change(&mut setup);
    Rules::new(setup).unwrap_err()
}

#[test]
fn faulty_rules_are_refused_with_their_cause() {
    use RulesError::*;
    assert_eq!(refusal(|it| it.rows = 0), NoCells);
    assert_eq!(refusal(|it| it.holes = vec![3, 2, 1, 0, 0]), NoCells);
    for rows in [1251, usize::MAX] {
        assert!(matches!(refusal(|it| it.rows = rows), TooLarge { .. }));
    }
    for states in [0, 1, 7] {
        assert_eq!(refusal(|it| it.states = states), BadStates { states });
    }
    let (cell, cells) = (5, 4);
    let error = refusal(|it| it.holes = vec![4]);
    assert_eq!(error, HoleOutside { cell, cells });
    for links in ["1:5", "5:1"] {
        let error = refusal(|it| it.links = parse_links(links).ok());
        assert_eq!(error, LinkOutside { cell, cells });
    }
    for links in ["1:2", "2:1"] {
        let error = refusal(|it| (it.holes, it.links) = (vec![1], parse_links(links).ok()));
        assert_eq!(error, LinkAtHole { cell: 2 });
    }
    assert_eq!(
        refusal(|it| it.goal = Goal::Exactly(vec!["01".into(), "21".into()])).to_string(),
        "The goal does not fit the board. Row 2, column 1 is '2', but should be a digit from 0 to 1."
    );
}

#[test]
fn rows_that_do_not_fit_are_refused_with_their_place() {
    use RowsError::*;
    let holes = vec![3];
    let rules = Rules::new(Setup {
        holes,
        ..Setup::classic(2, 2)
    })
    .unwrap();
    let read = |rows: &[&str]| Board::from_rows(&rules, rows).unwrap_err();
    assert!(matches!(read(&["00"]), RowCount { found: 1, .. }));
    assert!(matches!(read(&["00", "0"]), RowLength { row: 2, .. }));
    assert!(matches!(read(&["0é", "0."]), BadState { column: 2, .. }));
    assert!(matches!(read(&["00", "01"]), StateInHole { row: 2, .. }));
}

#[test]
fn links_are_read_as_people_type_them() {
    for text in [
        "1:1,2;3:2",
        " 1: 1, 2 ; 3: 2 ; ",
        "\u{feff}1:1 2\r\n\r\n3:2\r\n",
        "3:2\n2:\n1:1,\n2",
        "１：１、２；３：２",
        "١:١،٢؛٣:٢",
    ] {
        assert_eq!(parse_links(text), Ok(vec![vec![0, 1], vec![], vec![1]]));
    }
}

#[test]
fn faulty_links_are_refused_with_their_cause() {
    use LinksError::*;
    assert_eq!(parse_links(" ;\n"), Err(NoLinks));
    assert_eq!(parse_links("1:1;1:2"), Err(RepeatedCell { cell: 1 }));
    for text in ["1,2", "1:2, 2:1"] {
        assert_eq!(parse_links(text), Err(BadLink { entry: text.into() }));
    }
    for text in ["0:1", "1:x", "1:2501", ":1"] {
        assert!(matches!(parse_links(text), Err(BadCell { .. })), "{text}");
    }
}

#[test]
fn only_classic_rules_up_to_the_widest_have_a_chase() {
    assert!(chase::applies(
        &Rules::classic(3, chase::MAX_COLUMNS).unwrap()
    ));
    let wrapped = Setup {
        wrap: true,
        ..Setup::classic(4, 4)
    };
    for setup in [wrapped, Setup::classic(3, chase::MAX_COLUMNS + 1)] {
        let mut board = Board::all_on(&Rules::new(setup).unwrap());
        assert!(!chase::applies(board.rules()));
        assert!(chase::solve(&board).is_none() && chase::first_rows(&board).is_empty());
        assert!(chase::run(&mut board).is_empty());
    }
}

#[test]
fn equal_rules_are_held_once_however_many_others_come_and_go() {
    let with_hole = |hole| {
        let setup = Setup {
            holes: vec![hole],
            ..Setup::classic(12, 12)
        };
        Rules::new(setup).unwrap()
    };
    let kept = with_hole(0);
    for hole in 1..144 {
        assert_eq!(with_hole(hole).setup().holes, [hole]);
    }
    assert!(std::ptr::eq(kept.setup(), with_hole(0).setup()));
}
