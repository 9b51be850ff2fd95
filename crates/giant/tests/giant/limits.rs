//! Limits, progress and cancelling.

use std::{io, ops::ControlFlow};

use lights_out_giant::*;

use crate::grid;

pub(crate) fn limit<T: std::fmt::Debug>(result: Result<T, Error>) -> Limit {
    match result {
        Err(Error::TooLarge { limit, .. }) => limit,
        other => panic!("not refused for a limit: {other:?}"),
    }
}

#[test]
fn sizes_past_a_limit_are_refused() {
    assert_eq!(limit(Board::all_on(1, 1_000_001)), Limit::Side);
    assert_eq!(limit(nullity(usize::MAX, 1)), Limit::Side);
    assert_eq!(
        limit(Board::from_fn(40_001, 1, |_, _| panic!())),
        Limit::GivenSide
    );
    assert_eq!(limit(check_picture(50_001, 1, 2)), Limit::PictureSide);
    assert_eq!(limit(check_picture(2, 2, usize::MAX)), Limit::PictureSide);
    assert_eq!(limit(check_movie(1001)), Limit::MovieFrames);
    assert!(check_picture(100_000, 100_000, 1).is_ok());
    assert!(matches!(check_picture(5, 5, 0), Err(Error::ZeroScale)));
    assert!(matches!(Board::all_on(0, 5), Err(Error::Empty)));
    assert!(matches!(check_movie(0), Err(Error::Empty)));
}

#[test]
fn a_refusal_names_the_limit() {
    assert_eq!(
        Board::all_on(2_000_050, 1).unwrap_err().to_string(),
        "A side of 2,000,050 is past the limit of 1,000,000 cells a side."
    );
}

#[test]
fn an_exact_search_past_its_nullity_is_refused_before_any_work() {
    let board = Board::all_on(79, 79).unwrap();
    let error = solve(&board, Effort::Exact, |_| panic!("work began")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "The nullity is 64, past the limit of 42 for an exact search."
    );
    let given = grid::board(&grid::lights(&board));
    assert_eq!(
        limit(solve(&given, Effort::Exact, unwatched)),
        Limit::ExactNullity
    );
}

#[test]
fn only_an_exact_search_proves_a_singular_board_past_the_default_side() {
    assert!(grid::all_on(5, 3995).minimal);
    let board = Board::all_on(5, 4007).unwrap();
    let (quick, exact) = (
        grid::solved(&board, Effort::Default),
        grid::solved(&board, Effort::Exact),
    );
    assert_eq!(
        (quick.nullity, quick.minimal, exact.minimal),
        (5, false, true)
    );
    assert!(exact.pattern.count() <= quick.pattern.count());
}

#[test]
fn the_longest_thin_boards_are_solved() {
    for (rows, columns) in [(1_000_000, 3), (2, 999_999)] {
        let presses = grid::cells(&grid::all_on(rows, columns).pattern);
        assert_eq!(
            grid::count(&grid::replay(&presses)),
            (rows * columns) as u64
        );
    }
}

type Callback<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Checks that the work goes through `stages` without going back, and can be cancelled in each.
fn assert_watchable(stages: &[Stage], work: impl Fn(Callback) -> Result<(), Error>) {
    let mut reports = Vec::new();
    work(&mut |report| {
        reports.push(report);
        ControlFlow::Continue(())
    })
    .unwrap();
    let runs: Vec<_> = reports.chunk_by(|a, b| a.stage == b.stage).collect();
    assert_eq!(
        runs.iter().map(|run| run[0].stage).collect::<Vec<_>>(),
        stages
    );
    for run in runs {
        let last = run[run.len() - 1];
        assert!(run.is_sorted_by_key(|report| report.done) && last.done <= last.total);
        assert!(run[0].done == 0 && last.done > last.total / 2, "{last:?}");
        let mut cancelled = false;
        let result = work(&mut |report| {
            assert!(!cancelled, "the work went on");
            cancelled = report == run[run.len() / 2];
            if cancelled {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert!(matches!(result, Err(Error::Cancelled)), "{last:?}");
    }
}

#[test]
fn solving_reports_progress_and_can_be_cancelled() {
    use Stage::{Checking, Grouping, Searching, Solving};
    for (side, effort, stages) in [
        (20_000, Effort::Default, &[Solving, Checking][..]),
        (64, Effort::Exact, &[Solving, Grouping, Searching, Checking]),
        (47, Effort::Exact, &[Solving, Grouping, Searching, Checking]),
        (79, Effort::Default, &[Solving, Searching, Checking]),
    ] {
        let board = Board::all_on(side, side).unwrap();
        assert_watchable(stages, |progress| solve(&board, effort, progress).map(drop));
    }
}

#[test]
fn reading_and_writing_report_progress_and_can_be_cancelled() {
    let pattern = grid::all_on(100, 100).pattern;
    let writing = [Stage::Writing];
    assert_watchable(&writing, |progress| {
        pattern.for_each_row(|_| Ok(()), progress)
    });
    assert_watchable(&writing, |progress| {
        pattern.write_png(io::sink(), 2, progress)
    });
    assert_watchable(&writing, |progress| {
        write_movie(3, io::sink(), |_, _| Ok(()), progress)
    });

    let mut picture = Vec::new();
    pattern.write_png(&mut picture, 1, unwatched).unwrap();
    let text = ("01".repeat(500) + "\n").repeat(200);
    let (reading, length) = ([Stage::Reading], Some(text.len() as u64));
    assert_watchable(&reading, |progress| {
        Board::read_png(&picture[..], progress).map(drop)
    });
    assert_watchable(&reading, |progress| {
        Board::read_text(text.as_bytes(), length, progress).map(drop)
    });
}
