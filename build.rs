//! Gathers the catalogues and the page's files, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Their style sheets and scripts are served beside the page's own.
const RENDERERS: [&str; 2] = ["src/render/html", "src/render/svg"];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    join_catalogues(&out)?;
    if env::var_os("CARGO_FEATURE_SERVE").is_some() { list_assets(&out) } else { Ok(()) }
}

/// The files of each folder in `locales/` become one.
fn join_catalogues(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let files = entries(folder)?.into_iter().filter(|path| has_extension(path, &["ftl"]));
        let texts = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(folder.file_name().unwrap_or_default()).with_extension("ftl"), texts.join("\n"))?;
    }
    Ok(())
}

/// Writes an array of each file's route and content.
fn list_assets(out: &Path) -> io::Result<()> {
    let mut assets = Vec::new();
    for folder in RENDERERS.into_iter().chain(["web/src"]) {
        println!("cargo::rerun-if-changed={folder}");
        add_assets(Path::new(folder), "", &mut assets)?;
    }
    fs::write(out.join("assets.rs"), format!("[{}]", assets.join(",\n")))
}

fn add_assets(folder: &Path, route: &str, assets: &mut Vec<String>) -> io::Result<()> {
    for path in entries(folder)? {
        let route = format!("{route}/{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            add_assets(&path, &route, assets)?;
        } else if has_extension(&path, &["html", "css", "js", "svg"]) {
            assets.push(format!("({route:?}, include_str!({:?}))", std::path::absolute(&path)?));
        }
    }
    Ok(())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|&wanted| own == wanted))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
