//! The desktop entry point. Phones enter through the library.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    sttt_app::run();
}
