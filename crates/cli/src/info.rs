//! The `info` command: what the rules and the size alone decide.

use std::time::{Duration, Instant};

use lights_out_engine::{Allow, Design, MAX_CELLS, Setup};
use serde::Serialize;

use crate::args::InfoArgs;
use crate::failure::Failure;
use crate::matrix::Matrices;
use crate::numbers::with_commas;
use crate::output::Output;
use crate::reading::ReadingOptions;
use crate::size::{Size, Sizes};

/// How long a finished line may wait in the buffer, short of the work on the next.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

#[derive(Serialize)]
struct Info {
    #[serde(flatten)]
    size: Size,
    nullity: Option<usize>,
    solutions: String,
    solvable_boards: String,
    boards: String,
    #[serde(flatten)]
    matrices: Option<Matrices>,
}

pub(crate) fn run(args: &InfoArgs, out: &mut Output) -> Result<(), Failure> {
    if args.rules.allow.is_some_and(|allow| allow != Allow::Any) {
        let message = "Under --allow the counts depend on each board, and not on the rules alone. \
                       Leave it out, or solve a board.";
        return Err(Failure::new("conflicting-rules", message));
    }
    let chosen = args.rules.load(&ReadingOptions::default())?;
    let sizes = (args.sizes)
        .or(args.rules.preset_size().map(Sizes::one))
        .expect("the parser requires a size or a preset");
    // Whatever is refused for any size of a run is refused for its largest or its two smallest.
    let Sizes { smallest, largest } = sizes;
    if args.matrix && largest.cells() > MAX_CELLS as u64 {
        let limit = with_commas(MAX_CELLS as u64);
        let message =
            format!("A board of {largest} is past the limit of {limit} cells for --matrix.");
        return Err(Failure::new("too-large", message));
    }
    for size in [largest].into_iter().chain(sizes.iter().take(2)) {
        let design = chosen.design(size)?;
        if !is_classic(&design) {
            design.build()?;
        }
    }

    let table = Table::new(largest, args.rules.states());
    let mut flushed = Instant::now();
    for size in sizes.iter() {
        let info = Info::of(chosen.design(size)?, args.matrix)?;
        if size == smallest || args.matrix {
            let gap = if size == smallest { "" } else { "\n" };
            let heading = table.row(["Size", "Nullity", "Solutions", "Solvable", "All boards"]);
            out.for_people(format_args!("{gap}{heading}"))?;
        }
        out.print(&info, || {
            let nullity = info.nullity.map_or("-".into(), |it| it.to_string());
            let size = size.to_string();
            table.row([
                &size,
                &nullity,
                &info.solutions,
                &info.solvable_boards,
                &info.boards,
            ])
        })?;
        if let Some(matrices) = &info.matrices {
            out.for_people(format_args!("\n{}", matrices.describe(args.rules.states())))?;
        }
        if flushed.elapsed() > LONGEST_WAIT {
            out.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(())
}

fn is_classic(design: &Design) -> bool {
    *design == Setup::classic(design.setup.rows, design.setup.columns).into()
}

impl Info {
    fn of(design: Design, with_matrices: bool) -> Result<Self, Failure> {
        let size = Size::of(&design.setup);
        if is_classic(&design) && !with_matrices {
            let nullity = lights_out_giant::nullity(size.rows, size.columns)?;
            return Ok(Self {
                size,
                nullity: Some(nullity),
                solutions: format!("2^{nullity}"),
                solvable_boards: format!("2^{}", size.cells() - nullity as u64),
                boards: format!("2^{}", size.cells()),
                matrices: None,
            });
        }
        let rules = design.build()?;
        Ok(Self {
            size,
            nullity: rules.nullity(),
            solutions: rules.solution_count().to_string(),
            solvable_boards: rules.solvable_count().to_string(),
            boards: rules.board_count().to_string(),
            matrices: with_matrices.then(|| Matrices::of(&rules)),
        })
    }
}

/// Columns that are wide enough before their contents are known.
struct Table {
    size: usize,
    count: usize,
}

impl Table {
    fn new(largest: Size, states: u8) -> Self {
        let power = format!("2^{}", largest.cells()).len();
        let count = if states == 6 { 2 * power + 3 } else { power };
        Self {
            size: largest.to_string().len().max("Size".len()),
            count: count.max("Solutions".len()),
        }
    }

    fn row(&self, [name, nullity, solutions, solvable, boards]: [&str; 5]) -> String {
        let Self { size, count } = *self;
        format!("{name:size$}  {nullity:7}  {solutions:count$}  {solvable:count$}  {boards}")
    }
}
