//! The game's commands. `tests/bridge` serves the same commands without a window.

use std::io::Read;

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;
use lights_out_game::{Added, Archive, ExportFormat, ImportError, Reply, Request, WriteError};
use tauri::{Manager, Window};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::session::Session;
use crate::{SessionSlot, pickers};

/// Runs work that is long, or waits for a disk or a dialog, where it holds up no other command.
pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tauri::async_runtime::spawn_blocking(work)
        .await
        .expect("a command does not panic")
}

async fn with_session<T: Send + 'static>(
    window: Window,
    work: impl FnOnce(&Session, &Window) -> T + Send + 'static,
) -> T {
    off_thread(move || work(window.state::<SessionSlot>().wait(), &window)).await
}

#[tauri::command]
pub(crate) async fn act(window: Window, request: Request) -> Reply {
    with_session(window, |session, _| session.act(request)).await
}

/// False if the player cancelled.
#[tauri::command]
pub(crate) async fn export_records(
    window: Window,
    format: ExportFormat,
) -> Result<bool, WriteError> {
    with_session(window, move |session, window| {
        let name = format!("lights-out-{}", ZonedDateTime::now().date());
        let text = || session.archive().export(format, &TimeZone::system());
        Ok(pickers::save_as(window, &name, format.extension(), text)?)
    })
    .await
}

/// `None` if the player cancelled.
#[tauri::command]
pub(crate) async fn import_records(window: Window) -> Result<Option<Added>, ImportError> {
    with_session(window, |session, window| {
        let Some(file) = pickers::open(window, ExportFormat::Json.extension())? else {
            return Ok(None);
        };
        Archive::check_import_size(file.metadata()?.len())?;
        // A phone's picker may give a stream, which has no size until it has been read.
        let mut bytes = Vec::new();
        file.take(Archive::LARGEST_IMPORT + 1)
            .read_to_end(&mut bytes)?;
        Ok(Some(session.import(Archive::import(&bytes)?)))
    })
    .await
}

#[tauri::command]
pub(crate) async fn copy_text(window: Window, text: String) -> Result<(), String> {
    let copied = window.clipboard().write_text(text);
    copied.map_err(|error| error.to_string())
}

/// Speaks where live regions do not. Not being async, it runs on the main thread and in order.
#[tauri::command]
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(crate) fn announce(text: String) {
    #[cfg(target_os = "linux")]
    crate::announcer::say(text);
}

#[tauri::command]
pub(crate) fn platform() -> &'static str {
    std::env::consts::OS
}
