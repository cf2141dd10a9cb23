//! Lists the messages that the page's markup names, so that a wrong name fails the build.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page/index.html");
    let markup = fs::read_to_string("page/index.html")?;
    let values = ["data-say=\"", "data-label=\""].map(|mark| markup.split(mark).skip(1));
    let names: BTreeSet<&str> =
        values.into_iter().flatten().filter_map(|rest| rest.split('"').next()).collect();
    let row = |name: &&str| format!("({name:?}, key::{}),", name.replace('-', "_").to_uppercase());
    let rows: String = names.iter().map(row).collect();
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join("words.rs"), format!("&[{rows}]"))
}
