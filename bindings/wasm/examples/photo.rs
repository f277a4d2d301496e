//! The module that reads pictures.

use wasm_bindgen::prelude::wasm_bindgen;

/// Takes the same arguments as the full module, and is only given the job `readPhoto`.
#[wasm_bindgen]
pub fn run(_name: &str, request: &str) -> String {
    ninefold_wasm::read_photo(request)
}
