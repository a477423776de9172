//! The shell: it gives the game a window, a place to save and a way to be felt.
//! It decides nothing.

#![cfg_attr(target_os = "ios", allow(missing_docs, reason = "Tauri generates the entry point"))]

mod commands;
mod links;
#[cfg(target_os = "linux")]
mod orca;
mod picker;
mod platform;
mod storage;

use sttt_game::{Capabilities, Runtime as Core};
use tauri::plugin::{Builder as PluginBuilder, TauriPlugin};
use tauri::utils::config::Csp;
use tauri::{Builder, Context, Manager, RunEvent, Runtime};
use tauri_plugin_log::{Target, TargetKind};
#[cfg(mobile)]
use {sttt_game::Action, tauri::WindowEvent};

/// Runs the app until the player leaves it.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    // No log file: the plugin would refuse to start where it cannot write one.
    let log = tauri_plugin_log::Builder::new()
        .targets([Target::new(TargetKind::Stderr)])
        .level(log::LevelFilter::Warn);

    // The platform comes first, so that a second launch leaves before it touches the saves.
    let shell = platform::with_plugins(Builder::default())
        .plugin(log.build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(page());
    with_game(shell)
        .setup(|app| {
            let window = app.get_webview_window("main").ok_or("the main window is missing")?;
            Ok(platform::open(window)?)
        })
        .build(allowing_relay(tauri::generate_context!()))
        .expect("the app could not start")
        .run(platform::on_event);
}

/// Adds the relay that the page was built for to the content security policy.
fn allowing_relay<R: Runtime>(mut context: Context<R>) -> Context<R> {
    if let Some(Csp::DirectiveMap(policy)) = &mut context.config_mut().app.security.csp {
        let sources = policy.entry("connect-src".into()).or_default();
        sources.push(include_str!("../../ui/dist/relay.txt"));
    }
    context
}

/// Adds the game, its saves and its commands: all that works without a display.
pub fn with_game<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    // Plugins start, and hear events, in this order.
    builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(links::plugin())
        .plugin(lifecycle())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(game())
        .invoke_handler(tauri::generate_handler![
            commands::subscribe,
            commands::dispatch,
            commands::inspect_backup,
            commands::vibrate,
            commands::watch_links,
            commands::take_links,
            #[cfg(target_os = "android")]
            commands::share,
            #[cfg(target_os = "linux")]
            commands::announce,
            commands::read_clipboard,
            #[cfg(target_os = "linux")]
            commands::write_clipboard,
            commands::save_file,
            commands::save_picture,
            commands::open_file,
            commands::is_fullscreen,
            commands::set_fullscreen,
            commands::show_theme,
            #[cfg(mobile)]
            commands::keep_awake,
        ])
}

fn game<R: Runtime>() -> TauriPlugin<R> {
    PluginBuilder::new("game")
        .setup(|app, _| {
            let capabilities = Capabilities { haptics: platform::has_haptics(app) };
            app.manage(Core::start(storage::directory(app)?, capabilities));
            Ok(())
        })
        .build()
}

/// Must come before the store plugin, which at exit writes back any store that it finds open,
/// even one that is still being read.
fn lifecycle<R: Runtime>() -> TauriPlugin<R> {
    PluginBuilder::new("lifecycle")
        .on_event(|app, event| match event {
            RunEvent::Exit => app.state::<Core>().shutdown(),
            #[cfg(mobile)]
            RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => {
                app.state::<Core>().dispatch(Action::Suspend);
            }
            // After Control Centre or a call, iOS gives back only the focus.
            #[cfg(mobile)]
            RunEvent::WindowEvent {
                event: WindowEvent::Resumed | WindowEvent::Focused(true),
                ..
            } => {
                app.state::<Core>().dispatch(Action::Wake);
            }
            _ => {}
        })
        .build()
}

/// Tells the page where it is running, and keeps the web view on it.
fn page<R: Runtime>() -> TauriPlugin<R> {
    PluginBuilder::new("page")
        .js_init_script(format!("window.shellPlatform = {:?};", std::env::consts::OS))
        .on_navigation(|_, url| matches!(url.host_str(), Some("localhost" | "tauri.localhost")))
        .build()
}
