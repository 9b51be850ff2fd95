//! `lights-out-bindgen MODULE FOLDER` does the work of the `wasm-bindgen` program. That must be of
//! the very version that the module was built with, which here `Cargo.lock` sees to.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &paths[..] else {
        return Err("Usage: lights-out-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?;
    Ok(bindgen.generate(folder)?)
}
