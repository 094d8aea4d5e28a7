//! gettext's PO format, with the previous texts and obsolete entries that merging needs.

use std::fmt::{self, Write};

use thornwood_core::{Error, Place, Result};

/// One entry. The header is the one with no context and an empty source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Message {
    /// The translator's own comments.
    pub comments: Vec<String>,
    /// What the export tells the translator.
    pub notes: Vec<String>,
    pub references: Vec<String>,
    pub flags: Vec<String>,
    /// The source that the translation was made from, if it has changed since.
    pub previous: Option<String>,
    pub context: Option<String>,
    pub source: String,
    pub translation: String,
    pub obsolete: bool,
    /// Where its translation stands in the file.
    pub line: usize,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Field {
    None,
    Context,
    Source,
    Translation,
}

#[derive(Default)]
struct Parser {
    messages: Vec<Message>,
    message: Message,
    field: Option<Field>,
    in_previous_source: bool,
}

pub(super) fn parse(file: &str, text: &str) -> Result<Vec<Message>> {
    let mut parser = Parser::default();
    let lines = || text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    for (line, number) in lines() {
        parser.line(line, number).map_err(|error| error.at(Place::line(file, number)))?;
    }
    match parser.field.unwrap_or(Field::None) {
        Field::None => Ok(parser.messages),
        Field::Translation => Ok([parser.messages, vec![parser.message]].concat()),
        _ => Err(Error::new("the last entry has no `msgstr`")
            .at(Place::line(file, lines().last().map_or(0, |(_, number)| number)))),
    }
}

impl Parser {
    fn line(&mut self, line: &str, number: usize) -> Result<()> {
        let (obsolete, line) = match line.strip_prefix("#~") {
            Some(rest) if rest.starts_with('|') => (true, format!("#{rest}")),
            Some(rest) => (true, rest.trim_start().to_owned()),
            None => (false, line.to_owned()),
        };
        let (keyword, rest) =
            line.split_at(line.find(|letter: char| letter == '"' || letter.is_whitespace()).unwrap_or(line.len()));
        let begins_entry = line.starts_with('#') || ["msgctxt", "msgid"].contains(&keyword);
        if self.field == Some(Field::Translation) && begins_entry {
            self.messages.push(std::mem::take(&mut self.message));
            self.field = None;
        }
        if let Some(comment) = line.strip_prefix('#') {
            return self.comment(comment);
        }
        let current = self.field.unwrap_or(Field::None);
        let field = match keyword {
            "" if line.is_empty() => return Ok(()),
            "" if current != Field::None => current,
            "msgctxt" if current == Field::None => Field::Context,
            "msgid" if current < Field::Source => Field::Source,
            "msgstr" if current == Field::Source => Field::Translation,
            _ => {
                return Err(Error::new(format!("`{line:.40}` does not belong here"))
                    .help("an entry is `msgctxt`, `msgid` and `msgstr`"));
            }
        };
        let message = &mut self.message;
        let text = match field {
            Field::Context => message.context.get_or_insert_default(),
            Field::Source => &mut message.source,
            _ => &mut message.translation,
        };
        *text += &unquote(rest)?;
        message.obsolete |= obsolete;
        if self.field.replace(field) != Some(field) {
            message.line = number;
        }
        Ok(())
    }

    fn comment(&mut self, comment: &str) -> Result<()> {
        let message = &mut self.message;
        match comment.split_at_checked(1).map(|(kind, rest)| (kind, rest.trim())) {
            Some((".", note)) => message.notes.push(note.into()),
            Some((":", reference)) => message.references.push(reference.into()),
            Some((",", flags)) => message.flags.extend(flags.split(',').map(|flag| flag.trim().to_owned())),
            Some(("|", previous)) => {
                self.in_previous_source =
                    previous.starts_with("msgid") || self.in_previous_source && previous.starts_with('"');
                if self.in_previous_source {
                    *message.previous.get_or_insert_default() += &unquote(previous.trim_start_matches("msgid"))?;
                }
            }
            _ => message.comments.push(comment.trim().into()),
        }
        Ok(())
    }
}

fn unquote(quoted: &str) -> Result<String> {
    let fault = || Error::new("this text is not between two plain quotes").help(r#"write a quote within it as \""#);
    let mut letters =
        quoted.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).ok_or_else(fault)?.chars();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        text.push(match letter {
            '"' => return Err(fault()),
            '\\' => match letters.next().ok_or_else(fault)? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                plain @ ('"' | '\\') => plain,
                other => return Err(Error::new(format!(r"unknown escape `\{other}`")).help(r"write a backslash as \\")),
            },
            _ => letter,
        });
    }
    Ok(text)
}

struct Quoted<'a>(&'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        self.0.chars().try_for_each(|letter| match letter {
            '"' | '\\' | '\n' | '\t' | '\r' => write!(f, "{}", letter.escape_default()),
            _ => f.write_char(letter),
        })?;
        f.write_char('"')
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = Vec::from_iter((!self.flags.is_empty()).then(|| self.flags.join(", ")));
        for (mark, comments) in [("#", &self.comments), ("#.", &self.notes), ("#:", &self.references), ("#,", &flags)] {
            comments.iter().try_for_each(|comment| writeln!(f, "{mark} {}", comment.replace(['\r', '\n'], " ")))?;
        }
        let (mark, previous_mark) = if self.obsolete { ("#~ ", "#~|") } else { ("", "#|") };
        self.previous.iter().try_for_each(|previous| writeln!(f, "{previous_mark} msgid {}", Quoted(previous)))?;
        self.context.iter().try_for_each(|context| writeln!(f, "{mark}msgctxt {}", Quoted(context)))?;
        writeln!(f, "{mark}msgid {}\n{mark}msgstr {}", Quoted(&self.source), Quoted(&self.translation))
    }
}
