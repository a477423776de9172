//! What differs between a desktop, Android and iOS. Each has the same functions:
//!
//! - `with_plugins` adds the plugins that only it needs;
//! - `open` readies the main window, with no white flash;
//! - `has_haptics`, `is_fullscreen` and `set_fullscreen`;
//! - `show_theme` matches the window, or the system bars, to the page.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
mod current;

pub(crate) use current::{
    has_haptics, is_fullscreen, open, set_fullscreen, show_theme, with_plugins,
};
