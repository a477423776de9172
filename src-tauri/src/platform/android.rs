//! Android. The work is done by `DevicePlugin.kt` and `MainActivity.kt` in `gen/android`.

use std::fs;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sttt_game::{Appearance, Haptic};
use tauri::plugin::{Builder as PluginBuilder, PluginHandle};
use tauri::{AppHandle, Builder, Manager, Result, RunEvent, Runtime, WebviewWindow};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

struct DevicePlugin<R: Runtime>(PluginHandle<R>);

pub(crate) fn with_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    let device = PluginBuilder::<R>::new("device").setup(|app, api| {
        let plugin = api.register_android_plugin(&app.config().identifier, "DevicePlugin")?;
        app.manage(DevicePlugin(plugin));
        Ok(())
    });
    builder.plugin(device.build()).plugin(tauri_plugin_haptics::init())
}

/// The activity has seen to this.
pub(crate) fn open<R: Runtime>(_: WebviewWindow<R>) -> Result<()> {
    Ok(())
}

pub(crate) fn on_event<R: Runtime>(_: &AppHandle<R>, _: RunEvent) {}

pub(crate) fn has_haptics<R: Runtime>(app: &AppHandle<R>) -> bool {
    call(app, "hasHaptics", json!({})).unwrap_or(true)
}

pub(crate) fn vibrate<R: Runtime>(app: &AppHandle<R>, haptic: Haptic) {
    let app = app.clone();
    // The plugin waits for Android's answer.
    tauri::async_runtime::spawn_blocking(move || {
        let haptics = app.haptics();
        let played = match haptic {
            Haptic::Light => haptics.impact_feedback(ImpactFeedbackStyle::Light),
            Haptic::Medium => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
            Haptic::Heavy => haptics.impact_feedback(ImpactFeedbackStyle::Heavy),
            Haptic::Success => haptics.notification_feedback(NotificationFeedbackType::Success),
            Haptic::Warning => haptics.notification_feedback(NotificationFeedbackType::Warning),
            Haptic::Error => haptics.notification_feedback(NotificationFeedbackType::Error),
        };
        if let Err(error) = played {
            log::warn!("haptics failed: {error}");
        }
    });
}

/// The clipboard plugin refuses what mail and browsers copy, which is HTML.
pub(crate) fn read_clipboard<R: Runtime>(app: &AppHandle<R>) -> Option<String> {
    call(app, "readClipboard", json!({})).ok()
}

/// Another app can read a picture only from the folder that `res/xml/shared.xml` names.
pub(crate) fn share<R: Runtime>(app: &AppHandle<R>, text: &str, png: Option<&[u8]>) -> Result<()> {
    let store = |png| -> Result<PathBuf> {
        let folder = app.path().app_cache_dir()?.join("shared");
        let picture = folder.join("super-tic-tac-toe.png");
        fs::create_dir_all(folder)?;
        fs::write(&picture, png)?;
        Ok(picture)
    };
    call(app, "share", json!({ "text": text, "picture": png.map(store).transpose()? }))
}

pub(crate) fn is_fullscreen<R: Runtime>(window: &WebviewWindow<R>) -> Result<bool> {
    call(window, "isFullscreen", json!({}))
}

pub(crate) fn set_fullscreen<R: Runtime>(window: &WebviewWindow<R>, on: bool) -> Result<()> {
    call(window, "setFullscreen", json!({ "on": on }))
}

pub(crate) fn keep_awake<R: Runtime>(window: &WebviewWindow<R>, on: bool) -> Result<()> {
    call(window, "keepAwake", json!({ "on": on }))
}

pub(crate) fn show_theme<R: Runtime>(
    window: &WebviewWindow<R>,
    _: Appearance,
    dark: bool,
) -> Result<()> {
    call(window, "setDark", json!({ "on": dark }))
}

/// Runs a command of `DevicePlugin.kt`, and waits for its answer.
pub(crate) fn call<R: Runtime, T: DeserializeOwned>(
    app: &impl Manager<R>,
    command: &str,
    arguments: Value,
) -> Result<T> {
    Ok(app.state::<DevicePlugin<R>>().0.run_mobile_plugin(command, arguments)?)
}
