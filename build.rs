//! Joins the files of each folder in `locales/` into one catalogue, so that a new file needs no line of code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for folder in entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let files = entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
        let texts = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(out.join(folder.file_name().unwrap_or_default()).with_extension("ftl"), texts.join("\n"))?;
    }
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
