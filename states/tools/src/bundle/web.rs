//! The files that make a web page of a game's wasm.

use thornwood_core::{Error, Result};

use super::cargo::Built;

/// The page, its script and miniquad's, each with its name.
pub(super) fn page_files(title: &str, built: &Built, pack_bytes: u64) -> Result<[(&'static str, Vec<u8>); 3]> {
    // The script must be that of the very version that was compiled in.
    let miniquad = built.packages.iter().find(|package| package.name == "miniquad");
    let miniquad = miniquad.ok_or_else(|| Error::new("this program is not made with Thornwood"))?;
    Ok([
        ("index.html", index(title, built.executable.metadata()?.len(), pack_bytes).into()),
        ("thornwood.js", include_bytes!("page/thornwood.js").into()),
        ("gl.js", std::fs::read(miniquad.folder().join("js/gl.js"))?),
    ])
}

fn index(title: &str, wasm_bytes: u64, pack_bytes: u64) -> String {
    // The title goes in last, so that it can hold no blank to fill.
    include_str!("page/index.html")
        .replace("{wasm_bytes}", &wasm_bytes.to_string())
        .replace("{pack_bytes}", &pack_bytes.to_string())
        .replace("{title}", &html_escape::encode_text(title))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_stays_text() {
        let page = super::index("</title><b>Oak & {wasm_bytes}", 1, 2);
        assert!(page.contains("<title>&lt;/title&gt;&lt;b&gt;Oak &amp; {wasm_bytes}</title>"), "{page}");
    }
}
