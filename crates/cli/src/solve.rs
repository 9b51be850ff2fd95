//! The `solve` command.

use std::path::Path;

use lights_out_engine::reader::ReadOptions;
use lights_out_giant as giant;

use crate::answer::Answer;
use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::lights::{Lights, Loaded};
use crate::output::{Output, Status, note};
use crate::puzzle::{Puzzle, PuzzleMaker};
use crate::reading::worded;
use crate::safe_file::SafeFile;
use crate::source::{Source, is_same_file};
use crate::{batch, first_row, picture, prose};

pub(crate) fn run(args: &SolveArgs, out: &mut Output) -> Result<(), Failure> {
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    check_inputs_are_kept(args, path)?;
    let chosen = args.rules.load(&args.reading)?;
    let reading = chosen.reading.clone();
    let mut maker = PuzzleMaker::new(chosen);
    if args.lines {
        return batch::run(Source::open(path)?, &reading, &mut maker, args, out);
    }
    let boards = match args.all_on {
        Some(size) => vec![Lights::Packed(giant::Board::all_on(
            size.rows,
            size.columns,
        )?)],
        None => read_boards(args, path, &reading)?,
    };
    let are_several = boards.len() > 1;
    for (lights, number) in boards.into_iter().zip(1..) {
        let puzzle = maker.make(lights)?;
        if are_several {
            let gap = if number > 1 { "\n" } else { "" };
            out.for_people(format_args!("{gap}Board {number}"))?;
        }
        solve(&puzzle, args, out)?;
        if args.exact {
            out.flush()?;
        }
    }
    Ok(())
}

fn read_boards(
    args: &SolveArgs,
    path: &Path,
    reading: &ReadOptions,
) -> Result<Vec<Lights>, Failure> {
    let loaded = Loaded::read(path, reading)?;
    if let Some(option) = args.reading.only_for_text().filter(|_| loaded.is_picture) {
        let message =
            format!("{option} does not apply to a picture, where white is lit and black is dark.");
        // It may have been meant for the goal.
        if args.rules.goal_file().is_none() {
            return Err(Failure::new("bad-input", message).advising("Leave it out."));
        }
        note(message);
    }
    if let (count @ 2.., Some(_)) = (loaded.boards.len(), &args.png) {
        let message = format!("--png saves one solution, but there are {count} boards.");
        return Err(Failure::new("several-boards", message));
    }
    let notes = loaded
        .notes
        .iter()
        .filter(|it| args.rules.is_worth_saying(it));
    notes.map(worded).for_each(note);
    Ok(loaded.boards)
}

fn solve(puzzle: &Puzzle, args: &SolveArgs, out: &mut Output) -> Result<(), Failure> {
    if args.first_row {
        return first_row::run(puzzle, args.exact, out);
    }
    if args.png.is_some() && !puzzle.is_solved_by_a_grid() {
        let message = "--png draws neither buttons nor an order of presses. Leave it out.";
        return Err(Failure::new("conflicting-rules", message));
    }
    // A picture that cannot be saved is refused before the work, not after it.
    let create = |path| {
        giant::check_picture(puzzle.size().rows, puzzle.size().columns, args.scale)?;
        SafeFile::create(path)
    };
    let file = args.png.as_deref().map(create).transpose()?;
    let answer = Answer::find(puzzle, args.exact)?;
    out.record(answer.status());
    match file {
        Some(file) if answer.status() == Status::Done => {
            picture::save(puzzle, &answer.cells, args.scale, file)?;
        }
        Some(_) => note("The board is unsolvable, so no picture was saved."),
        None => {}
    }
    out.print(&answer, || {
        prose::describe(puzzle, &answer, args.png.as_deref())
    })
}

fn check_inputs_are_kept(args: &SolveArgs, board: &Path) -> Result<(), Failure> {
    let Some(picture) = &args.png else {
        return Ok(());
    };
    let board = args.all_on.is_none().then_some(board);
    for (name, input) in [("board", board), ("goal", args.rules.goal_file())] {
        if input.is_some_and(|input| is_same_file(input, picture)) {
            let cause = format!("the {name} is read from that file. Give --png another name.");
            return Err(Failure::writing(picture.display(), cause));
        }
    }
    Ok(())
}
