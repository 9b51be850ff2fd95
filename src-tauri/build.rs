//! Naming the commands here makes each one need a permission in `capabilities/page.json`.

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &[
    "act",
    "announce",
    "copy_text",
    "export_records",
    "import_records",
    "pattern",
    "pattern_shares",
    "platform",
    "save_pattern",
];

fn main() {
    // For the test that holds both lists to the host's commands.
    println!("cargo::rustc-env=NAMED_COMMANDS={}", COMMANDS.join(","));
    let manifest = AppManifest::new().commands(COMMANDS);
    if let Err(error) = tauri_build::try_build(Attributes::new().app_manifest(manifest)) {
        panic!("{error:#}");
    }
}
