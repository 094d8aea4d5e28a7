use glam::{Vec2, vec2};

use super::{Bindings, Controls, DeviceEvent, Intent, Value};
use crate::{Error, Name, Place, Result};

/// Inputs written down ahead of time. Each line is a tick, counted from 0, and what happens just before it:
///
/// ```text
/// # Start, walk right for a second, and type a name.
/// 0 tap confirm
/// 10 press right
/// 70 release right
/// 80 point 160 90
/// 90 type Robin Hood
/// 95 set music 0.5
/// 96 activate done
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// In order of tick.
    steps: Vec<(u64, Step)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Press(Name),
    Release(Name),
    Tap(Name),
    Point(Vec2),
    Type(String),
    Intend(Intent),
}

impl Script {
    /// Parses the text of `file`. Its actions must be among the `bindings`.
    pub fn parse(file: &str, text: &str, bindings: &Bindings) -> Result<Self> {
        let lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let step = |(line, number)| parse_line(line, bindings).map_err(|error| error.at(Place::line(file, number)));
        let mut steps = lines.map(step).collect::<Result<Vec<_>>>()?;
        steps.sort_by_key(|&(tick, _)| tick);
        Ok(Self { steps })
    }

    /// How many ticks it takes to play every line.
    pub fn ticks(&self) -> u64 {
        self.steps.last().map_or(0, |(tick, _)| tick.saturating_add(1))
    }

    /// Does what the script says for `tick`.
    pub fn play(&self, tick: u64, controls: &mut Controls) {
        let first = self.steps.partition_point(|&(due, _)| due < tick);
        for (_, step) in self.steps[first..].iter().take_while(|(due, _)| *due == tick) {
            match step {
                Step::Press(action) => controls.set(action, true),
                Step::Release(action) => controls.set(action, false),
                Step::Tap(action) => controls.tap(action),
                Step::Point(at) => controls.feed(DeviceEvent::Moved(*at)),
                Step::Intend(intent) => controls.intend(intent.clone()),
                Step::Type(text) => text.chars().for_each(|typed| controls.feed(DeviceEvent::Typed(typed))),
            }
        }
    }
}

fn parse_line(line: &str, bindings: &Bindings) -> Result<(u64, Step)> {
    let (tick, rest) = first_word(line);
    let (verb, text) = first_word(rest);
    let argument = text.split('#').next().unwrap_or_default().trim();
    let tick = tick
        .parse()
        .map_err(|_| Error::new(format!("`{tick}` is not a tick")).help("write lines like `30 tap confirm`"))?;
    let actions = || bindings.iter().map(|(action, _)| action);
    let action = || {
        let exact = actions().find(|action| *action == argument);
        let found = exact.or_else(|| actions().find(|action| action.eq_ignore_ascii_case(argument)));
        found.ok_or_else(|| Error::unknown("action", argument, actions()))
    };
    let step = match verb.to_lowercase().as_str() {
        "press" => Step::Press(action()?),
        "release" => Step::Release(action()?),
        "tap" => Step::Tap(action()?),
        "type" => Step::Type(text.to_owned()),
        "activate" | "focus" | "set" if argument.is_empty() => {
            return Err(Error::new(format!("`{verb}` takes a widget's name")).help("write `30 activate start`"));
        }
        "activate" => Step::Intend(Intent::activate(argument)),
        "focus" => Step::Intend(Intent::focus(argument)),
        "set" => Step::Intend(Intent::set(first_word(text).0, parse_value(first_word(text).1)?)),
        "point" => match first_word(argument) {
            (x, y)
                if let (Ok(x), Ok(y)) = (x.parse(), y.parse())
                    && vec2(x, y).is_finite() =>
            {
                Step::Point(vec2(x, y))
            }
            _ => return Err(Error::new("`point` takes two numbers").help("write `30 point 160 90`")),
        },
        _ => {
            return Err(Error::unknown(
                "verb",
                verb,
                ["press", "release", "tap", "point", "type", "activate", "focus", "set"],
            ));
        }
    };
    Ok((tick, step))
}

fn parse_value(text: &str) -> Result<Value> {
    let plain = text.split('#').next().unwrap_or_default().trim().to_lowercase();
    let quoted = || Some(text.strip_prefix('"')?.rsplit_once('"')?.0.to_owned());
    let value = plain.parse().map(Value::Bool).or_else(|_| plain.parse().map(Value::Number)).ok();
    value.or_else(|| quoted().map(Value::Text)).ok_or_else(|| {
        Error::new("`set` takes a name and then true, false, a number or text in quotes")
            .help("write `30 set music 0.5`")
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
