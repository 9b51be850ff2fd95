//! The dealer's search, which is frozen, beside the full one.

use super::{Answer, solve_for_dealing, solve_within};
use crate::chance::Chance;
use crate::{Board, DEFAULT_BUDGET, Design, Goal, Link, Pattern, Rules, Setup, Switches};

/// Asserts that the answer clears the board.
fn length(board: &Board, answer: &Answer) -> u32 {
    let (mut after, presses) = (board.clone(), answer.presses().unwrap());
    after.apply(presses);
    assert!(after.is_cleared(), "{board}");
    presses.total()
}

/// Up to 64 cells of any shape, with any states, switches and goal; `None` if they do not suit.
fn any_rules(chance: &mut Chance) -> Option<Rules> {
    use Pattern::{Cube, Diagonal, Hex, Knight, Lines, Plus, Square};
    let mut below = |bound| chance.below(bound);
    let pattern = [Plus, Diagonal, Knight, Square, Lines, Hex, Cube][below(7)];
    let (states, side) = (2 + below(5), 1 + below(3));
    let (rows, columns) = match pattern {
        Cube => (3 * side, 4 * side),
        _ => (1 + below(8), 1 + below(8)),
    };
    let mut setup = Setup {
        states: states as u8,
        pattern,
        wrap: below(2) == 0,
        include_self: below(2) == 0,
        holes: (0..below(3)).map(|_| below(rows * columns)).collect(),
        ..Setup::classic(rows, columns)
    };
    let bare = Rules::new(setup.clone()).ok()?;
    let cells: Vec<usize> = bare.cells().map(|cell| cell.index()).collect();
    let mut picture = Board::dark(&bare);
    for cell in bare.cells() {
        picture.set(cell, below(states) as u8);
    }
    let goals = [
        Goal::Off,
        Goal::On,
        Goal::Same,
        Goal::Exactly(picture.rows()),
    ];
    setup.goal = goals[below(4)].clone();

    let (kind, buttons) = (below(6), 1 + below(2 * cells.len()));
    let mut reach = |is_switch: bool| -> Vec<Link> {
        let (count, first) = (usize::from(is_switch) * below(6), below(cells.len()));
        let reached = cells
            .iter()
            .cycle()
            .skip(first)
            .take(count.min(cells.len()));
        reached
            .map(|&cell| Link::new(cell, 1 + below(states - 1) as u8))
            .collect()
    };
    let switches = match kind {
        0 => Switches::Links(
            (0..rows * columns)
                .map(|at| reach(cells.contains(&at)))
                .collect(),
        ),
        1 => Switches::Buttons((0..buttons).map(|_| reach(true)).collect()),
        2 => Switches::Lines,
        _ => Switches::Cells,
    };
    Some(Design::new(setup).switches(switches).build().unwrap())
}

#[test]
fn the_dealers_answer_gives_way_only_to_a_shorter_one() {
    let (mut chance, mut shortened) = (Chance::new(1), 0);
    for _ in 0..1000 {
        let Some(rules) = any_rules(&mut chance) else {
            continue;
        };
        let (mut board, budget) = (Board::cleared(&rules), chance.below(10_000) as u64);
        for switch in rules.switches() {
            board.press_times(switch, chance.below(rules.states().into()) as u8);
        }
        let [before, after] = [solve_for_dealing, solve_within].map(|solve| solve(&board, budget));
        let is_shorter = length(&board, &after) < length(&board, &before);
        shortened += usize::from(is_shorter);
        match before {
            Answer::BestKnown(way) => {
                assert!(is_shorter || after.presses() == Some(&way), "{board}")
            }
            settled => assert_eq!(after, settled, "{board}"),
        }
    }
    assert!(shortened > 0);
}

/// Each line has the presses that made a board, the local search's answer, and the board.
#[test]
fn the_local_search_keeps_its_answers() {
    for line in include_str!("../../tests/data/scrambles.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let board = Board::from_share_code(words[2]).unwrap();
        let answer = solve_for_dealing(&board, 1 << 20);
        assert_eq!(length(&board, &answer).to_string(), words[1], "{line}");
    }
}

#[test]
fn the_beam_proves_a_par_that_is_too_long_for_the_bounded_proof() {
    let setup = Setup {
        states: 5,
        pattern: Pattern::Square,
        ..Setup::classic(8, 8)
    };
    let rules = Rules::new(setup).unwrap();
    let mut board = Board::cleared(&rules);
    (0..20).for_each(|n| board.unpress(rules.cell((n * n * 7 + n * 31) % 64).unwrap()));
    let [before, after] =
        [solve_for_dealing, solve_within].map(|solve| solve(&board, DEFAULT_BUDGET));
    assert!(matches!(before, Answer::BestKnown(_)));
    assert!(matches!(after, Answer::Shortest(_)));
    assert_eq!(length(&board, &after), 20);
}
