//! Before version 47, Orca reads no live region of WebKitGTK's, and so tells of no move. It does
//! read a notification of GTK's, which is never drawn. `ui/src/shell/orca.ts` is the other end.

use std::process::Command;
use std::sync::LazyLock;

use gtk::atk::{Role, StateType};
use gtk::glib::translate::IntoGlib;
use gtk::prelude::*;
use tauri::{AppHandle, Result, Runtime};

/// The first with its web script for WebKitGTK. It would say everything twice.
const READS_LIVE_REGIONS: u32 = 47;

static IS_NEEDED: LazyLock<bool> =
    LazyLock::new(|| version().is_some_and(|version| version < READS_LIVE_REGIONS));

fn version() -> Option<u32> {
    let printed = Command::new("orca").arg("--version").output().ok()?.stdout;
    str::from_utf8(&printed).ok()?.split('.').next()?.parse().ok()
}

/// False if this system has no use for it. The first call waits to find out.
pub(crate) fn announce<R: Runtime>(app: &AppHandle<R>, text: String) -> Result<bool> {
    if *IS_NEEDED {
        app.run_on_main_thread(move || notify(&text))?;
    }
    Ok(*IS_NEEDED)
}

fn notify(text: &str) {
    // Orca comes back for the text a little later, so each has a label to itself for a while.
    let label = gtk::Label::new(Some(text));
    if let Some(notification) = label.accessible() {
        notification.set_role(Role::Notification);
        notification.notify_state_change(StateType::Showing.into_glib() as u64, true);
    }
    gtk::glib::timeout_add_seconds_local_once(30, move || drop(label));
}
