//! The `worksheet` command: boards to print.

use std::io::Write;

use lights_out_game::{Worksheet, WorksheetError};
use serde_json::json;

use crate::args::WorksheetArgs;
use crate::deal::random_seed;
use crate::failure::Failure;
use crate::output::{Output, note};
use crate::progress::Bar;
use crate::reading::ReadingOptions;
use crate::safe_file::SafeFile;
use crate::size::Size;
use crate::source::is_same_file;

pub(crate) fn run(args: &WorksheetArgs, out: &mut Output) -> Result<(), Failure> {
    if (args.rules.goal_file()).is_some_and(|goal| is_same_file(goal, &args.out)) {
        let cause = "the goal is read from that file. Give --out another name.";
        return Err(Failure::writing(args.out.display(), cause));
    }
    let mut file = SafeFile::create(&args.out)?;
    let (sheet, title, seed) = match args.chapter {
        Some(chapter) => (Worksheet::of_chapter(chapter), title_of(chapter.id()), None),
        None => {
            let seed = args.seed.unwrap_or_else(random_seed);
            (fresh(args, seed)?, "Worksheet".into(), Some(seed))
        }
    };
    let html = sheet.html(args.title.as_ref().unwrap_or(&title));
    (file.write_all(html.as_bytes())).map_err(|error| file.failure(error))?;
    file.keep()?;

    let codes = Vec::from_iter(sheet.boards().map(|board| board.share_code()));
    out.print(&json!({ "seed": seed, "boards": codes }), || {
        let noun = if codes.len() == 1 { "board" } else { "boards" };
        let from = seed.map_or(String::new(), |seed| format!(" from seed {seed}"));
        format!(
            "Saved {} {noun}{from} as {}.",
            codes.len(),
            args.out.display()
        )
    })
}

fn fresh(args: &WorksheetArgs, seed: u64) -> Result<Worksheet, Failure> {
    let chosen = args.rules.load(&ReadingOptions::default())?;
    let size = args.size.or(args.rules.preset_size());
    let rules = chosen.design(size.unwrap_or(Size::new(5, 5)))?.build()?;
    let _spinner = Bar::spinner("Dealing".into());
    let count = args.count.into();
    let sheet = Worksheet::fresh(&rules, args.par.clone(), count, seed)?;
    let found = sheet.boards().len();
    if found < count {
        note(format!(
            "Only {found} of {count} different boards were found."
        ));
    }
    Ok(sheet)
}

/// `three-states` is "Three states".
fn title_of(id: &str) -> String {
    id[..1].to_uppercase() + &id[1..].replace('-', " ")
}

impl From<WorksheetError> for Failure {
    fn from(error: WorksheetError) -> Self {
        Self::new("bad-input", error)
    }
}
