//! The parts of the page that need no browser. `tools/browser` drives the whole.

mod drafts;
mod imports;
mod keys;
mod links;
mod tabs;

use caldoria_web::archive::Picked;

fn picked(files: &[(&str, &[u8])]) -> Vec<Picked> {
    files
        .iter()
        .map(|(path, bytes)| Picked { path: (*path).into(), bytes: bytes.to_vec() })
        .collect()
}
