//! The shell: the window, the commands that the page calls, the saved files and platform glue.

/// Opens the app and runs it until its window closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    tauri::Builder::default()
        .run(tauri::generate_context!())
        .expect("the window could not be opened");
}
