//! `sttt-bindgen MODULE FOLDER`: wasm-bindgen's own generator, without its command-line tool.
//!
//! The generator must be of exactly the version that the module was built with. As a library it
//! is held to that by Cargo.lock, and builds in a fraction of the time.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: sttt-bindgen MODULE FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
