//! Builds the page as one file, and serves it.

use std::fs;
use std::io::Write;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use tiny_http::{Header, Response, Server};

use crate::addin::{self, Variant};
use crate::build_paths::BuildPaths;
use crate::dist::licences;
use crate::setup::wasm_rust::{WASM_TARGET, WasmRust};
use crate::shell::{Run, build_folder, cargo, command, lock, read, root, write};

pub const PAGE: &str = "caldoria.html";
/// A browser keeps saves by address, so it is always the same.
pub const PORT: u16 = 8066;
const MAX_BYTES: usize = 6 << 20;
/// The engine is made on the stack, before it is moved to the heap.
const STACK_BYTES: usize = 4 << 20;

/// Builds the page, and serves it if there is a port.
pub fn run(port: Option<u16>) -> Result<()> {
    let page = build(&addin::build(Variant::Game)?, &licences::gather()?)?;
    let folder = root().join("target/dist");
    let packaging = lock(&root().join("target/packaging"))?;
    // Renamed into place, since a test may be reading the one before.
    let partial = root().join("target/packaging").join(PAGE);
    write(&partial, &page)?;
    fs::create_dir_all(&folder).and_then(|()| fs::rename(partial, folder.join(PAGE)))?;
    drop(packaging);
    eprintln!("Built {}, of {} KiB", folder.join(PAGE).display(), page.len() / 1024);
    port.map_or(Ok(()), |port| serve(&page, port))
}

pub fn build(add_in: &Path, licences: &str) -> Result<String> {
    let work = root().join("target/web");
    let _lock = lock(&work)?;
    compile(&work)?;
    let mut module = GzEncoder::new(Vec::new(), Compression::default());
    module.write_all(&read(&work.join("page_bg.wasm"))?)?;
    let text = |path: &Path| caldoria_textfile::read(path, MAX_BYTES as u64);
    let source = root().join("web/page");
    let script = text(&work.join("page.js"))? + &text(&source.join("boot.js"))?;
    let parts = [
        ("script-hash", format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&script)))),
        ("style", text(&source.join("page.css"))?),
        ("unable", escape(&apologies()?)),
        ("licences", escape(licences)),
        ("module", BASE64_STANDARD.encode(module.finish()?)),
        ("add-in", BASE64_STANDARD.encode(read(add_in)?)),
        ("script", script),
    ];
    let fill = |page: String, (name, part): (&str, String)| {
        page.replace(&format!("{{{{{name}}}}}"), &part)
    };
    let page = parts.into_iter().fold(text(&source.join("index.html"))?, fill);
    ensure!(
        page.len() <= MAX_BYTES,
        "the page takes {} KiB, of {}",
        page.len() / 1024,
        MAX_BYTES / 1024
    );
    Ok(page)
}

/// Leaves `page_bg.wasm` and `page.js` in `work`.
fn compile(work: &Path) -> Result<()> {
    let paths = BuildPaths::find()?;
    WasmRust::find()?
        .cargo("rustc --locked --crate-type cdylib --profile web --package caldoria-web --target")
        .args([WASM_TARGET, "--", &format!("-Clink-arg=-zstack-size={STACK_BYTES}")])
        .env("CARGO_ENCODED_RUSTFLAGS", paths.rustc_flags().join("\x1f"))
        .run()?;
    let module = build_folder().join("rust").join(WASM_TARGET).join("web/caldoria_web.wasm");
    cargo("run --quiet --locked --package caldoria-bindgen --").arg(module).arg(work).run()?;
    paths.check_absent_from(&work.join("page_bg.wasm"))
}

/// What the page says if no Rust can run, in each language that has it.
fn apologies() -> Result<String> {
    let mut all = Vec::new();
    for code in ["en", "fr"] {
        let file = caldoria_textfile::read(&root().join(format!("lang/{code}/page.ftl")), 1 << 20)?;
        let line = file.lines().find_map(|line| line.strip_prefix("page-unable = "));
        all.push(
            line.with_context(|| format!("`page-unable` must be one line in {code}"))?.to_owned(),
        );
    }
    Ok(all.join(" "))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Every address gives the page, so no file can be asked for.
fn serve(page: &str, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("cannot serve on port {port}, so try --port: {error}"))?;
    println!("Open http://{}/{PAGE} in a browser. Ctrl+C stops the server.", server.server_addr());
    let kind: Header = "Content-Type: text/html; charset=utf-8".parse().expect("a sound header");
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        request.respond(Response::from_string(page).with_header(kind.clone())).ok();
    }
    Ok(())
}

/// Type-checks and lints the page's script, and those of its tests.
pub fn check_scripts() -> Result<()> {
    command("tsc --project web").current_dir(root()).run()?;
    command("eslint --no-eslintrc --config web/eslint.json --format unix --max-warnings 0")
        .args(["web/page", "tools/browser"])
        // Debian's eslint has its modules there, where only Debian's own Node looks.
        .env("NODE_PATH", "/usr/share/nodejs")
        .current_dir(root())
        .run()
}
