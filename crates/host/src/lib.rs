//! Serves the page's commands on any platform: ordering, saving, recovery, notices, import, export
//! and the Patterns screen.
//!
//! The crate starts no thread, opens no file and reads no clock. A front end implements
//! [`Platform`], makes one [`Session`] of it, and then has three duties:
//!
//! - hand each [`Command`] to [`Session::serve`], and pass the answer back;
//! - keep [`Session::keep_results_written`] running beside them;
//! - where the system gives warning, call [`Session::leave`] before it freezes the page, and
//!   [`Session::close`] at the end.
//!
//! No future here need be `Send`. A browser may run them all on one thread, and a desktop may block
//! a thread on each.

#![warn(missing_docs)]

mod command;
mod keeper;
mod link;
mod platform;
mod recovery;
mod saved_file;
mod session;

pub use command::{Answer, Command, Failure};
pub use platform::{Platform, Storage};
pub use session::Session;
