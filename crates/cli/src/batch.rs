//! `solve --lines`: a board on each line, answered as it arrives.

use std::collections::BTreeMap;

use lights_out_engine::reader::{self, ReadError, ReadOptions};

use crate::answer::Answer;
use crate::failure::Failure;
use crate::output::{Output, Status, note};
use crate::prose;
use crate::puzzle::{Puzzle, PuzzleMaker};
use crate::source::Source;

pub(crate) fn run(
    mut source: Source,
    reading: &ReadOptions,
    maker: &mut PuzzleMaker,
    exact: bool,
    out: &mut Output,
) -> Result<(), Failure> {
    let (mut number, mut boards, mut bytes) = (0, 0, Vec::new());
    loop {
        if source.may_wait() {
            out.flush()?;
        }
        bytes.clear();
        source.read_line(&mut bytes)?;
        if bytes.is_empty() {
            break;
        }
        // The first character decides, so that a stray zero further on spoils only its own line.
        if number == 0 && reader::is_utf16(&bytes[..bytes.len().min(2)]) {
            source.read_rest(&mut bytes)?;
        }
        let text = reader::decode(&bytes);
        let lines: Vec<_> = match &text {
            Ok(text) => text.lines().map(Ok).collect(),
            Err(error) => vec![Err(error.clone())],
        };
        for line in lines {
            number += 1;
            if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
                continue;
            }
            if boards > 0 {
                out.for_people("")?;
            }
            boards += 1;
            let result = puzzle(line, number, reading, maker)
                .and_then(|puzzle| Ok((Answer::find(&puzzle, exact)?, puzzle)));
            report(result, number, out)?;
            if exact {
                out.flush()?;
            }
        }
    }
    if boards == 0 {
        return Err(ReadError::NoBoard.into());
    }
    Ok(())
}

fn puzzle(
    line: Result<&str, ReadError>,
    number: usize,
    reading: &ReadOptions,
    maker: &mut PuzzleMaker,
) -> Result<Puzzle, Failure> {
    let line = line?;
    // Here a bar always ends a row, even one of a single cell, unless another mark does.
    let line = match line.contains(['/', ';', '[']) {
        true => line.to_owned(),
        false => line.replace('|', "/"),
    };
    let lights = reader::read(&line, reading).map_err(|error| error.on_line(number))?;
    maker.make(lights.into())
}

fn report(
    result: Result<(Answer, Puzzle), Failure>,
    number: usize,
    out: &mut Output,
) -> Result<(), Failure> {
    out.for_people(format_args!("Line {number}"))?;
    match result {
        Ok((answer, puzzle)) => {
            out.record(answer.status());
            out.print(&answer, || prose::describe(&puzzle, &answer, None))
        }
        Err(failure) => {
            let failure = failure.on_line(number);
            out.record(Status::Failed);
            out.print(&BTreeMap::from([("error", &failure)]), || {
                failure.to_string()
            })?;
            out.flush()?;
            note(failure);
            Ok(())
        }
    }
}
