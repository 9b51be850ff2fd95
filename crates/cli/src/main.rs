//! `lights-out-cli`: the solver, the dealer and the pictures, for terminals and scripts.
//!
//! `docs/command-line.md` is its manual.

mod answer;
mod args;
mod batch;
mod deal;
mod drawing;
mod failure;
mod first_row;
mod info;
mod lights;
mod manual;
mod matrix;
mod movie;
mod numbers;
mod output;
mod picture;
mod press_list;
mod progress;
mod prose;
mod puzzle;
mod reading;
mod rule_options;
mod safe_file;
mod signals;
mod size;
mod solve;
mod solvers;
mod source;
mod worksheet;

use std::process::ExitCode;

use clap::Parser;

use args::{Args, Command};
use failure::Failure;
use output::{Output, Status};

fn main() -> ExitCode {
    let args = Args::try_parse();
    let mut out = Output::new(args.as_ref().is_ok_and(|args| args.json));
    let result = match args {
        Ok(args) => run(&args.command, &mut out),
        Err(misuse) if misuse.use_stderr() => misuse.exit(),
        // The help or the version. Left to itself, `clap` takes no notice of a failed write.
        Err(text) => text.print().map_err(Failure::printing),
    };
    if let Err(failure) = result.and(out.flush())
        && !failure.is_closed_pipe()
    {
        output::note(&failure);
        out.record(Status::Failed);
    }
    ExitCode::from(out.status() as u8)
}

fn run(command: &Command, out: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Solve(args) => solve::run(args, out),
        Command::Info(args) => info::run(args, out),
        Command::Deal(args) => deal::run(args, out),
        Command::Worksheet(args) => worksheet::run(args, out),
        Command::Movie(args) => movie::run(args, out),
        Command::Completions { shell } => out.bytes(&manual::completions(*shell)),
        Command::Manual => out.bytes(&manual::page()?),
    }
}
