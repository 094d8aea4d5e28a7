//! Has Cargo build a game's program, and say what went into it.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;
use thornwood_core::{Error, Result};

const WASM: &str = "wasm32-unknown-unknown";
/// A page is downloaded before it plays, so its size counts for more than its speed.
const SMALL: [(&str, &str); 3] = [
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "z"),
    ("CARGO_PROFILE_RELEASE_LTO", "true"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1"),
];

/// A program to build.
pub(super) struct Program {
    /// Holds its Cargo.toml.
    pub project: PathBuf,
    pub name: String,
    pub is_example: bool,
}

pub(super) struct Built {
    pub executable: PathBuf,
    /// All that was compiled for it, but for the game's own package.
    pub packages: Vec<Package>,
}

#[derive(Deserialize)]
pub(super) struct Package {
    id: String,
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub license_file: Option<PathBuf>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Message {
    package_id: Option<String>,
    executable: Option<PathBuf>,
}

impl Program {
    pub fn build(&self, web: bool) -> Result<Built> {
        let mut cargo = self.command("cargo");
        cargo.args(["rustc", "--release", if self.is_example { "--example" } else { "--bin" }, &self.name]);
        // Debug assertions are what turns the inspector on.
        cargo.args(["--config", "profile.release.debug-assertions=false", "--message-format=json-render-diagnostics"]);
        if web {
            self.require_wasm()?;
            cargo.args(["--target", WASM]).envs(SMALL.into_iter().filter(|(name, _)| env::var_os(name).is_none()));
        }
        cargo.args(["--", "-Cstrip=symbols"]);
        if web {
            cargo.arg("-Clink-arg=--compress-relocations");
        } else if cfg!(target_env = "msvc") {
            // No console window, and no need for Microsoft's run-time library.
            cargo.args(["-Clink-args=/SUBSYSTEM:WINDOWS /ENTRY:mainCRTStartup", "-Ctarget-feature=+crt-static"]);
        }
        let messages: Vec<Message> =
            output(&mut cargo)?.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let game = messages.iter().rfind(|message| message.executable.is_some());
        let Some(Message { executable: Some(executable), package_id: game }) = game else {
            return Err(Error::new("Cargo built no executable"));
        };
        let ids = messages.iter().filter(|message| message.package_id != *game);
        let ids: BTreeSet<&String> = ids.filter_map(|message| message.package_id.as_ref()).collect();

        let mut cargo = self.command("cargo");
        cargo.args(["metadata", "--format-version=1", "--filter-platform", if web { WASM } else { "host-tuple" }]);
        let Metadata { mut packages } = serde_json::from_str(&output(&mut cargo)?)?;
        packages.retain(|package| ids.contains(&package.id));
        Ok(Built { executable: executable.clone(), packages })
    }

    fn require_wasm(&self) -> Result<()> {
        let libraries = output(self.command("rustc").args(["--print", "target-libdir", "--target", WASM]))?;
        if Path::new(libraries.trim_end()).is_dir() {
            return Ok(());
        }
        Err(Error::new("this Rust cannot build for the web yet").help(format!("run `rustup target add {WASM}`")))
    }

    /// `cargo` or `rustc`, as `$CARGO` or `$RUSTC` names it, in the project's folder so that its settings hold.
    fn command(&self, tool: &str) -> Command {
        let mut command = Command::new(env::var_os(tool.to_uppercase()).unwrap_or(tool.into()));
        command.current_dir(&self.project).stderr(Stdio::inherit());
        command
    }
}

fn output(command: &mut Command) -> Result<String> {
    let tool = command.get_program().display().to_string();
    let output = command.output().map_err(|cause| {
        Error::new(format!("cannot run `{tool}`: {cause}")).help("making a bundle needs Rust; playing one does not")
    })?;
    if !output.status.success() {
        return Err(Error::new(format!("`{tool}` failed, so no bundle was made")));
    }
    Ok(String::from_utf8(output.stdout)?)
}
