//! Each line is a row, or is shown not to be one, or the text is refused with that line.

use lights_out_engine::reader::{ReadOptions, read_one};
use lights_out_engine::{Board, Preset, Rules};

use crate::outcome::{all_are_the_board, check, plain, whole};

fn notes(text: &str) -> Vec<String> {
    let found = read_one(text, &plain()).unwrap();
    found.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn a_label_before_a_row_is_read_past() {
    all_are_the_board(&[
        "Here is my board: 1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1",
        "Board:1111\n1000\n1100\n0111",
        "Level 12: 1111\n1000\n1100\n0111",
        "board = 1,1,1,1\n1,0,0,0\n1,1,0,0\n0,1,1,1",
        "It looks like this x x x x\nx . . .\nx x . .\n. x x x",
        "Hello!\nI have 1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1",
        "1111\nthen 1000\n1100\nand last: 0111",
        "Top: 1111\nSecond: 1000\nThird: 1100\nBottom: 0111",
        "Top row: 1111\nNext: 1000\nNext: 1100\nBottom row: 0111",
        "Row 1 - 1 1 1 1\nRow 2 - 1 0 0 0\nRow 3 - 1 1 0 0\nRow 4 - 0 1 1 1",
        "# 1111\n# 1000\n# 1100\n# 0111",
        "My board is 1111/1000/1100/0111",
        "My board is 1111, 1000, 1100, 0111. Thanks",
        "// 1111\n// 1000\n// 1100\n// 0111",
        "Lights: 🟨🟨🟨🟨\n🟨⬛⬛⬛\n🟨🟨⬛⬛\n⬛🟨🟨🟨",
    ]);
    check(
        &plain(),
        &[
            ("Here is my board: 1 0 1\n0 1 0\n1 1 0", "101/010/110"),
            ("Board:101\n010\n110", "101/010/110"),
            ("Board:101\n010\n110\n111\n000", "101/010/110/111/000"),
        ],
    );
    check(
        &plain().lit("■"),
        &[("Mine: ■ □ ■\n□ ■ □\n■ ■ □ help", "101/010/110")],
    );
}

#[test]
fn a_remark_or_punctuation_after_a_row_is_read_past() {
    all_are_the_board(&[
        "1111 <- stuck here\n1000\n1100\n0111",
        "1111\n1000 <- stuck here\n1100\n0111",
        "1111\n1000\n1100\n0111 <- stuck here",
        "1: 1111\n2: 1000\n3: 1100\n4: 0111 <- stuck here",
        "1 1 1 1 (row 1)\n1 0 0 0 (row 2)\n1 1 0 0 (row 3)\n0 1 1 1 (row 4)",
        "Top row: 1111\n1000\n1100\n0111...",
        "1111 top\n1000\n1100\n0111",
        "1 1 1 1 // first\n1 0 0 0 // second\n1 1 0 0 // third\n0 1 1 1 // fourth",
        "1111\n1000\n1100\n0111.",
        "1111\n1000\n1100\n0111?",
        "1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1!",
        "1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1. Any ideas?",
        "1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1 (the bottom)",
        "1111/1000/1100/0111 is what I have",
        "Stuck on this: 1111\n1000\n1100\n0111, thanks",
    ]);
    check(
        &plain(),
        &[
            ("1 0 1 # top row\n0 1 0\n1 1 0", "101/010/110"),
            (
                "1 0 1\n0 1 0\n1 1 0 and I have no idea what to do next",
                "101/010/110",
            ),
        ],
    );
}

#[test]
fn markup_is_read_past() {
    all_are_the_board(&[
        "[code]1111\n1000\n1100\n0111[/code]",
        "[QUOTE=\"someone\"][CODE]1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1[/CODE][/QUOTE]",
        "\x1B[32m1111\n1000\n1100\n0111\x1B[0m",
        "\x1B[1;33m1111\x1B[m\n\x1B[1;33m1\x1B[m000\n\x1B[1;33m11\x1B[m00\n0\x1B[1;33m111\x1B[m",
        "<pre>1111\n1000\n1100\n0111</pre>",
        "<pre><code class=\"text\">1 1 1 1\n1 0 0 0\n1 1 0 0\n0 1 1 1\n</code></pre>",
        "<p>1111<br>1000<br/>1100<br />\n0111</p>",
        "<div>1&nbsp;1&nbsp;1&nbsp;1</div><div>1 0 0 0</div><div>1 1 0 0</div><div>0 1 1 1</div>",
        "<p>1111</p>\n<p>1000</p>\n<p>1100</p>\n<p>0111</p>",
        "<table>\n<tr><td>x</td><td>x</td><td>x</td><td>x</td></tr>\n\
         <tr><td>x</td><td></td><td></td><td></td></tr>\n\
         <tr><td>x</td><td>x</td><td></td><td></td></tr>\n\
         <tr><td></td><td>x</td><td>x</td><td>x</td></tr>\n</table>",
        "```1111\n1000\n1100\n0111```",
        "`1 1 1 1`\n`1 0 0 0`\n`1 1 0 0`\n`0 1 1 1`",
        r"$$\begin{pmatrix}1&1&1&1\\1&0&0&0\\1&1&0&0\\0&1&1&1\end{pmatrix}$$",
        "```1111thanks\n1000\n1100\n0111```",
        "**1111\n1000\n1100\n0111**",
    ]);
    let (lit, dark) = ("\x1B[33m#\x1B[0m", "\x1B[30m#\x1B[0m");
    let coloured = format!("{lit}{dark}\n{dark}{lit}");
    check(
        &plain(),
        &[
            (&coloured, "only-colour 1"),
            ("<p>Hello</p>\n<p>111<br>\n10<br>\n110</p>", "uneven-row 3"),
        ],
    );
}

#[test]
fn a_row_in_another_notation_is_no_title() {
    check(
        &plain(),
        &[
            ("yes,no,yes\n0,1,0\n1,1,0", "unknown-symbol 1"),
            ("0,1,0\n1,1,0\nY,N,Y", "unknown-symbol 3"),
            ("true,false,yes\n0,1,0\n1,1,0", "unknown-symbol 1"),
            ("101\n010\n110\n...", "abridged 4"),
            ("?01\n010\n110", "unknown-symbol 1"),
            ("🟥🟩🟥\n010\n110", "unknown-symbol 1"),
            ("l0011\n10000\n11000\n01110\n00001", "unknown-symbol 1"),
        ],
    );
    check(
        &plain().lit("yes"),
        &[("yes,no,yes\nno,no,no\nno,no,no", "101/000/000")],
    );
    check(
        &ReadOptions::new(4),
        &[("9 6 12\n3 3 3\n3 3 3", "state-too-high 1")],
    );
}

#[test]
fn a_line_that_may_be_a_row_or_a_sentence_is_refused() {
    check(
        &plain(),
        &[
            ("101\n010\n110\nMy guess: 011", "row-or-text 4"),
            ("1 0 1 or maybe 1 1 1\n0 1 0\n1 1 0", "row-or-text 1"),
            ("Board: 1 0\n0 1 0\n1 1 0", "unknown-symbol 1"),
            ("101\n010\n110\n011\n100 times", "row-or-text 5"),
            ("Mine: x . x.\n. x .\nx x .", "row-or-text 1"),
            ("Start: 1011\nEnd: 0000", "row-or-text 2"),
            ("a OOO\nO.. and then\n..O...", "row-or-text 1"),
            ("I got 1000 times\n0100\n0010", "row-or-text 1"),
            ("Mine: ...\nXXX.\n... <- here", "row-or-text 1"),
            ("Puzzle #101\n010\n100", "row-or-text 1"),
            ("OOOthanks\nO..\nOOO\n..O", "row-or-text 1"),
            ("x .\n. x\nx xthanks", "row-or-text 3"),
            ("Posted at 12:01\n10\n11", "row-or-text 1"),
        ],
    );
}

#[test]
fn a_row_that_runs_into_a_word_or_follows_a_dash_is_not_lost() {
    check(
        &plain(),
        &[
            ("Top row: 0 1 0thanks\n0 0 0\n0 0 0", "row-or-text 1"),
            ("1 0 0thanks\n1 0 0\n0 0 0", "unknown-symbol 1"),
            ("- - - xthanks\n- - x\n- - -", "row-or-text 1"),
            ("##.\n#.#\n..#\n###thanks", "row-or-text 4"),
            ("- ---\n-x-\n---", "000/010/000"),
            ("- X X X\n. . . <- here\n. . . <- here", "row-or-text 2"),
        ],
    );
}

#[test]
fn row_labels_may_have_an_underline_of_their_own() {
    check(
        &plain(),
        &[
            ("  1 2 3\n- -----\n1 1 0 1\n2 0 1 0\n3 1 1 0", "101/010/110"),
            ("  0 1\n- ---\n0 1 0\n1 0 1", "10/01"),
            ("n row\n- ---\n1 101\n2 010\n3 110", "101/010/110"),
        ],
    );
}

#[test]
fn totals_are_not_read_as_cells() {
    check(
        &plain(),
        &[
            (",A,B,C,Total\n1,1,0,0,1\n2,0,1,0,1\n3,0,0,0,0", "totals 1"),
            ("top,1,0,0\nmid,0,1,0\nlow,0,0,0\nSum,1,1,0", "totals 4"),
            ("Three presses in total\n101\n010\n110", "101/010/110"),
            ("Total\n1001\n0101\n0000", "1001/0101/0000"),
        ],
    );
    check(
        &ReadOptions::new(3),
        &[("A,B,C,Total\n1,0,1,2\n0,1,0,1\n1,1,0,2", "totals 1")],
    );
}

#[test]
fn a_number_in_a_title_is_no_row() {
    check(
        &plain(),
        &[
            ("Level 101\n101\n010\n110", "101/010/110"),
            ("Room 101\n101\n010\n110", "101/010/110"),
            ("# Level 1\n101\n010\n110", "101/010/110"),
            ("1 - on, 0 - off\n101\n010\n110", "101/010/110"),
            ("World 1-10\n1010\n0101", "1010/0101"),
            ("Puzzle #101\n1 0 1 0\n0 1 0 1", "1010/0101"),
            ("Posted at 10:01\n101\n010\n110", "101/010/110"),
            ("Version 1.0.1\n111\n000\n010", "111/000/010"),
            ("Puzzle 10\n10\n01", "10/01"),
            ("3 by 3\n1 0 1\n0 1 0\n1 1 0", "101/010/110"),
            ("--- Level 3 ---\nx-x\n-x-\nxx-", "101/010/110"),
            ("11\n01\nPar 10", "11/01"),
            ("101\n010\n110\n\nI tried 100 times...", "101/010/110"),
            ("1 is on, 0 is off\n1 0 1\n0 1 0\n1 1 0", "101/010/110"),
        ],
    );
}

#[test]
fn a_table_with_an_empty_corner_has_labels_at_any_number_of_states() {
    let table = "\"\",0,1,2,3\n0,1,2,3,0\n1,0,0,1,2\n2,3,3,0,1\n3,2,1,0,0";
    check(&ReadOptions::new(4), &[(table, "1230/0012/3301/2100")]);
}

#[test]
fn hyphens_between_digits_are_no_cells_where_dark_is_0() {
    all_are_the_board(&["1-1-1-1\n1-0-0-0\n1-1-0-0\n0-1-1-1", "1111-1000-1100-0111"]);
    check(&plain(), &[("1-1\n-1-", "101/010"), ("11-11", "11011")]);
    check(&plain().hole("-"), &[("1-0\n0-1", "1.0/0.1")]);
}

#[test]
fn a_header_shows_that_a_last_separator_adds_no_column() {
    check(
        &plain(),
        &[
            ("row,A,B,\n1,x,,\n2,,x,", "10/01"),
            ("row,A,B,C\n1,x,,\n2,,x,", "100/010"),
        ],
    );
}

#[test]
fn a_count_of_boards_is_not_dropped() {
    check(
        &plain(),
        &[
            ("2\n011\n100\n001\n110\n000\n101", "count-of-boards 1"),
            (
                "Input\n2\n011\n100\n001\n110\n000\n101",
                "count-of-boards 2",
            ),
            ("1\n0 1 1\n1 0 0\n0 0 1", "011/100/001"),
            ("1\n2 3\n011\n100", "011/100"),
            ("2 3\n011\n100\n0 0", "011/100"),
        ],
    );
}

#[test]
fn a_share_code_may_be_wrapped_and_quoted() {
    let board = Board::all_on(&Rules::new(Preset::Merlin.setup()).unwrap());
    let code = board.share_code();
    let (start, end) = code.split_at(code.len() / 2);
    for text in [
        format!("> {start}\n> {end}"),
        format!("You wrote:\n>> Try {start}\n>> {end}\n\nI did"),
        format!("> Try {start}\n> {end} and tell me"),
    ] {
        assert_eq!(whole(&text).as_ref(), Ok(&board), "{text}");
    }
}

#[test]
fn any_number_of_words_that_start_like_a_code_are_soon_refused() {
    assert!(whole(&"l01 ".repeat(200_000)).is_err());
}

#[test]
fn what_is_passed_over_is_noted_with_its_line() {
    assert_eq!(notes("110\n011"), [""; 0]);
    assert_eq!(
        notes("Level 3\n\n[code]Mine: 110\n011\n101[/code]\nThanks"),
        [
            "Passed over tags or colour codes.",
            "Passed over line 1: \"Level 3\".",
            "Passed over \"Mine:\" beside the cells on line 3.",
            "Passed over line 6: \"Thanks\".",
        ]
    );
    assert_eq!(
        notes("  A B\n1 x .\n2 . x"),
        [
            "Passed over a label at the start of each row.",
            "Passed over line 1: \"A B\".",
        ]
    );
    let long = notes(&format!("{}110\n011", "Some words\n".repeat(30)));
    assert_eq!(long[10..], ["Passed over text in 20 more places."]);
}
