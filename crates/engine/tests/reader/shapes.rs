//! Hexagons and the cube, as people type them.

use crate::outcome::{check, plain};

const HEXAGONS: &str = "1011/0100/1101/0010";
const NET: [&str; 9] = [
    "...110......",
    "...101......",
    "...011......",
    "110000100011",
    "100011100001",
    "000000101100",
    "...011......",
    "...000......",
    "...011......",
];

/// The net with each row rewritten, given its faces.
fn net(row: impl Fn(&[&str]) -> String) -> Vec<String> {
    let faces = |line: &'static str| {
        let cells = line.trim_matches('.');
        let starts = (0..cells.len()).step_by(3);
        row(&Vec::from_iter(starts.map(|at| &cells[at..at + 3])))
    };
    NET.map(faces).into()
}

/// Rows that are `faces` side by side, and the top and bottom after a `margin`.
fn drawn(margin: &str, between_faces: &str, between_cells: &str) -> String {
    let face = |face: &&str| Vec::from_iter(face.chars().map(String::from)).join(between_cells);
    let row = |faces: &[&str]| {
        let margin = if faces.len() == 1 { margin } else { "" };
        margin.to_owned() + &Vec::from_iter(faces.iter().map(face)).join(between_faces)
    };
    net(row).join("\n")
}

#[test]
fn hexagons_may_be_indented_or_not() {
    check(
        &plain().staggered(),
        &[
            "1 0 1 1\n 0 1 0 0\n1 1 0 1\n 0 0 1 0\n",
            "1011\n0100\n1101\n0010",
            "1011/0100/1101/0010",
            "Bees\n    1 0 1 1\r\n     0 1 0 0\r\n    1 1 0 1\r\n     0 0 1 0\r\n",
            "1 0 1 1\n     0 1 0 0\n    1 1 0 1\n     0 0 1 0",
            "1\t0\t1\t1\t\n\t0\t1\t0\t0\n1\t1\t0\t1\t\n\t0\t0\t1\t0",
            "1,,0,,1,,1,\n,0,,1,,0,,0\n1,,1,,0,,1,\n,0,,0,,1,,0",
            "1,,1,1\n,1,,\n1,1,,1\n,,1,",
            "[[1, 0, 1, 1],\n [0, 1, 0, 0],\n [1, 1, 0, 1],\n [0, 0, 1, 0]]",
        ]
        .map(|text| (text, HEXAGONS)),
    );
}

#[test]
fn hexagons_that_lean_another_way_are_refused() {
    check(
        &plain().staggered(),
        &[
            (" 1 0 1\n0 1 0\n 1 1 0", "wrong-stagger 1"),
            ("1 0 1\n 0 1 0\n  1 1 0", "wrong-stagger 3"),
            (",1,0,1\n0,1,0,\n,1,1,0", "wrong-stagger 1"),
        ],
    );
    check(
        &plain().staggered().size(3, 2),
        &[
            ("1 0\n 0 1\n1 1\n0 0\n 1 0\n0 1", "10/01/11 and 00/10/01"),
            ("1 0\n 0 1\n1 1\n 0 0\n1 0\n 0 1", "wrong-stagger 4"),
        ],
    );
}

#[test]
fn a_net_is_read_however_it_is_set_out() {
    let texts = [
        drawn("   ", "", ""),
        drawn("", "", ""),
        drawn("\t", "", ""),
        drawn("    ", " ", ""),
        drawn("    ", "|", ""),
        drawn("      ", " ", " "),
        drawn("       ", "  ", " "),
        drawn(",,,", ",", ","),
        drawn("\t\t\t", "\t", "\t"),
        drawn("", "", "").replace('\n', "/"),
        drawn("   ", "", "").replace('\n', "\r\n\r\n"),
        drawn("   ", "", "").trim().to_owned(),
        drawn("   ", "", "").replace('0', ".").replace('1', "#"),
        drawn("      ", "", "")
            .replace('0', "⬛")
            .replace('1', "🟨"),
        format!("My cube\n```\n{}\n```\nAny ideas?", drawn("   ", "", "")),
        format!("{:?}", net(|faces| faces.concat())),
        NET.join("\n"),
        NET.join("/"),
        NET.join("\n").replace('.', "0"),
    ];
    let whole = NET.join("/");
    let cases = Vec::from_iter(texts.iter().map(|text| (&**text, &*whole)));
    check(&plain().net(), &cases);
    check(&plain().net().size(9, 12), &cases);
    check(&plain().net(), &[(" 1\n0110\n 0", ".1../0110/.0..")]);
}

#[test]
fn what_is_not_that_net_is_refused_at_its_line() {
    let good = drawn("   ", "", "");
    check(
        &plain().net().size(9, 12),
        &[
            (&drawn("      ", "", ""), "not-a-net 1"),
            (&drawn(",,,,,,", ",", ","), "not-a-net 1"),
            (&good.replacen("   101\n", "", 1), "not-a-net 3"),
            (&good.replacen("   101", "   1011", 1), "not-a-net 2"),
            (&good.replace("100011100001", "10001110000"), "not-a-net 5"),
            (
                &good.replace("100011100001", "1000111000010"),
                "not-a-net 5",
            ),
            (&good.replacen("   101", "   1l1", 1), "unknown-symbol 2"),
            (&format!("{good}\n   111"), "not-a-net 10"),
            (&good[..good.len() - 7], "short-board 1"),
            (&NET.join("\n").replacen('.', "1", 1), "not-a-net 1"),
            (&good.replace([' ', '\n'], ""), "not-a-net 1"),
            ("Nothing here", "no-board"),
        ],
    );
}
