//! The host in a browser's worker. The JavaScript on the other side of it is in `site`.

mod browser;
mod storage;
mod thrown;

use std::rc::Rc;

use js_sys::Promise;
use lights_out_host::{Answer, Command, Session};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use crate::browser::{Browser, Page, Start};
use crate::storage::Files;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(message: &str);
}

/// A panic would otherwise leave the page waiting for its answer.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| report_error(&panic.to_string())));
}

/// One run of the game.
#[wasm_bindgen]
pub struct Game(Rc<Session<Browser>>);

#[wasm_bindgen]
impl Game {
    /// Begins to read the saved files.
    #[wasm_bindgen(constructor)]
    pub fn new(start: Start, page: Page, files: Files) -> Self {
        let session = Rc::new(Session::new(Browser { start, page, files }));
        let writer = session.clone();
        spawn_local(async move { writer.keep_results_written().await });
        Self(session)
    }

    /// Takes its arguments as JSON. It is fulfilled with JSON or bytes, or rejected with JSON.
    pub fn serve(&self, name: &str, args: &str) -> Result<Promise, JsError> {
        let (session, command) = (self.0.clone(), Command::parse(name, &args.parse()?));
        Ok(future_to_promise(async move {
            match async { session.serve(command?).await }.await {
                Ok(Answer::Json(text)) => Ok(text.into()),
                Ok(Answer::Bytes(bytes)) => Ok(bytes.into()),
                Err(failure) => Err(failure.to_string().into()),
            }
        }))
    }
}
