//! Serves the page's commands from the real game, a line of JSON each way, for the browser tests.
//!
//! `lights-out-bridge [folder]` starts from the folder's `save.json` and `results.json` and never
//! rewrites them. The folder also stands in for the system: exports go to `export.json` and
//! `export.csv`, a picture to `pattern.png` and copied text to `clipboard.txt`. An import reads
//! `import.json`, or counts as cancelled if there is none.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::ZonedDateTime;
use jiff::tz::TimeZone;
use lights_out_game::{
    Added, App, Archive, Document, ExportFormat, ImportError, Now, Request, WriteError,
};
use lights_out_patterns::{PatternRequest, Patterns, Size, png, shares};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "command", content = "args", rename_all = "snake_case")]
enum Command {
    Act { request: Request },
    ExportRecords { format: ExportFormat },
    ImportRecords {},
    CopyText { text: String },
    Announce {},
    Platform {},
    Pattern { request: PatternRequest },
    PatternShares {},
    SavePattern { size: Size },
}

struct Bridge {
    app: App,
    patterns: Patterns,
    folder: PathBuf,
    started: Instant,
}

impl Bridge {
    fn open(folder: PathBuf) -> Result<Self, Box<dyn Error>> {
        let started = Instant::now();
        let seed = RandomState::new().hash_one(());
        let records = load::<Archive>(&folder)?.into();
        Ok(Self {
            app: App::open(load(&folder)?, records, seed, &now(started)),
            patterns: Patterns::default(),
            folder,
            started,
        })
    }

    fn serve(&mut self, command: Command) -> Value {
        match command {
            Command::Act { request } => ok(self.app.apply(request, &now(self.started))),
            Command::ExportRecords { format } => answer(self.export(format).map(|()| true)),
            Command::ImportRecords {} => answer(self.import()),
            Command::CopyText { text } => answer(self.write("clipboard.txt", text)),
            Command::Announce {} => ok(()),
            Command::Platform {} => ok("bridge"),
            Command::Pattern { request } => {
                json!({ "bytes": BASE64_STANDARD.encode(self.patterns.answer(request)) })
            }
            Command::PatternShares {} => ok(shares()),
            Command::SavePattern { size } => {
                answer(self.write("pattern.png", png(size)).map(|()| true))
            }
        }
    }

    fn export(&self, format: ExportFormat) -> Result<(), WriteError> {
        let text = self.app.archive().export(format, &TimeZone::system());
        self.write(&format!("export.{}", format.extension()), text)
    }

    fn import(&mut self) -> Result<Option<Added>, ImportError> {
        match fs::read(self.folder.join("import.json")) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(self.app.import(Archive::import(&bytes?)?))),
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
        Ok(fs::write(self.folder.join(name), contents)?)
    }
}

fn ok(value: impl Serialize) -> Value {
    json!({ "ok": value })
}

fn answer(result: Result<impl Serialize, impl Serialize>) -> Value {
    result.map_or_else(|error| json!({ "error": error }), ok)
}

fn now(started: Instant) -> Now {
    Now::new(started.elapsed(), ZonedDateTime::now())
}

/// A fault in these files is a mistake in the test that wrote them, so it is not mended.
fn load<T: Document>(folder: &Path) -> Result<T, Box<dyn Error>> {
    let loaded = match fs::read(folder.join(T::FILE_NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(T::default()),
        bytes => T::read(&bytes?).map_err(|error| format!("{}: {error}", T::FILE_NAME))?,
    };
    match loaded.dropped {
        0 => Ok(loaded.value),
        count => Err(format!("{} has {count} impossible records", T::FILE_NAME).into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut bridge = Bridge::open(env::args_os().nth(1).unwrap_or_default().into())?;
    for line in io::stdin().lines() {
        let reply = match serde_json::from_str(&line?) {
            Ok(command) => bridge.serve(command),
            Err(error) => json!({ "error": error.to_string() }),
        };
        println!("{reply}");
    }
    Ok(())
}
