//! `solve --lines`: a board on each line, answered as it arrives.

use std::collections::BTreeMap;

use lights_out_engine::reader::{self, Noted, ReadError, ReadNote, ReadOptions, Reading};

use crate::answer::Answer;
use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::output::{Output, Status, note};
use crate::prose;
use crate::puzzle::{Puzzle, PuzzleMaker};
use crate::reading::worded;
use crate::source::Source;

pub(crate) fn run(
    mut source: Source,
    reading: &ReadOptions,
    maker: &mut PuzzleMaker,
    args: &SolveArgs,
    out: &mut Output,
) -> Result<(), Failure> {
    let (mut number, mut boards, mut bytes) = (0, 0, Vec::new());
    let mut said = Vec::new();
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
            let result = read(line, number, reading).and_then(|found| {
                let notes = found
                    .notes
                    .into_iter()
                    .filter(|it| args.rules.is_worth_saying(it));
                notes.for_each(|remark| say(remark, number, &mut said));
                let puzzle = maker.make(found.value.into())?;
                Ok((Answer::find(&puzzle, args.exact)?, puzzle))
            });
            report(result, number, out)?;
            if args.exact {
                out.flush()?;
            }
        }
    }
    if boards == 0 {
        return Err(ReadError::NoBoard.into());
    }
    Ok(())
}

fn read(
    line: Result<&str, ReadError>,
    number: usize,
    reading: &ReadOptions,
) -> Result<Noted<Reading>, Failure> {
    let line = line?;
    // Here a bar always ends a row, even one of a single cell, unless another mark does.
    let line = match line.contains(['/', ';', '[']) {
        true => line.to_owned(),
        false => line.replace('|', "/"),
    };
    reader::read_one(&line, reading).map_err(|mut refusal| {
        refusal.error = refusal.error.on_line(number);
        refusal.into()
    })
}

/// A note that quotes nothing may be the same for every line, so it is made once.
fn say(remark: ReadNote, number: usize, said: &mut Vec<ReadNote>) {
    if remark.line().is_some() {
        note(worded(&remark.on_line(number)));
    } else if !said.contains(&remark) {
        note(format!("Line {number}: {}", worded(&remark)));
        said.push(remark);
    }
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
