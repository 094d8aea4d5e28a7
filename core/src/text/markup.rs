//! Tags such as `<b>..</b>`, which need none of the characters that Ink reserves.

use super::{RichText, Span, SpanSize};
use crate::draw::Color;
use crate::{Error, Result};

const TAGS: [&str; 6] = ["b", "i", "color", "size", "ruby", "br"];
const ENTITIES: [(&str, &str); 3] = [("&amp;", "&"), ("&lt;", "<"), ("&gt;", ">")];
const MAX_NESTING: usize = 64;
/// Softer than the pure colours, so that they read well on a dark panel.
const NAMED_COLORS: [(&str, u32); 10] = [
    ("red", 0xff6b6b),
    ("orange", 0xffa94d),
    ("yellow", 0xffe066),
    ("green", 0x8ce99a),
    ("blue", 0x74c0fc),
    ("purple", 0xd0a2ff),
    ("gray", 0xa0a4ab),
    ("grey", 0xa0a4ab),
    ("black", 0x000000),
    ("white", 0xffffff),
];

/// Makes `text` safe to put into markup: whatever it holds shows as it is.
pub fn escape(text: &str) -> String {
    ENTITIES.iter().fold(text.to_owned(), |text, (entity, plain)| text.replace(plain, entity))
}

fn unescape(text: &str) -> String {
    ENTITIES.iter().rfold(text.to_owned(), |text, (entity, plain)| text.replace(entity, plain))
}

impl RichText {
    /// Reads markup: `<b>`, `<i>`, `<color=ff8800>`, `<size=150%>`, `<ruby=reading>` and `<br>`.
    ///
    /// A `<` that no letter or `/` follows is text. Pass what a player typed through [`escape`] first.
    pub fn parse(markup: &str) -> Result<Self> {
        let mut rich = Self::default();
        let mut span = Span::PLAIN;
        // Each open tag, and the span that its end brings back.
        let mut open: Vec<(String, Span)> = Vec::new();
        let mut rest = markup;
        while let Some(start) = next_tag(rest) {
            rich.push(&unescape(&rest[..start]), span.clone());
            let Some((tag, after)) = rest[start + 1..].split_once('>') else {
                return Err(Error::new("a tag has no `>`").help("write `&lt;` for a plain `<`"));
            };
            rest = after;
            let (name, value) = tag.split_once('=').unwrap_or((tag, ""));
            let name = name.trim_end_matches('/').trim().to_ascii_lowercase();
            if let Some(name) = name.strip_prefix('/') {
                span = match open.pop() {
                    Some((opened, outer)) if opened == name => outer,
                    Some((opened, _)) => return Err(Error::new(format!("`</{name}>` comes before `</{opened}>`"))),
                    None => return Err(Error::new(format!("`</{name}>` closes nothing"))),
                };
            } else if name == "br" {
                rich.push("\n", span.clone());
            } else if open.len() < MAX_NESTING {
                let inner = apply(span.clone(), &name, value.trim().trim_matches('"'))?;
                open.push((name, std::mem::replace(&mut span, inner)));
            } else {
                return Err(Error::new(format!("tags nest more than {MAX_NESTING} deep")));
            }
        }
        match open.pop() {
            Some((name, _)) => Err(Error::new(format!("`<{name}>` is never closed")).help(format!("add `</{name}>`"))),
            None => Ok(rich.with(&unescape(rest), span)),
        }
    }
}

fn next_tag(text: &str) -> Option<usize> {
    text.as_bytes().windows(2).position(|pair| pair[0] == b'<' && (pair[1].is_ascii_alphabetic() || pair[1] == b'/'))
}

fn apply(span: Span, tag: &str, value: &str) -> Result<Span> {
    match tag {
        "b" => Ok(span.bold()),
        "i" => Ok(span.italic()),
        "color" => Ok(span.color(parse_color(value)?)),
        "size" => Ok(span.size(parse_size(value)?)),
        "ruby" if value.is_empty() => Err(Error::new("ruby has no reading").help("write <ruby=もり>森</ruby>")),
        "ruby" => Ok(span.ruby(&unescape(value))),
        _ => Err(Error::unknown("tag", tag, TAGS)),
    }
}

fn parse_color(value: &str) -> Result<Color> {
    let named = NAMED_COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
    let color = named.map(|&(_, rgb)| Color::hex(rgb));
    color.or_else(|| format!("#{}", value.trim_start_matches('#')).parse().ok()).ok_or_else(|| {
        let names = NAMED_COLORS.map(|(name, _)| name).join(", ");
        Error::new(format!("`{value}` is not a colour"))
            .help(format!("write digits such as ff8800, or one of: {names}"))
    })
}

fn parse_size(value: &str) -> Result<SpanSize> {
    let positive = |number: &str| number.parse::<f32>().ok().filter(|number| number.is_finite() && *number > 0.0);
    let size = match value.strip_suffix('%') {
        Some(percent) => positive(percent).map(|percent| SpanSize::Times(percent / 100.0)),
        None => positive(value).map(SpanSize::Pixels),
    };
    size.ok_or_else(|| Error::new(format!("`{value}` is not a size such as 32 or 150%")))
}
