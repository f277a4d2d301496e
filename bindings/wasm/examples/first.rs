//! The small module, which only shows pages. Linking leaves out all that this does not need.

use wasm_bindgen::prelude::wasm_bindgen;

/// Takes the same arguments as the full module, and is only given the job `preview`.
#[wasm_bindgen]
pub fn run(_name: &str, request: &str) -> String {
    ninefold_wasm::first_preview(request)
}
