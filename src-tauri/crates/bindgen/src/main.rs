//! `sttt-bindgen MODULE FOLDER`: wasm-bindgen's own generator, without its command-line tool, and
//! then xz.
//!
//! The generator must be of exactly the version that the module was built with. As a library it
//! is held to that by Cargo.lock, and builds in a fraction of the time.

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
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
        .generate(folder)?;
    let core = Path::new(folder).join("core_bg.wasm");
    Ok(fs::write(core.with_extension("wasm.xz"), pack(&fs::read(&core)?)?)?)
}

/// A static host offers gzip at best, which looks back only 32 KB. Generic code repeats itself
/// from much further off.
fn pack(module: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::Crc32;
    // The page sets aside this much memory to unpack it.
    options.lzma_options.dict_size = 2 << 20;
    // Nothing in a module is aligned.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(module)?;
    Ok(packed.finish()?)
}
