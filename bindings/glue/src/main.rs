//! Writes each of the given WebAssembly modules into a folder, with its bindings for JavaScript.
//!
//! Unlike an installed `wasm-bindgen`, this is always of the version that the modules are built with.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().context("give a folder, and then the modules")?;
    fs::create_dir_all(&folder)?;
    for module in paths {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    }
    Ok(())
}
