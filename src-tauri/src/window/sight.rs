//! What happens when the window leaves the screen, and when it comes back.

use std::sync::atomic::{AtomicBool, Ordering};

use futures_lite::future::block_on;
use lights_out_host::Session;
use tauri::{Emitter, Manager, WebviewWindow, WindowEvent};

use crate::device::Device;

pub(super) fn watch(watched: &WebviewWindow) {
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

#[cfg(desktop)]
fn is_shown_after(event: &WindowEvent, window: &WebviewWindow) -> Option<bool> {
    match event {
        // Wayland never tells a window that it is minimised, only that it has lost the keyboard.
        #[cfg(target_os = "linux")]
        _ if is_wayland() => match event {
            WindowEvent::Focused(focused) => Some(*focused),
            _ => None,
        },
        // There is no event for minimising, but each other desktop sends one of these with it.
        WindowEvent::Resized(_) | WindowEvent::Focused(_) => {
            Some(!window.is_minimized().unwrap_or(false))
        }
        _ => None,
    }
}

#[cfg(target_os = "linux")]
fn is_wayland() -> bool {
    use gtk::prelude::DisplayExtManual;
    gtk::gdk::Display::default().is_some_and(|display| display.backend().is_wayland())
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
