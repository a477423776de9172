//! Linux's clipboard. The plugin's needs an X server, or a Wayland protocol that GNOME lacks.

use std::sync::mpsc;

use gtk::{Clipboard, gdk};
use tauri::{AppHandle, Result, Runtime};

/// Waits for the main thread, and then for the app that has the text.
pub(crate) fn read_clipboard<R: Runtime>(app: &AppHandle<R>) -> Option<String> {
    let (reply, text) = mpsc::channel();
    let ask = move || {
        clipboard().request_text(move |_, text| drop(reply.send(text.map(String::from))));
    };
    app.run_on_main_thread(ask).ok()?;
    text.recv().ok()?
}

pub(crate) fn write_clipboard<R: Runtime>(app: &AppHandle<R>, text: String) -> Result<()> {
    app.run_on_main_thread(move || clipboard().set_text(&text))
}

fn clipboard() -> Clipboard {
    Clipboard::get(&gdk::SELECTION_CLIPBOARD)
}
