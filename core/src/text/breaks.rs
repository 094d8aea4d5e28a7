//! Decides where lines end, by Unicode's rules (UAX #14) with strict Japanese.

use std::ops::Range;

use unicode_linebreak::{BreakClass, BreakOpportunity, break_property, linebreaks};

use super::shape::Cluster;

/// Lets text wrap at its own measured width, whatever the rounding.
const SLACK: f32 = 0.01;

/// The clusters of each line. There is always one line, and one after a final newline.
pub(super) fn break_lines(text: &str, clusters: &[Cluster], width: f32) -> Vec<Range<usize>> {
    let mut opportunities = linebreaks(text).peekable();
    let before: Vec<Option<BreakOpportunity>> = (clusters.iter())
        .map(|cluster| {
            while opportunities.next_if(|(byte, _)| *byte < cluster.bytes.start).is_some() {}
            let found = opportunities.next_if(|(byte, _)| *byte == cluster.bytes.start).map(|(_, kind)| kind);
            found.filter(|&kind| !cluster.joined || kind == BreakOpportunity::Mandatory)
        })
        .collect();

    let end_of_line = |start: usize| {
        let (mut used, mut allowed, mut forced) = (clusters[start].advance, None, None);
        for (index, cluster) in clusters.iter().enumerate().skip(start + 1) {
            match before[index] {
                Some(BreakOpportunity::Mandatory) => return index,
                Some(BreakOpportunity::Allowed) => allowed = Some(index),
                None if allowed.is_none() && can_force(text, &clusters[index - 1], cluster) => forced = Some(index),
                None => {}
            }
            used += cluster.advance;
            // Spaces hang past the edge, and so does what can be split nowhere.
            if let Some(end) = allowed.or(forced).filter(|_| used > width + SLACK && !cluster.blank) {
                return end;
            }
        }
        clusters.len()
    };
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < clusters.len() {
        let end = end_of_line(start);
        lines.push(std::mem::replace(&mut start, end)..end);
    }
    if text.chars().next_back().is_none_or(ends_line) {
        lines.push(start..start);
    }
    lines
}

pub(super) fn ends_line(letter: char) -> bool {
    use BreakClass::*;
    matches!(break_property(letter.into()), Mandatory | CarriageReturn | LineFeed | NextLine)
}

/// Whether a word too long for any line may be split here. Even then, punctuation keeps to its side.
fn can_force(text: &str, before: &Cluster, after: &Cluster) -> bool {
    use BreakClass::*;
    let first = |cluster: &Cluster| text[cluster.bytes.clone()].chars().next().unwrap_or(' ');
    let class = |cluster: &Cluster| break_property(first(cluster).into());
    let opens = matches!(class(before), OpenPunctuation | Prefix) || matches!(first(before), '“' | '‘' | '«');
    let closes = matches!(first(after), '”' | '’' | '»')
        || matches!(class(after), ClosePunctuation | CloseParenthesis | Exclamation | InfixSeparator | Postfix)
        || matches!(class(after), NonStarter | ConditionalJapaneseStarter | Inseparable);
    !(opens || closes || after.joined || after.blank)
}
