//! The manual holds together: its Rust is compiled, its links lead somewhere, and it lists all that there is.

use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(file: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(file)).unwrap()
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all =
        std::fs::read_dir(root().join(folder)).unwrap().map(|entry| Path::new(folder).join(entry.unwrap().file_name()));
    all.filter(|file| file.extension().is_some_and(|own| own == extension)).collect()
}

fn pages() -> Vec<PathBuf> {
    [files("", "md"), files("docs", "md")].concat()
}

#[test]
fn all_its_rust_is_compiled() {
    let doctests = read("src/lib.rs");
    for page in pages().into_iter().filter(|page| read(page).contains("```rust")) {
        assert!(doctests.contains(&format!("\"../{}\"", page.display())), "src/lib.rs leaves out {page:?}");
        assert!(!read(&page).contains("```rust,ignore"), "{page:?}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages() {
        let text = read(&page);
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(root().join(&target).exists(), "{page:?} links to {link}");
            let is_heading =
                |line: &str| line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-") == anchor;
            assert!(anchor.is_empty() || read(&target).lines().any(is_heading), "{page:?} links to {link}");
        }
    }
}

#[test]
fn every_page_and_example_is_listed() {
    let (readme, examples) = (read("README.md"), read("docs/examples.md"));
    for page in files("docs", "md") {
        assert!(readme.contains(&format!("({})", page.display())), "the README leaves out {page:?}");
    }
    for example in files("demo/examples", "rs") {
        assert!(examples.contains(&format!("(../{})", example.display())), "docs/examples.md leaves out {example:?}");
    }
}
