//! The shell: the window, the commands that the page calls, the saved files and platform glue.

#[cfg(target_os = "linux")]
mod announcer;
mod commands;
#[cfg(desktop)]
mod instance;
mod patterns;
mod pickers;
mod session;
mod storage;
mod window;

use std::error::Error;
use std::sync::{Arc, OnceLock};

use lights_out_game::Save;
use lights_out_patterns::Patterns;
use tauri::plugin::TauriPlugin;
use tauri::{Manager, RunEvent, Wry};

use crate::session::Session;
use crate::storage::Folder;

/// The session, once the saved results have been read.
type SessionSlot = Arc<OnceLock<Session>>;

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
        .manage(SessionSlot::default())
        .manage(Patterns::default())
        .invoke_handler(tauri::generate_handler![
            commands::act,
            commands::announce,
            commands::copy_text,
            commands::export_records,
            commands::import_records,
            commands::platform,
            patterns::pattern,
            patterns::pattern_shares,
            patterns::save_pattern,
        ])
        .setup(start)
        .run(tauri::generate_context!());
    if let Err(error) = outcome {
        eprintln!("Lights Out could not start: {error}");
        std::process::exit(1);
    }
}

/// The small file gives the window its colour. The long one is read while the window is made.
fn start(app: &mut tauri::App) -> Result<(), Box<dyn Error>> {
    #[cfg(desktop)]
    instance::claim(app.handle());
    let write = storage::through_store(app.handle().clone());
    let folder = Folder::open(app.path().app_data_dir()?, write);
    let save = folder.load::<Save>();
    let theme = save.value.theme();
    let seed = getrandom::u64()?;
    let slot = SessionSlot::clone(&app.state());
    std::thread::spawn(move || {
        slot.get_or_init(|| Session::open(folder, save, seed))
            .keep_results_written();
    });
    Ok(window::open(app.handle(), theme)?)
}

/// A plugin, so that writing has ended before the store plugin's own exit handler runs.
fn save_on_exit() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("save-on-exit")
        .on_event(|app, event| {
            if let RunEvent::Exit = event
                && let Some(session) = app.state::<SessionSlot>().get()
            {
                session.close();
            }
        })
        .build()
}
