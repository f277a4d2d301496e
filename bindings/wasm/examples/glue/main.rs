//! Writes what the browser app takes from Rust into a folder: the types, the choices of its forms, and
//! each of the given modules with its bindings.
//!
//! Unlike an installed `wasm-bindgen`, this is always of the version that the modules are built with.

mod choices;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().context("give a folder, and then the modules")?;
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("types.ts"), ninefold_wasm::declarations::typescript())?;
    let choices = format!("export const choices = {:#} as const;\n", choices::all()?);
    fs::write(folder.join("choices.ts"), choices)?;
    for module in paths {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&folder)?;
    }
    Ok(())
}
