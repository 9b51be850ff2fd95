//! The real program, run as people and scripts run it.

mod batches;
mod commands;
#[cfg(unix)]
mod examples;
mod files;
mod giants;
mod kinds;
mod program;
mod reading;
mod replay;
mod solving;
mod worksheets;
