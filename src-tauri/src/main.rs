//! The desktop program. Phones start the library directly.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    prepare_display();
    lights_out_shell::run();
}

#[cfg(target_os = "linux")]
fn prepare_display() {
    // With NVIDIA's driver, WebKitGTK's usual renderer leaves the window blank.
    const PLAIN_RENDERER: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::path::Path::new("/sys/module/nvidia").exists()
        && std::env::var_os(PLAIN_RENDERER).is_none()
    {
        #[expect(unsafe_code, reason = "WebKitGTK has no other switch for it")]
        // SAFETY: no other thread has been started, so none can be reading the environment.
        unsafe {
            std::env::set_var(PLAIN_RENDERER, "1");
        }
    }
    // Tauri would panic instead.
    if gtk::init().is_err() {
        eprintln!("Lights Out found no display to open its window on. Start it from a desktop.");
        std::process::exit(1);
    }
}
