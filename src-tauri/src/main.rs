//! The desktop entry point. Phones enter through the library.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    draw_directly_without_a_graphics_card();
    sttt_app::run();
}

/// WebKitGTK would emulate one, and stall for seconds while it compiles shaders.
#[cfg(target_os = "linux")]
fn draw_directly_without_a_graphics_card() {
    const SWITCH: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
    let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let has_card = devices.any(|device| device.file_name().to_string_lossy().starts_with("render"));
    if !has_card && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
