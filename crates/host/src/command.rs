//! What the page can ask for, and what it gets back.

use lights_out_game::{ExportFormat, Request, WorksheetChoice, WorksheetWords};
use lights_out_patterns::{PatternRequest, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// One call from the page.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Command {
    /// Does something in the game, and answers with a `Reply` once that is saved.
    Act { request: Request },
    /// Saves the records where the player chooses. Answers false if they cancelled.
    ExportRecords { format: ExportFormat },
    /// Merges a file that the player chooses. Answers with what was `Added`, or null.
    ImportRecords {},
    /// Puts text on the clipboard.
    CopyText { text: String },
    /// Answers with the link that opens a share code, and its QR code, or with null if the
    /// platform has no [address](crate::Platform::address).
    Link { code: String },
    /// Speaks, where the page's own live region is not heard.
    Announce { text: String },
    /// Answers with [`Platform::name`](crate::Platform::name).
    Platform {},
    /// Answers with a solution's figures and cells, as bytes.
    Pattern { request: PatternRequest },
    /// Answers with the points of the Patterns chart.
    PatternShares {},
    /// Saves a solution's picture where the player chooses. Answers false if they cancelled.
    SavePattern { size: Size },
    /// Saves boards to print where the player chooses, in English unless it is given other `words`.
    /// Answers false if they cancelled.
    SaveWorksheet {
        choice: WorksheetChoice,
        title: String,
        #[serde(default)]
        words: WorksheetWords,
    },
}

impl Command {
    /// Reads a command from its name and the object of its arguments.
    pub fn parse(name: &str, args: &Value) -> Result<Self, Failure> {
        serde_json::from_value(json!({ name: args })).map_err(sentence)
    }
}

/// What a command's promise is fulfilled with.
#[derive(Debug)]
pub enum Answer {
    /// A value, already written out.
    Json(String),
    /// The contents of an `ArrayBuffer`.
    Bytes(Vec<u8>),
}

/// What a command's promise is rejected with: a typed error with a `code`, or else a sentence.
pub type Failure = Value;

pub(crate) fn answer(value: impl Serialize) -> Answer {
    Answer::Json(serde_json::to_string(&value).expect("an answer is plain data"))
}

pub(crate) fn failure(error: impl Serialize) -> Failure {
    json!(error)
}

pub(crate) fn sentence(error: impl ToString) -> Failure {
    failure(error.to_string())
}
