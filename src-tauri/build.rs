//! Naming the commands here makes each one need a permission in `capabilities/page.json`.

use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &[
    "act",
    "announce",
    "copy_text",
    "export_records",
    "import_records",
    "link",
    "pattern",
    "pattern_shares",
    "platform",
    "save_pattern",
    "save_worksheet",
];

fn main() {
    // The phones' library exports nothing on Windows. MinGW takes that to mean everything, which
    // is more than a DLL can hold.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("windows-gnu")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,--exclude-all-symbols");
    }
    // For the test that holds both lists to the host's commands.
    println!("cargo::rustc-env=NAMED_COMMANDS={}", COMMANDS.join(","));
    let manifest = AppManifest::new().commands(COMMANDS);
    if let Err(error) = tauri_build::try_build(Attributes::new().app_manifest(manifest)) {
        panic!("{error:#}");
    }
}
