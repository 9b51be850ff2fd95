//! A browser, as the host's platform.

use std::io;
use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ZonedDateTime};
use js_sys::{Date, Uint8Array};
use lights_out_host::{Platform, Storage};
use lights_out_patterns::{Job, PatternRequest, Patterns};
use wasm_bindgen::prelude::*;

use crate::storage::Files;
use crate::thrown::io_error;

#[wasm_bindgen]
extern "C" {
    /// What the page knows at launch. `site/web/game.d.ts` describes it.
    pub type Start;

    #[wasm_bindgen(method, getter)]
    fn system(this: &Start) -> String;

    #[wasm_bindgen(method, getter)]
    fn seed(this: &Start) -> u64;

    #[wasm_bindgen(method, getter)]
    fn zone(this: &Start) -> String;

    #[wasm_bindgen(method, getter)]
    fn address(this: &Start) -> Option<String>;

    /// What only the page can do. `site/app/shell.js` gathers these.
    pub type Page;

    #[wasm_bindgen(method, catch, js_name = pickFile)]
    async fn pick_file(this: &Page, extension: &str, limit: f64) -> Result<Option<Uint8Array>, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn download(this: &Page, name: &str, bytes: Vec<u8>) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = copyText)]
    async fn copy_text(this: &Page, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn work(this: &Page, job: &str, is_search: bool) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(method, js_name = cancelSearch)]
    fn cancel_search(this: &Page);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_running() -> f64;
}

pub(crate) struct Browser {
    pub(crate) start: Start,
    pub(crate) page: Page,
    pub(crate) files: Files,
}

impl Platform for Browser {
    fn storage(&self) -> &impl Storage {
        &self.files
    }

    fn name(&self) -> String {
        self.start.system()
    }

    fn address(&self) -> Option<String> {
        self.start.address()
    }

    fn seed(&self) -> u64 {
        self.start.seed()
    }

    fn steady_clock(&self) -> Duration {
        Duration::from_secs_f64(milliseconds_running() / 1000.0)
    }

    fn wall_clock(&self) -> ZonedDateTime {
        let now = Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default();
        let offset = Offset::from_seconds((Date::new_0().get_timezone_offset() * -60.0) as i32);
        // The browser may know a newer zone than the game does, or have travelled since launch.
        let offset = offset.unwrap_or(Offset::UTC);
        let zone = TimeZone::get(&self.start.zone()).ok();
        let zone = zone.filter(|zone| zone.to_offset(now) == offset);
        now.to_zoned_datetime(zone.unwrap_or(TimeZone::fixed(offset)))
    }

    async fn pick_file(&self, extension: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let picked = self.page.pick_file(extension, limit as f64).await;
        Ok(picked.map_err(io_error)?.map(|bytes| bytes.to_vec()))
    }

    /// A browser does not say whether its download was cancelled.
    async fn save_file(
        &self,
        name: &str,
        extension: &str,
        contents: impl Future<Output = io::Result<Vec<u8>>>,
    ) -> io::Result<bool> {
        let name = format!("{name}.{extension}");
        let saved = self.page.download(&name, contents.await?).await;
        saved.map(|()| true).map_err(io_error)
    }

    async fn copy_text(&self, text: String) -> io::Result<()> {
        self.page.copy_text(&text).await.map_err(io_error)
    }

    /// This worker has one thread, so a long job gets a worker of its own, and ends with it.
    async fn work(&self, job: Job, patterns: &Patterns) -> io::Result<Vec<u8>> {
        let is_search = matches!(job, Job::Answer(PatternRequest::Shorten { .. }));
        if matches!(job, Job::Answer(_)) && !is_search {
            self.page.cancel_search();
            return Ok(patterns.work(job));
        }
        let job = serde_json::to_string(&job)?;
        let bytes = self.page.work(&job, is_search).await.map_err(io_error)?;
        Ok(bytes.to_vec())
    }
}
