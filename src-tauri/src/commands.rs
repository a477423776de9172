//! What the page can ask for; `ui/src/shell/tauri.ts` is the other end.
//!
//! A plain command runs on the main thread and must not wait. Those that wait on the
//! platform are `async`.

use std::path::PathBuf;

use sttt_game::{Action, Appearance, Frame, Haptic, Runtime as Core};
use tauri::ipc::{Channel, InvokeBody, InvokeResponseBody, Request, Response};
use tauri::{AppHandle, Result, Runtime, State, Url, WebviewWindow};

use crate::links::Links;
use crate::picker::{self, Setback};
use crate::platform;

/// Sends the current frame, and every later one, to `frames` in place of any earlier channel.
#[tauri::command]
pub(crate) fn subscribe<R: Runtime>(app: AppHandle<R>, core: State<'_, Core>, frames: Channel) {
    core.subscribe(move |frame| {
        if let Some(haptic) = frame.haptic {
            platform::vibrate(&app, haptic);
        }
        if let Err(error) = send(&frames, frame) {
            log::warn!("a frame did not reach the page: {error}");
        }
    });
}

fn send(channel: &Channel, frame: &Frame) -> Result<()> {
    channel.send(InvokeResponseBody::Json(serde_json::to_string(frame)?))
}

/// The outcome, a refusal included, comes back as a frame.
#[tauri::command]
pub(crate) fn dispatch(core: State<'_, Core>, action: Action) {
    core.dispatch(action);
}

/// The body is the file itself. Android's web view can send bytes only as a list of numbers.
#[tauri::command]
pub(crate) fn inspect_backup(core: State<'_, Core>, request: Request<'_>) -> Result<()> {
    core.inspect_backup(match request.body() {
        InvokeBody::Raw(bytes) => bytes.clone(),
        InvokeBody::Json(numbers) => serde::Deserialize::deserialize(numbers)?,
    });
    Ok(())
}

#[tauri::command]
pub(crate) fn vibrate<R: Runtime>(app: AppHandle<R>, haptic: Haptic) {
    platform::vibrate(&app, haptic);
}

/// `bell` says only that there are links to take, so a page that has gone loses none.
#[tauri::command]
pub(crate) fn watch_links(links: State<'_, Links>, bell: Channel<()>) {
    links.watch(bell);
}

#[tauri::command]
pub(crate) fn take_links(links: State<'_, Links>) -> Vec<Url> {
    links.take()
}

/// Android's web view has no Web Share.
#[cfg(target_os = "android")]
#[tauri::command]
pub(crate) async fn share<R: Runtime>(
    app: AppHandle<R>,
    text: String,
    png: Option<Vec<u8>>,
) -> Result<()> {
    platform::share(&app, &text, png.as_deref())
}

/// False if the page need send no more.
#[cfg(target_os = "linux")]
#[tauri::command]
pub(crate) async fn announce<R: Runtime>(app: AppHandle<R>, text: String) -> Result<bool> {
    crate::orca::announce(&app, text)
}

#[cfg(target_os = "linux")]
#[tauri::command]
pub(crate) fn write_clipboard<R: Runtime>(app: AppHandle<R>, text: String) -> Result<()> {
    platform::write_clipboard(&app, text)
}

/// Empty when the clipboard holds no text.
#[tauri::command]
pub(crate) async fn read_clipboard<R: Runtime>(app: AppHandle<R>) -> String {
    platform::read_clipboard(&app).unwrap_or_default()
}

/// Gives the file's path if the player had no say in it.
#[tauri::command]
pub(crate) async fn save_file<R: Runtime>(
    window: WebviewWindow<R>,
    name: String,
    text: String,
) -> std::result::Result<Option<PathBuf>, Setback> {
    picker::save(&window, &name, text.as_bytes())
}

#[tauri::command]
pub(crate) async fn save_picture<R: Runtime>(
    window: WebviewWindow<R>,
    name: String,
    png: Vec<u8>,
) -> std::result::Result<Option<PathBuf>, Setback> {
    picker::save(&window, &name, &png)
}

#[tauri::command]
pub(crate) async fn open_file<R: Runtime>(
    window: WebviewWindow<R>,
    limit: u64,
) -> std::result::Result<Response, Setback> {
    picker::open(&window, limit).map(Response::new)
}

#[tauri::command]
pub(crate) async fn is_fullscreen<R: Runtime>(window: WebviewWindow<R>) -> Result<bool> {
    platform::is_fullscreen(&window)
}

#[tauri::command]
pub(crate) async fn set_fullscreen<R: Runtime>(window: WebviewWindow<R>, on: bool) -> Result<()> {
    platform::set_fullscreen(&window, on)
}

#[tauri::command]
pub(crate) async fn show_theme<R: Runtime>(
    window: WebviewWindow<R>,
    theme: Appearance,
    dark: bool,
) -> Result<()> {
    platform::show_theme(&window, theme, dark)
}

/// A desktop's web view holds its own wake lock.
#[cfg(mobile)]
#[tauri::command]
pub(crate) async fn keep_awake<R: Runtime>(window: WebviewWindow<R>, on: bool) -> Result<()> {
    platform::keep_awake(&window, on)
}
