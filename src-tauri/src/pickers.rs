//! Files that the player chooses in the system's dialogs. Each function waits for the choice, so
//! none may run on the main thread.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::storage::patiently;

fn picker(app: &AppHandle) -> FileDialogBuilder<Wry> {
    let picker = app.dialog().file();
    #[cfg(desktop)]
    if let Some(window) = app.webview_windows().values().next() {
        return picker.set_parent(window);
    }
    picker
}

/// Asks for a file and reads it, up to just past `limit`. `None` if the player cancelled.
pub(crate) fn read(app: &AppHandle, extension: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut picker = picker(app);
    // Android filters by media type, which its file providers often get wrong.
    if !cfg!(target_os = "android") {
        picker = picker.add_filter(extension.to_uppercase(), &[extension]);
    }
    let Some(chosen) = picker.blocking_pick_file() else {
        return Ok(None);
    };
    let file = app
        .fs()
        .open(chosen, OpenOptions::new().read(true).clone())?;
    if file.metadata()?.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // A phone's picker may give a stream, which has no size until it has been read.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Asks where to save `name.extension` and writes it there. False if the player cancelled.
pub(crate) async fn save_as(
    app: &AppHandle,
    name: &str,
    extension: &str,
    contents: impl Future<Output = io::Result<Vec<u8>>>,
) -> io::Result<bool> {
    let name = format!("{name}.{extension}");
    let picker = picker(app)
        .add_filter(extension.to_uppercase(), &[extension])
        .set_file_name(&name);
    if cfg!(target_os = "ios") {
        return hand_over(app, picker, &name, &contents.await?);
    }
    let Some(chosen) = picker.blocking_save_file() else {
        return Ok(false);
    };
    let bytes = contents.await?;
    match chosen.as_path() {
        Some(path) if cfg!(desktop) => replace(path, &bytes)?,
        // Android grants the one file, by a URI, and nothing beside it.
        _ => {
            let mut options = OpenOptions::new();
            options.write(true).create(true).truncate(true);
            let mut file = app.fs().open(chosen, options)?;
            file.write_all(&bytes)?;
        }
    }
    Ok(true)
}

/// iOS's picker copies the file of this name from the app's own documents, and may grant no right
/// to write to the copy. So the file is written first.
fn hand_over(
    app: &AppHandle,
    picker: FileDialogBuilder<Wry>,
    name: &str,
    bytes: &[u8],
) -> io::Result<bool> {
    let documents = app.path().document_dir().map_err(io::Error::other)?;
    let original = documents.join(name);
    let saved = fs::write(&original, bytes).map(|()| picker.blocking_save_file().is_some());
    fs::remove_file(original).ok();
    saved
}

/// Writes beside `path` and then renames, so that a failure leaves an earlier file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(&path) {
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        old => old.ok().map(|old| old.permissions()),
    };
    let partial = path.with_file_name(format!(".lights-out-{}.part", std::process::id()));
    let write = || {
        let mut file = File::create_new(&partial)?;
        if let Some(permissions) = permissions {
            // Memory sticks have no permissions to keep.
            file.set_permissions(permissions).ok();
        }
        file.write_all(bytes)?;
        file.sync_all()
    };
    let outcome = write().and_then(|()| patiently(|| fs::rename(&partial, &path)));
    if outcome.is_err() {
        fs::remove_file(&partial).ok();
    }
    outcome
}
