//! The desktop entry point. Phones enter through the library.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    {
        require_a_display();
        tune_webkit();
    }
    sttt_app::run();
}

/// GTK would only panic.
#[cfg(target_os = "linux")]
fn require_a_display() {
    let ways = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "BROADWAY_DISPLAY"];
    if ways.iter().all(|name| std::env::var_os(name).is_none()) {
        eprintln!("The game needs a display, but neither DISPLAY nor WAYLAND_DISPLAY is set.");
        std::process::exit(1);
    }
}

/// WebKitGTK takes these from the environment, where the player's own choice stands.
#[cfg(target_os = "linux")]
fn tune_webkit() {
    let set_default = |name, value| {
        if std::env::var_os(name).is_none() {
            // SAFETY: no other thread has started yet.
            unsafe { std::env::set_var(name, value) };
        }
    };

    // The page has so few objects that old ones, past screens among them, would never be collected.
    set_default("JSC_useGenerationalGC", "0");

    // With NVIDIA's own driver, the window would be blank, or Wayland would close it.
    if std::path::Path::new("/sys/module/nvidia").exists() {
        set_default("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
    }

    // An emulated graphics card stalls for seconds while it compiles shaders.
    let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    if !devices.any(|device| device.file_name().to_string_lossy().starts_with("render")) {
        set_default("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    }
}
