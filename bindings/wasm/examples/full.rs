//! The module with all jobs.

use wasm_bindgen::prelude::wasm_bindgen;

/// Runs a job, from JSON to JSON.
#[wasm_bindgen]
pub fn run(name: &str, request: &str) -> String {
    ninefold_wasm::run(name, request)
}

/// What the forms offer, for the build.
#[wasm_bindgen]
pub fn choices() -> String {
    ninefold_wasm::choices()
}
