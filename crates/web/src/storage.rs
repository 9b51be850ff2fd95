//! The saved files, as records in IndexedDB.

use std::io;

use js_sys::Uint8Array;
use lights_out_host::Storage;
use wasm_bindgen::prelude::*;

use crate::thrown::io_error;

#[wasm_bindgen]
extern "C" {
    /// Made in `site/web/files.js`.
    pub type Files;

    #[wasm_bindgen(method, js_name = isHeldElsewhere)]
    fn is_held(this: &Files) -> bool;

    #[wasm_bindgen(method, catch, js_name = read)]
    async fn get(this: &Files, name: &str) -> Result<Option<Uint8Array>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = copy)]
    async fn duplicate(this: &Files, from: &str, to: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = replace)]
    async fn put(this: &Files, name: &str, text: &str, backup: Option<&str>)
    -> Result<(), JsValue>;
}

impl Storage for Files {
    fn is_held_elsewhere(&self) -> bool {
        self.is_held()
    }

    async fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let bytes = self.get(name).await.map_err(io_error)?;
        Ok(bytes.map(|bytes| bytes.to_vec()))
    }

    async fn exists(&self, name: &str) -> bool {
        matches!(self.get(name).await, Ok(Some(_)))
    }

    async fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.duplicate(from, to).await.map_err(io_error)
    }

    async fn replace(&self, name: &str, text: &str, backup: Option<&str>) -> io::Result<()> {
        self.put(name, text, backup).await.map_err(io_error)
    }
}
