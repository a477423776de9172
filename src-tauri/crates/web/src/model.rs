//! The session, for the model's worker.

use js_sys::{Array, Date};
use sttt_game::{Assignment, Capabilities, Effect, Event, Now, Session};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::folder::Files;
use crate::json;

#[wasm_bindgen(typescript_custom_section)]
const EFFECT: &str = r#"
/** To be carried out in order. Frames and jobs are JSON. */
export type Effect =
  | [kind: "show", frame: string]
  | [kind: "think", job: string | undefined]
  | [kind: "alarm", milliseconds: number | undefined];"#;

/// Each event gives its effects once its change is saved. One call must finish before the next begins.
#[wasm_bindgen]
pub struct Model {
    session: Session<Files>,
    started: Instant,
}

#[wasm_bindgen]
impl Model {
    pub async fn open(files: Files, haptics: bool, seed: u64) -> Self {
        let (capabilities, started) = (Capabilities { haptics }, Instant::now());
        Self {
            session: Session::open(files.into(), capabilities, seed, now(started)).await,
            started,
        }
    }

    /// The first frame says so if this model has `restarted` after a panic.
    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub async fn subscribe(&mut self, restarted: bool) -> Array {
        self.handle(if restarted { Event::Restarted } else { Event::Subscribed }).await
    }

    /// Throws a `String`, and changes nothing, if `action` is not one.
    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub async fn act(&mut self, action: String) -> Result<Array, String> {
        let action =
            serde_json::from_slice(action.as_bytes()).map_err(|error| error.to_string())?;
        Ok(self.handle(Event::Action(action)).await)
    }

    #[wasm_bindgen(js_name = inspectBackup, unchecked_return_type = "Effect[]")]
    pub async fn inspect_backup(&mut self, bytes: Vec<u8>) -> Array {
        self.handle(Event::Backup(bytes)).await
    }

    /// Takes what a thinker has told.
    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub async fn answer(&mut self, told: String) -> Result<Array, JsError> {
        Ok(self.handle(Event::Reply(serde_json::from_slice(told.as_bytes())?)).await)
    }

    /// The thinker died while it was doing `job`.
    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub async fn fail(&mut self, job: String) -> Result<Array, JsError> {
        let job: Assignment = serde_json::from_slice(job.as_bytes())?;
        Ok(self.handle(Event::Reply(job.failure())).await)
    }

    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub async fn alarm(&mut self) -> Array {
        self.handle(Event::Alarm).await
    }

    async fn handle(&mut self, event: Event) -> Array {
        let effects = self.session.handle(event, now(self.started)).await;
        let entry = |effect| {
            let (kind, detail) = match effect {
                Effect::Show(frame) => ("show", JsValue::from(json(&frame))),
                Effect::Think(job) => ("think", job.as_ref().map(json).into()),
                Effect::Alarm(at) => {
                    let left = at.map(|at| at.saturating_sub(self.started.elapsed()));
                    ("alarm", left.map(|left| (left.as_secs_f64() * 1000.0).ceil()).into())
                }
            };
            Array::of2(&kind.into(), &detail)
        };
        effects.into_iter().map(entry).collect()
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
