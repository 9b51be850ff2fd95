//! All that the host asks of the system beneath it.

#![allow(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]

use std::io;
use std::time::Duration;

use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use lights_out_patterns::{Job, Patterns};

/// A system's files, clocks, chance, pickers, clipboard and speech.
pub trait Platform {
    /// Where the game is saved.
    fn storage(&self) -> &impl Storage;

    /// The operating system, as Rust names it, so that the page can allow for its web view.
    fn name(&self) -> String;

    /// Where the game can be played in a browser, if this build has been told.
    fn address(&self) -> Option<String>;

    /// A random number, from which every board and id of this run follows.
    fn seed(&self) -> u64;

    /// The time since any fixed moment, by a clock that is never set.
    fn steady_clock(&self) -> Duration;

    /// The date and time, in the player's zone.
    fn wall_clock(&self) -> ZonedDateTime;

    /// How far the player's clock was from UTC at any moment.
    fn offsets(&self) -> impl Fn(Timestamp) -> Offset {
        let now = self.wall_clock();
        move |moment| now.time_zone().to_offset(moment)
    }

    /// Asks the player for a file and reads it. `None` if they cancel. One of more than `limit`
    /// bytes need not be read, and may fail with [`io::ErrorKind::FileTooLarge`].
    async fn pick_file(&self, extension: &str, limit: u64) -> io::Result<Option<Vec<u8>>>;

    /// Asks the player where to put `name.extension`, and writes it there. False if they cancel.
    async fn save_file(
        &self,
        name: &str,
        extension: &str,
        contents: impl Future<Output = io::Result<Vec<u8>>>,
    ) -> io::Result<bool>;

    /// Puts text on the clipboard.
    async fn copy_text(&self, text: String) -> io::Result<()>;

    /// Has a screen reader speak. Only a system whose web view has mute live regions needs this.
    fn announce(&self, _text: String) {}

    /// Does a job of the Patterns screen, which may take seconds. A platform that serves every
    /// command on one thread has to do it elsewhere.
    async fn work(&self, job: Job, patterns: &Patterns) -> io::Result<Vec<u8>> {
        Ok(patterns.work(job))
    }
}

/// The app's own files, by name. Once a write has returned it outlasts the app's being killed, and
/// no power cut keeps a later write without it.
pub trait Storage {
    /// Whether another copy of the app has them, so that this one must write nothing. It may take
    /// them at any time.
    fn is_held_elsewhere(&self) -> bool;

    /// A file's bytes, or `None` if there is no such file.
    async fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Whether anything has this name.
    async fn exists(&self, name: &str) -> bool;

    /// Copies a file to a name that is free. A file that has gone needs no copy.
    async fn copy(&self, from: &str, to: &str) -> io::Result<()>;

    /// Gives a file new contents, after keeping its old ones, if any, as `backup`. A crash or a
    /// failure must leave the file whole, with either the old contents or the new.
    async fn replace(&self, name: &str, text: &str, backup: Option<&str>) -> io::Result<()>;

    /// Makes all writes so far outlast a power cut, where that is too slow to do with each.
    async fn flush(&self) {}
}
