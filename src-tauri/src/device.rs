//! A desktop or a phone, as the host's platform. Its futures block, so each has a thread to itself.

use std::error::Error;
use std::io;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use lights_out_host::{Platform, Storage};
use tauri::{AppHandle, Manager};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::pickers;
use crate::storage::{self, Folder};

pub(crate) struct Device {
    app: AppHandle,
    folder: Folder,
    seed: u64,
    started: Instant,
}

impl Device {
    pub(crate) fn open(app: &AppHandle) -> Result<Self, Box<dyn Error>> {
        let write = storage::through_store(app.clone());
        Ok(Self {
            app: app.clone(),
            folder: Folder::open(app.path().app_data_dir()?, write),
            seed: getrandom::u64()?,
            started: Instant::now(),
        })
    }
}

impl Platform for Device {
    fn storage(&self) -> &impl Storage {
        &self.folder
    }

    fn name(&self) -> String {
        std::env::consts::OS.into()
    }

    fn address(&self) -> Option<String> {
        let address = option_env!("LIGHTS_OUT_ADDRESS").filter(|address| !address.is_empty());
        address.map(String::from)
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn steady_clock(&self) -> Duration {
        self.started.elapsed()
    }

    fn wall_clock(&self) -> ZonedDateTime {
        Timestamp::now().to_zoned_datetime(time_zone())
    }

    async fn pick_file(&self, extension: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        pickers::read(&self.app, extension, limit)
    }

    async fn save_file(
        &self,
        name: &str,
        extension: &str,
        contents: impl Future<Output = io::Result<Vec<u8>>>,
    ) -> io::Result<bool> {
        pickers::save_as(&self.app, name, extension, contents).await
    }

    async fn copy_text(&self, text: String) -> io::Result<()> {
        self.app
            .clipboard()
            .write_text(text)
            .map_err(io::Error::other)
    }

    #[cfg(target_os = "linux")]
    fn announce(&self, text: String) {
        crate::announcer::say(text);
    }
}

#[cfg(not(target_os = "ios"))]
fn time_zone() -> TimeZone {
    TimeZone::system()
}

/// jiff looks for `/etc/localtime`, which an iOS app does not have, and would settle for UTC.
#[cfg(target_os = "ios")]
fn time_zone() -> TimeZone {
    let zone = objc2_foundation::NSTimeZone::localTimeZone();
    // The phone may know a newer zone than the app does.
    TimeZone::get(&zone.name().to_string()).unwrap_or_else(|_| {
        let offset = jiff::tz::Offset::from_seconds(zone.secondsFromGMT() as i32);
        offset.map_or(TimeZone::UTC, TimeZone::fixed)
    })
}
