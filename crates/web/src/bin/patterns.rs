//! The work of the Patterns screen, as a module apart: the first board does not wait for the giant
//! solver, and no job holds up the game's one thread.

use lights_out_patterns::Patterns;
use wasm_bindgen::prelude::*;

/// Does a job that the game has sent, as JSON.
#[wasm_bindgen]
pub fn work(job: &str) -> Result<Vec<u8>, JsError> {
    Ok(Patterns::work_alone(serde_json::from_str(job)?))
}

fn main() {}
