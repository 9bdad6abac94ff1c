//! The page's files, which are inside the binary.

use crate::grid::{Grid, Position};
use crate::render::svg::Picture;
use crate::render::{Highlight, html};

const SCRIPTS: [(&str, &str); 9] = [
    ("/engine.js", include_str!("../../../web/src/engine.js")),
    ("/coach.js", include_str!("../../../web/src/coach.js")),
    ("/dom.js", include_str!("../../../web/src/dom.js")),
    ("/game.js", include_str!("../../../web/src/game.js")),
    ("/grid.js", include_str!("../../../web/src/grid.js")),
    ("/main.js", include_str!("../../../web/src/main.js")),
    ("/puzzles.js", include_str!("../../../web/src/puzzles.js")),
    ("/techniques.js", include_str!("../../../web/src/techniques.js")),
    ("/walkthrough.js", html::SCRIPT),
];

/// The media type and the content.
pub(super) fn find(path: &str) -> Option<(&'static str, String)> {
    Some(match path {
        "/" => ("text/html; charset=utf-8", index()),
        "/page.css" => ("text/css; charset=utf-8", html::STYLES.concat() + include_str!("../../../web/src/page.css")),
        "/icon.svg" => ("image/svg+xml", include_str!("../../../web/src/icon.svg").to_owned()),
        _ => ("text/javascript; charset=utf-8", SCRIPTS.iter().find(|(name, _)| *name == path)?.1.to_owned()),
    })
}

/// The player writes on the same board that the pictures have, so that one can lie on the other.
fn index() -> String {
    let board = Picture::new(&Position::new(&Grid::EMPTY), &Highlight::default()).board("");
    include_str!("../../../web/src/index.html").replace("<!-- empty board -->", &board)
}
