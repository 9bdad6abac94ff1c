//! The options that write pictures to files.

use std::fs;
use std::io::{self, Read, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::Puzzles;
use super::failure::Failure;
use super::output::{Exit, Output};
use super::session::{Manner, Session};
use super::{entries, problems};
use crate::api::request::{About, Flag};
use crate::language::{Arg, msg};
use crate::{Form, Puzzle, Request};

#[derive(Args, Clone)]
pub(super) struct Html {
    #[arg(long, value_name = "FILE", help_heading = "pictures")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Files {
    #[command(flatten)]
    html: Html,
    #[arg(long, value_name = "FILE", help_heading = "pictures")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "svg", value_parser = NonZero::<usize>::parse, help_heading = "pictures")]
    pub step: Option<NonZero<usize>>,
}

impl From<Html> for Files {
    fn from(html: Html) -> Self {
        Self { html, svg: None, step: None }
    }
}

impl Files {
    /// As [`Session::sections`], but a file holds only one puzzle.
    pub fn sections<J: About>(
        &self,
        session: &Session,
        puzzles: &Puzzles,
        mut request: Request<J>,
        manner: Manner,
        tell: impl Fn(&Puzzle, &J::Answer, &mut Output) + Sync,
    ) -> Result<Exit, Failure> {
        let paths = [self.html.html.as_deref(), self.svg.as_deref()];
        request.form =
            Form { step: self.step, walkthrough: paths[0].is_some(), svg: paths[1].is_some(), ..request.form };
        if paths == [None; 2] {
            return session.sections(puzzles, &request, manner, tell);
        }
        check_paths(paths, puzzles)?;
        let mut entries = entries::puzzles(puzzles, session.json)?.map(|entry| entry.content);
        let mut out = session.output();
        match (entries.next(), entries.next()) {
            (Some(Err(entry)), _) | (_, Some(Err(entry))) => problems::unreadable(&entry, session.json, &mut out),
            (Some(Ok(puzzle)), None) => {
                if let Some(mut record) = session.ask(&request, puzzle, &mut out) {
                    let contents = [record.extras.walkthrough.take(), record.extras.svg.take()];
                    for (path, content) in paths.into_iter().zip(contents).filter_map(|(path, made)| path.zip(made)) {
                        write(path, &content)?;
                    }
                    session.deliver(&record, manner, tell, &mut out);
                }
            }
            _ => {
                return Err(Failure::Usage(msg!("pictures-one-puzzle")));
            }
        }
        session.finish(out)
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Html,
    Svg,
}

impl Kind {
    /// A forgotten file name would make the first input the output, so only an empty file or one of this kind is replaced.
    fn may_replace(self, path: &Path) -> Result<(), Failure> {
        let (name, starts) = match self {
            Self::Html => ("HTML", ["!doctype html", "html"]),
            Self::Svg => ("SVG", ["!doctype svg", "svg"]),
        };
        let mut head = Vec::new();
        if path.is_file() {
            let read = fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut head));
            read.map_err(|error| cannot_write(path, error.to_string()))?;
        }
        let head = String::from_utf8_lossy(&head).to_lowercase();
        let head = head.trim_start_matches('\u{feff}').trim_start();
        // A declaration or a comment may come before the root.
        let root = head.split('<').skip(1).find(|tag| !tag.starts_with('?') && !tag.starts_with("!--"));
        if head.is_empty()
            || head.starts_with('<') && root.is_some_and(|root| starts.iter().any(|start| root.starts_with(start)))
        {
            return Ok(());
        }
        Err(cannot_write(path, msg!("file-of-other-kind", name)))
    }
}

/// The pictures of an earlier book in a folder, which a new one replaces or removes.
pub(super) fn earlier_pictures(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let is_named_so = |name: &str| {
        let number =
            name.strip_prefix("puzzle-").or(name.strip_prefix("solution-")).and_then(|rest| rest.strip_suffix(".svg"));
        number.is_some_and(|number| number.parse::<usize>().is_ok())
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths: Vec<_> =
        files.filter(|file| file.file_name().to_str().is_some_and(is_named_so)).map(|file| file.path()).collect();
    paths.iter().try_for_each(|path| Kind::Svg.may_replace(path))?;
    let is_a_board = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|text| text.contains(r#"<svg class="board"#));
    Ok(paths.into_iter().filter(is_a_board).collect())
}

/// No file may take the place of an input, of the other one, or of a file of another kind.
pub(super) fn check_paths(paths: [Option<&Path>; 2], puzzles: &Puzzles) -> Result<(), Failure> {
    let inputs: Vec<_> = puzzles.inputs.iter().chain(&puzzles.progress).flat_map(fs::canonicalize).collect();
    let mut taken = None;
    for (path, kind) in paths.into_iter().zip([Kind::Html, Kind::Svg]).filter_map(|(path, kind)| Some((path?, kind))) {
        let target = resolved(path);
        if path == Path::new("-") {
            return Err(Failure::Usage(msg!("pictures-need-file")));
        } else if inputs.contains(&target) {
            return Err(cannot_write(path, msg!("file-is-input")));
        } else if taken.replace(target.clone()) == Some(target) {
            return Err(cannot_write(path, msg!("same-file")));
        }
        kind.may_replace(path)?;
    }
    Ok(())
}

/// Where a path leads, whether or not the file is there yet.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || Some(Path::new(".").join(path.parent()?).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

pub(super) fn write(path: &Path, content: &str) -> Result<(), Failure> {
    save(path, content).map_err(|error| cannot_write(path, error.to_string()))
}

/// Writes beside the file and then renames, so that a failure leaves the old one whole.
fn save(path: &Path, content: &str) -> io::Result<()> {
    // A device or a pipe has nothing to lose, and must not be replaced.
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        return fs::write(path, content);
    }
    let target = resolved(path);
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create)?;
    draft.write_all(content.as_bytes())?;
    target.metadata().iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
    draft.persist(target).map(drop).map_err(io::Error::from)
}

pub(super) fn cannot_write(path: &Path, why: impl Into<Arg>) -> Failure {
    Failure::Usage(msg!("cannot-write", file = path.to_string_lossy().into_owned(), why = why.into()))
}
