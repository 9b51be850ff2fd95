//! The one window: how it opens, what it may show, and what happens when it leaves the screen.

use std::sync::atomic::{AtomicBool, Ordering};

use futures_lite::future::block_on;
use lights_out_game::Theme;
use lights_out_host::Session;
#[cfg(desktop)]
use tauri::plugin::TauriPlugin;
use tauri::window::Color;
use tauri::{AppHandle, Emitter, Manager, Url, WebviewWindow, WebviewWindowBuilder, WindowEvent};

use crate::device::Device;

/// Opens the window in the colour that the page is about to paint, so that nothing flashes.
pub(crate) fn open(app: &AppHandle, theme: Theme) -> tauri::Result<()> {
    let mut config = app.config().app.windows[0].clone();
    config.visible = cfg!(mobile);
    let dev_server = app.config().build.dev_url.clone();
    let builder = WebviewWindowBuilder::from_config(app, &config)?
        .on_navigation(move |url| is_the_page(url, dev_server.as_ref()));
    #[cfg(target_os = "linux")]
    let builder = match app.path().app_cache_dir() {
        // Otherwise WebKit's caches would lie among the saved files.
        Ok(cache) if std::fs::create_dir_all(&cache).is_ok() => builder.data_directory(cache),
        // Tauri insists on a folder that exists, even on a full or read-only disk.
        _ => builder.incognito(true).data_directory(std::env::temp_dir()),
    };
    let window = builder.build()?;
    let system_is_dark = matches!(window.theme(), Ok(tauri::Theme::Dark));
    window.set_background_color(Some(background(theme, system_is_dark)))?;

    #[cfg(target_os = "linux")]
    crate::announcer::install(&window.default_vbox()?);
    watch(&window);
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

/// Each theme's page colour, as in the style sheet.
fn background(theme: Theme, system_is_dark: bool) -> Color {
    const DARK: Color = Color(0x14, 0x15, 0x2b, 0xff);
    const LIGHT: Color = Color(0xf3, 0xef, 0xe6, 0xff);
    match theme {
        Theme::HighContrast => Color(0, 0, 0, 0xff),
        Theme::Dark => DARK,
        // Tauri always reports a light system there, so the activity's own colour shows through.
        Theme::System if cfg!(target_os = "android") => Color(0, 0, 0, 0),
        Theme::System if system_is_dark => DARK,
        _ => LIGHT,
    }
}

/// Windows and Android serve the page over `http`; the others have a scheme for it.
fn is_the_page(url: &Url, dev_server: Option<&Url>) -> bool {
    matches!(
        (url.scheme(), url.host_str()),
        ("tauri", Some("localhost")) | ("http", Some("tauri.localhost"))
    ) || dev_server.is_some_and(|server| server.origin() == url.origin())
}

fn watch(watched: &WebviewWindow) {
    let window = watched.clone();
    let was_shown = AtomicBool::new(true);
    watched.on_window_event(move |event| {
        // Otherwise macOS sends the page no keys, and Windows' screen readers lose their place.
        #[cfg(desktop)]
        if let WindowEvent::Focused(true) = event {
            window.as_ref().set_focus().ok();
        }
        if let Some(shown) = is_shown_after(event, &window)
            && was_shown.swap(shown, Ordering::Relaxed) != shown
        {
            // A phone may freeze the page before it can say so itself.
            if !shown {
                block_on(window.state::<Session<Device>>().leave());
            }
            window.emit("shown", shown).ok();
        }
    });
}

/// There is no event for minimising, but each desktop sends one of these with it.
#[cfg(desktop)]
fn is_shown_after(event: &WindowEvent, window: &WebviewWindow) -> Option<bool> {
    matches!(event, WindowEvent::Resized(_) | WindowEvent::Focused(_))
        .then(|| !window.is_minimized().unwrap_or(false))
}

/// After a mere interruption, such as a call, iOS gives focus back without resuming.
#[cfg(mobile)]
fn is_shown_after(event: &WindowEvent, _: &WebviewWindow) -> Option<bool> {
    match event {
        WindowEvent::Suspended => Some(false),
        WindowEvent::Resumed | WindowEvent::Focused(true) => Some(true),
        _ => None,
    }
}

/// Restores the window's size and place, but leaves showing it to [`open`].
#[cfg(desktop)]
pub(crate) fn remembered_place() -> TauriPlugin<tauri::Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};
    Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
        .build()
}
