//! `sttt://` links, which wait here until the page takes them. So each is opened once, whether it
//! started the app or came while the page was reloading.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tauri::ipc::Channel;
use tauri::plugin::{Builder as PluginBuilder, TauriPlugin};
use tauri::{Manager, Runtime, Url};
use tauri_plugin_deep_link::DeepLinkExt;

#[derive(Default)]
pub(crate) struct Links(Mutex<Inbox>);

#[derive(Default)]
struct Inbox {
    waiting: Vec<Url>,
    bell: Option<Channel<()>>,
}

impl Links {
    /// Rings `bell` for every later link, in place of any earlier bell.
    pub(crate) fn watch(&self, bell: Channel<()>) {
        self.inbox().bell = Some(bell);
    }

    pub(crate) fn take(&self) -> Vec<Url> {
        std::mem::take(&mut self.inbox().waiting)
    }

    fn receive(&self, links: Vec<Url>) {
        self.inbox().waiting.extend(links);
        let bell = self.inbox().bell.clone();
        if let Some(Err(error)) = bell.map(|bell| bell.send(())) {
            log::warn!("the page did not hear of a link: {error}");
        }
    }

    fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Must come after the deep-link plugin.
pub(crate) fn plugin<R: Runtime>() -> TauriPlugin<R> {
    PluginBuilder::new("links")
        .setup(|app, _| {
            app.manage(Links::default());
            let handle = app.clone();
            app.deep_link().on_open_url(move |event| handle.state::<Links>().receive(event.urls()));
            // Linux and Windows give the link that started the app as an argument, with no event.
            app.state::<Links>().receive(app.deep_link().get_current()?.unwrap_or_default());
            Ok(())
        })
        .build()
}
