//! Boards that need to be told their size or their symbols, and the refusals that say so.

use lights_out_engine::reader::{ReadError, ReadNote, ReadOptions, Remedy, read, read_one};

use crate::outcome::{check, plain};

#[test]
fn a_size_folds_a_flat_list() {
    check(
        &plain().size(2, 3),
        &[
            ("110011", "110/011"),
            ("1 1 0 0 1 1", "110/011"),
            ("[1, 1, 0, 0, 1, 1]", "110/011"),
            ("1\n1\n0\n0\n1\n1", "110/011"),
            ("State: 110011", "110/011"),
            ("110\n011", "110/011"),
            ("11\n00\n11", "wrong-size"),
            ("1100110", "wrong-size"),
            ("110\n011\n101", "wrong-size"),
        ],
    );
}

#[test]
fn a_flat_square_is_one_row_with_a_note() {
    let notes = |text, options| read_one(text, &options).unwrap().notes;
    check(&plain(), &[("101100011", "101100011")]);
    assert_eq!(notes("101100011", plain()), [ReadNote::OneRow { side: 3 }]);
    assert_eq!(notes("101100011", plain().size(1, 9)), []);
    assert_eq!(notes("10110001", plain()), []);
}

#[test]
fn a_size_splits_boards() {
    const BOTH: &str = "110/011 and 100/001";
    let options = plain().size(2, 3);
    check(
        &options,
        &[
            ("110\n011\n100\n001", BOTH),
            ("110\n011\n\n100\n001", BOTH),
            ("2\n110\n011\n100\n001", BOTH),
            ("2\n\n1 1 0\n0 1 1\n\n1 0 0\n0 0 1", BOTH),
            ("easy\n110\n011\nhard\n100\n001\nend", BOTH),
            ("Case 1:\n110\n011\nCase 2:\n100\n001", BOTH),
            ("1\n110\n011\n2\n100\n001", BOTH),
            ("110\n011\n---\n100\n001", BOTH),
            ("2 3\n110\n011\n2 3\n100\n001\n0 0", BOTH),
            ("Input\n2\n110\n011\n100\n001", BOTH),
            ("110011\n100001", BOTH),
            ("110/011\n100/001", BOTH),
            ("[[1,1,0],[0,1,1]]\n[[1,0,0],[0,0,1]]", BOTH),
            ("1\n110\n011", "110/011"),
            ("3\n110\n011\n100\n001", "wrong-count 1"),
            ("Input\n3\n110\n011\n100\n001", "wrong-count 2"),
            ("easy\n110\nhard\n011\n100\n001", "short-board 2"),
            ("110\n011\n1?0\n001\n111", "unknown-symbol 3"),
            ("110\n011\n10\n001\n111", "uneven-row 3"),
        ],
    );
    assert_eq!(
        read("110\n011\n100\n001", &options),
        Err(ReadError::SeveralBoards { line: 3 })
    );
}

#[test]
fn lit_cells_are_listed_from_0_or_1() {
    check(
        &plain().size(2, 3).lit_cells(1),
        &[
            ("1 2 6", "110/001"),
            ("[1, 2, 6]", "110/001"),
            ("lit = {6,\n 1, 2}", "110/001"),
            ("1\n2\n6", "110/001"),
            ("Level 4\nLit: 1, 2, 6. Help!", "110/001"),
            ("Lights 1, 2 and 6 are on", "110/001"),
            ("on: 1 2 6 off: 3 4 5", "not-a-cell 1"),
            ("All but 3, 4, 5", "not-a-cell 1"),
            ("1.0,2.0,6.0", "110/001"),
            ("[]", "000/000"),
            ("0 2", "not-a-cell 1"),
            ("1 7", "not-a-cell 1"),
            ("1-3", "not-a-cell 1"),
            ("1 2 2", "repeated-cell 1"),
            ("[1, 2", "unmatched-bracket 1"),
            ("1 2\n3 4", "several-boards 2"),
            ("none", "no-board"),
        ],
    );
    check(
        &plain().size(2, 3).lit_cells(0),
        &[("0 1 5", "110/001"), ("6", "not-a-cell 1")],
    );
    check(&plain().lit_cells(1), &[("1 2", "no-size")]);
}

#[test]
fn symbols_name_the_states_in_order() {
    check(
        &plain().symbols("N,E,S,W"),
        &[
            ("N e S S", "0122"),
            ("NE\nws", "01/32"),
            ("Dials: N, W, E", "031"),
            ("Dials: N, W, E and S", "unknown-symbol 1"),
            ("Door,\n,\nN,E\nW,S", "01/32"),
            ("N,E\n\nW,S", "01/32"),
            ("Door\nN E S\nW W N", "012/330"),
            ("N E 1\nS S W", "unknown-symbol 1"),
        ],
    );
    check(
        &plain().symbols("1,2,3,4"),
        &[
            ("1 4 2 3", "0312"),
            ("1 2 3\n2 2 4\n3 1 1", "012/113/200"),
            ("1 2 3 4\n4 4 1 1", "0123/3300"),
            ("1 0 2", "unknown-symbol 1"),
        ],
    );
    check(&plain().symbols("4,3,2,1"), &[("1 4 4 3", "3001")]);
    check(
        &plain().symbols("12 3 6 9"),
        &[("9 6 12\n3 3 3", "320/111")],
    );
    check(&plain().symbols("↑,→,↓,←"), &[("→↓\n←↑", "12/30")]);
    check(&plain().symbols("^,>,v,<"), &[(">v<\n<^>", "123/301")]);
    check(
        &plain().symbols("up,down"),
        &[("Up down\ndown up", "01/10")],
    );
    check(&plain().symbols("a,b").hole("."), &[(".b\nab", ".1/01")]);
    check(&plain().symbols("a"), &[("a", "symbol-count")]);
    check(&plain().symbols("a,b,a"), &[("a", "unusable-symbol")]);
}

#[test]
fn a_ring_is_read_clockwise() {
    check(
        &plain().size(1, 8).ring(),
        &[
            ("1 0 1\n0   1\n1 1 0", "10110110"),
            ("100\n0 1\n110", "10010110"),
            ("1,0,0\n0,,1\n1,1,0", "10010110"),
            ("  1 0\n0     0\n1     1\n  1 0", "10010110"),
            ("    1\n  0   0\n1       0\n  1   1\n    0", "10010110"),
            ("10010110", "10010110"),
            ("1 0 0\n0 1 1\n1 1 0", "wrong-size"),
        ],
    );
}

#[test]
fn a_refusal_names_what_would_help() {
    let remedies = |text, options| read_one(text, &options).unwrap_err().remedies;
    let symbols = "1,2,3,4".to_owned();
    assert_eq!(
        remedies("1 4 2 3", ReadOptions::new(4))[0],
        Remedy::NumberedFromOne { symbols }
    );
    assert_eq!(remedies("OX\nXO", plain()), [Remedy::Lit]);
    assert_eq!(
        remedies("2\n1 0 1\n0 1 1\n1 1 1\n0 0 0", plain()),
        [Remedy::Size]
    );
    assert_eq!(
        remedies("101\n0  1\n110", plain()),
        [Remedy::Ring { cells: 8 }]
    );
    assert_eq!(remedies("111\n10\n110", plain()), []);
    assert!(remedies("N E S S", plain()).contains(&Remedy::Symbols));
    assert!(remedies("[1, 2, 12, 25]", plain()).contains(&Remedy::LitCells));
}
