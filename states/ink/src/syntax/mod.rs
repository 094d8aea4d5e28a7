//! From source text to a syntax tree, following includes.

mod block;
mod content;
mod declaration;
mod expression;
mod parser;
mod statement;
pub mod tree;

use std::path::{Component, Path};

use crate::error::{Problem, Problems};
use crate::source::{Range, Source};
use parser::Parser;
use tree::{Kind, Part, Statement, Tree};

const MOST_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 10_000;
const DEEPEST_INCLUDE: usize = 64;

pub type Read<'a> = &'a mut dyn FnMut(&str) -> Result<String, String>;

pub fn parse(name: &str, text: &str, read: Read, problems: &mut Problems) -> (Source, Tree) {
    let main = Path::new(name).file_name().and_then(|name| name.to_str()).unwrap_or(name);
    let open = vec![main.into()];
    let mut loader = Loader { source: Source::new(), tree: Tree::default(), problems, read, open, files: 0 };
    loader.file(name, text);
    (loader.source, loader.tree)
}

struct Loader<'a> {
    source: Source,
    tree: Tree,
    problems: &'a mut Problems,
    read: Read<'a>,
    /// The chain of files that led to this one.
    open: Vec<String>,
    files: usize,
}

impl Loader<'_> {
    fn file(&mut self, name: &str, text: &str) {
        let fits = self.source.text.len() + text.len() <= MOST_BYTES;
        let (start, unclosed) = self.source.add(name, if fits { text } else { "" });
        if !fits {
            self.problems.add(Problem::new(start, "the story is larger than 64 MiB"));
        }
        if let Some(at) = unclosed {
            self.problems.add(Problem::new(at, "this comment is never closed").help("end it with `*/`").warning());
        }
        for statement in Parser::new(&self.source.text, start, &mut self.tree, self.problems).file() {
            let Kind::Include(path) = statement.kind else {
                self.tree.top.push(statement);
                continue;
            };
            let before = self.tree.top.len();
            if let Err(problem) = self.include(path) {
                self.problems.add(problem);
            }
            if self.tree.top.len() > before {
                let range = Range { end: statement.range.start, ..statement.range };
                self.tree.top.push(Statement { range, kind: Kind::Line(vec![Part::Newline]) });
            }
        }
    }

    fn include(&mut self, at: Range) -> Result<(), Problem> {
        // Stories written on Windows must play everywhere.
        let path = self.source[at].replace('\\', "/");
        let problem = |message: String| Problem::new(at.start, message);
        let parts = |path| Path::new(path).components().filter(|part| *part != Component::CurDir);
        if self.open.iter().any(|open| parts(open.as_str()).eq(parts(&path))) {
            let cycle = format!("the includes form a cycle: {} -> {path}", self.open.join(" -> "));
            return Err(problem(cycle).help("remove this line: a file sees all that any other file declares"));
        }
        self.files += 1;
        if self.files > MOST_FILES || self.open.len() > DEEPEST_INCLUDE {
            return Err(problem(format!("more than {MOST_FILES} includes, or more than {DEEPEST_INCLUDE} deep")));
        }
        let text = (self.read)(&path).map_err(|cause| {
            problem(format!("cannot include `{path}`: {cause}")).help("paths start from the main file's folder")
        })?;
        self.open.push(path.clone());
        self.file(&path, &text);
        self.open.pop();
        Ok(())
    }
}
