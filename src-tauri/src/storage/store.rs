//! Writing through `tauri-plugin-store`. The plugin overwrites in place and reads a damaged file
//! as an empty one, so it only ever writes a scratch file, and never reads.

use std::collections::HashMap;
use std::error::Error;
use std::io;
use std::sync::{Mutex, PoisonError};

use serde_json::Value;
use tauri::AppHandle;
use tauri_plugin_store::StoreExt;

use super::Writer;

/// A store's one entry: the file, already encoded. As a tree of values, a long history would take
/// many times the memory.
const TEXT: &str = "text";

pub(crate) fn through_store(app: AppHandle) -> Writer {
    // Opening and closing a store take the plugin's two locks in opposite orders.
    let turn = Mutex::new(());
    Box::new(move |path, text| {
        let builder = app
            .store_builder(path)
            .create_new()
            .disable_auto_save()
            // `set` would also send the text to the page as an event.
            .default(TEXT, text)
            .serialize(verbatim);
        let turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        let store = builder.build().map_err(into_io)?;
        // The plugin forgets a closed store, and so does not save it again on exit.
        store.close_resource();
        drop(turn);
        store.save().map_err(into_io)
    })
}

fn verbatim(entries: &HashMap<String, Value>) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let text = entries.get(TEXT).and_then(Value::as_str);
    Ok(text.ok_or("the store has no text")?.into())
}

fn into_io(error: tauri_plugin_store::Error) -> io::Error {
    match error {
        tauri_plugin_store::Error::Io(error) => error,
        other => io::Error::other(other.to_string()),
    }
}
