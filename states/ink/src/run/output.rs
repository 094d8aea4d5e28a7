//! The line being put together, and Ink's rules for glue and white space.

use crate::line::{Line, Text, Trace};
use crate::program::{Mark, Phrase};
use crate::source::{BLANKS, is_blank};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Written,
    Value,
    Space,
    Newline,
    Glue,
    TagStart,
    TagEnd,
    StringStart,
}

#[derive(Clone, Copy)]
struct Piece {
    kind: Kind,
    is_visible: bool,
    /// Its text in the buffer.
    start: usize,
    end: usize,
}

impl Piece {
    fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Written | Kind::Value | Kind::Space | Kind::Newline)
    }

    /// Glue does not reach past these.
    fn is_barrier(&self) -> bool {
        !self.is_text() && self.kind != Kind::Glue
    }
}

/// How much output there was at some moment.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pieces: usize,
    bytes: usize,
    marks: usize,
    glue: usize,
}

/// What has become of the newline at which the line may end.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Break {
    #[default]
    None,
    /// Glue may yet take back the piece at this index.
    Pending(usize),
    /// More text has followed it.
    Certain,
}

#[derive(Default)]
pub struct Output {
    pieces: Vec<Piece>,
    buffer: String,
    /// Each with the buffer's length when it was made, and its phrase.
    marks: Vec<(usize, u32, Mark)>,
    /// Where each string that is being built began.
    strings: Vec<Extent>,
    /// How many pieces of glue are in the innermost string, or the line.
    glue: usize,
    pub line_break: Break,
    /// How many pieces have been searched, so that a loop cannot hide its cost here.
    pub work: usize,
}

impl Output {
    pub fn len(&self) -> usize {
        self.pieces.len()
    }

    pub fn size(&self) -> usize {
        self.buffer.len().max(self.pieces.len()).max(self.marks.len())
    }

    pub fn extent(&self) -> Extent {
        Extent { pieces: self.pieces.len(), bytes: self.buffer.len(), marks: self.marks.len(), glue: self.glue }
    }

    pub fn truncate(&mut self, extent: Extent) {
        self.pieces.truncate(extent.pieces);
        self.buffer.truncate(extent.bytes);
        self.marks.truncate(extent.marks);
        self.glue = extent.glue;
    }

    pub fn in_string(&self) -> bool {
        !self.strings.is_empty()
    }

    /// Whether a function that was called when the output had `start` pieces is printing into its caller's text.
    pub fn prints_for(&self, start: usize) -> bool {
        self.strings.last().is_none_or(|string| string.pieces < start)
    }

    pub fn mark(&mut self, phrase: u32, mark: Mark) {
        self.marks.push((self.buffer.len(), phrase, mark));
    }

    pub fn control(&mut self, kind: Kind) {
        self.push(kind, "", false);
    }

    fn push(&mut self, kind: Kind, text: &str, is_visible: bool) {
        let start = self.buffer.len();
        self.buffer.push_str(text);
        self.pieces.push(Piece { kind, is_visible, start, end: self.buffer.len() });
        if (is_visible || kind == Kind::Newline) && self.line_break != Break::None && !self.in_string() {
            self.line_break = Break::Certain;
        }
    }

    /// Adds text, and says whether any of it can be seen.
    pub fn text(&mut self, kind: Kind, text: &str) -> bool {
        let is_visible = !is_blank(text);
        if is_visible && self.glue > 0 {
            let mut left = self.glue;
            let start = self.run_start(|piece| {
                let has_found_all = left == 0;
                left -= usize::from(piece.kind == Kind::Glue && !has_found_all);
                has_found_all || piece.is_barrier()
            });
            self.glue -= self.remove(start, |piece| piece.kind == Kind::Glue);
        }
        self.push(kind, text, is_visible);
        is_visible
    }

    pub fn newline(&mut self) {
        if self.glue == 0 && !self.ends_in_newline() && self.pieces.iter().any(Piece::is_text) {
            self.push(Kind::Newline, "\n", false);
        }
    }

    pub fn glue(&mut self) {
        if let Some(newline) = self.trailing_newline() {
            self.remove(newline, Piece::is_text);
        }
        self.control(Kind::Glue);
        self.glue += 1;
    }

    pub fn ends_in_newline(&mut self) -> bool {
        self.trailing_newline().is_some()
    }

    /// Drops the white space that a function ends with.
    pub fn end_function(&mut self, start: usize) {
        let blank_from = self.run_start(|piece| piece.is_visible);
        self.remove(blank_from.max(start), Piece::is_text);
    }

    fn trailing_newline(&mut self) -> Option<usize> {
        let start = self.run_start(|piece| piece.is_visible || piece.is_barrier());
        (start..self.pieces.len()).find(|&index| self.pieces[index].kind == Kind::Newline)
    }

    /// Where the pieces after the last one that `stops` begin.
    fn run_start(&mut self, stops: impl FnMut(&Piece) -> bool) -> usize {
        let start = self.pieces.iter().rposition(stops).map_or(0, |index| index + 1);
        self.work += self.pieces.len() - start;
        start
    }

    /// Takes out the `unwanted` pieces from `start` on, and counts them.
    fn remove(&mut self, start: usize, unwanted: impl Fn(&Piece) -> bool) -> usize {
        if let Break::Pending(index) = self.line_break
            && index >= start
            && self.pieces.get(index).is_some_and(&unwanted)
        {
            self.line_break = Break::None;
        }
        let start = start.min(self.pieces.len());
        self.pieces.extract_if(start.., |piece| unwanted(piece)).count()
    }

    /// Notes that the line ends here, unless glue follows.
    pub fn hold_newline(&mut self) {
        self.line_break = self.trailing_newline().map_or(Break::None, Break::Pending);
    }

    pub fn start_string(&mut self) {
        self.strings.push(self.extent());
        self.glue = 0;
        self.control(Kind::StringStart);
    }

    /// Ends the innermost string, and gives what `read` makes of it.
    pub fn end_string<T>(&mut self, read: impl FnOnce(&Self, Extent) -> T) -> T {
        let start = self.strings.pop().unwrap_or(self.extent());
        let result = read(self, start);
        self.truncate(start);
        result
    }

    /// Each piece of text from `start` on, and the number of the tag that it is in.
    fn texts(&self, start: Extent) -> impl Iterator<Item = (&Piece, &str, Option<usize>)> {
        let (mut tags, mut tag) = (0, None);
        self.pieces.iter().skip(start.pieces).filter_map(move |piece| {
            match piece.kind {
                Kind::TagStart => (tag, tags) = (Some(tags), tags + 1),
                Kind::TagEnd => tag = None,
                _ => {}
            }
            piece.is_text().then(|| (piece, &self.buffer[piece.start..piece.end], tag))
        })
    }

    pub fn string(&self, start: Extent) -> String {
        self.texts(start).filter(|(.., tag)| tag.is_none()).map(|(_, text, _)| text).collect()
    }

    /// The output from `start` on. A choice keeps the blanks within it, as in inkle's runtime.
    pub fn line(&self, start: Extent, phrases: &[Phrase], is_choice: bool) -> Line {
        let mut line = Line::default();
        line.text.string.reserve(self.buffer.len().saturating_sub(start.bytes));
        let mut marks = self.marks.iter().skip(start.marks).peekable();
        let trace =
            |&(_, phrase, mark): &(usize, u32, Mark)| Trace::Mark { id: phrases[phrase as usize].id.clone(), mark };
        // The line takes its id from its outermost written words, or failing that from a value's phrase.
        let (mut phrase, mut depth, mut best) = (None, 0, None);
        let mut last_tag = None;
        for (piece, text, tag) in self.texts(start) {
            let is_value = piece.kind == Kind::Value;
            if tag.is_some() {
                if std::mem::replace(&mut last_tag, tag) != tag {
                    line.tags.push(Text::default());
                }
                line.tags.last_mut().into_iter().for_each(|tag| tag.push_tidy(text, is_value));
                continue;
            }
            while let Some(mark) = marks.next_if(|mark| mark.0 <= piece.start) {
                phrase = Some(mark.1);
                depth += i32::from(matches!(mark.2, Mark::Open(_))) - i32::from(matches!(mark.2, Mark::Close(_)));
                line.trace.push(trace(mark));
            }
            if piece.is_visible && best.is_none_or(|(rank, _)| (is_value, depth) < rank) {
                best = phrase.map(|phrase| ((is_value, depth), phrase));
            }
            match piece.kind {
                Kind::Value => line.trace.push(Trace::Value(text.into())),
                Kind::Space => line.trace.push(Trace::Space),
                _ => {}
            }
            match is_choice {
                true if line.text.is_empty() => line.text.push(text.trim_start_matches(BLANKS), is_value),
                true => line.text.push(text, is_value),
                false => line.text.push_tidy(text, is_value),
            }
        }
        line.trace.extend(marks.map(trace));
        line.id = best.map(|(_, phrase)| phrases[phrase as usize].id.clone());
        line.text.trim_end(&BLANKS);
        line.tags.iter_mut().for_each(|tag| tag.trim_end(&BLANKS));
        line.tags.retain(|tag| !tag.is_empty());
        line
    }
}
