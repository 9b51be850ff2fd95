//! The lessons. Only their boards are chosen here: every right answer comes from the engine.

pub(crate) mod facts;
mod par;
pub(crate) mod step;

use std::sync::LazyLock;

use lights_out_engine::{Board, Cell, chase};

use self::facts::{CLASSIC, FACTS, QUIET_PATTERNS, flipping};
use self::step::{ChaseTask, Choice, Guidance, Step, StepId as Id, Task};
use super::mode::square;
use crate::cells::indices;

/// Records name a lesson by its number, counted from 1, so a lesson here never moves.
static LESSONS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(|| {
    vec![
        a_press(),
        twice_and_order(),
        the_chase(),
        the_last_row(),
        quiet_patterns(),
        impossible_boards(),
        the_algebra(),
        par::reach_par(),
        three_by_three(),
    ]
});

/// The lessons' numbers, in the order in which the course takes them.
const COURSE: [u8; 9] = [1, 2, 3, 9, 4, 5, 8, 6, 7];

/// Finishing either of these has Plan offer the quiet patterns.
pub(crate) const TEACH_QUIET_PATTERNS: [u8; 2] = [5, 8];

/// Where a lesson comes in the course, counted from 1.
pub(crate) fn place(lesson: u8) -> usize {
    COURSE.iter().take_while(|&&other| other != lesson).count() + 1
}

/// Every lesson's number and steps.
pub(crate) fn lessons() -> impl Iterator<Item = (u8, &'static [Step])> {
    (1..=u8::MAX).zip(LESSONS.iter().map(Vec::as_slice))
}

/// A number that is no lesson's has no steps.
pub(crate) fn steps(lesson: u8) -> &'static [Step] {
    let found = lessons().find(|&(number, _)| number == lesson);
    found.map_or(&[], |(_, steps)| steps)
}

fn board(rows: &str) -> Board {
    rows.parse().expect("a test plays every lesson")
}

/// The board that these presses clear, and their cells.
fn cleared_by(side: usize, presses: &[usize]) -> (Board, Vec<Cell>) {
    let rules = square(side);
    let cells: Vec<_> = presses
        .iter()
        .filter_map(|&index| rules.cell(index))
        .collect();
    (facts::after(&Board::dark(&rules), &cells), cells)
}

fn question(choices: Vec<Choice>, right: &Choice) -> Task {
    let right = choices.iter().position(|choice| choice == right);
    Task::Answer {
        right: right.expect("the right answer is among the choices"),
        choices,
    }
}

fn is_it_solvable(id: Id, board: Board) -> Step {
    let right = facts::par(&board).map_or(Choice::No, |_| Choice::Yes);
    Step::new(id, board, question(vec![Choice::Yes, Choice::No], &right))
}

fn which_number(choices: [usize; 4], right: usize) -> Task {
    question(choices.map(Choice::Number).into(), &Choice::Number(right))
}

fn chasing(id: Id, board: Board, task: ChaseTask) -> Step {
    Step::new(id, board, Task::Chase(task))
}

fn whole_chase(id: Id, board: Board) -> Step {
    chasing(id, board, ChaseTask::Down)
}

fn a_press() -> Vec<Step> {
    let flip = |id, tiles| Step::new(id, Board::dark(&CLASSIC), Task::Flip(tiles));
    vec![
        flip(Id::Inside, 5),
        flip(Id::Edge, 4),
        flip(Id::Corner, 3),
        Step::new(Id::Shapes, cleared_by(5, &[0, 9, 17]).0, Task::Clear),
        Step::new(Id::Overlap, cleared_by(5, &[11, 13]).0, Task::Clear),
    ]
}

fn twice_and_order() -> Vec<Step> {
    let (lights, way) = cleared_by(4, &[1, 6, 9]);
    let follow = |id, guidance| Step::new(id, lights.clone(), Task::Follow(way.clone(), guidance));
    let (wandered, trail) = cleared_by(3, &[4, 0, 8, 4, 0, 2, 0]);
    vec![
        Step::new(Id::Twice, lights.clone(), Task::TakeBack),
        follow(Id::InOrder, Guidance::OneByOne),
        follow(Id::OtherOrder, Guidance::OtherOrder),
        Step::new(Id::Set, wandered, Task::Shorten(trail)),
    ]
}

fn the_chase() -> Vec<Step> {
    let stubborn = board("010/100/001");
    let mut chased = stubborn.clone();
    chase::run(&mut chased);
    vec![
        chasing(Id::Below, board("0110/0000/0000/0110"), ChaseTask::FirstRow),
        whole_chase(Id::WholeChase, board("0100/0000/0010/1010")),
        whole_chase(Id::Leftovers, stubborn),
        chasing(Id::AnotherFirstRow, chased, ChaseTask::Solve),
    ]
}

fn three_by_three() -> Vec<Step> {
    vec![
        chasing(Id::OneLeft, board("000/000/100"), ChaseTask::Cure),
        chasing(Id::TwoLeft, board("000/000/110"), ChaseTask::Solve),
        chasing(Id::WarmUp, cleared_by(3, &[0, 2, 7]).0, ChaseTask::Solve),
    ]
}

fn the_last_row() -> Vec<Step> {
    let side = CLASSIC.columns();
    let signatures =
        |id, columns| chasing(id, Board::dark(&CLASSIC), ChaseTask::Signatures(columns));
    let sum = |id, line: usize| {
        let lights = facts::with_last_row(&CLASSIC, &FACTS.table[line].last_row);
        chasing(id, lights, ChaseTask::Sum { except: Vec::new() })
    };
    vec![
        signatures(Id::Signature, 0..1),
        signatures(Id::Signatures, 1..side).working(),
        sum(Id::FirstSum, side).working(),
        sum(Id::SecondSum, side + 1).working(),
        chasing(
            Id::UseTable,
            board("00001/01011/00100/01110/11101"),
            ChaseTask::Solve,
        )
        .working(),
    ]
}

fn quiet_patterns() -> Vec<Step> {
    let pattern = &QUIET_PATTERNS[0];
    let in_first_row = |cell: &Cell| CLASSIC.position(*cell).0 == 0;
    let except = pattern.iter().copied().filter(in_first_row).collect();
    let lights = board("00101/01001/10010/00011/10100");
    let solutions = facts::solutions_by_first_row(&lights);
    let shortest = solutions.iter().min_by_key(|way| way.len());
    let shortest = shortest.expect("this board is solvable");
    let choice = |way: &Vec<Cell>| Choice::Solution(indices(way));
    let compare = question(solutions.iter().map(choice).collect(), &choice(shortest));
    vec![
        Step::new(
            Id::Quiet,
            cleared_by(5, &[12]).0,
            Task::Follow(pattern.clone(), Guidance::All),
        ),
        chasing(
            Id::AnotherQuiet,
            Board::dark(&CLASSIC),
            ChaseTask::Sum { except },
        )
        .working(),
        Step::new(Id::Compare, lights.clone(), compare),
        Step::new(
            Id::Shortest,
            lights,
            Task::Follow(shortest.clone(), Guidance::All),
        ),
    ]
}

fn impossible_boards() -> Vec<Step> {
    let (first, second) = (&QUIET_PATTERNS[0], &QUIET_PATTERNS[1]);
    let corner = board("10000/00000/00000/00000/00000");
    let counted = board("01100/00010/11010/00001/11011");
    let parities = [Choice::Even, Choice::Odd];
    let parity = question(
        parities.to_vec(),
        &parities[facts::covered(&counted)[0] % 2],
    );
    let miscopied = board("01000/00110/00010/10001/01010");
    vec![
        whole_chase(Id::LoneCorner, corner.clone()).working(),
        is_it_solvable(Id::LookUp, facts::with_last_row(&CLASSIC, &[0, 1])),
        Step::new(Id::StaysOdd, corner, Task::Explore(3)).outlining(first),
        Step::new(Id::FirstCount, counted.clone(), parity).outlining(first),
        is_it_solvable(Id::SecondCount, counted).outlining(second),
        Step::new(Id::Mend, miscopied, Task::Mend)
            .outlining(first)
            .ringing(second),
    ]
}

fn the_algebra() -> Vec<Step> {
    let lights = board("111/101/110");
    let cells: Vec<_> = lights.rules().cells().collect();
    let (top, centre) = (cells[1], cells[4]);
    let either_side = Task::Follow(vec![cells[3], cells[5]], Guidance::OneByOne);
    let solution = facts::solutions_by_first_row(&lights).remove(0);
    let step = |id, task| Step::new(id, lights.clone(), task);
    let (tiles, most) = (FACTS.tiles, FACTS.most_in_all);
    let rank = which_number([tiles - 3, tiles - 2, tiles - 1, tiles], FACTS.rank);
    let bound = which_number([most / 5, most / 4, most / 3, most / 2], FACTS.most_needed);
    vec![
        Step::new(Id::OnePlusOne, Board::dark(lights.rules()), either_side).outlining(&[centre]),
        step(Id::Equation, Task::Pick(flipping(&lights, top).collect()))
            .outlining(&[top])
            .with_equations(0),
        step(Id::FirstUnknown, Task::Eliminate(1)).with_equations(0),
        step(Id::Eliminate, Task::Eliminate(cells.len()))
            .with_equations(1)
            .working(),
        step(Id::ReadOff, Task::Follow(solution, Guidance::None)).with_equations(cells.len()),
        Step::new(Id::Rank, Board::dark(&CLASSIC), rank).outlining(&QUIET_PATTERNS[0]),
        Step::new(
            Id::Uncovered,
            Board::dark(&CLASSIC),
            Task::Pick(facts::uncovered()),
        ),
        Step::new(Id::Bound, Board::all_on(&CLASSIC), bound).ringing(&facts::uncovered()),
    ]
}
