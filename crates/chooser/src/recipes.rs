//! What is drawn rather than searched for: each chapter's shapes, its first board and its pictures.
//!
//! No board is more than six tiles across or down, which keeps them at 44 px on the smallest phone.

use lights_out_engine::{
    Allow, Board, Design, Goal, Link, Pattern, Rules, Setup, Solution, Switch, Switches, solve,
};

pub(crate) enum Source {
    /// The best of these boards.
    Drawn(Vec<Board>),
    /// The best of many scrambles under any of these rules.
    Dealt(Vec<Rules>),
}

use Source::{Dealt, Drawn};

pub(crate) struct Recipe {
    pub(crate) name: &'static str,
    pub(crate) levels: [Source; 12],
    /// Whether clearing a scramble calls on the chapter's idea.
    pub(crate) shows_idea: fn(&Board, &Solution) -> bool,
}

pub(crate) fn all() -> [Recipe; 9] {
    [
        wrap_round(),
        holes(),
        hexagon_chapter(),
        pictures(),
        switches(),
        three_states(),
        knights(),
        lit_only(),
        cube_chapter(),
    ]
}

fn build(design: impl Into<Design>) -> Rules {
    design.into().build().expect("a recipe's rules are sound")
}

/// The indices of one symbol in rows such as `.#./###`.
fn places(rows: &str, symbol: char) -> Vec<usize> {
    let symbols = rows.chars().filter(|&one| one != '/').enumerate();
    symbols
        .filter_map(|(index, one)| (one == symbol).then_some(index))
        .collect()
}

/// A board with a cell for each `#`, and a hole for each `.`.
fn outline(rows: &str) -> Setup {
    let columns = rows.find('/').unwrap_or(rows.len());
    Setup {
        holes: places(rows, '.'),
        ..Setup::classic(rows.split('/').count(), columns)
    }
}

fn square(side: usize) -> Setup {
    Setup::classic(side, side)
}

/// The board that one press clears.
fn opener(rules: &Rules, index: usize) -> Source {
    let mut board = Board::cleared(rules);
    board.unpress_switch(rules.switch(index).expect("an opener's switch exists"));
    Drawn(vec![board])
}

/// An opener, and then a scramble under each of eleven rules.
fn dealt(first: Source, rest: [Rules; 11]) -> [Source; 12] {
    let levels: Vec<Source> = [first]
        .into_iter()
        .chain(rest.map(|rules| Dealt(vec![rules])))
        .collect();
    levels.try_into().ok().expect("one and eleven")
}

/// Whether at least half of the presses are of some kind.
fn mostly(solution: &Solution, is_of_kind: impl Fn(Switch) -> bool) -> bool {
    let order = solution.order();
    2 * order.iter().filter(|&&switch| is_of_kind(switch)).count() >= order.len()
}

fn wrap_round() -> Recipe {
    let torus = |side| {
        build(Setup {
            wrap: true,
            ..square(side)
        })
    };
    Recipe {
        name: "wrap-round",
        levels: dealt(
            opener(&torus(4), 4),
            [4, 5, 4, 5, 5, 5, 6, 5, 5, 5, 6].map(torus),
        ),
        shows_idea: |board, solution| {
            let side = board.rules().rows();
            let is_edge = |line: usize| line == 0 || line == side - 1;
            mostly(solution, |at| {
                is_edge(at.index() / side) || is_edge(at.index() % side)
            })
        },
    }
}

fn holes() -> Recipe {
    let shape = |rows| build(outline(rows));
    let shapes = [
        "####/#..#/#..#/####",
        ".###./#####/##.##/#####/.###.",
        "##.##/##.##/#####/##.##/##.##",
        "#####/#.#.#/#####/#.#.#/#####",
        "###../####./##.##/.####/..###",
        ".#.#./#####/#####/.###./..#..",
        "..##../..##../######/######/..##../..##..",
        "#####./#..###/#.####/####.#/###..#/.#####",
        "##..##/######/.####./.####./######/##..##",
        "######/#.##.#/######/######/#.##.#/######",
        ".####./######/##..##/##..##/######/.####.",
    ];
    Recipe {
        name: "holes",
        levels: dealt(opener(&shape("###/#.#/###"), 1), shapes.map(shape)),
        shows_idea: |board, solution| {
            let rules = board.rules();
            let whole = build(Setup::classic(rules.rows(), rules.columns()));
            let reach = |rules: &Rules, at: Switch| {
                (rules.switch(at.index())).map(|at| rules.reach_of(at).len())
            };
            mostly(solution, |at| reach(rules, at) < reach(&whole, at))
        },
    }
}

pub(crate) const FLOWER: &str = ".###./####./#####/####./.###.";

pub(crate) fn hexagons(rows: &str) -> Rules {
    build(Setup {
        pattern: Pattern::Hex,
        ..outline(rows)
    })
}

fn hexagon_chapter() -> Recipe {
    let triangle = "..#../.##../.###./####./#####";
    let wreath = ".###./####./##.##/####./.###.";
    let comb = "#####/####./#####/####./#####";
    let tall = "####/###./####/###./####";
    let shapes = [
        FLOWER, tall, triangle, FLOWER, tall, wreath, comb, FLOWER, triangle, comb, FLOWER,
    ];
    Recipe {
        name: "hexagons",
        levels: dealt(opener(&hexagons(FLOWER), 12), shapes.map(hexagons)),
        shows_idea: |_, _| true,
    }
}

/// Each is to be made on a dark board.
const GALLERY: &[&str] = &[
    "...../..#../.###./..#../.....", // star
    "..#../.###./..#../..#../.###.", // candlestick
    "..#../.###./.###./##.##/.#.#.", // rocket
    "..#../..#../#####/.#.#./.....", // aeroplane
    "..#../.###./.###./#####/..#..", // fir
    ".###./#.#.#/#####/#####/..#..", // owl
    ".###./#.#.#/#####/##.##/#...#", // alien
    "#.#.#/#####/##.##/#...#/.....", // crab
    "#####/#.#.#/.###./.###./..#..", // fox
    ".###./##.##/.###./..#../..#..", // lollipop
    "#.#.#/#####/#####/..#../..#..", // fork
    ".###./#.#.#/#####/#####/.###.", // face
    "#...#/##.##/.###./#####/.#.#.", // hare
    ".###./#.#.#/#####/.###./#####", // robot
    "#.#.#/#####/.###./#####",       // crown
    "##.##/#####/..#../#####/##.##", // butterfly
    "..#../.###./#####/##.##/##.##", // house
    "#.#.#/#####/.###./..#../..#..", // tulip
    ".##../###../.####/.###./.....", // duck
    "#.#.#/#####/.###./.###./#####", // rook
    "..#../.###./..#../#.#.#/.###.", // anchor
    ".###./#.#.#/#####/#####/#.#.#", // ghost
    ".###./#.#.#/#.#.#/#.#.#/.###.", // lantern
    "#...#/##.##/..#../##.##/#...#", // bow
    ".###./##.##/#.#.#/##.##/.###.", // rose window
    "#.#.#/.###./#.#.#/.###./#.#.#", // snowflake
];

fn pictures() -> Recipe {
    let blank = |picture: &&str| {
        let digits = picture.replace('#', "1").replace('.', "0");
        Board::dark(&build(Setup {
            holes: Vec::new(),
            goal: Goal::Exactly(digits.split('/').map(String::from).collect()),
            ..outline(picture)
        }))
    };
    Recipe {
        name: "pictures",
        levels: std::array::from_fn(|_| Drawn(GALLERY.iter().map(blank).collect())),
        shows_idea: |_, _| true,
    }
}

fn switches() -> Recipe {
    let lines = |side| build(Design::new(square(side)).switches(Switches::Lines));
    // Each stencil is a switch, and so is every different quarter turn of it.
    let stencils = |side: usize, drawn: &[&str]| {
        let mut buttons: Vec<Vec<Link>> = Vec::new();
        for stencil in drawn {
            let mut cells = places(stencil, '#');
            for _ in 0..4 {
                let links = cells.iter().copied().map(Link::from).collect();
                if !buttons.contains(&links) {
                    buttons.push(links);
                }
                cells = cells
                    .iter()
                    .map(|at| at % side * side + side - 1 - at / side)
                    .collect();
                cells.sort_unstable();
            }
        }
        build(Design::new(square(side)).switches(Switches::Buttons(buttons)))
    };
    let blocks = stencils(3, &["##./##./...", ".#./###/.#.", "#.#/.#./#.#"]);
    let wedges = stencils(3, &["###/.#./...", "##./#../..."]);
    let squares = stencils(4, &["###./###./###./....", "#.../.#../..#./...#"]);
    let sails = stencils(4, &["###./##../#.../....", "####/.##./..../...."]);
    let wheel = stencils(
        4,
        &[
            "###./#.#./###./....",
            ".##./.##./..../....",
            "#.../.#../..#./...#",
        ],
    );
    let kites = stencils(
        4,
        &[
            "###./##../#.../....",
            ".##./.##./.##./....",
            "##../###./.##./....",
        ],
    );
    let any = |choices: &[&Rules]| Dealt(choices.iter().copied().cloned().collect());
    Recipe {
        name: "switches",
        levels: [
            opener(&lines(4), 16),
            any(&[&lines(3), &lines(4)]),
            any(&[&lines(4), &lines(5)]),
            any(&[&blocks, &squares]),
            any(&[&blocks, &squares, &wedges]),
            any(&[&squares, &wedges, &sails]),
            any(&[&wedges, &sails]),
            any(&[&wedges, &sails, &wheel]),
            any(&[&sails, &wheel, &kites]),
            any(&[&wheel, &kites]),
            any(&[&wheel, &kites]),
            any(&[&wheel, &kites]),
        ],
        shows_idea: |_, _| true,
    }
}

fn three_states() -> Recipe {
    let dials = |side| {
        build(Setup {
            states: 3,
            ..square(side)
        })
    };
    Recipe {
        name: "three-states",
        levels: dealt(
            opener(&dials(3), 4),
            [3, 3, 4, 4, 4, 4, 5, 4, 5, 5, 5].map(dials),
        ),
        shows_idea: |_, solution| solution.order().iter().any(|&at| solution.times(at) == 2),
    }
}

fn knights() -> Recipe {
    let field = |side| {
        build(Setup {
            pattern: Pattern::Knight,
            ..square(side)
        })
    };
    Recipe {
        name: "knights",
        levels: dealt(
            opener(&field(5), 12),
            [4, 4, 5, 4, 5, 5, 5, 5, 6, 5, 5].map(field),
        ),
        shows_idea: |_, _| true,
    }
}

fn lit_only() -> Recipe {
    let lit = |rows, columns| build(Design::new(Setup::classic(rows, columns)).allow(Allow::Lit));
    let any = |sizes: &[(usize, usize)]| Dealt(sizes.iter().map(|&(r, c)| lit(r, c)).collect());
    Recipe {
        name: "lit-only",
        levels: [
            opener(&lit(3, 3), 0),
            any(&[(1, 5), (2, 3)]),
            any(&[(2, 4), (2, 5), (3, 3), (3, 4)]),
            any(&[(2, 4), (3, 3), (3, 4)]),
            any(&[(3, 3), (3, 4)]),
            any(&[(3, 4)]),
            any(&[(4, 4)]),
            any(&[(4, 4)]),
            any(&[(4, 5)]),
            any(&[(5, 5)]),
            any(&[(5, 5)]),
            any(&[(5, 5)]),
        ],
        // Some press has to wait until another has lit its cell.
        shows_idea: |board, solution| {
            solution.order().iter().any(|&at| !board.allows(at))
                || solve(board).presses().map(|free| free.total()) < Some(solution.total())
        },
    }
}

pub(crate) fn cube(side: usize) -> Rules {
    build(Setup {
        pattern: Pattern::Cube,
        ..Setup::classic(3 * side, 4 * side)
    })
}

fn cube_chapter() -> Recipe {
    Recipe {
        name: "cube",
        levels: dealt(
            opener(&cube(3), 39),
            [2, 2, 3, 2, 3, 3, 2, 3, 3, 3, 3].map(cube),
        ),
        shows_idea: |board, solution| {
            let rules = board.rules();
            let face = |index| Some(rules.net()?.locate(index)?.0);
            mostly(solution, |at| {
                let mut reach = rules.reach_of(at).iter();
                reach.any(|cell| face(cell.index()) != face(at.index()))
            })
        },
    }
}
