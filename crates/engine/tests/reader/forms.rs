//! The forms in which people paste and save a board.

use lights_out_engine::reader::{ReadError, ReadOptions, decode};
use lights_out_engine::{Board, Preset, Rules, Setup, solve};
use serde_json::Value;

use crate::outcome::{BOARD, all_are_the_board, check, grid, outcome, plain, whole};

#[test]
fn known_pastes_are_read_or_refused() {
    let known: Value = serde_json::from_str(include_str!("../data/pasted-boards.json")).unwrap();
    let texts = |key: &str| {
        known[key]
            .as_object()
            .unwrap()
            .values()
            .map(|text| text.as_str().unwrap())
    };
    all_are_the_board(&texts("same_board").collect::<Vec<_>>());
    let mut refusals: Vec<_> = texts("needs_a_message")
        .map(|text| outcome(text, &plain()))
        .collect();
    refusals.sort();
    assert_eq!(
        refusals,
        [
            "ambiguous-lit 2",
            "no-board",
            "state-too-high 2",
            "uneven-row 3"
        ]
    );
}

#[test]
fn any_symbols_and_separators() {
    all_are_the_board(&[
        "ON On on oN\nON OFF Off off\non on off off\noff on on on",
        "TRUE\tTRUE\tTRUE\tTRUE\nTRUE\tFALSE\tFALSE\tFALSE\nTRUE\tTRUE\tFALSE\tFALSE\nFALSE\tTRUE\tTRUE\tTRUE",
        "💡💡 💡💡\n💡⬛\u{fe0f}⬛\u{fe0f}⬛\n💡💡⬛⬛\n⬛💡💡💡",
        "XxXx\nx___\nXX__\n_xxX",
        "1\u{a0}1\u{2009}1\u{3000}1\u{2028}1 0 0 0\r1 1 0 0\r\r\n0 1 1 1\u{1a}",
        "１１１１\n１０００\n１１００\n０１１１",
        "١١١١\n١٠٠٠\n١١٠٠\n٠١١١",
        "۱،۱،۱،۱\n۱،۰،۰،۰\n۱،۱،۰،۰\n۰،۱،۱،۱",
        "xxxx\nx…\nxx..\n.xxx",
        "\t1 1 1 1\n\t1 0 0 0\t\n\t1\t1 0 0\n\t0 1 1 1\n\t\n",
        "\t1111\n\t1000\n\t1100\n\t0111",
        "1, 1, 1, 1;\n1, 0, 0, 0;\n1, 1, 0, 0;\n0, 1, 1, 1",
        "> 1111\n> 1000\n> 1100\n> 0111",
        "[x][x][x][x]\n[x][ ][ ][ ]\n[x][x][ ][ ]\n[ ][x][x][x]",
        "1111\n\n1000\n\n1100\n\n0111",
        "1111\n1000\n\n1100\n0111",
    ]);
}

#[test]
fn spreadsheets() {
    all_are_the_board(&[
        "x,x,x,x\nx,,,\nx,x,,\n,x,x,x",
        "1\t1\t1\t1\r\n1\t\t\t\r\n1\t1\t\t\r\n\t1\t1\t1\r\n",
        "sep=;\n1;1;1;1;\n1;0;0;0;\n1;1;0;0;\n0;1;1;1;\n;;;;\n",
        "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"\",\"\",\"\"\n\"1\",\"1\",\"\",\"\"\n\"\",\"1\",\"1\",\"1\"",
        "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"0\"\n\"1\",\"1\",\"0\",\"0\"\n\"0\",\"1\",\"1\",\"1\"",
        "row,A,B,C,D\n1.0,1E+00,1,1,1\n2.0,1,0E+00,0,0\n3.0,1,1,0,0\n4.0,0,1,1,1",
        "My board,,,,\n,,,,\n,1,1,1,1\n,1,0,0,0\n,1,1,0,0\n,0,1,1,1",
        ",0,1,2,3\n0,1,1,1,1\n1,1,0,0,0\n2,1,1,0,0\n3,0,1,1,1",
        "0,1,2,3\n1,1,1,1\n1,0,0,0\n1,1,0,0\n0,1,1,1",
        "\tA\tB\tC\tD\n1\tx\tx\tx\tx\n2\tx\t\t\t\n3\tx\tx\t\t\n4\t\tx\tx\tx",
        "Column 1,Column 2,Column 3,Column 4\n1,1,1,1\n1,0,0,0\n1,1,0,0\n0,1,1,1",
    ]);
    check(
        &plain(),
        &[
            ("\t\t\n\t1\t\n\t\t\n", "000/010/000"),
            (",,\n,,\n,,", "000/000/000"),
            ("x,x,\nx,x,\n,,", "110/110/000"),
            ("1,1,\n1,1,", "margin-or-cells 1"),
            ("Door,\n,\nx,\nx,x", "margin-or-cells 2"),
            ("\"1\",\"1\",\"0\"\n\"0\",\"1\",\"1\"", "110/011"),
            (",a,b\n1,x,\n2,,\n3,,x", "10/00/01"),
        ],
    );
}

#[test]
fn boards_on_one_line() {
    all_are_the_board(&[
        "1 1 1 1 / 1 0 0 0 / 1 1 0 0 / 0 1 1 1",
        "|1111|1000|1100|0111|",
        "1111 1000 1100 0111",
        "Door\nxxxx, x..., xx.., .xxx",
        r"1111\n1000\n1100\n0111\n",
        "1,1,1,1|1,0,0,0|1,1,0,0|0,1,1,1",
        "1|1|1|1/1|0|0|0/1|1|0|0/0|1|1|1",
        "1,1,1,1;1,0,0,0;1,1,0,0;0,1,1,1",
        "Level 4: 1111/1000/1100/0111",
        "Level 4\n\n`1111/1000/1100/0111`",
        "\"1111/1000/1100/0111\"",
    ]);
    check(
        &plain(),
        &[
            ("1|0|1", "101"),
            ("1/0/1", "1/0/1"),
            ("1", "1"),
            ("---|-x-|---", "000/010/000"),
            ("111/10/110", "uneven-row 1"),
            ("111/1?1/110", "unknown-symbol 1"),
            ("11/10\n01/11", "several-boards 2"),
        ],
    );
}

#[test]
fn arrays_as_programs_print_them() {
    let nested = serde_json::json!([[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 1]]);
    all_are_the_board(&[
        &serde_json::to_string_pretty(&nested).unwrap(),
        r#"{"lights":["1111","1000","1100","0111"],"par":5}"#,
        "[\n  \"1111\",\n  \"1000\",\n  \"1100\",\n  \"0111\"\n]",
        "board = [\n  [1, 1, 1, 1],  # top\n  [1, 0, 0, 0],\n  [1, 1, 0, 0],\n  [0, 1, 1, 1],\n]",
        "((True, True, True, True), (True, False, False, False), (True, True, False, False), (False, True, True, True))",
        "[['x', 'x', 'x', 'x'], ['x', ' ', ' ', ' '], ['x', 'x', '', ''], ['', 'x', 'x', 'x']]",
        "[1, 1, 1, 1]\n[1, 0, 0, 0]\n[1, 1, 0, 0]\n[0, 1, 1, 1]",
        "[[1. 1. 1. 1.]\n [1. 0. 0.\n  0.]\n [1. 1. 0. 0.]\n [0. 1. 1. 1.]]",
        "array([[1, 1, 1, 1],\n       [1, 0, 0, 0],\n       [1, 1, 0, 0],\n       [0, 1, 1, 1]], shape=(4, 4), dtype=uint8)",
        "1.0e+00 1.0e+00 1.0e+00 1.0e+00\n1.00 0.00 0.00 0.00\n1.0 1.0 0.0 0.0\n0. 1. 1. 1.",
        "A = [1 1 1 1; 1 0 0 0; 1 1 0 0; 0 1 1 1];",
        "[1 1 1 1\n 1 0 0 0\n 1 1 0 0\n 0 1 1 1]",
        "A =\n\n  4×4 logical array\n\n   1   1   1   1\n   1   0   0   0\n   1   1   0   0\n   0   1   1   1\n\n>> ",
        "A =\n\n  Columns 1 through 3\n\n 1 1 1\n 1 0 0\n 1 1 0\n 0 1 1\n\n  Column 4\n\n 1\n 0\n 0\n 1\n",
        "int b[4][4] = {{1,1,1,1},{1,0,0,0},{1,1,0,0},{0,1,1,1}};",
    ]);
    check(
        &plain(),
        &[
            ("[1, 0, 1]", "101"),
            ("[\n 1,\n 0,\n 1\n]", "101"),
            ("[[1.]\n [0.]]", "1/0"),
            ("[[1], [0]]", "1/0"),
            ("1.0 0.0\n0.0 1.0", "10/01"),
            ("\"1\",\"0\"\n\"0\",\"0\"", "10/00"),
            ("[[#.], [..]]", "10/00"),
            ("[[1, 0],\n [0, 1],\n [1,", "unmatched-bracket 1"),
            ("[[1 0 ... 1]\n ...\n [0 1 ... 1]]", "abridged 2"),
            ("[[1, 0],\n [0, null]]", "unknown-symbol 2"),
            ("[[1, 0],\n [0, 0.5]]", "unknown-symbol 2"),
            ("[[1, 0],\n [0]]", "uneven-row 2"),
            ("[[1,0],[0,1]]\n[[1,1],[0,1]]", "several-boards 2"),
            ("[]", "no-board"),
        ],
    );
}

#[test]
fn titles_labels_and_borders() {
    all_are_the_board(&[
        "Can you solve level 10 (hard)?\n```text\n1111\n1000\n1100\n0111\n```\nThanks!",
        "~~~\n1111\n1000\n1100\n0111\n~~~",
        "# Level 1\n1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1\nPar 5",
        "Door\n====\nOOOO\nO...\nOO..\n.OOO",
        "Door\n----\n1111\n1000\n1100\n0111",
        "4x4\nxxxx\nx---\nxx--\n-xxx",
        "4x4:\n1111\n1000\n1100\n0111",
        "4 4\n1111\n1000\n1100\n0111",
        "4\n1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1",
        "2024-01-05\n1111\n1000\n1100\n0111",
        "12/25/2024\n1111\n1000\n1100\n0111",
        "  1 2 3 4\n1 1 1 1 1\n2 1 0 0 0\n3 1 1 0 0\n4 0 1 1 1",
        "1 2 3 4\n1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1",
        "  1234\nA ####\nB #...\nC ##..\nD .###",
        "4 x x x x 4\n3 x . . . 3\n2 x x . . 2\n1 . x x x 1\n  a b c d",
        "Row 1: 1111\nRow 2: 1000\nRow 3: 1100\nRow 4: 0111",
        "1. 1 1 1 1\n2. 1 0 0 0\n3. 1 1 0 0\n4. 0 1 1 1",
        "|\u{a0}r1\u{a0}| 1 | 1 | 1 | 1 |\n| r2 | 1 | 0 | 0 | 0 |\n| r3 | 1 | 1 | 0 | 0 |\n| r4 | 0 | 1 | 1 | 1 |",
        "1) 1111\n2) 1000\n3) 1100\n4) 0111",
        "top 1 1 1 1\nupper 1 0 0 0\nlower 1 1 0 0\nbottom 0 1 1 1",
        "  | 1 2 3 4\n--+--------\n1 | 1 1 1 1\n2 | 1 0 0 0\n3 | 1 1 0 0\n4 | 0 1 1 1",
        "+---+---+---+---+\n| x | x | x | x |\n+---+---+---+---+\n| x |   |   |   |\n+---+---+---+---+\n| x | x |   |   |\n+---+---+---+---+\n|   | x | x | x |\n+---+---+---+---+",
        "┌────┐\n│xxxx│\n│x---│\n│xx--│\n│-xxx│\n└────┘",
        "------\n|xxxx|\n|x---|\n|xx--|\n|-xxx|\n------",
        "-------\nx x x x\nx - - -\nx x - -\n- x x x\n-------",
        "|1|1|1|1|\n|-|-|-|-|\n|1|0|0|0|\n|1|1|0|0|\n|0|1|1|1|",
        "|a|b|c|d|\n|-|-|-|-|\n|x|x|x|x|\n|x|-|-|-|\n|x|x|-|-|\n|-|x|x|x|",
        "| | | | |\n|:-:|:-:|:-:|:-:|\n|1|1|1|1|\n|1|0|0|0|\n|1|1|0|0|\n|0|1|1|1|",
        "| 1 | 2 | 3 | 4 |\n| --- | --- | --- | --- |\n|1|1|1|1|\n|1|0|0|0|\n|1|1|0|0|\n|0|1|1|1|",
    ]);
}

#[test]
fn a_size_in_zeros_and_ones_is_still_a_title() {
    let rows = ["10110011101"; 10];
    let text = format!("10 11\n{}", rows.join("\n"));
    check(&plain(), &[(&text, &rows.join("/"))]);
}

#[test]
fn a_row_of_dashes_is_a_row_where_dashes_are_dark() {
    check(
        &plain(),
        &[
            ("---\n-x-\n---", "000/010/000"),
            ("Level 2\n---\n-x-\n---", "000/010/000"),
            ("~~~\n~*~\n~~~", "000/010/000"),
            ("---\n---", "000/000"),
            ("|x|-|\n|-|-|\n|-|x|", "10/00/01"),
            ("1 ---\n2 -x-\n3 ---", "000/010/000"),
            ("xxx\n--\nx-x", "uneven-row 2"),
            ("101\n---\n010", "border-or-row 2"),
            ("---\nx-x\n-x-\nx-x\n---", "border-or-row 1"),
            ("+-+\n---\n-+-", "unknown-symbol 1"),
        ],
    );
}

#[test]
fn a_row_with_a_slip_is_never_passed_over() {
    check(
        &plain(),
        &[
            ("1l11\n1000\n1100\n0111", "unknown-symbol 1"),
            ("1111\n1000\n1100\n01l1", "unknown-symbol 4"),
            ("1111\n10?0\n1100\n0111", "unknown-symbol 2"),
            ("1111\n1000\n1100\n????", "unknown-symbol 4"),
            ("11 11\n1000\n1100\n0111", "unknown-symbol 1"),
            ("on on onn\non off off\noff on on", "unknown-symbol 1"),
            ("1 1 1\n1 0 0\n1 10", "unknown-symbol 3"),
            ("a 1 1\nb 1 0\nc 1 ?", "unknown-symbol 3"),
            ("111\n1000\n1100\n0111", "uneven-row 1"),
            ("1211\n1000\n1100\n0111", "state-too-high 1"),
            ("0 1 1\n1 0 1\n2 1 0", "state-too-high 3"),
            ("1O1\n010", "ambiguous-lit 1"),
            ("OoO\nooO", "ambiguous-lit 1"),
            ("0.0\n..0", "ambiguous-lit 1"),
            ("🟥🟩\n🟩🟥", "unknown-symbol 1"),
            ("111\n101\n110\n\n010\n111\n000", "several-boards 5"),
            ("Start\n11\n10\n\nGoal\n01\n11", "several-boards 6"),
            ("Nothing to see here", "no-board"),
        ],
    );
}

#[test]
fn a_bullet_is_passed_over_only_where_it_cannot_be_a_cell() {
    all_are_the_board(&[
        "- 1 1 1 1\n- 1 0 0 0\n- 1 1 0 0\n- 0 1 1 1",
        "* 1 1 1 1\n* 1 0 0 0\n* 1 1 0 0\n* 0 1 1 1",
        "My board:\n  • x x x x\n  • x . . .\n  • x x . .\n  • . x x x",
        "4x4\n- 1111\n- 1000\n- 1100\n- 0111",
        "> * ****\n> * *...\n> * **..\n> * .***",
        "- x,x,x,x\n- x,-,-,-\n- x,x,-,-\n- -,x,x,x",
    ]);
    check(
        &plain(),
        &[
            ("- x-x\n- ---\n- -x-", "101/000/010"),
            ("- x x\n- - x", "011/001"),
            ("- 1 1\n- 1 1", "011/011"),
            ("* . .\n* . *", "100/101"),
            ("- 1 0\n1 0 1", "010/101"),
            ("- , x\n- , -", "01/00"),
            ("- 1 0\n- 0 ?\n- 1 1", "unknown-symbol 2"),
        ],
    );
    check(&plain().hole("-"), &[("- 1 0\n- 0 1", ".10/.01")]);
    check(&plain().lit("O"), &[("- O X\n- X O", "10/01")]);
    check(&ReadOptions::new(3), &[("- 1 2\n- 2 1", "012/021")]);
}

#[test]
fn a_blank_line_may_be_a_row_where_dark_cells_are_empty() {
    check(
        &plain(),
        &[
            ("x,,x\n\n,x,", "blank-or-row 2"),
            ("x,,x\n\t\n,x,", "blank-or-row 2"),
            ("x\tx\tx\n\nx\tx\tx", "blank-or-row 2"),
            ("x\t\tx\n\tx\t\n\nx\t\t", "blank-or-row 3"),
            ("x,,x\n\n,x,\n\nx,,", "101/010/100"),
            ("Door\n\nx,,x\n,x,\n\n", "101/010"),
            ("1,0,1\n\n0,1,0", "101/010"),
        ],
    );
    check(&plain().lit("O"), &[("O,X,O\n\nX,O,X", "101/010")]);
}

#[test]
fn naming_the_lit_symbol_settles_the_other() {
    check(
        &plain().lit("O"),
        &[
            ("O O O O\nO X X X\nO O X X\nX O O O", BOARD),
            ("OoO\nooO", "101/001"),
            ("oxx\nxxo", "100/001"),
            ("XX\nXX", "00/00"),
            ("11\n11", "11/11"),
            ("10\n01", "10/01"),
            ("OX.\nXO.", "unknown-symbol 1"),
        ],
    );
    check(
        &plain().lit("Y"),
        &[
            ("YYY\nYYY\nNNN", "111/111/000"),
            ("YN/NN/NN", "10/00/00"),
            ("y,n\nn,y", "10/01"),
            ("YN\nNQ", "unknown-symbol 1"),
        ],
    );
    check(
        &plain().lit("yes"),
        &[
            ("yes no\nno no", "10/00"),
            ("[[\"yes\",\"no\"],[\"no\",\"no\"]]", "10/00"),
        ],
    );
    check(&plain().lit("0"), &[("10\n11", "01/00")]);
    check(&plain().lit("+"), &[("+-+\n---\n-+-", "101/000/010")]);
    check(&plain().lit("⬜\u{fe0f}"), &[("⬜⬛\n⬛⬜", "10/01")]);
    check(&plain().lit(","), &[("1", "unusable-symbol")]);
    check(&plain().lit("x").hole("x"), &[("1", "unusable-symbol")]);
}

#[test]
fn holes_and_further_states() {
    check(
        &plain().hole("."),
        &[(".1.\n101\n.1.", ".1./101/.1."), ("1.0\n0.0", "1.0/0.0")],
    );
    check(&plain().hole("null"), &[("[[1, null], [0, 1]]", "1./01")]);
    check(&plain().hole("#").lit("O"), &[("#O\nXO", ".1/01")]);
    check(
        &ReadOptions::new(3),
        &[
            ("0 1 2\n1 0 1\n2 1 1", "012/101/211"),
            ("on off\noff on", "20/02"),
            ("1 2 3\n0 1 2\n2 0 0\n1 1 1", "012/200/111"),
            ("  1 2\n1 0 2\n2 2 1", "02/21"),
            ("03\n12", "state-too-high 1"),
        ],
    );
    check(
        &ReadOptions::new(6),
        &[
            ("1 2 3\n2 0 5\n3 4 4", "123/205/344"),
            ("2 2\n0 1\n1 0", "22/01/10"),
        ],
    );
}

#[test]
fn files_in_any_usual_encoding() {
    let text = "Café\r\n# # # #\r\n# · · ·\r\n# # · ·\r\n· # # #\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 6] = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ];
    for file in files {
        assert_eq!(outcome(&decode(&file).unwrap(), &plain()), BOARD);
    }
    assert_eq!(decode(b"PK\x03\x04\x14\0\0\0"), Err(ReadError::NotText));
}

#[test]
fn boards_far_past_the_general_solver_are_read_up_to_a_limit() {
    let lit = |row: usize, column: usize| (row * 7 + column * column).is_multiple_of(3);
    let line = |row| {
        (0..300)
            .map(|column| if lit(row, column) { ",x" } else { "," })
            .collect::<String>()
    };
    let text: String = (0..200)
        .map(|row| format!("{}{}\r\n", row + 1, line(row)))
        .collect();
    let grid = grid(&text, &plain()).unwrap();
    assert_eq!((grid.rows(), grid.columns()), (200, 300));
    assert!(
        grid.cells()
            .eq((0..60_000).map(|at| Some(lit(at / 300, at % 300).into())))
    );
    assert!(grid.board(Setup::classic(1, 1)).is_err());
    check(
        &plain(),
        &[
            (&"1".repeat(40_001), "too-large"),
            (&"1\n".repeat(40_001), "too-large"),
        ],
    );
}

#[test]
fn share_codes_bring_their_rules() {
    for preset in Preset::ALL {
        let board = Board::all_on(&Rules::new(preset.setup()).unwrap());
        let code = board.share_code();
        for text in [
            code.to_lowercase(),
            code.replace('-', " "),
            format!("Try \"{code}\", it is hard."),
            format!("```\n{}\n```", code.replace('-', "-\n")),
        ] {
            assert_eq!(whole(&text).as_ref(), Ok(&board), "{text}");
        }
        let short = format!("\n{}", &code[..code.len() - 2]);
        assert!(matches!(
            whole(&short),
            Err(ReadError::BadShareCode { line: 2, .. })
        ));
    }
}

#[test]
fn flip_ids_bring_their_links() {
    let id = "3x3:d074191345d1644c17058,d00";
    let board = whole(id).unwrap();
    assert_eq!(board.to_string(), "110/100/000");
    assert_eq!(
        whole(&format!(
            "flip.html#{}",
            id.replace(':', "%3A").replace(',', "%2C")
        )),
        Ok(board.clone())
    );
    assert_eq!(whole(&id.replace("45d", "45\nd")), Ok(board));

    // Press 1 flips cells 1 and 2, but press 2 flips only itself; the board is 2 wide and 1 high.
    let one_way = whole("2x1:d,4").unwrap();
    assert_eq!(
        one_way.rules().setup().links,
        Some(vec![vec![0, 1], vec![1]])
    );
    assert_eq!(one_way.rows(), ["01"]);

    // Flip dealt these, and deals only solvable boards.
    let ids = include_str!("../data/flip-ids.txt");
    for id in ids.lines() {
        let mut board = whole(id).unwrap();
        board.apply(solve(&board).presses().unwrap());
        assert!(board.is_cleared());
    }
    assert_eq!(whole(ids), Err(ReadError::SeveralBoards { line: 2 }));
    assert_eq!(whole(&id[..20]), Err(ReadError::BadFlipId { line: 1 }));
    assert_eq!(whole("5x5c#1234"), Err(ReadError::FlipSeed { line: 1 }));
    assert!(matches!(
        whole("99x99:d0,0"),
        Err(ReadError::FlipTooLarge { .. })
    ));
}
