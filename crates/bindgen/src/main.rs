//! `lights-out-bindgen MODULE FOLDER NAME` does the work of the `wasm-bindgen` program. That must be of
//! the very version that the module was built with, which here `Cargo.lock` sees to.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    let [module, folder, name] = &args[..] else {
        return Err("Usage: lights-out-bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?;
    bindgen
        .remove_name_section(true)
        .omit_default_module_path(false);
    Ok(bindgen.generate(folder)?)
}
