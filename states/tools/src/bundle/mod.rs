//! `bundle`: a game as a folder and an archive that a player can start.

mod cargo;
mod licences;
mod player;
mod web;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use cargo::Program;
use thornwood_core::assets::{Files, ZipWriter};
use thornwood_core::{Error, Place, Result};

use crate::words::print;
use crate::{Subject, check};

const PACK: &str = "assets.pack";

/// The flags of `bundle`.
#[derive(clap::Args, Clone, Debug)]
pub struct BundleArgs {
    /// Make a web page, such as itch.io hosts, and not a program for this kind of computer
    #[arg(long)]
    pub web: bool,
    /// Where to put the bundle's folder and archive [default: `dist`, beside the assets folder]
    #[arg(long, value_name = "FOLDER")]
    pub out: Option<PathBuf>,
}

impl BundleArgs {
    /// Checks and bundles the Rust game whose program this is.
    pub fn run(self, subject: &Subject) -> Result<ExitCode> {
        self.run_with(subject, |_, _| running_program(&subject.files).map(|program| (program.name.clone(), program)))
    }

    /// Checks and bundles a game that is only data. `dependency` is the line of a Cargo.toml that names Thornwood.
    pub fn run_on_data(self, subject: &Subject, dependency: &str) -> Result<ExitCode> {
        self.run_with(subject, |title, out| Ok((file_name(title), player::write(&out.join(".player"), dependency)?)))
    }

    /// `program` is given the title and the output folder, and says what to call the game and what to build.
    fn run_with(
        self,
        subject: &Subject,
        program: impl FnOnce(&str, &Path) -> Result<(String, Program)>,
    ) -> Result<ExitCode> {
        let report = check(subject);
        print(&report);
        if report.errors() > 0 {
            return Err(Error::new("the game fails its check, so no bundle was made"));
        }
        let (project, out) = (subject.project()?, out_folder(&self, &subject.files)?);
        let (name, program) = program(project.title(), &out)?;
        let folder = bundle(&self, project.title(), &subject.files, name, &program, &out)?;
        print(format!("Wrote {folder} and {folder}.zip", folder = folder.display()));
        Ok(ExitCode::SUCCESS)
    }
}

/// Builds the game, and returns the folder that holds it. The archive lies beside that.
fn bundle(
    args: &BundleArgs,
    title: &str,
    files: &Files,
    name: String,
    program: &Program,
    out: &Path,
) -> Result<PathBuf> {
    let built = program.build(args.web)?;
    let platform = if args.web { "web".to_owned() } else { format!("{OS}-{ARCH}") };
    let stem = format!("{name}-{platform}");

    // A failure from here on must not leave half a bundle in the place of a whole one.
    let draft = tempfile::Builder::new().prefix(".draft").tempdir_in(out)?;
    let program = if args.web { "game.wasm".to_owned() } else { name + EXE_SUFFIX };
    fs::copy(&built.executable, draft.path().join(&program))?;
    files.write_pack(BufWriter::new(File::create(draft.path().join(PACK))?))?;
    let mut texts = vec![("LICENSES.txt", licences::licences(&built.packages)?.into_bytes())];
    if args.web {
        texts.extend(web::page_files(title, &built, draft.path().join(PACK).metadata()?.len())?);
    }
    texts.iter().try_for_each(|(name, text)| fs::write(draft.path().join(name), text))?;
    let names: Vec<&str> = [&program, PACK].into_iter().chain(texts.iter().map(|(name, _)| *name)).collect();

    let archive = format!("{stem}.zip");
    let mut zip = ZipWriter::new(BufWriter::new(File::create(draft.path().join(&archive))?));
    for name in &names {
        // itch.io looks for index.html at the top.
        let entry = if args.web { name.to_string() } else { format!("{stem}/{name}") };
        zip.add(&entry, &mut File::open(draft.path().join(name))?, !args.web && *name == program)?;
    }
    zip.finish()?;

    let folder = out.join(stem);
    let deliver = || {
        fs::create_dir_all(&folder)?;
        names.iter().try_for_each(|name| fs::rename(draft.path().join(name), folder.join(name)))?;
        fs::rename(draft.path().join(&archive), out.join(&archive))
    };
    deliver().map_err(|cause| Error::from(cause).at(Place::path(&folder)))?;
    Ok(folder)
}

fn out_folder(args: &BundleArgs, files: &Files) -> Result<PathBuf> {
    let beside_assets = files.folder().and_then(Path::parent).unwrap_or(Path::new("."));
    let out = std::path::absolute(args.out.clone().unwrap_or_else(|| beside_assets.join("dist")))?;
    let nearest = out.ancestors().find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    if files.folder().is_some_and(|assets| nearest.starts_with(assets)) {
        return Err(Error::new("a bundle cannot be inside the folder that it packs").at(Place::path(&out)));
    }
    fs::create_dir_all(&out).and_then(|()| out.canonicalize()).map_err(|cause| Error::from(cause).at(Place::path(&out)))
}

fn running_program(files: &Files) -> Result<Program> {
    let from_cargo = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let mut homes = files.folder().into_iter().flat_map(Path::ancestors).chain(from_cargo.as_deref());
    let project = homes.find(|folder| folder.join("Cargo.toml").is_file()).ok_or_else(|| {
        Error::new("the game's source code is not here").help("in its project, run `cargo run -- bundle`")
    })?;
    let executable = std::env::current_exe()?;
    Ok(Program {
        project: project.to_owned(),
        name: executable.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        is_example: executable.parent().is_some_and(|folder| folder.ends_with("examples")),
    })
}

/// A title's words, as a name that every file system takes.
fn file_name(title: &str) -> String {
    let words: Vec<&str> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    if words.is_empty() { "game".to_owned() } else { words.join("-").to_lowercase().chars().take(48).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_cannot_lead_to_another_folder() {
        assert_eq!(["../The Old: Oak", "橡树", "?!"].map(file_name), ["the-old-oak", "橡树", "game"]);
    }

    #[test]
    fn a_bundle_goes_beside_the_assets_and_never_among_them() {
        let home = tempfile::tempdir().unwrap();
        let assets = home.path().canonicalize().unwrap().join("tale");
        fs::create_dir(&assets).unwrap();
        let out = |out: Option<&str>| {
            out_folder(&BundleArgs { web: false, out: out.map(|out| assets.join(out)) }, &Files::in_folder(&assets))
        };
        assert_eq!(out(None).unwrap(), assets.with_file_name("dist"));
        assert_eq!(out(Some("../up")).unwrap(), assets.with_file_name("up"));
        for inside in ["new/dist", ".", "../tale/dist"] {
            assert!(out(Some(inside)).unwrap_err().message().contains("inside"), "{inside}");
        }
        assert_eq!(assets.read_dir().unwrap().count(), 0);
    }
}
