//! The shell: a window for the page, and the platform that the host runs on.

#[cfg(target_os = "linux")]
mod announcer;
mod device;
mod door;
#[cfg(desktop)]
mod instance;
mod pickers;
mod storage;
mod window;

use std::error::Error;

use futures_lite::future::block_on;
use lights_out_host::Session;
use tauri::plugin::TauriPlugin;
use tauri::{Manager, RunEvent, Wry};

use crate::device::Device;

/// Opens the app and runs it until its window closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = builder.plugin(window::remembered_place());
    let outcome = builder
        .plugin(save_on_exit())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(door::handle)
        .setup(start)
        .build(tauri::generate_context!());
    // Not in a plugin: opening a window waits for the plugins, which are locked while one runs.
    or_exit(outcome).run(|_app, _event| {
        #[cfg(target_os = "ios")]
        or_exit(window::reopen(_app, _event));
    });
}

fn or_exit<T>(outcome: tauri::Result<T>) -> T {
    outcome.unwrap_or_else(|error| {
        eprintln!("Lights Out could not start: {error}");
        std::process::exit(1)
    })
}

/// The saved files are read while the window is made.
fn start(app: &mut tauri::App) -> Result<(), Box<dyn Error>> {
    #[cfg(desktop)]
    instance::claim(app.handle());
    app.manage(Session::new(Device::open(app.handle())?));
    let handle = app.handle().clone();
    std::thread::spawn(move || block_on(handle.state::<Session<Device>>().keep_results_written()));
    Ok(window::open(app.handle())?)
}

/// A plugin, so that writing has ended before the store plugin's own exit handler runs.
fn save_on_exit() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("save-on-exit")
        .on_event(|app, event| {
            if let RunEvent::Exit = event
                && let Some(session) = app.try_state::<Session<Device>>()
            {
                block_on(session.close());
            }
        })
        .build()
}
