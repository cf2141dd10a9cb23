//! `caldoria-bindgen MODULE FOLDER` writes `page_bg.wasm`, and the `page.js` that links it to a
//! browser. It stands apart from xtask, which every task would otherwise wait for it to compile.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: caldoria-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("page")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
