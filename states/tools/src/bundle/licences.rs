//! Gathers the licences of the libraries in a game into one text.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use thornwood_core::Result;

use super::cargo::Package;

const PREFACE: &str = "This game is made with Rust's standard library (MIT OR Apache-2.0) and the libraries below.\n\
    Their source code is at the addresses given, and in Cargo's registry under these names and versions.\n\n";
const FILE_NAMES: [&str; 7] = ["licence", "license", "unlicense", "copying", "copyright", "notice", "ofl"];

/// A line for each package, and then each licence file once, under the names of all that have it.
pub(super) fn licences(packages: &[Package]) -> Result<String> {
    let (mut all, mut texts) = (PREFACE.to_owned(), BTreeMap::<String, Vec<&str>>::new());
    for package in packages {
        let heading = format!("{} {}", package.name, package.version);
        let facts = [&heading].into_iter().chain(&package.license).chain(&package.authors).chain(&package.repository);
        all += &(facts.map(String::as_str).collect::<Vec<_>>().join("; ") + "\n");
        let named = package.license_file.as_ref().map(|file| package.folder().join(file));
        for file in licence_files(package.folder()).into_iter().chain(named) {
            let text = String::from_utf8_lossy(&fs::read(file)?).replace("\r\n", "\n");
            texts.entry(text.trim_matches('\n').to_owned()).or_default().push(&package.name);
        }
    }
    for (text, mut names) in texts {
        names.dedup();
        all += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", names.join(", "), rule = "=".repeat(80));
    }
    Ok(all)
}

/// Those at the top and one folder down, where a font or a vendored library keeps its own.
fn licence_files(package: &Path) -> Vec<PathBuf> {
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let is_licence = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs")
    };
    let near = entries(package.to_owned()).flat_map(|path| entries(path.clone()).chain([path]));
    near.filter(|file| {
        file.is_file() && file.strip_prefix(package).is_ok_and(|within| within.ancestors().any(is_licence))
    })
    .collect()
}
