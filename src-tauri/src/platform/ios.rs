//! iOS and iPadOS.

use objc2::rc::Retained;
use objc2::{MainThreadMarker, msg_send};
use objc2_foundation::ns_string;
use objc2_ui_kit::{
    UIColor, UIDevice, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior,
    UIUserInterfaceIdiom, UIUserInterfaceStyle, UIView,
};
use sttt_game::Theme;
use tauri::{AppHandle, Builder, Result, Runtime, WebviewWindow};

pub(crate) fn with_plugins<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder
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

/// iPhones have a haptic engine and iPads do not.
pub(crate) fn has_haptics<R: Runtime>(_: &AppHandle<R>) -> bool {
    MainThreadMarker::new().is_none_or(|main_thread| {
        UIDevice::currentDevice(main_thread).userInterfaceIdiom() == UIUserInterfaceIdiom::Phone
    })
}

/// The app always has the whole screen, so the page offers no switch.
pub(crate) fn is_fullscreen<R: Runtime>(_: &WebviewWindow<R>) -> Result<bool> {
    Ok(true)
}

pub(crate) fn set_fullscreen<R: Runtime>(_: &WebviewWindow<R>, _: bool) -> Result<()> {
    Ok(())
}

pub(crate) fn show_theme<R: Runtime>(
    window: &WebviewWindow<R>,
    theme: Theme,
    _: bool,
) -> Result<()> {
    let style = match theme {
        Theme::System => UIUserInterfaceStyle::Unspecified,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::Dark => UIUserInterfaceStyle::Dark,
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
