//! Each line's template and id, drawn up while its code is emitted.

use std::collections::{HashMap, HashSet};

use super::Compiler;
use crate::error::Problem;
use crate::hash;
use crate::line::Id;
use crate::program::{Mark, Op, Phrase, TOP};
use crate::save::Landmark;
use crate::source::{Range, is_blank};
use crate::syntax::tree::Part;
use crate::translate::{EntryKind, write_escaped};

#[derive(Default)]
pub struct Wording {
    place: Place,
    /// How many inline branches the next part is in.
    pub branches: usize,
    /// How often each derived id has been given out.
    repeats: HashMap<u64, u32>,
    written_ids: HashSet<Id>,
    /// An id tag that stood alone on the line before.
    pub waiting_id: Option<Range>,
}

/// Where the next part's text goes.
#[derive(Clone, Copy, Default)]
pub struct Place {
    phrase: Option<u32>,
    in_tag: bool,
    in_string: bool,
    /// The outermost placeholder around it.
    slot: Option<u16>,
}

impl Wording {
    pub fn is_between_phrases(&self) -> bool {
        self.place.phrase.is_none() && !self.place.in_tag && !self.place.in_string
    }

    pub fn set_in_tag(&mut self, in_tag: bool) {
        self.place.in_tag = in_tag;
    }

    pub fn outer_slot(&self) -> Option<u16> {
        self.place.slot
    }

    pub fn suspend(&mut self, in_string: bool) -> (Place, usize) {
        let place = Place { in_string, ..Place::default() };
        (std::mem::replace(&mut self.place, place), std::mem::take(&mut self.branches))
    }

    pub fn carry_on(&mut self, outer: (Place, usize)) {
        (self.place, self.branches) = outer;
    }

    pub fn enter_branch(&mut self, slot: Option<u16>) -> Place {
        let outer = self.place;
        // In a tag there is no phrase to write to, even if the branch ends the tag.
        let phrase = outer.phrase.filter(|_| !outer.in_tag);
        self.place = Place { slot: outer.slot.or(slot), phrase, ..outer };
        self.branches += 1;
        outer
    }

    pub fn leave_branch(&mut self, outer: Place) {
        self.place = outer;
        self.branches -= 1;
    }
}

/// How a stretch of parts is to be named.
#[derive(Clone, Copy)]
pub enum Naming {
    /// A line, or what a choice offers, with its id tag if it has one.
    Own(EntryKind, Option<Range>),
    /// What a choice prints when it is taken, with the phrase that it offered.
    Echo(Option<u32>),
}

impl<'a> Compiler<'a> {
    /// Emits `parts` as a phrase, or as one on each side of every block. Returns the first.
    pub(super) fn say(&mut self, parts: impl Iterator<Item = &'a Part> + Clone, mut naming: Naming) -> Option<u32> {
        let (mut parts, mut first) = (parts.peekable(), None);
        let is_inline = |part: &&Part| !matches!(part, Part::Block(_));
        loop {
            let (spot, stretch) = (self.program.spots.len() - 1, parts.clone().take_while(is_inline));
            let phrase = self.speaks(stretch.clone()).then(|| self.begin_phrase(naming, stretch));
            while let Some(part) = parts.next_if(is_inline) {
                self.part(part);
            }
            self.words.place = Place::default();
            if let Some(phrase) = phrase {
                self.name_phrase(phrase, naming, spot);
                (first, naming) = (first.or(Some(phrase)), Naming::Own(EntryKind::Line, None));
            }
            let Some(block) = parts.next() else { return first };
            self.part(block);
        }
    }

    /// Whether the parts can print anything outside tags.
    fn speaks(&self, mut parts: impl Iterator<Item = &'a Part>) -> bool {
        let mut in_tag = false;
        parts.any(|part| {
            in_tag = matches!(part, Part::TagStart) || (in_tag && !matches!(part, Part::TagEnd));
            match part {
                _ if in_tag => false,
                Part::Text(text) => !is_blank(self.text(*text)),
                Part::Select(select) => select.branches.iter().any(|branch| self.speaks(branch.iter())),
                _ => matches!(part, Part::Print(_)),
            }
        })
    }

    /// The name in a `# id: name` tag among `parts`.
    pub(super) fn id_tag(&self, parts: &[Part]) -> Option<Range> {
        parts.windows(3).find_map(|tag| {
            let [Part::TagStart, Part::Text(text), Part::TagEnd] = tag else { return None };
            let (key, name) = self.text(*text).split_once(':')?;
            let start = text.end - name.trim_start().len() as u32;
            let range = Range { start, end: start + name.trim().len() as u32 };
            (key.trim().eq_ignore_ascii_case("id") && !name.trim().is_empty()).then_some(range)
        })
    }

    fn begin_phrase(&mut self, naming: Naming, parts: impl Iterator<Item = &'a Part>) -> u32 {
        let (mut tags, mut in_tag) = (Vec::<Range>::new(), None);
        for part in parts {
            match (part, in_tag) {
                (Part::TagStart, _) => in_tag = Some(tags.len()),
                (Part::TagEnd, _) => in_tag = None,
                (Part::Text(text), Some(index)) if index == tags.len() => tags.push(*text),
                (Part::Text(text), Some(index)) => tags[index].end = text.end,
                _ => {}
            }
        }
        let (phrase, at, scope) = (self.program.phrases.len() as u32, self.spot().source.start, self.scope);
        let kind = if let Naming::Own(kind, _) = naming { kind } else { EntryKind::Line };
        let (id, template, placeholders) = (Id(Default::default()), String::new(), Vec::new());
        self.program.phrases.push(Phrase { id, kind, at, scope, template, placeholders, tags, is_listed: true });
        self.words.place.phrase = Some(phrase);
        self.mark(Some(Mark::Begin));
        phrase
    }

    /// Gives a finished phrase its id, and makes saves know its statement by the same words.
    fn name_phrase(&mut self, index: u32, naming: Naming, spot: usize) {
        let template = &mut self.program.phrases[index as usize].template;
        template.truncate(template.trim_end_matches(' ').len());
        let phrases = &self.program.phrases;
        let (words, knot) = (hash::text(0, &phrases[index as usize].template), self.knot_hash());
        let (mut landmark, mut is_listed) = (Landmark::new(words, knot), true);
        let id = match naming {
            Naming::Echo(Some(offer)) => {
                let offer = &phrases[offer as usize];
                is_listed = offer.template != phrases[index as usize].template;
                match self.words.written_ids.contains(&offer.id) {
                    _ if !is_listed => Some(offer.id.clone()),
                    true => Some(Id(format!("{}.echo", offer.id).into())),
                    false => None,
                }
            }
            Naming::Own(_, Some(tag)) => self.claim(tag).inspect(|id| landmark = Landmark::new(hash::text(2, id), 0)),
            _ => None,
        };
        let id = id.unwrap_or_else(|| self.derive_id(hash::mix(knot, words)));
        let phrase = &mut self.program.phrases[index as usize];
        (phrase.id, phrase.is_listed) = (id, is_listed);
        if let Naming::Own(kind, _) = naming {
            self.program.spots[spot].landmark = landmark.of_kind(kind);
        }
    }

    fn claim(&mut self, tag: Range) -> Option<Id> {
        let id = Id::from(self.text(tag));
        if self.words.written_ids.insert(id.clone()) {
            return Some(id);
        }
        let problem = Problem::new(tag.start, format!("the id `{id}` is already taken, so this line gets another"));
        self.problems.add(problem.help("give each line its own id").warning());
        None
    }

    fn derive_id(&mut self, hash: u64) -> Id {
        let (knot, hash) = (self.program.targets[self.scope].knot, hash >> 24);
        let knot = if knot == TOP { "top" } else { self.program.targets.name(knot) };
        let id = match self.words.repeats.entry(hash).and_modify(|count| *count += 1).or_insert(1) {
            1 => format!("{knot}-{hash:010x}"),
            repeat => format!("{knot}-{hash:010x}-{repeat}"),
        };
        Id(id.into())
    }

    fn draft(&mut self) -> Option<&mut Phrase> {
        let phrase = self.words.place.phrase.filter(|_| !self.words.place.in_tag)?;
        Some(&mut self.program.phrases[phrase as usize])
    }

    pub(super) fn write(&mut self, syntax: &str) {
        self.draft().into_iter().for_each(|phrase| phrase.template.push_str(syntax));
    }

    pub(super) fn write_text(&mut self, text: Range) {
        let text = self.text(text);
        self.draft().into_iter().for_each(|phrase| write_escaped(&mut phrase.template, text));
    }

    /// Shows the translator that the space before a divert joins the line to another.
    pub(super) fn write_open_end(&mut self) {
        if self.draft().is_some_and(|phrase| phrase.template.ends_with(' ')) {
            self.write("<>");
        }
    }

    /// Opens the next placeholder, if there is a phrase to put it in.
    pub(super) fn placeholder(&mut self, source: Range, branches: usize) -> Option<u16> {
        let phrase = self.draft()?;
        let Ok(slot) = u16::try_from(phrase.placeholders.len().max(branches)).map(|_| phrase.placeholders.len()) else {
            self.error(source.start, "a line can have at most 65,535 placeholders, and a sequence as many branches");
            return None;
        };
        phrase.placeholders.push((source, branches));
        phrase.template.push('{');
        phrase.template.push_str(&slot.to_string());
        Some(slot as u16)
    }

    pub(super) fn mark(&mut self, mark: Option<Mark>) {
        if let (Some(phrase), Some(mark)) = (self.words.place.phrase, mark) {
            self.emit(Op::Mark { phrase, mark });
        }
    }
}
