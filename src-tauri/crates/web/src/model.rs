//! The session and its history, for the model's worker.

use js_sys::Date;
use sttt_game::Device;
use sttt_game::portable::{Answer, Archive, Event, Job, JobId, Now, Session};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::folder::{BrowserFolder, Files};
use crate::{json, parse};

/// Each event gives a frame as JSON, once its change is saved, if there is anything to show.
/// One call must finish before the next begins.
#[wasm_bindgen]
pub struct Model {
    session: Session<BrowserFolder>,
    archive: Archive<BrowserFolder>,
    started: Instant,
}

#[wasm_bindgen]
impl Model {
    pub async fn open(files: Files, haptics: bool, seed: u64) -> Self {
        let (folder, started) = (BrowserFolder(files.into()), Instant::now());
        let session = Session::open(folder.clone(), Device { haptics }, seed, now(started)).await;
        Self { session, archive: Archive::new(folder), started }
    }

    /// The first frame, which says so if this model has `restarted` after a panic.
    pub async fn subscribe(&mut self, restarted: bool) -> Option<String> {
        self.handle(if restarted { Event::Restarted } else { Event::Subscribed }).await
    }

    /// Throws a `String`, and changes nothing, if `action` is not one.
    pub async fn act(&mut self, action: String) -> Result<Option<String>, String> {
        let action = parse(&action).map_err(|error| error.to_string())?;
        Ok(self.handle(Event::Action(action)).await)
    }

    /// Takes what a thinker has told.
    pub async fn answer(&mut self, told: String) -> Result<Option<String>, JsError> {
        let (id, answer) = parse(&told)?;
        Ok(self.handle(Event::Answer(id, answer)).await)
    }

    /// The thinker died while it was doing `job`.
    pub async fn fail(&mut self, job: String) -> Result<Option<String>, JsError> {
        let (id, _): (JobId, Job) = parse(&job)?;
        Ok(self.handle(Event::Answer(id, Answer::Failed)).await)
    }

    pub async fn alarm(&mut self) -> Option<String> {
        self.handle(Event::Alarm).await
    }

    /// Does the history's work, if it has any.
    pub async fn file(&mut self) -> Option<String> {
        let filing = self.session.take_filing()?;
        let archived = self.archive.add(filing, now(self.started)).await;
        self.handle(Event::Archived(archived)).await
    }

    /// What a thinker should be doing.
    pub fn job(&self) -> Option<String> {
        self.session.job().as_ref().map(json)
    }

    /// The milliseconds until `alarm` should be called, if it should.
    #[wasm_bindgen(js_name = untilAlarm)]
    pub fn until_alarm(&self) -> Option<f64> {
        let left = self.session.alarm()?.saturating_sub(self.started.elapsed());
        Some((left.as_secs_f64() * 1000.0).ceil())
    }

    async fn handle(&mut self, event: Event) -> Option<String> {
        self.session.handle(event, now(self.started)).await.as_ref().map(json)
    }
}

fn now(started: Instant) -> Now {
    let date = Date::new_0();
    let minutes_behind_utc = date.get_timezone_offset();
    Now::new(
        (date.get_time() / 1000.0) as i64,
        (-60.0 * minutes_behind_utc) as i32,
        started.elapsed(),
    )
}
