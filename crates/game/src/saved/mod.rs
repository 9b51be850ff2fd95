//! The saved files, and exports.
//!
//! Each format version has a module of plain structs with checks of their own, so that no change to
//! the game can change what an old file means.

mod csv;
mod document;
mod export;
mod files;
mod flaw;
mod import;
mod save;
mod sieve;
mod v1;
mod v2;

pub use self::document::{Document, Loaded, ReadError};
pub use self::export::ExportFormat;
pub use self::import::{ImportError, ImportRefusal};
pub use self::save::Save;
