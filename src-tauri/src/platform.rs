//! What differs between a desktop, Android and iOS. Each has the same functions:
//!
//! - `with_plugins` adds the plugins that only it needs;
//! - `open` readies the main window, with no white flash;
//! - `on_event` hears the app's events after the plugins, and unlike them may build a window;
//! - `has_haptics`, and `vibrate`, which returns at once;
//! - `read_clipboard`, `is_fullscreen` and `set_fullscreen`;
//! - `show_theme` matches the window, or the system bars, to the page.

#[cfg_attr(desktop, path = "platform/desktop.rs")]
#[cfg_attr(target_os = "android", path = "platform/android.rs")]
#[cfg_attr(target_os = "ios", path = "platform/ios.rs")]
mod current;
#[cfg(target_os = "linux")]
mod gtk_clipboard;

#[cfg(mobile)]
pub(crate) use current::keep_awake;
#[cfg(not(target_os = "linux"))]
pub(crate) use current::read_clipboard;
#[cfg(target_os = "android")]
pub(crate) use current::{call, share};
pub(crate) use current::{
    has_haptics, is_fullscreen, on_event, open, set_fullscreen, show_theme, vibrate, with_plugins,
};
#[cfg(target_os = "linux")]
pub(crate) use gtk_clipboard::{read_clipboard, write_clipboard};
