//! Why a command, or one line of its input, came to nothing.

use std::{fmt, io};

use lights_out_engine::RulesError;
use lights_out_engine::reader::ReadError;
use serde::Serialize;

const CLOSED_PIPE: &str = "closed-pipe";

/// As it is printed in place of a bad line's answer.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    code: String,
    line: Option<usize>,
    message: String,
}

impl Failure {
    pub(crate) fn new(code: &str, message: impl fmt::Display) -> Self {
        Self {
            code: code.into(),
            line: None,
            message: message.to_string(),
        }
    }

    pub(crate) fn reading(name: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new("cannot-read", format!("Cannot read {name}: {cause}"))
    }

    pub(crate) fn writing(name: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new("cannot-write", format!("Cannot write {name}: {cause}"))
    }

    pub(crate) fn printing(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::new(CLOSED_PIPE, cause),
            _ => Self::writing("to standard output", cause),
        }
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.code == CLOSED_PIPE
    }

    /// Names the line, unless the message does already.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        if self.line.replace(line).is_none() {
            self.message = format!("Line {line}: {}", self.message);
        }
        self
    }

    /// Adds a sentence on what may help.
    pub(crate) fn advising(mut self, advice: impl fmt::Display) -> Self {
        self.message = format!("{} {advice}", self.message);
        self
    }

    /// Says which of several inputs is at fault.
    pub(crate) fn within(mut self, input: impl fmt::Display) -> Self {
        self.message = format!("In {input}: {}", self.message);
        self
    }

    /// The engine's errors serialise with the codes that the app uses too.
    fn coded(error: &(impl Serialize + fmt::Display)) -> Self {
        let fields = serde_json::to_value(error).unwrap_or_default();
        Self::new(fields["code"].as_str().unwrap_or("bad-input"), error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self {
            line: error.line(),
            ..Self::coded(&error)
        }
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::coded(&error)
    }
}

impl From<lights_out_giant::Error> for Failure {
    fn from(error: lights_out_giant::Error) -> Self {
        match error {
            lights_out_giant::Error::TooLarge { .. } => Self::new("too-large", error),
            _ => Self::new("bad-input", error),
        }
    }
}
