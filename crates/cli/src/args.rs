//! The commands and their options. The comments here are the help and the manual page.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, Parser, Subcommand, ValueEnum, value_parser};
use clap_complete::Shell;
use lights_out_game::{Chapter, Worksheet};

use crate::reading::ReadingOptions;
use crate::rule_options::{RuleOptions, one_of};
use crate::size::{Size, Sizes};

/// Solve, count, deal, print and draw Lights Out boards
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  echo 111/101/110 | lights-out-cli solve
  lights-out-cli solve --all-on 400 --png 400.png
  lights-out-cli info 1..20
  lights-out-cli deal hard --seed 1

Exit status:
  0  done, and every board is solved
  1  a board is unsolvable
  2  bad input, no answer or a failed write; the reason is on standard error"
)]
pub(crate) struct Args {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,

    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find the fewest presses for a board, or prove that none will do
    #[command(after_help = "\
Examples:
  echo 111/101/110 | lights-out-cli solve
  echo OXO/XXO/OOX | lights-out-cli solve --lit O --goal on
  echo 101100011 | lights-out-cli solve --size 3x3
  echo N E S S | lights-out-cli solve --symbols N,E,S,W --preset four-dials --goal same
  echo 100/010/000 | lights-out-cli solve --preset merlin
  echo 021 | lights-out-cli solve --states 4 --links '1:1,2;2:1,2,3;3:2,3'
  echo 0110/1001/0110 | lights-out-cli solve --buttons lines
  echo 100/000/000 | lights-out-cli solve --allow lit
  lights-out-cli solve --all-on 9x12 --preset cube
  lights-out-cli solve --all-on 400 --png 400.png --scale 2

Limits:
  Any rules: 2,500 cells and 2,500 buttons. With --allow: 144 cells of two
  states. Classic rules: 40,000 a side and 256 MiB, or 1,000,000 a side with
  --all-on. Pictures: 100,000 pixels a side.")]
    Solve(SolveArgs),

    /// Count the solutions and the solvable boards of a size
    #[command(after_help = "\
Examples:
  lights-out-cli info 5
  lights-out-cli info 3..10 --wrap --states 3
  lights-out-cli info 3 --matrix
  lights-out-cli info 999999 --json")]
    Info(InfoArgs),

    /// Deal rounds as the game does
    #[command(after_help = "\
Examples:
  lights-out-cli deal warm-up
  lights-out-cli deal hard --seed 1 --count 10 --json")]
    Deal(DealArgs),

    /// Save boards to print, with their answers, as one HTML file
    #[command(after_help = "\
Examples:
  lights-out-cli worksheet --out classic.html
  lights-out-cli worksheet 4x5 --pattern hex --par 3..6 --count 6 --out bees.html
  lights-out-cli worksheet --chapter knights --out knights.html")]
    Worksheet(WorksheetArgs),

    /// Film the all-on solutions of growing squares
    #[command(after_help = "\
Examples:
  lights-out-cli movie --to 20 --out movie.png --frames stills")]
    Movie(MovieArgs),

    /// Print the completion script for a shell
    #[command(after_help = "\
Examples:
  lights-out-cli completions bash > lights-out-cli.bash")]
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },

    /// Print the manual page
    #[command(after_help = "\
Examples:
  lights-out-cli manual > lights-out-cli.1")]
    Manual,
}

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    /// The board: a grid, table, array, share code, Flip game ID or PNG [default: standard input]
    pub(crate) file: Option<PathBuf>,

    /// Solve a board of this size with every cell lit
    #[arg(long, value_name = "N|RxC", conflicts_with_all = ["file", "lines"])]
    pub(crate) all_on: Option<Size>,

    /// Read many boards, one a line, with rows split by / or |
    #[arg(long)]
    pub(crate) lines: bool,

    /// Search past the usual 2^24 solutions, up to 2^42, to prove the minimum
    #[arg(long)]
    pub(crate) exact: bool,

    /// Print only the first row of presses, which is far quicker on a giant board
    #[arg(long, conflicts_with_all = ["lines", "png"])]
    pub(crate) first_row: bool,

    /// Save the solution as a picture, white for a press
    #[arg(long, value_name = "FILE", conflicts_with = "lines")]
    pub(crate) png: Option<PathBuf>,

    /// Draw each cell K pixels wide
    #[arg(long, value_name = "K", default_value_t = 1, requires = "png")]
    pub(crate) scale: usize,

    #[command(flatten)]
    pub(crate) reading: ReadingOptions,

    #[command(flatten)]
    pub(crate) rules: RuleOptions,
}

#[derive(clap::Args)]
pub(crate) struct InfoArgs {
    /// A square, rows by columns, or every square from A to B; up to 1,000,000 a side
    #[arg(value_name = "N|RxC|A..B", required_unless_present = "preset")]
    pub(crate) sizes: Option<Sizes>,

    /// Also print the toggle matrix and its reduced form
    #[arg(long)]
    pub(crate) matrix: bool,

    #[command(flatten)]
    pub(crate) rules: RuleOptions,
}

#[derive(clap::Args)]
pub(crate) struct DealArgs {
    /// The difficulty
    #[arg(ignore_case = true)]
    pub(crate) mode: Difficulty,

    /// Deal from this seed, and each further round from the next [default: a random one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// How many rounds to deal
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub(crate) count: u32,
}

#[derive(clap::Args)]
pub(crate) struct WorksheetArgs {
    /// The size of the boards, up to 12 a side [default: the preset's, or 5]
    #[arg(value_name = "N|RxC")]
    pub(crate) size: Option<Size>,

    /// The file to save
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,

    /// Take the levels of one of the game's chapters, not fresh boards
    #[arg(long, value_name = "NAME", value_parser = one_of(Chapter::ALL.iter().map(|&it| (it.id(), it))))]
    #[arg(conflicts_with_all = ["size", "count", "par", "seed", "RuleOptions"])]
    pub(crate) chapter: Option<Chapter>,

    /// How many boards, up to 120
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=120))]
    #[arg(default_value_t = Worksheet::USUAL_COUNT as u8)]
    pub(crate) count: u8,

    /// The par of the boards, or the lowest and highest [default: 2..8]
    #[arg(long, value_name = "N|A..B", value_parser = pars)]
    pub(crate) par: Option<RangeInclusive<u32>>,

    /// Deal from this seed [default: a random one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// The heading of the first page
    #[arg(long, value_name = "TEXT")]
    pub(crate) title: Option<String>,

    #[command(flatten)]
    pub(crate) rules: RuleOptions,
}

/// Reads `6` or `4..9`.
fn pars(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (lowest, highest) = text.split_once("..").unwrap_or((text, text));
    match (lowest.parse(), highest.trim_start_matches('=').parse()) {
        (Ok(lowest @ 1..), Ok(highest)) if lowest <= highest => Ok(lowest..=highest),
        _ => Err("Write a par from 1 up, or the lowest and highest, as in 6 or 4..9."),
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Difficulty {
    WarmUp,
    Standard,
    Hard,
}

#[derive(clap::Args)]
#[command(group = ArgGroup::new("files").args(["out", "frames"]).multiple(true).required(true))]
pub(crate) struct MovieArgs {
    /// The side of the last square, up to 1,000
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub(crate) to: usize,

    /// Save an animated PNG
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,

    /// Save numbered PNG stills in this folder, creating it
    #[arg(long, value_name = "DIR")]
    pub(crate) frames: Option<PathBuf>,
}
