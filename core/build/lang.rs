//! Appends a pack for each language to the blob, and writes the Rust that names the messages.

use std::fs;
use std::path::Path;

pub fn build(source: &Path, out_dir: &Path, blob: &mut Vec<u8>) -> crate::Outcome {
    let compiled = caldoria_lang::compile(source)?;
    let mut rows = String::new();
    for language in &compiled.languages {
        rows += &format!("BuiltIn {{ code: {:?}, offset: {} }},", language.code, blob.len());
        blob.extend(language.compact_pack(&compiled.messages));
        // Tests use these as a translator's files.
        let file = out_dir.join(&language.code);
        fs::write(file.with_extension("format-1"), &language.pack)?;
        if language.code != "en" {
            fs::write(file.with_extension("lng"), language.file(&compiled.messages)?)?;
        }
    }
    fs::write(out_dir.join("languages.rs"), format!("&[{rows}]"))?;
    fs::write(out_dir.join("keys.rs"), compiled.rust_keys())?;
    Ok(fs::write(out_dir.join("messages.rs"), compiled.rust_messages())?)
}
