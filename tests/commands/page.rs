//! A stand-in for the page: it invokes the real commands and collects their frames.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};
use tauri::ipc::{CallbackFn, InvokeBody, InvokeResponseBody};
use tauri::test::{
    INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets,
};
use tauri::utils::config::AppDirectoriesOverride;
use tauri::webview::InvokeRequest;
use tauri::{App, Manager, WebviewWindow, WebviewWindowBuilder};

/// Only ever reached by a test that has hung.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Page {
    pub(crate) app: App<MockRuntime>,
    window: WebviewWindow<MockRuntime>,
    frames: Receiver<(u32, Value)>,
    channel: u32,
    /// The latest frame.
    pub(crate) frame: Value,
}

impl Page {
    /// Starts the app with its files in `folder`, and waits for the first frame.
    pub(crate) fn open(folder: &Path) -> Self {
        let mut context = mock_context(noop_assets());
        context.config_mut().app.app_directories_override =
            Some(AppDirectoriesOverride::Root(folder.into()));

        let (sender, frames) = mpsc::channel();
        let builder = mock_builder().channel_interceptor(move |_, channel, _, body| {
            let InvokeResponseBody::Json(json) = body else { panic!("a frame is JSON") };
            sender.send((channel.0, serde_json::from_str(json).unwrap())).is_ok()
        });
        let app = sttt_app::with_game(builder).build(context).unwrap();
        let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();

        let mut page = Self { app, window, frames, channel: 0, frame: Value::Null };
        page.reload();
        page
    }

    /// Subscribes on a new channel, as a reloaded page does.
    pub(crate) fn reload(&mut self) {
        self.channel += 1;
        let frames = format!("__CHANNEL__:{}", self.channel);
        self.invoke("subscribe", json!({ "frames": frames })).unwrap();
        self.next_frame();
    }

    pub(crate) fn invoke(
        &self,
        command: &str,
        arguments: impl Into<InvokeBody>,
    ) -> Result<Value, Value> {
        let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: origin.parse().unwrap(),
            body: arguments.into(),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.window, request).map(|body| body.deserialize().unwrap())
    }

    pub(crate) fn next_frame(&mut self) {
        let (channel, frame) = self.frames.recv_timeout(PATIENCE).expect("a frame");
        assert_eq!(channel, self.channel, "a frame went to an old channel");
        self.frame = frame;
    }

    /// Waits for a message on a channel other than the frames', and gives that channel.
    pub(crate) fn next_ring(&self) -> u32 {
        let next = || self.frames.recv_timeout(PATIENCE).expect("a ring").0;
        std::iter::repeat_with(next).find(|&channel| channel != self.channel).unwrap()
    }

    /// Dispatches `action` and waits for its frame.
    pub(crate) fn act(&mut self, action: Value) {
        self.invoke("dispatch", json!({ "action": action })).unwrap();
        self.next_frame();
    }

    pub(crate) fn play(&mut self, moves: &str) {
        for mv in moves.split_whitespace() {
            let fingerprint = &self.board()["fingerprint"];
            self.act(json!({ "kind": "play", "move": mv, "fingerprint": fingerprint }));
        }
    }

    pub(crate) fn screen(&self) -> &Value {
        &self.frame["view"]["screen"]
    }

    pub(crate) fn board(&self) -> &Value {
        &self.screen()["board"]
    }

    pub(crate) fn notices(&self) -> &Value {
        &self.frame["view"]["notices"]
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.app.state::<sttt_game::Runtime>().shutdown();
    }
}
