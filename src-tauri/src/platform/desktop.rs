//! Linux, macOS and Windows: one window, which remembers its size and place.

use std::sync::{Mutex, PoisonError};

use sttt_game::{Action, Appearance, Haptic, Runtime as Core};
use tauri::window::Color;
use tauri::{AppHandle, Builder, Manager, Result, RunEvent, Runtime, WebviewWindow, WindowEvent};
use tauri_plugin_window_state::StateFlags;

// The page's own background, for the moments when it has not been painted.
const LIGHT_PAGE: Color = Color(0xf4, 0xef, 0xe6, 0xff);
const DARK_PAGE: Color = Color(0x14, 0x16, 0x1f, 0xff);

pub(crate) fn with_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| {
            if let Err(error) = app.webview_windows().values().try_for_each(bring_forward) {
                log::warn!("the window did not come forward: {error}");
            }
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .plugin(tauri_plugin_dialog::init())
}

fn bring_forward<R: Runtime>(window: &WebviewWindow<R>) -> Result<()> {
    window.unminimize()?;
    window.show()?;
    window.set_focus()
}

/// The window starts hidden, and appears once the first frame has said what colour it is.
pub(crate) fn open<R: Runtime>(window: WebviewWindow<R>) -> Result<()> {
    #[cfg(target_os = "linux")]
    claim_links(window.app_handle().clone());
    let mut hidden = Some(window.clone());
    window.state::<Core>().subscribe(move |frame| {
        let Some(window) = hidden.take() else { return };
        let theme = frame.appearance();
        // This waits for the main thread, which the model's thread must not.
        tauri::async_runtime::spawn_blocking(move || {
            let dark = forced(theme).or_else(|| window.theme().ok()) == Some(tauri::Theme::Dark);
            if let Err(error) = show_theme(&window, theme, dark).and(window.show()) {
                log::error!("the window did not open properly: {error}");
            }
        });
    });
    Ok(())
}

/// An installer tells the system who opens `sttt://` links, and an AppImage has none.
#[cfg(target_os = "linux")]
fn claim_links<R: Runtime>(app: AppHandle<R>) {
    use tauri_plugin_deep_link::DeepLinkExt;
    if app.env().appimage.is_some() {
        tauri::async_runtime::spawn_blocking(move || {
            if let Err(error) = app.deep_link().register_all() {
                log::warn!("links will not open the app: {error}");
            }
        });
    }
}

/// Windows does not tell the page that it is minimised. All that comes is a new size.
pub(crate) fn on_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    if let RunEvent::WindowEvent { label, event: WindowEvent::Resized(_), .. } = event
        && let Some(window) = app.get_webview_window(&label)
        && window.is_minimized().unwrap_or_default()
    {
        app.state::<Core>().dispatch(Action::Suspend);
    }
}

pub(crate) fn has_haptics<R: Runtime>(_: &AppHandle<R>) -> bool {
    false
}

pub(crate) fn vibrate<R: Runtime>(_: &AppHandle<R>, _: Haptic) {}

#[cfg(not(target_os = "linux"))]
pub(crate) fn read_clipboard<R: Runtime>(app: &AppHandle<R>) -> Option<String> {
    use tauri_plugin_clipboard_manager::ClipboardExt;
    app.clipboard().read_text().ok()
}

pub(crate) fn is_fullscreen<R: Runtime>(window: &WebviewWindow<R>) -> Result<bool> {
    window.is_fullscreen()
}

pub(crate) fn set_fullscreen<R: Runtime>(window: &WebviewWindow<R>, on: bool) -> Result<()> {
    window.set_fullscreen(on)
}

pub(crate) fn show_theme<R: Runtime>(
    window: &WebviewWindow<R>,
    theme: Appearance,
    dark: bool,
) -> Result<()> {
    // The page repeats what `open` has done, and restyling a window again would delay the menu.
    static SHOWN: Mutex<Option<(Appearance, bool)>> = Mutex::new(None);
    let mut shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if *shown != Some((theme, dark)) {
        window.set_theme(forced(theme))?;
        window.set_background_color(Some(if dark { DARK_PAGE } else { LIGHT_PAGE }))?;
        *shown = Some((theme, dark));
    }
    Ok(())
}

fn forced(theme: Appearance) -> Option<tauri::Theme> {
    match theme {
        Appearance::System => None,
        Appearance::Light => Some(tauri::Theme::Light),
        Appearance::Dark => Some(tauri::Theme::Dark),
    }
}
