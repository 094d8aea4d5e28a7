//! Stories that no careful writer would leave as they are.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Choices and gathers at any depth in any order, as after much cutting and pasting.
pub fn ragged_weave(seed: u64) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut out =
        ["", "-> k\n== k\n", "<- k\n* own\n-> END\n== k\n", "-> k ->\nback\n== k\n"][seed as usize % 4].to_string();
    let (lines, mut labels) = (rng.random_range(3..12), vec!["0".to_string()]);
    for line in 0..lines {
        let bullet = ["* ", "+ ", "- ", "- ", ""][rng.random_range(0..5)];
        // inkjs plays a `- -` twice, or for ever, if it follows a `- - -` that nothing leads to.
        let deepest = if bullet == "- " { 2 } else { 3 };
        out += &bullet.repeat([1, 1, 1, 2, 2, deepest][rng.random_range(0..6)]);
        if !bullet.is_empty() && rng.random_bool(0.4) {
            labels.push(format!("l{line}"));
            out += &format!("(l{line}) ");
        }
        let label = &labels[rng.random_range(0..labels.len())];
        out += &match rng.random_range(0..6) {
            0 if bullet == "- " => "\n".into(),
            1 if bullet == "* " && label != "0" => format!("w{line} -> {label}\n"),
            2 if bullet == "* " => "{true} ->\n".into(),
            _ => format!("w{line} {{{}}}\n", labels.join("}{")),
        };
    }
    out + ["- end", "- end -> END", "- end -> DONE", "- end ->->"][seed as usize % 4]
}

/// `source` with a few of Ink's marks put in, or a few characters taken out.
pub fn mutated(source: &str, seed: u64) -> String {
    const MARKS: [&str; 34] = [
        " ", "\t", "\n", "\n\n", "<>", "#", "|", "{", "}", "[", "]", "[]", "(", ")", "*", "+", "-", "->", "<-", "~ ",
        "=", ":", "\\a", "\"", "//", "/* c */", "!", ",", ".", "é", "\n- ", "\n* ", "{a}", "else:",
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut text = source.to_string();
    for _ in 0..rng.random_range(1..4) {
        let at = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let (cut, mark) =
            if rng.random_bool(0.3) { (rng.random_range(1..4), "") } else { (0, MARKS[rng.random_range(0..34)]) };
        text.replace_range(at..text.ceil_char_boundary(at + cut), mark);
    }
    text
}
