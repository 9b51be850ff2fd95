//! The Patterns screen's commands. They run on threads of their own, and never touch the session.

use lights_out_game::WriteError;
use lights_out_patterns::{PatternRequest, Patterns, Size};
use tauri::ipc::Response;
use tauri::{Manager, Window};

use crate::commands::off_thread;
use crate::pickers;

#[tauri::command]
pub(crate) async fn pattern(window: Window, request: PatternRequest) -> Response {
    Response::new(off_thread(move || window.state::<Patterns>().answer(request)).await)
}

#[tauri::command]
pub(crate) async fn pattern_shares() -> Vec<f64> {
    off_thread(lights_out_patterns::shares).await
}

/// False if the player cancelled.
#[tauri::command]
pub(crate) async fn save_pattern(window: Window, size: Size) -> Result<bool, WriteError> {
    let name = format!("lights-out-{0}x{0}", size.get());
    let png = move || lights_out_patterns::png(size);
    Ok(off_thread(move || pickers::save_as(&window, &name, "png", png)).await?)
}
