//! The window's size on Linux, from one launch to the next.
//!
//! On Wayland, Tauri measures a window with its title bar and shadow but sizes it without them, so
//! with the window-state plugin it would grow at every launch. GTK's own measure leaves them out.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;
use tauri::{AppHandle, Manager, WebviewWindow};

/// GDK can make no larger window on a display of twice the usual density.
const LONGEST_SIDE: u16 = 16_000;

fn file(app: &AppHandle) -> tauri::Result<PathBuf> {
    Ok(app.path().app_config_dir()?.join("window-size.json"))
}

pub(super) fn saved(app: &AppHandle) -> Option<(u16, u16)> {
    parse(&fs::read(file(app).ok()?).ok()?)
}

fn parse(bytes: &[u8]) -> Option<(u16, u16)> {
    let (width, height): (u16, u16) = serde_json::from_slice(bytes).ok()?;
    (width.min(height) > 0 && width.max(height) <= LONGEST_SIDE).then_some((width, height))
}

pub(super) fn save_on_closing(window: &WebviewWindow) -> tauri::Result<()> {
    let (file, window) = (file(window.app_handle())?, window.gtk_window()?);
    // A maximised window keeps the size that it would go back to.
    let size = Rc::new(Cell::new(window.size()));
    let latest = Rc::clone(&size);
    window.connect_size_allocate(move |window, _| {
        if !window.is_maximized() {
            latest.set(window.size());
        }
    });
    window.connect_destroy(move |_| {
        let (width, height) = size.get();
        file.parent().map(fs::create_dir_all);
        fs::write(&file, format!("[{width},{height}]")).ok();
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn a_size_that_no_window_can_have_is_ignored() {
        assert_eq!(parse(b"[400,600]"), Some((400, 600)));
        for text in ["", "[400", "[0,600]", "[-400,600]", "[400,60000]"] {
            assert_eq!(parse(text.as_bytes()), None, "{text}");
        }
    }
}
