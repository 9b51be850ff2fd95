//! The desktop program. Phones start the library directly.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    lights_out_shell::run();
}
