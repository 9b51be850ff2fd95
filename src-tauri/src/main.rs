//! The desktop program. Phones start the library directly.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    prepare_display();
    lights_out_shell::run();
}

#[cfg(target_os = "linux")]
fn prepare_display() {
    // Drawing this page on the graphics card gains nothing, and costs memory for shaders.
    switch_on("WEBKIT_SKIA_ENABLE_CPU_RENDERING");
    // With NVIDIA's driver, WebKitGTK's usual renderer leaves the window blank.
    if std::path::Path::new("/sys/module/nvidia").exists() {
        switch_on("WEBKIT_DISABLE_DMABUF_RENDERER");
    }
    // Tauri would panic instead.
    if gtk::init().is_err() {
        eprintln!("Lights Out found no display to open its window on. Start it from a desktop.");
        std::process::exit(1);
    }
}

/// Sets one of WebKitGTK's switches, unless the player has. Only for before any thread starts.
#[cfg(target_os = "linux")]
fn switch_on(variable: &str) {
    if std::env::var_os(variable).is_none() {
        #[expect(unsafe_code, reason = "WebKitGTK has no other switch for it")]
        // SAFETY: no other thread has been started, so none can be reading the environment.
        unsafe {
            std::env::set_var(variable, "1");
        }
    }
}
