//! The forms in which records leave the app.

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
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
        self.export_with(format, |moment| zone.to_offset(moment))
    }

    /// As [`Archive::export`], for a caller that knows its zone only by each moment's offset.
    pub fn export_with(
        &self,
        format: ExportFormat,
        offset_at: impl Fn(Timestamp) -> Offset,
    ) -> String {
        match format {
            ExportFormat::Json => self.write(),
            ExportFormat::Csv => self.csv(offset_at),
        }
    }
}
