//! Proves the all-on par of every square up to 78, and holds each against what is known.

use std::time::{Duration, Instant};

use lights_out_giant::{Board, Effort, Outcome, Pattern, Row, nullity, solve, unwatched};
use serde_json::Value;

const LAST_SIDE: usize = 78;
const TARGET: Duration = Duration::from_secs(3600);

fn main() {
    let known: Value =
        serde_json::from_str(include_str!("../tests/data/known-answers.json")).unwrap();
    let mut total = Duration::ZERO;
    println!("Side  Nullity    Par  Seconds");
    for side in 1..=LAST_SIDE {
        let start = Instant::now();
        let outcome = solve(
            &Board::all_on(side, side).unwrap(),
            Effort::Exact,
            unwatched,
        );
        let time = start.elapsed();
        let Ok(Outcome::Solved(solution)) = outcome else {
            panic!("all-on {side} was not solved");
        };
        let (par, nullity) = (replay(&solution.pattern), solution.nullity);
        println!(
            "{side:>4} {nullity:>8} {par:>6} {:>8.3}",
            time.as_secs_f64()
        );
        total += time;

        assert!(solution.minimal && par == solution.pattern.count());
        if let Some(published) = known["all_on_par_from_size_1"]["values"][side - 1].as_u64() {
            assert_eq!(par, published);
        }
        if let Some(most) = known["all_on_at_most"][side.to_string()].as_u64() {
            assert!(par <= most, "a solution of {most} presses is known");
        }
    }
    let next = LAST_SIDE + 1;
    println!("All {LAST_SIDE} took {total:.2?}, against a target of {TARGET:?}.");
    println!("{next} has nullity {}.", nullity(next, next).unwrap());
    assert!(total <= TARGET);
}

/// The number of presses, once every cell is seen to change an odd number of times.
fn replay(pattern: &Pattern) -> u64 {
    let mut rows = Vec::<Row>::new();
    let keep = |row: &Row| {
        rows.push(row.clone());
        Ok(())
    };
    pattern.for_each_row(keep, unwatched).unwrap();
    let is_pressed = |row: usize, column| rows.get(row).is_some_and(|row| row.get(column));
    let mut presses = 0;
    for row in 0..pattern.rows() {
        for column in 0..pattern.columns() {
            let changes = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, across)| {
                is_pressed(
                    row.wrapping_add_signed(down),
                    column.wrapping_add_signed(across),
                )
            });
            assert!(changes.into_iter().fold(false, |odd, it| odd ^ it));
            presses += u64::from(is_pressed(row, column));
        }
    }
    presses
}
