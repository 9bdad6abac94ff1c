//! The page's files, which are inside the binary.

use crate::show::html;

/// Each route with its content, as `build.rs` lists them.
const ASSETS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The media type and the content.
pub(super) fn find(path: &str) -> Option<(&'static str, String)> {
    let path = if path == "/" { "/index.html" } else { path };
    let content = match path {
        // All that an app needs to style the API's `html`.
        "/page.css" => html::STYLES.concat(),
        _ => ASSETS.iter().find(|(route, _)| *route == path)?.1.to_owned(),
    };
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, content))
}
