//! One copy of the app on a desktop: a second launch brings the first window forward and exits.

use tauri::{AppHandle, Manager};

/// Returns unless another copy has answered, and so comes before anything is read or shown.
///
/// Asking fails if that copy ends meanwhile, and then a second try takes its place. If that fails
/// too the game still opens, since the data folder has a lock of its own.
pub(crate) fn claim(app: &AppHandle) {
    let ask = || {
        app.plugin(tauri_plugin_single_instance::init(|app, _, _| {
            come_forward(app)
        }))
    };
    if let Err(error) = ask().or_else(|_| ask()) {
        eprintln!("Lights Out could not reach its other window: {error}");
    }
}

fn come_forward(app: &AppHandle) {
    for window in app.webview_windows().values() {
        window.unminimize().ok();
        // `set_focus` does nothing while the window still counts as minimised.
        #[cfg(target_os = "linux")]
        present(window.clone());
        window.set_focus().ok();
    }
}

#[cfg(target_os = "linux")]
fn present(window: tauri::WebviewWindow) {
    use gtk::prelude::GtkWindowExt;
    let app = window.app_handle().clone();
    let present = move || window.gtk_window().iter().for_each(GtkWindowExt::present);
    app.run_on_main_thread(present).ok();
}
