//! The `solve` command.

use std::path::Path;

use lights_out_engine::reader::ReadOptions;
use lights_out_giant as giant;

use crate::answer::Answer;
use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::lights::Lights;
use crate::output::{Output, Status, note};
use crate::puzzle::PuzzleMaker;
use crate::safe_file::SafeFile;
use crate::source::{Source, is_same_file};
use crate::{batch, picture, prose};

pub(crate) fn run(args: &SolveArgs, out: &mut Output) -> Result<(), Failure> {
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    check_inputs_are_kept(args, path)?;
    let reading = read_options(args);
    let mut maker = PuzzleMaker::new(args.rules.load(&reading)?);
    if args.lines {
        return batch::run(Source::open(path)?, &reading, &mut maker, args.exact, out);
    }
    let puzzle = maker.make(match args.all_on {
        Some(size) => Lights::Packed(giant::Board::all_on(size.rows, size.columns)?),
        None => Lights::load(path, &reading)?,
    })?;

    // A picture that cannot be saved is refused before the work, not after it.
    let create = |path| {
        giant::check_picture(puzzle.size().rows, puzzle.size().columns, args.scale)?;
        SafeFile::create(path)
    };
    let file = args.png.as_deref().map(create).transpose()?;
    let answer = Answer::find(&puzzle, args.exact)?;
    out.record(answer.status());
    match file {
        Some(file) if answer.status() == Status::Done => {
            picture::save(&puzzle, &answer.cells, args.scale, file)?;
        }
        Some(_) => note("The board is unsolvable, so no picture was saved."),
        None => {}
    }
    out.print(&answer, || {
        prose::describe(&puzzle, &answer, args.png.as_deref())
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

fn read_options(args: &SolveArgs) -> ReadOptions {
    let mut options = ReadOptions::new(args.rules.states());
    if let Some(symbol) = &args.lit {
        options = options.lit(symbol);
    }
    if let Some(symbol) = &args.hole {
        options = options.hole(symbol);
    }
    options
}
