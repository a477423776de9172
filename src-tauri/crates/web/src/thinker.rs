//! The engine, for the thinking worker.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};

use js_sys::Function;
use sttt_engine::Engine;
use sttt_game::Assignment;
use wasm_bindgen::prelude::*;

use crate::json;

thread_local! {
    /// That of the job which is running.
    static IS_CANCELLED: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// No other thread can set a job's flag, so the search has this do it.
fn poll(stop: &AtomicBool) {
    let ask = |function: &Function| function.call0(&JsValue::NULL).unwrap_throw().is_truthy();
    if IS_CANCELLED.with_borrow(|it| it.as_ref().is_some_and(ask)) {
        stop.store(true, Ordering::Relaxed);
    }
}

#[wasm_bindgen]
pub struct Thinker(Engine);

#[wasm_bindgen]
impl Thinker {
    /// Builds the engine's tables.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Engine::new().polling(poll))
    }

    /// Does a model's job, and tells each answer. It asks `is_cancelled` many times a millisecond.
    pub fn run(
        &mut self,
        job: &str,
        #[wasm_bindgen(unchecked_param_type = "(answer: string) => void")] tell: &Function,
        #[wasm_bindgen(unchecked_param_type = "() => boolean")] is_cancelled: Function,
    ) -> Result<(), JsError> {
        let job: Assignment = serde_json::from_slice(job.as_bytes())?;
        IS_CANCELLED.set(Some(is_cancelled));
        job.run(&mut self.0, &AtomicBool::new(false), |reply| {
            tell.call1(&JsValue::NULL, &json(&reply).into()).unwrap_throw();
        });
        Ok(())
    }

    /// The node count of `sttt bench`.
    pub fn bench(&mut self, depth: u8) -> u64 {
        self.0.bench(depth)
    }
}
