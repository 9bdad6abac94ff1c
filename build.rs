//! Gathers the catalogues and the page's files, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Their style sheets and scripts are served beside the page's own.
const RENDERERS: [&str; 2] = ["src/show/html", "src/show/svg"];

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    join_catalogues(&out)?;
    if env::var_os("CARGO_FEATURE_SERVE").is_some() { list_assets(&out) } else { Ok(()) }
}

/// The files of each folder in `locales/` become one, without their comments. Then writes an array of each language's
/// tag, its name, and its messages if they are built in.
fn join_catalogues(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let files = entries(folder)?.into_iter().filter(|path| has_extension(path, &["ftl"]));
        let text = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n");
        let lines: Vec<_> = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let name = lines.iter().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(&tag);
        let joined = out.join(format!("{tag}.ftl"));
        fs::write(&joined, lines.join("\n") + "\n")?;
        let is_built_in = tag == "en" || env::var_os("CARGO_FEATURE_TRANSLATIONS").is_some();
        let messages = if is_built_in { format!("Some(include_str!({joined:?}))") } else { "None".to_owned() };
        languages.insert(if tag == "en" { 0 } else { languages.len() }, format!("({tag:?}, {name:?}, {messages})"));
    }
    fs::write(out.join("languages.rs"), format!("[{}]", languages.join(",\n")))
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
