//! What the worker around the module does for it.

use std::io;

use ninefold::{Monitor, Progress};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(js_namespace = ninefoldHost)]
extern "C" {
    #[wasm_bindgen(js_name = report)]
    fn report_json(progress: &str);

    #[wasm_bindgen(js_name = read, catch)]
    fn read_bytes(name: &str) -> Result<Option<Vec<u8>>, JsValue>;

    /// Tells of a panic, just before the module stops.
    pub fn panicked(message: &str);

    /// Hands over a file for the user to download, with the end of its name.
    pub fn write(ending: &str, bytes: &[u8]);
}

fn report(progress: Progress) {
    report_json(&serde_json::to_string(&progress).unwrap_or_default());
}

pub fn monitor() -> Monitor<'static> {
    Monitor::NONE.on_progress(&report)
}

/// One of the files that came with the request. A page knows no folders, so those are left out.
pub fn read(path: &str) -> io::Result<Vec<u8>> {
    match read_bytes(path.rsplit(['/', '\\']).next().unwrap_or(path)) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(io::Error::new(io::ErrorKind::NotFound, "add it under Your files")),
        Err(_) => Err(io::Error::other("it has changed or moved; choose it again")),
    }
}
