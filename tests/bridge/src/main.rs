//! Serves the page's commands without a window, a line of JSON each way, for the browser tests.
//!
//! `lights-out-bridge [folder]` takes `{"command": …, "args": …}`, and answers `{"ok": …}`,
//! `{"bytes": …}` in base64, or `{"error": …}`.

mod stand_in;

use std::error::Error;
use std::sync::Arc;
use std::{env, io, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_lite::future::block_on;
use lights_out_host::{Answer, Command, Session};
use serde_json::{Value, json};

use crate::stand_in::StandIn;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).unwrap_or_default();
    let session = Arc::new(Session::new(StandIn::open(folder.into())));
    let writer = session.clone();
    thread::spawn(move || block_on(writer.keep_results_written()));
    for line in io::stdin().lines() {
        let call: Value = line?.parse()?;
        let command = Command::parse(call["command"].as_str().unwrap_or_default(), &call["args"]);
        match command.and_then(|command| block_on(session.serve(command))) {
            Ok(Answer::Json(text)) => println!(r#"{{"ok":{text}}}"#),
            Ok(Answer::Bytes(bytes)) => {
                println!("{}", json!({ "bytes": BASE64_STANDARD.encode(bytes) }))
            }
            Err(failure) => println!("{}", json!({ "error": failure })),
        }
    }
    Ok(())
}
