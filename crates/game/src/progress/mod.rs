//! What a player owns: records, and rounds in progress.

mod archive;
mod ledger;
mod ranking;
mod records;
mod rounds;
mod unlocking;

pub use self::archive::Archive;
pub(crate) use self::ledger::Ledger;
pub use self::records::{Added, Records};
pub(crate) use self::rounds::{Dealing, Rounds};
