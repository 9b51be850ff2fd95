//! The solvers against published figures and independently computed ones.

mod checks;

use std::collections::BTreeMap;

use checks::{checked_par, known, replay};
use lights_out_engine::{
    Board, Goal, Pattern, Preset, Presses, Rules, Setup, chase, solutions, solve, solve_within,
};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    lights: Vec<String>,
    par: Option<u32>,
    states: Option<u8>,
    #[serde(default)]
    wrap: bool,
    #[serde(default)]
    pattern: Pattern,
    links: Option<Vec<Vec<usize>>>,
    goal: Option<Vec<String>>,
}

impl Case {
    fn board(&self) -> Board {
        let from_zero = |cells: &Vec<usize>| cells.iter().map(|cell| cell - 1).collect();
        let setup = Setup {
            states: self.states.unwrap_or(2),
            wrap: self.wrap,
            pattern: self.pattern,
            links: self
                .links
                .as_ref()
                .map(|links| links.iter().map(from_zero).collect()),
            goal: self.goal.clone().map_or(Goal::Off, Goal::Exactly),
            ..Setup::classic(self.lights.len(), self.lights[0].len())
        };
        Board::from_rows(&Rules::new(setup).unwrap(), &self.lights).unwrap()
    }
}

fn square(size: usize) -> Rules {
    Rules::classic(size, size).unwrap()
}

#[test]
fn boards_have_their_known_pars() {
    for case in known::<Vec<Case>>("/boards") {
        let board = case.board();
        assert_eq!(
            checked_par(&board, &solve(&board)),
            case.par,
            "{}",
            case.name
        );
        if board.rules().is_classic() {
            assert_eq!(
                chase::solve(&board).map(|presses| replay(&board, &presses)),
                case.par,
                "{}",
                case.name
            );
        }
    }
}

#[test]
fn presets_press_as_their_known_boards_do() {
    let cases: Vec<Case> = known("/boards");
    let names = [
        "all on",
        "wrap-round",
        "three states",
        "",
        "knight",
        "Merlin",
        "ring of eight",
        "four states in a line",
    ];
    for (preset, name) in Preset::ALL.into_iter().zip(names) {
        assert_eq!(serde_json::to_value(preset).unwrap(), preset.name());
        let rules = Rules::new(preset.setup()).unwrap();
        let expected = match preset {
            Preset::SixBySix => square(6),
            _ => cases
                .iter()
                .find(|case| case.name == name)
                .unwrap()
                .board()
                .rules()
                .clone(),
        };
        assert_eq!(rules.states(), expected.states());
        assert!(rules.cells().eq(expected.cells()));
        assert!(
            rules
                .cells()
                .all(|cell| rules.reach(cell) == expected.reach(cell)),
            "{preset:?}"
        );
        // The known board of four dials has a goal of its own.
        if preset != Preset::FourDials {
            assert_eq!(
                Board::cleared(&rules).rows(),
                Board::cleared(&expected).rows()
            );
        }
    }
}

#[test]
fn the_classic_board_has_four_solutions_and_one_chase_of_eleven() {
    let mut board: Board = "01001/10101/01110/01111/10110".parse().unwrap();
    let lengths: Vec<u32> = solutions(&board, 10)
        .iter()
        .map(|presses| replay(&board, presses))
        .collect();
    assert_eq!(lengths, [9, 9, 11, 15]);
    assert_eq!(chase::run(&mut board).len(), 11);
    assert_eq!(board.to_string(), "00000/00000/00000/00000/11100");
}

#[test]
fn classic_nullities_match_the_oeis() {
    for (size, nullity) in (1..).zip(known::<Vec<usize>>("/nullity_from_size_1/values")) {
        assert_eq!(square(size).nullity(), Some(nullity), "size {size}");
    }
}

#[test]
fn other_rules_have_their_known_nullities() {
    for (name, nullities) in known::<BTreeMap<String, Vec<usize>>>("/nullity_from_size_3") {
        let pattern = serde_json::from_value(name.split(',').next().into()).unwrap();
        let states = if name.contains("3 states") { 3 } else { 2 };
        for (size, nullity) in (3..).zip(nullities) {
            let setup = Setup {
                pattern,
                states,
                wrap: name.contains("wrap"),
                ..Setup::classic(size, size)
            };
            assert_eq!(
                Rules::new(setup).unwrap().nullity(),
                Some(nullity),
                "{name}, size {size}"
            );
        }
    }
}

#[test]
fn all_on_pars_match_the_oeis() {
    let pars = (1..).zip(known::<Vec<u32>>("/all_on_par_from_size_1/values"));
    // Size 39 is slow, and is checked with the census.
    for (size, par) in pars.filter(|&(size, _)| size != 39) {
        let board = Board::all_on(&square(size));
        assert_eq!(
            checked_par(&board, &solve_within(&board, u64::MAX)),
            Some(par),
            "size {size}"
        );
    }
}

#[test]
fn five_by_five_has_its_known_quiet_patterns_and_counts() {
    let rules = square(5);
    let quiet: Vec<_> = solutions(&Board::dark(&rules), 4)
        .iter()
        .map(Presses::rows)
        .collect();
    assert!(
        known::<Vec<Vec<String>>>("/quiet_patterns_5x5")
            .iter()
            .all(|pattern| quiet.contains(pattern))
    );
    assert!(
        rules
            .quiet_patterns()
            .iter()
            .all(|pattern| quiet[1..].contains(&pattern.rows()))
    );
    let counts = [
        rules.solution_count(),
        rules.solvable_count(),
        rules.board_count(),
    ];
    assert_eq!(
        counts.map(|count| count.to_string()),
        ["2^2", "2^23", "2^25"]
    );
}

#[test]
fn each_last_row_has_the_first_row_of_the_table_or_none() {
    let rules = square(5);
    let table: BTreeMap<String, Vec<usize>> = known("/last_row_to_first_row_columns_5x5");
    for last in (1..32).map(|bits| format!("{bits:05b}")) {
        let board = Board::from_rows(&rules, &["00000", "00000", "00000", "00000", &last]).unwrap();
        let first_rows = chase::first_rows(&board);
        let Some(columns) = table.get(&last) else {
            assert!(first_rows.is_empty(), "{last}");
            continue;
        };
        assert_eq!(first_rows.len(), 4);
        assert!(
            first_rows.contains(
                &columns
                    .iter()
                    .map(|column| rules.cell(column - 1).unwrap())
                    .collect()
            )
        );
        assert_eq!(first_rows[0].len(), columns.len());
        for first in first_rows {
            let mut board = board.clone();
            first.into_iter().for_each(|cell| board.press(cell));
            chase::run(&mut board);
            assert!(board.is_cleared());
        }
    }
}
