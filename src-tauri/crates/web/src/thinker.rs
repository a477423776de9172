//! The engine, for the thinking worker.

use std::sync::atomic::AtomicBool;

use js_sys::Function;
use sttt_engine::Engine;
use sttt_game::Assignment;
use wasm_bindgen::prelude::*;

use crate::json;

#[wasm_bindgen]
pub struct Thinker(Engine);

#[wasm_bindgen]
impl Thinker {
    /// Builds the engine's tables.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Engine::new())
    }

    /// Does a model's job, and tells each answer. With no memory shared between workers nothing
    /// can set a flag to stop it, so the way to cancel it is to end the worker.
    pub fn run(
        &mut self,
        job: &str,
        #[wasm_bindgen(unchecked_param_type = "(answer: string) => void")] tell: &Function,
    ) -> Result<(), JsError> {
        let job: Assignment = serde_json::from_slice(job.as_bytes())?;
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
