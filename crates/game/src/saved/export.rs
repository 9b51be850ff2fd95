//! The forms in which records leave the app.

use jiff::tz::TimeZone;
use serde::Deserialize;

use super::document::Document;
use crate::progress::Archive;

/// What an export is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ExportFormat {
    /// Everything, for [`Archive::import`] on another device.
    Json,
    /// The history, for a spreadsheet.
    Csv,
}

impl ExportFormat {
    /// How a file of this format ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }
}

impl Archive {
    /// The text of an export. A spreadsheet gets its times in `zone`.
    pub fn export(&self, format: ExportFormat, zone: &TimeZone) -> String {
        match format {
            ExportFormat::Json => self.write(),
            ExportFormat::Csv => self.to_csv(zone),
        }
    }
}
