//! The one window: how it opens, and what it may show.

mod sight;
#[cfg(target_os = "linux")]
mod size;

use futures_lite::future::block_on;
use lights_out_game::Theme;
use lights_out_host::Session;
use tauri::window::Color;
use tauri::{AppHandle, Manager, Url, WebviewWindowBuilder};

use crate::device::Device;

/// Opens the window in the colour that the page is about to paint, so that nothing flashes.
pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    let theme = block_on(app.state::<Session<Device>>().theme());
    let mut config = app.config().app.windows[0].clone();
    config.visible = cfg!(mobile);
    #[cfg(target_os = "linux")]
    if let Some((width, height)) = size::saved(app) {
        (config.width, config.height) = (width.into(), height.into());
    }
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
    if let Some(colour) = background(theme, system_is_dark) {
        window.set_background_color(Some(colour))?;
    }

    #[cfg(target_os = "linux")]
    {
        crate::announcer::install(&window.default_vbox()?);
        size::save_on_closing(&window)?;
    }
    sight::watch(&window);
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

/// To free memory, iOS may discard the window of an app that it keeps running, and ask for a new
/// one when the player comes back.
#[cfg(target_os = "ios")]
pub(crate) fn reopen(app: &AppHandle, event: tauri::RunEvent) -> tauri::Result<()> {
    match event {
        // An iOS app cannot exit, and tao's event loop does not survive the attempt.
        tauri::RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        tauri::RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => open(app)?,
        _ => {}
    }
    Ok(())
}

/// Each theme's page colour, as in the style sheet. On a phone Tauri always reports a light system,
/// so there the system's own colour is left to show.
fn background(theme: Theme, system_is_dark: bool) -> Option<Color> {
    const DARK: Color = Color(0x14, 0x15, 0x2b, 0xff);
    const LIGHT: Color = Color(0xf3, 0xef, 0xe6, 0xff);
    Some(match theme {
        Theme::HighContrast => Color(0, 0, 0, 0xff),
        Theme::Dark => DARK,
        Theme::System if cfg!(target_os = "ios") => return None,
        Theme::System if cfg!(target_os = "android") => Color(0, 0, 0, 0),
        Theme::System if system_is_dark => DARK,
        _ => LIGHT,
    })
}

/// Windows and Android serve the page over `http`; the others have a scheme for it.
fn is_the_page(url: &Url, dev_server: Option<&Url>) -> bool {
    matches!(
        (url.scheme(), url.host_str()),
        ("tauri", Some("localhost")) | ("http", Some("tauri.localhost"))
    ) || dev_server.is_some_and(|server| server.origin() == url.origin())
}

/// Restores the window's size and place, but leaves showing it to [`open`].
#[cfg(desktop)]
pub(crate) fn remembered_place() -> tauri::plugin::TauriPlugin<tauri::Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};
    let mut flags = StateFlags::POSITION | StateFlags::MAXIMIZED;
    // On Linux that is left to `size`.
    flags.set(StateFlags::SIZE, !cfg!(target_os = "linux"));
    Builder::new().with_state_flags(flags).build()
}
