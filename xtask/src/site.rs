//! `site`: the libraries as WebAssembly, and the page around them, as static files in `target/site`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};
use serde_json::json;
use statewalk_explain::Explainer;
use statewalk_words::{Locale, message};

use crate::workspace::{self, cargo, read, root, runs};

const TARGET: &str = "wasm32-unknown-unknown";
/// The page's module, and the judge's.
const PACKAGES: [&str; 2] = ["--package=statewalk-web", "--package=statewalk-web-worker"];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn run(serve: bool) -> Result<()> {
    let missing = missing_tools();
    ensure!(missing.is_empty(), "the site needs more tools:\n  {}", missing.join("\n  "));
    let (web, site) = (root().join("crates/web"), root().join("target/site"));
    let generated = web.join("generated");

    install_packages(&web)?;
    let bindgen = ["run", "--quiet", "--locked", "--manifest-path=xtask/bindgen/Cargo.toml"];
    for wasm in build_wasm()? {
        workspace::run(
            cargo()
                .args(bindgen)
                .args(["--target-dir=target/bindgen", "--"])
                .args([&wasm, &generated]),
        )?;
    }
    fs::write(generated.join("facts.json"), facts()?)?;
    workspace::run(Command::new("node").arg(web.join("tools/bundle.js")).arg(&site))?;
    eprintln!("The site is in {}.", site.display());
    if serve {
        workspace::run(Command::new("node").arg(web.join("tools/serve.js")).arg(&site))?;
    }
    Ok(())
}

/// Each tool that is missing, with the command that installs it.
fn missing_tools() -> Vec<String> {
    let mut missing = Vec::new();
    let mut rustc = wasm_tool("rustc");
    let library = read(rustc.args(["--print=target-libdir", "--target", TARGET]));
    if !library.is_ok_and(|folder| Path::new(folder.trim()).is_dir()) {
        missing.push(format!("Rust's library for WebAssembly: `rustup target add {TARGET}`"));
    }
    if !runs("node", &["--version"]) || !runs(NPM, &["--version"]) {
        let command = match env::consts::OS {
            "windows" => "winget install OpenJS.NodeJS.LTS",
            "macos" => "brew install node",
            _ => "sudo apt install nodejs npm",
        };
        missing.push(format!("Node.js and npm: `{command}`"));
    }
    missing
}

/// `cargo` or `rustc`, of the Rust that `.ci/cross` has installed if it has, and otherwise our own.
fn wasm_tool(name: &str) -> Command {
    let folder = root().join("target/tools/cross/bin");
    let is_there = folder.join(name).is_file();
    let mut tool = Command::new(if is_there { folder.join(name) } else { name.into() });
    if is_there {
        tool.env("RUSTC", folder.join("rustc")).env("CARGO_TARGET_DIR", "target/cross");
    }
    tool.current_dir(root());
    tool
}

/// Installs the npm packages, unless that was done after the lock file last changed.
fn install_packages(web: &Path) -> Result<()> {
    let changed = |file| fs::metadata(web.join(file)).and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        workspace::run(Command::new(NPM).args(["ci", "--silent"]).current_dir(web))?;
    }
    Ok(())
}

fn build_wasm() -> Result<Vec<PathBuf>> {
    let flags = ["build", "--locked", "--profile=site", "--target", TARGET];
    let mut cargo = wasm_tool("cargo");
    let messages =
        read(cargo.args(flags).args(PACKAGES).arg("--message-format=json-render-diagnostics"))?;
    let module = |line| {
        let message = serde_json::from_str::<serde_json::Value>(line).ok()?;
        Some(message["filenames"][0].as_str().filter(|it| it.ends_with(".wasm"))?.into())
    };
    let modules = Vec::from_iter(messages.lines().filter_map(module));
    ensure!(modules.len() == PACKAGES.len(), "cargo named the modules {modules:?}");
    Ok(modules)
}

/// What `tools/bundle.js` needs to know from Rust.
fn facts() -> Result<String> {
    // A page in a frame is held to the site's policy too, which must so allow its script.
    let page_script = Explainer::page_script_source();

    // These are shown before the page knows the visitor's language.
    let [starting, not_started] = [message!("site-starting"), message!("site-not-started")]
        .map(|words| Vec::from_iter(Locale::all().map(|locale| words.text(locale))));
    Ok(json!({ "pageScript": page_script, "starting": starting, "notStarted": not_started })
        .to_string())
}
