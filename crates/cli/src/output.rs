//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use crate::failure::Failure;

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    Unsolvable = 1,
    Failed = 2,
}

pub(crate) struct Output {
    stdout: BufWriter<StdoutLock<'static>>,
    json: bool,
    status: Status,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        Self {
            stdout: BufWriter::new(io::stdout().lock()),
            json,
            status: Status::Done,
        }
    }

    /// Prints `data` as a line of JSON, or else `text` for people.
    pub(crate) fn print(
        &mut self,
        data: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        if self.json {
            serde_json::to_writer(&mut self.stdout, data)
                .map_err(|error| Failure::printing(error.into()))?;
        } else {
            self.bytes(text().as_bytes())?;
        }
        self.bytes(b"\n")
    }

    /// Prints a heading or a blank line, which JSON has no use for.
    pub(crate) fn for_people(&mut self, line: impl Display) -> Result<(), Failure> {
        if self.json {
            return Ok(());
        }
        writeln!(self.stdout, "{line}").map_err(Failure::printing)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.stdout.write_all(bytes).map_err(Failure::printing)
    }

    pub(crate) fn flush(&mut self) -> Result<(), Failure> {
        self.stdout.flush().map_err(Failure::printing)
    }

    /// The worst status wins.
    pub(crate) fn record(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }
}

/// Writes to standard error. If that is closed too, there is nobody left to tell.
pub(crate) fn note(message: impl Display) {
    _ = writeln!(io::stderr(), "lights-out-cli: {message}");
}
