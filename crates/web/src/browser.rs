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
    fn address(this: &Start) -> Option<String>;

    /// What only the page can do. `site/app/shell.js` gathers these.
    pub type Page;

    #[wasm_bindgen(method, catch, js_name = pickFile)]
    async fn pick_file(
        this: &Page,
        extension: &str,
        limit: f64,
    ) -> Result<Option<Uint8Array>, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn download(this: &Page, name: &str, bytes: Vec<u8>) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = copyText)]
    async fn copy_text(this: &Page, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn work(this: &Page, job: &str, is_search: bool) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn draw(this: &Page, job: &str) -> Result<Uint8Array, JsValue>;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_running() -> f64;
}

fn offset_at(moment: Timestamp) -> Offset {
    let date = Date::new(&(moment.as_millisecond() as f64).into());
    Offset::from_seconds((date.get_timezone_offset() * -60.0) as i32).unwrap_or(Offset::UTC)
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
        now.to_zoned_datetime(TimeZone::fixed(offset_at(now)))
    }

    fn offsets(&self) -> impl Fn(Timestamp) -> Offset {
        offset_at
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

    async fn work(&self, job: Job, _: &Patterns) -> io::Result<Vec<u8>> {
        let json = serde_json::to_string(&job)?;
        let bytes = match job {
            Job::Answer(PatternRequest::Shorten { .. }) => self.page.work(&json, true).await,
            Job::Answer(_) => self.page.draw(&json).await,
            _ => self.page.work(&json, false).await,
        };
        Ok(bytes.map_err(io_error)?.to_vec())
    }
}
