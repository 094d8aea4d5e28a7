//! Lines as a translator sees them, and played lines put together again from translations.

use crate::error::Position;
use crate::line::{Id, Line, Span, Text, Trace};
use crate::program::{Mark, Phrase, Program};
use crate::source::BLANKS;

const DEEPEST_BRANCH: usize = 200;

/// A line or choice of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// What a played [`Line`] calls it.
    pub id: &'a Id,
    /// Whether it is printed or offered.
    pub kind: EntryKind,
    /// Where it is written.
    pub position: Position,
    /// The knot, or `knot.stitch`, that it is in. Empty at the top of the story.
    pub knot: &'a str,
    /// Its whole text without tags or logic, such as `{0} has {1:one coin|{2} coins}.`
    ///
    /// `{0}` is a value and `{1:a|b}` picks a branch. `<>` prints nothing: it shows where glue joins the line to
    /// another. A backslash makes the next character plain.
    pub template: &'a str,
    /// What each number in the template stands for.
    pub placeholders: Vec<Placeholder<'a>>,
    /// The written text of its tags.
    pub tags: Vec<&'a str>,
}

/// Whether an [`Entry`] is printed or offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// A line of the story, or what a choice prints if that differs from what it offers.
    Line,
    /// What a choice offers.
    Choice,
}

/// A numbered gap in an [`Entry::template`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placeholder<'a> {
    /// The expression, condition or sequence, as it is written.
    pub source: &'a str,
    /// How many branches it picks from, or 0 if it is a value.
    pub branches: usize,
}

/// A translation that does not fit its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the translation of `{id}` {reason}")]
pub struct BadTranslation {
    /// The line's id.
    pub id: Id,
    /// What is wrong with it.
    pub reason: String,
}

impl<'a> Entry<'a> {
    pub(crate) fn new(program: &'a Program, phrase: &'a Phrase) -> Self {
        let source = &program.source;
        let placeholders = phrase.placeholders.iter();
        Self {
            id: &phrase.id,
            kind: phrase.kind,
            position: source.position(phrase.at),
            knot: program.targets.name(phrase.scope),
            template: &phrase.template,
            placeholders: placeholders.map(|&(at, branches)| Placeholder { source: &source[at], branches }).collect(),
            tags: phrase.tags.iter().map(|&tag| source[tag].trim()).collect(),
        }
    }

    /// Checks that `translation` is well formed, and uses only this entry's placeholders, each in its own way.
    pub fn check(&self, translation: &str) -> Result<(), BadTranslation> {
        parse(self.id, translation, &|slot| Some(self.placeholders.get(slot)?.branches)).map(drop)
    }

    /// Ways in which `template`, this entry's own or a translation, can come out. Each branch is in at least one of
    /// them, and each value stands as its source.
    pub fn samples(&self, template: &str) -> Result<Vec<Text>, BadTranslation> {
        let nodes = parse(self.id, template, &|slot| Some(self.placeholders.get(slot)?.branches))?;
        let sample = |number| {
            let mut spans = Vec::new();
            self.sample(&nodes, number, &mut spans);
            spans.into_iter().collect()
        };
        Ok((0..count_samples(&nodes)).map(sample).collect())
    }

    fn sample<'t>(&self, nodes: &[Node<'t>], number: usize, spans: &mut Vec<Span<'t>>)
    where
        'a: 't,
    {
        for node in nodes {
            match node {
                Node::Words(words) => spans.push(Span::Written(words)),
                Node::Slot(slot, branches) if branches.is_empty() => {
                    spans.push(Span::Value(self.placeholders[usize::from(*slot)].source));
                }
                Node::Slot(_, branches) => {
                    let mut left = number % branches.iter().map(|branch| count_samples(branch)).sum::<usize>();
                    for branch in branches {
                        match left.checked_sub(count_samples(branch)) {
                            Some(rest) => left = rest,
                            None => {
                                self.sample(branch, left, spans);
                                break;
                            }
                        }
                    }
                }
            }
        }
    }
}

/// How many samples it takes to show every branch of `nodes`.
fn count_samples(nodes: &[Node]) -> usize {
    let of = |node: &Node| match node {
        Node::Words(_) => 1,
        Node::Slot(_, branches) => branches.iter().map(|branch| count_samples(branch)).sum(),
    };
    nodes.iter().map(of).fold(1, usize::max)
}

/// Appends the writer's words to a template.
pub(crate) fn write_escaped(template: &mut String, mut text: &str) {
    if template.is_empty() || template.ends_with(' ') {
        text = text.trim_start_matches(BLANKS);
    }
    let is_special = |byte: u8| matches!(byte, b'{' | b'}' | b'|' | b'\\' | b'>' | b'\t');
    if !text.bytes().fold(false, |found, byte| found | is_special(byte)) && !text.contains("  ") {
        return template.push_str(text);
    }
    for c in text.chars() {
        match c {
            ' ' | '\t' if template.ends_with(' ') => {}
            '\t' => template.push(' '),
            '{' | '}' | '|' | '\\' => template.extend(['\\', c]),
            '>' if template.ends_with('<') => template.push_str("\\>"),
            _ => template.push(c),
        }
    }
}

enum Node<'a> {
    Words(&'a str),
    /// With no branches, a value.
    Slot(u16, Vec<Vec<Node<'a>>>),
}

/// How many branches the placeholder of a number has, if there is one.
type Branches<'a> = &'a dyn Fn(usize) -> Option<usize>;

fn parse<'a>(id: &Id, mut template: &'a str, branches: Branches) -> Result<Vec<Node<'a>>, BadTranslation> {
    let nodes = parse_nodes(&mut template, branches, 0).and_then(|nodes| match template.chars().next() {
        Some(stray) => Err(format!("has a stray `{stray}`: to print it, write `\\{stray}`")),
        None => Ok(nodes),
    });
    nodes.map_err(|reason| BadTranslation { id: id.clone(), reason })
}

fn parse_nodes<'a>(rest: &mut &'a str, branches: Branches, depth: usize) -> Result<Vec<Node<'a>>, String> {
    let mut nodes = Vec::new();
    while let Some(first) = rest.chars().next().filter(|first| !matches!(first, '|' | '}')) {
        if let Some(after) = rest.strip_prefix("<>") {
            *rest = after;
        } else if first == '{' {
            nodes.push(parse_slot(rest, branches, depth)?);
        } else {
            let words = rest.strip_prefix('\\').filter(|escaped| !escaped.is_empty()).unwrap_or(rest);
            let end = words.char_indices().skip(1).find(|(_, c)| matches!(c, '{' | '}' | '|' | '\\' | '<'));
            let (words, after) = words.split_at(end.map_or(words.len(), |(at, _)| at));
            nodes.push(Node::Words(words));
            *rest = after;
        }
    }
    Ok(nodes)
}

fn parse_slot<'a>(rest: &mut &'a str, branches: Branches, depth: usize) -> Result<Node<'a>, String> {
    let (number, after) = rest[1..].split_at(rest[1..].find([':', '}']).ok_or("has a `{` that is never closed")?);
    let slot = number.trim().parse::<u16>().ok().and_then(|slot| Some((slot, branches(slot.into())?)));
    let (slot, wanted) = slot.ok_or_else(|| format!("uses `{{{number}}}`, which the line does not have"))?;
    if depth > DEEPEST_BRANCH {
        return Err(format!("nests placeholders more than {DEEPEST_BRANCH} deep"));
    }
    *rest = after;
    let mut given = Vec::new();
    while let Some(after) = rest.strip_prefix(if given.is_empty() { ':' } else { '|' }) {
        *rest = after;
        given.push(parse_nodes(rest, branches, depth + 1)?);
    }
    *rest = rest.strip_prefix('}').ok_or("has a `{` that is never closed")?;
    if given.len() != wanted {
        return Err(format!("gives `{{{slot}}}` {} branch(es), but it has {wanted}", given.len()));
    }
    Ok(Node::Slot(slot, given))
}

/// A phrase as it was played.
struct Played<'a> {
    id: &'a Id,
    values: Vec<(u16, Text)>,
    branches: Vec<(u16, u16)>,
    /// A function or divert can split a phrase over lines. This line then has it from, or up to, a placeholder.
    from: Option<u16>,
    until: Option<u16>,
}

enum Item<'a> {
    Phrase(Played<'a>),
    Text(Text),
}

impl<'a> Played<'a> {
    fn new(id: &'a Id, from: Option<u16>) -> Self {
        Self { id, values: Vec::new(), branches: Vec::new(), from, until: None }
    }

    /// Writes the nodes, and says whether the phrase goes on after them.
    fn write(&self, nodes: &[Node], has_begun: &mut bool, out: &mut Text) -> bool {
        nodes.iter().all(|node| {
            match node {
                Node::Words(words) if *has_begun => out.push(words, false),
                Node::Words(_) => {}
                Node::Slot(slot, branches) => {
                    let taken =
                        self.branches.iter().find(|it| it.0 == *slot).and_then(|it| branches.get(it.1 as usize));
                    let inner = taken.map_or(if *has_begun { &[] } else { &branches[..] }, std::slice::from_ref);
                    for branch in inner {
                        let had_begun = *has_begun;
                        if !self.write(branch, has_begun, out) {
                            return false;
                        } else if *has_begun != had_begun {
                            break;
                        }
                    }
                    *has_begun |= self.from == Some(*slot);
                    self.values.iter().filter(|it| it.0 == *slot && *has_begun).for_each(|it| out.append(&it.1));
                    return self.until != Some(*slot);
                }
            }
            true
        })
    }
}

type Phrases<'a, 'b> = &'b dyn Fn(&str) -> Option<&'a Phrase>;
type Translations<'a, 'b> = &'b mut dyn FnMut(&Id) -> Option<&'a str>;

pub(crate) fn translate<'a>(
    line: &Line,
    phrases: Phrases<'a, '_>,
    translations: Translations<'a, '_>,
) -> Result<Text, BadTranslation> {
    // A line from an older version may use words that are gone. It is then shown as it was.
    let is_known = |trace: &Trace| !matches!(trace, Trace::Mark { id, .. } if phrases(id).is_none());
    if line.trace.is_empty() || !line.trace.iter().all(is_known) {
        return Ok(line.text.clone());
    }
    let mut composer = Composer { phrases, translations, levels: vec![Vec::new()] };
    line.trace.iter().try_for_each(|trace| composer.add(trace))?;
    Ok(composer.finish()?.spans().collect())
}

/// Replays a line's trace. Each open placeholder is a level, which is written out when it closes.
struct Composer<'a, 'b, 'c> {
    phrases: Phrases<'a, 'b>,
    translations: Translations<'a, 'b>,
    levels: Vec<Vec<Item<'c>>>,
}

impl<'c> Composer<'_, '_, 'c> {
    fn add(&mut self, trace: &'c Trace) -> Result<(), BadTranslation> {
        let mut text = Text::default();
        match trace {
            Trace::Value(value) => text.push(value, true),
            Trace::Space => text.push(" ", false),
            Trace::Mark { id, mark } => return self.mark(id, *mark),
        }
        self.level().push(Item::Text(text));
        Ok(())
    }

    fn mark(&mut self, id: &'c Id, mark: Mark) -> Result<(), BadTranslation> {
        match mark {
            Mark::Begin => self.level().push(Item::Phrase(Played::new(id, None))),
            Mark::Back(slot) => self.level().push(Item::Phrase(Played::new(id, Some(slot)))),
            Mark::Branch { slot, taken } => self.phrase(id, slot).branches.push((slot, taken)),
            Mark::Leave(slot) => self.phrase(id, slot).until = Some(slot),
            Mark::Open(slot) => {
                self.phrase(id, slot).until = Some(slot);
                self.levels.push(Vec::new());
            }
            Mark::Close(slot) => {
                let value = self.close()?;
                let phrase = self.phrase(id, slot);
                phrase.values.push((slot, value));
                phrase.until = None;
            }
        }
        Ok(())
    }

    fn level(&mut self) -> &mut Vec<Item<'c>> {
        if self.levels.is_empty() {
            self.levels.push(Vec::new());
        }
        self.levels.last_mut().expect("there is one by now")
    }

    /// The phrase being played. If it began on an earlier line, it takes up again at `slot`.
    fn phrase(&mut self, id: &'c Id, slot: u16) -> &mut Played<'c> {
        let level = self.level();
        let found = level.iter().rposition(|item| matches!(item, Item::Phrase(phrase) if phrase.id == id));
        let index = found.unwrap_or_else(|| {
            level.push(Item::Phrase(Played::new(id, Some(slot))));
            level.len() - 1
        });
        let Item::Phrase(phrase) = &mut level[index] else { unreachable!("it was found or added as a phrase") };
        phrase
    }

    /// Writes out the innermost level.
    fn close(&mut self) -> Result<Text, BadTranslation> {
        let items = self.levels.pop().unwrap_or_default();
        let mut out = Text::default();
        // A function's own text loses the blanks at its end, but a value that it returns does not.
        let last_phrase = items.iter().rposition(|item| matches!(item, Item::Phrase(_)));
        for (index, item) in items.iter().enumerate() {
            match item {
                Item::Text(text) => out.append(text),
                Item::Phrase(played) => {
                    let Some(phrase) = (self.phrases)(played.id) else { continue };
                    let template = (self.translations)(played.id).unwrap_or(&phrase.template);
                    let nodes = parse(played.id, template, &|slot| Some(phrase.placeholders.get(slot)?.1))?;
                    played.write(&nodes, &mut played.from.is_none(), &mut out);
                }
            }
            if last_phrase == Some(index) && !self.levels.is_empty() {
                out.trim_end(&BLANKS);
            }
        }
        Ok(out)
    }

    fn finish(mut self) -> Result<Text, BadTranslation> {
        loop {
            let text = self.close()?;
            let open = self.levels.last_mut().into_iter().flatten().rev().find_map(|item| match item {
                Item::Phrase(phrase) => Some((phrase.until?, phrase)),
                Item::Text(_) => None,
            });
            let Some((slot, phrase)) = open else { return Ok(text) };
            phrase.values.push((slot, text));
        }
    }
}
