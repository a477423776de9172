//! iOS and iPadOS.

use objc2::rc::Retained;
use objc2::{MainThreadMarker, msg_send};
use objc2_foundation::ns_string;
use objc2_ui_kit::{
    UIApplication, UIColor, UIDevice, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UINotificationFeedbackGenerator, UINotificationFeedbackType, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceIdiom, UIUserInterfaceStyle, UIView,
};
use sttt_game::{Appearance, Haptic};
use tauri::{
    AppHandle, Builder, Manager, Result, RunEvent, Runtime, WebviewWindow, WebviewWindowBuilder,
};
use tauri_plugin_clipboard_manager::ClipboardExt;

pub(crate) fn with_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.plugin(tauri_plugin_dialog::init())
}

pub(crate) fn open<R: Runtime>(window: WebviewWindow<R>) -> Result<()> {
    with_web_view(&window, |view| {
        // The launch screen's colour, light or dark, stays until the page has painted.
        view.setOpaque(false);
        view.setBackgroundColor(UIColor::colorNamed(ns_string!("Page")).as_deref());

        // SAFETY: every WKWebView has a `scrollView`, which is a UIScrollView.
        let scroll_view: Retained<UIScrollView> = unsafe { msg_send![view, scrollView] };
        // The page keeps clear of the notch by itself.
        scroll_view
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}

/// Short of memory, iOS drops a background app's scene, window and all, and later gives it another.
pub(crate) fn on_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    match event {
        // Tauri would exit with its last window, and on iOS the attempt is a panic.
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => {
            if let Err(error) = reopen(app) {
                log::error!("the window did not come back: {error}");
            }
        }
        _ => {}
    }
}

fn reopen<R: Runtime>(app: &AppHandle<R>) -> Result<()> {
    open(WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.build()?)
}

/// iPhones have a haptic engine and iPads do not.
pub(crate) fn has_haptics<R: Runtime>(_: &AppHandle<R>) -> bool {
    MainThreadMarker::new().is_none_or(|main_thread| {
        UIDevice::currentDevice(main_thread).userInterfaceIdiom() == UIUserInterfaceIdiom::Phone
    })
}

/// UIKit allows this on the main thread alone, and the haptics plugin calls it from another.
pub(crate) fn vibrate<R: Runtime>(app: &AppHandle<R>, haptic: Haptic) {
    if let Err(error) = app.run_on_main_thread(move || give_feedback(haptic)) {
        log::warn!("haptics failed: {error}");
    }
}

fn give_feedback(haptic: Haptic) {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    #[expect(deprecated, reason = "its successor needs iOS 17.5")]
    let impact = |style| {
        UIImpactFeedbackGenerator::initWithStyle(main_thread.alloc(), style).impactOccurred();
    };
    let notify =
        |kind| UINotificationFeedbackGenerator::new(main_thread).notificationOccurred(kind);
    match haptic {
        Haptic::Light => impact(UIImpactFeedbackStyle::Light),
        Haptic::Medium => impact(UIImpactFeedbackStyle::Medium),
        Haptic::Heavy => impact(UIImpactFeedbackStyle::Heavy),
        Haptic::Success => notify(UINotificationFeedbackType::Success),
        Haptic::Warning => notify(UINotificationFeedbackType::Warning),
        Haptic::Error => notify(UINotificationFeedbackType::Error),
    }
}

pub(crate) fn read_clipboard<R: Runtime>(app: &AppHandle<R>) -> Option<String> {
    app.clipboard().read_text().ok()
}

/// The app always has the whole screen, so the page offers no switch.
pub(crate) fn is_fullscreen<R: Runtime>(_: &WebviewWindow<R>) -> Result<bool> {
    Ok(true)
}

pub(crate) fn set_fullscreen<R: Runtime>(_: &WebviewWindow<R>, _: bool) -> Result<()> {
    Ok(())
}

pub(crate) fn keep_awake<R: Runtime>(window: &WebviewWindow<R>, on: bool) -> Result<()> {
    window.run_on_main_thread(move || {
        if let Some(main_thread) = MainThreadMarker::new() {
            UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
        }
    })
}

pub(crate) fn show_theme<R: Runtime>(
    window: &WebviewWindow<R>,
    theme: Appearance,
    _: bool,
) -> Result<()> {
    let style = match theme {
        Appearance::System => UIUserInterfaceStyle::Unspecified,
        Appearance::Light => UIUserInterfaceStyle::Light,
        Appearance::Dark => UIUserInterfaceStyle::Dark,
    };
    with_web_view(window, move |view| {
        // The status bar follows the window.
        if let Some(window) = view.window() {
            window.setOverrideUserInterfaceStyle(style);
        }
    })
}

fn with_web_view<R: Runtime>(
    window: &WebviewWindow<R>,
    change: impl FnOnce(&UIView) + Send + 'static,
) -> Result<()> {
    window.with_webview(|webview| {
        // SAFETY: Tauri passes a live WKWebView, which is a UIView, on the main thread.
        change(unsafe { &*webview.inner().cast::<UIView>() });
    })
}
