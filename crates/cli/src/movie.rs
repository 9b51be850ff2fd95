//! The `movie` command.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use lights_out_giant as giant;
use serde_json::json;

use crate::args::MovieArgs;
use crate::failure::Failure;
use crate::output::Output;
use crate::progress::Bar;
use crate::safe_file::SafeFile;

pub(crate) fn run(args: &MovieArgs, out: &mut Output) -> Result<(), Failure> {
    if args.to == 0 {
        let message = "--to must be at least 1: it is the side of the last square.";
        return Err(Failure::new("bad-input", message));
    }
    giant::check_movie(args.to)?;
    if let Some(folder) = &args.frames {
        fs::create_dir_all(folder).map_err(|error| Failure::writing(folder.display(), error))?;
    }
    let mut movie = args.out.as_deref().map(SafeFile::create).transpose()?;

    let mut failed_still = None;
    let still = |side, picture: &[u8]| {
        let Some(folder) = &args.frames else {
            return Ok(());
        };
        save_still(&folder.join(still_name(side)), picture).map_err(|failure| {
            failed_still = Some(failure);
            io::ErrorKind::Other.into()
        })
    };
    let result = match &mut movie {
        Some(file) => giant::write_movie(args.to, file, still, Bar::new().watch()),
        None => giant::write_movie(args.to, io::sink(), still, Bar::new().watch()),
    };
    result.map_err(|error| match (failed_still, &movie) {
        (Some(failure), _) => failure,
        (None, Some(file)) => file.failure(error),
        (None, None) => error.into(),
    })?;
    movie.map(SafeFile::keep).transpose()?;

    out.print(&json!({ "frames": args.to }), || describe(args))
}

/// Padded, so that the names sort in order.
fn still_name(side: usize) -> String {
    format!("{side:04}.png")
}

fn save_still(path: &Path, picture: &[u8]) -> Result<(), Failure> {
    let mut file = SafeFile::create(path)?;
    file.write_all(picture)
        .map_err(|error| file.failure(error))?;
    file.keep()
}

fn describe(args: &MovieArgs) -> String {
    let to = args.to;
    let movie = (args.out.iter())
        .map(|path| format!("Saved the sizes from 1 to {to} as {}.", path.display()));
    let stills = args.frames.iter().map(|folder| {
        let (first, last) = (still_name(1), still_name(to));
        format!(
            "Saved the stills {first} to {last} in {}.",
            folder.display()
        )
    });
    movie.chain(stills).collect::<Vec<_>>().join("\n")
}
