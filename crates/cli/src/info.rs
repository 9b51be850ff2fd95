//! The `info` command: what the rules and the size alone decide.

use std::time::{Duration, Instant};

use lights_out_engine::{Rules, Setup};
use serde::Serialize;

use crate::args::InfoArgs;
use crate::failure::Failure;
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
}

pub(crate) fn run(args: &InfoArgs, out: &mut Output) -> Result<(), Failure> {
    let chosen = args.rules.load(&ReadingOptions::default())?;
    let sizes = (args.sizes)
        .or(args.rules.preset_size().map(Sizes::one))
        .expect("the parser requires a size or a preset");
    // Whatever is refused for any size of a run is refused for its largest or its smallest.
    let Sizes { smallest, largest } = sizes;
    for size in [largest, smallest] {
        let setup = chosen.setup(size)?;
        if !is_classic(&setup) {
            Rules::new(setup)?;
        }
    }

    let table = Table::new(largest, args.rules.states());
    out.for_people(table.row(["Size", "Nullity", "Solutions", "Solvable", "All boards"]))?;
    let mut flushed = Instant::now();
    for size in sizes.iter() {
        let info = Info::of(chosen.setup(size)?)?;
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
        if flushed.elapsed() > LONGEST_WAIT {
            out.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(())
}

fn is_classic(setup: &Setup) -> bool {
    *setup == Setup::classic(setup.rows, setup.columns)
}

impl Info {
    fn of(setup: Setup) -> Result<Self, Failure> {
        let size = Size::of(&setup);
        if is_classic(&setup) {
            let nullity = lights_out_giant::nullity(size.rows, size.columns)?;
            return Ok(Self {
                size,
                nullity: Some(nullity),
                solutions: format!("2^{nullity}"),
                solvable_boards: format!("2^{}", size.cells() - nullity as u64),
                boards: format!("2^{}", size.cells()),
            });
        }
        let rules = Rules::new(setup)?;
        Ok(Self {
            size,
            nullity: rules.nullity(),
            solutions: rules.solution_count().to_string(),
            solvable_boards: rules.solvable_count().to_string(),
            boards: rules.board_count().to_string(),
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
