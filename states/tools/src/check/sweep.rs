//! One reading of a game: from its first state to all that it leads to, then what its code names, then what is left.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use thornwood_components::Map;
use thornwood_core::assets::{Files, Handle, Sheet, fold_name, relative_to};
use thornwood_core::data::Prefab;
use thornwood_core::{Error, Place, Result};
use thornwood_stack::playtest::{Checker, Finding, Project, Severity, Survey};

use super::interface;
use super::media::{self, FONTS, PICTURES, SOUNDS};
use super::mentions::{self, Mention};
use crate::words::quoted_in;
use crate::{GAME_FILE, Subject};

const MAPS: [&str; 2] = ["tmx", "tmj"];
/// The endings of data that may name other files.
pub(super) const DATA: [&str; 8] = ["ron", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "json"];
/// The endings of files that people and their tools keep beside a game, and that no game reads.
const NOT_ASSETS: [&str; 12] =
    ["md", "txt", "tiled-project", "tiled-session", "pot", "mo", "db", "ini", "psd", "kra", "xcf", "bak"];

pub(super) fn ends_in(file: &str, endings: &[&str]) -> bool {
    file.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

pub(super) struct Sweep<'a> {
    subject: &'a Subject,
    project: Project,
    checker: Checker,
    files: Files,
    /// Every file, by its folded name.
    names: BTreeMap<String, String>,
    /// The files that have been read or looked for.
    read: BTreeSet<String>,
    /// Those of them that something else has led to.
    used: HashSet<String>,
    /// The files that are only mentioned, and wait to be checked.
    wanted: VecDeque<String>,
    /// Where the game's code or its game.ron first has each word in quotes.
    described: BTreeMap<String, Place>,
    patterns: BTreeSet<(String, String)>,
}

impl<'a> Sweep<'a> {
    /// Reads the game over `files`. `earlier` has the errors of earlier readings.
    pub fn run(subject: &'a Subject, files: Files, earlier: &[Finding]) -> Result<Self> {
        files.take_found();
        let project = subject.project_over(files.clone())?;
        let mut sweep = Self {
            subject,
            checker: project.checker()?,
            project,
            names: files.names().into_iter().map(|name| (fold_name(&name), name)).collect(),
            files,
            read: BTreeSet::new(),
            used: HashSet::new(),
            wanted: VecDeque::new(),
            described: BTreeMap::new(),
            patterns: BTreeSet::new(),
        };
        let code = mentions::in_sources(subject, &["src"]);
        let knows_every_use = subject.is_data_only || code.is_some();
        let description = subject.text_of(GAME_FILE).map(|text| mentions::in_text(GAME_FILE, &text));
        for mention in code.iter().chain(&description).flatten().rev() {
            sweep.described.insert(mention.word.clone(), mention.place.clone());
        }
        sweep.drain();
        code.iter().flatten().for_each(|mention| sweep.check_exists(mention));
        sweep.mention(code.unwrap_or_default());
        sweep.drain();
        sweep.excuse_faults(earlier);
        let others = sweep.read_for_other_programs();
        let unused = sweep.check_the_rest();
        sweep.checker.finish();
        sweep.conclude(&others, unused, knows_every_use);
        Ok(sweep)
    }

    /// The faults so far.
    pub fn take_findings(&mut self) -> Vec<Finding> {
        let mut findings = std::mem::take(&mut self.checker.survey.findings);
        // What has no place comes from the game's description, where the name that it quotes can be found.
        for finding in findings.iter_mut().filter(|finding| finding.fault.place().is_none()) {
            let place = quoted_in(finding.fault.message()).find_map(|word| self.described.get(word)).cloned();
            let place = place.or(self.subject.is_data_only.then(|| Place::start(GAME_FILE)));
            finding.fault = finding.fault.clone().moved(place);
        }
        findings.iter_mut().for_each(|finding| self.trace_to_prefab(&mut finding.fault));
        findings
    }

    /// A name that a prefab has wrong shows only where the prefab is used. The fault belongs where the name is written.
    fn trace_to_prefab(&self, fault: &mut Error) {
        let kinds =
            ["unknown item `", "unknown skill `", "unknown status `", "unknown movement type `", "unknown clip `"];
        let Some(name) = kinds.iter().find_map(|kind| fault.message().strip_prefix(kind)?.strip_suffix('`')) else {
            return;
        };
        let (quoted, own) = (format!("\"{name}\""), fault.place().map(|place| &place.file));
        let find = |file: &String| {
            let text = self.text_of(file);
            let is_candidate = Some(file) == own || self.is_prefab(file);
            (text.contains(&quoted) && is_candidate).then(|| Place::start(file).of(&quoted, &text))
        };
        if own.is_some_and(|own| ends_in(own, &["ron"]) && find(own).is_none())
            && let Some(place) = self.read.iter().filter(|file| ends_in(file, &["ron"])).find_map(find)
        {
            *fault = fault.clone().moved(Some(place));
        }
    }

    /// Runs the checks that one reading is enough for. Returns what they find, and how many files the game has.
    pub fn finish(mut self, has_errors: bool) -> (Survey, usize) {
        media::check(&mut self.checker, &self.read);
        interface::check(&mut self.checker, &self.project, &self.described, has_errors);
        let findings = self.take_findings();
        (Survey { findings, ..self.checker.survey }, self.names.len())
    }

    pub fn into_survey(self) -> Survey {
        self.checker.survey
    }

    /// Checks every state that has been followed and every file that has been mentioned, and all that they lead to.
    fn drain(&mut self) {
        loop {
            self.absorb(None);
            if self.checker.check_next() {
                continue;
            }
            for (start, end) in std::mem::take(&mut self.checker.survey.patterns) {
                self.want_like(start, end);
            }
            let Some(file) = self.wanted.pop_front() else { return };
            self.used.insert(file.clone());
            self.check_file(&file);
        }
    }

    fn text_of(&self, file: &str) -> String {
        self.files.text(file).unwrap_or_default()
    }

    /// Takes in the files that have been looked for since the last call, in the course of checking `source`.
    fn absorb(&mut self, source: Option<&str>) {
        let found = self.files.take_found();
        for (asked, real) in &found {
            if asked != real {
                self.report_case(asked, real, &found);
            }
            if source != Some(real) {
                self.used.insert(real.clone());
            }
            if self.read.insert(real.clone()) && !self.subject.is_data_only && ends_in(real, &DATA) {
                self.mention(mentions::in_text(real, &self.text_of(real)));
            }
        }
        self.files.take_found();
        // A picture's sheet goes with it, even where the picture is only named.
        for picture in found.values().filter(|file| ends_in(file, &PICTURES)) {
            let sheet = picture.rsplit_once('.').map(|(stem, _)| fold_name(&format!("{stem}.sheet.ron")));
            if let Some(sheet) = sheet.and_then(|sheet| self.names.get(&sheet)).cloned() {
                self.checker.needs(Handle::<Sheet>::new(picture.as_str()));
                self.read.insert(sheet.clone());
                self.used.insert(sheet);
            }
        }
        self.files.take_found();
    }

    /// Warns of a name in the wrong letter case, wherever the files that were read with it have it.
    fn report_case(&mut self, asked: &str, real: &str, beside: &BTreeMap<String, String>) {
        let short = asked.strip_prefix("prefabs/").unwrap_or(asked).trim_end_matches(".ron");
        let wrong_part = asked.split('/').zip(real.split('/')).find(|(a, b)| a != b).map_or(asked, |(part, _)| part);
        let texts = beside.values().filter(|file| ends_in(file, &DATA) || ends_in(file, &["ink"]));
        let texts: Vec<_> = BTreeSet::from_iter(texts).into_iter().map(|file| (file, self.text_of(file))).collect();
        let places_of = |word: &str| {
            let is_whole = |text: &str, at: usize| !text[..at].ends_with(char::is_alphanumeric);
            let in_text = |(file, text): &(&String, String)| {
                let found = text.match_indices(word).filter(|&(at, _)| is_whole(text, at)).take(20);
                found.map(|(at, _)| Place::start(*file).after(&text[..at])).collect::<Vec<_>>()
            };
            Some(Vec::from_iter(texts.iter().flat_map(in_text).chain(self.described.get(word).cloned())))
                .filter(|all| !all.is_empty())
        };
        let places = [asked, &format!("\"{short}\""), short, wrong_part].into_iter().find_map(places_of);
        // A sheet or a cast is asked for by the name of the file that it goes with.
        let is_follower = beside
            .iter()
            .any(|(other, its)| other != its && other != asked && other.split('.').next() == asked.split('.').next());
        for place in places.unwrap_or_else(|| Vec::from_iter((!is_follower).then(|| Place::file(real)))) {
            let fault = Error::new(format!("`{asked}` is really named `{real}`"));
            let help = "use the same letter case, since editors and other tools tell the two apart";
            self.checker.report(Severity::Warning, fault.help(help).at(place));
        }
    }

    fn mention(&mut self, mentions: Vec<Mention>) {
        for mention in mentions {
            if let Some((start, end)) = mention.pattern() {
                self.want_like(start, end);
            }
            let (word, from) = (fold_name(&mention.word), &mention.place.file);
            let beside = relative_to(&fold_name(from), &word).unwrap_or_default();
            for name in [beside, format!("{word}.ron"), format!("prefabs/{word}.ron"), word] {
                self.wanted.extend(self.names.get(&name).cloned());
            }
            self.checker.mentions.insert(mention.word);
        }
    }

    fn want_like(&mut self, start: String, end: String) {
        let (start, end) = (fold_name(&start), fold_name(&end));
        if self.patterns.insert((start.clone(), end.clone())) {
            let like = self.names.range(start.clone()..).take_while(|(name, _)| name.starts_with(&start));
            // With no ending in the pattern, the value may be a whole picture's or sound's name, or a prefab's.
            let like = like.filter(|(name, _)| {
                name.ends_with(&end) && (!start.is_empty() || !end.is_empty() || !ends_in(name, &DATA))
            });
            self.wanted.extend(like.map(|(_, name)| name.clone()));
        }
    }

    /// Warns if code has what can only be an asset's name, and there is no such file.
    fn check_exists(&mut self, mention: &Mention) {
        let word = &mention.word;
        let is_asset = [&PICTURES[..], &SOUNDS, &FONTS, &MAPS, &["ink", "ron"]].iter().any(|kind| ends_in(word, kind));
        let is_name = !word.contains(['{', ' ', '*']) && !word.starts_with(['.', '/']);
        if is_asset && is_name {
            let in_prefabs = self.names.contains_key(&fold_name(&format!("prefabs/{word}")));
            if let Err(fault) =
                self.files.locate(word).map(drop).or_else(|fault| if in_prefabs { Ok(()) } else { Err(fault) })
            {
                self.checker.report(Severity::Warning, fault.at(mention.place.clone()));
            }
            // Being looked for here is not being checked.
            for (asked, real) in self.files.take_found().into_iter().filter(|(asked, real)| asked != real) {
                self.report_case(&asked, &real, &BTreeMap::new());
            }
        }
    }

    /// Data that fails halfway still means to use what it names, and a misspelt name the file that is like it.
    fn excuse_faults(&mut self, earlier: &[Finding]) {
        let data_of = |finding: &Finding| Some(finding.fault.place()?.file.clone()).filter(|file| ends_in(file, &DATA));
        let is_error = |finding: &&Finding| finding.severity == Severity::Error;
        let (mut excused, mut files) = (HashSet::new(), BTreeSet::from_iter(earlier.iter().filter_map(data_of)));
        loop {
            let errors = || self.checker.survey.findings.iter().filter(is_error);
            // Whatever was loading a faulty file has failed with it.
            if errors().any(|finding| data_of(finding).is_some()) {
                files.extend(self.read.iter().filter(|file| ends_in(file, &["ron"])).cloned());
            }
            let fixes = earlier.iter().chain(errors()).filter_map(|finding| finding.fault.likely_fix());
            let meant =
                fixes.flat_map(quoted_in).map(|word| Mention { word: word.to_owned(), place: Place::default() });
            let (mut mentions, known) = (Vec::from_iter(meant), self.read.len());
            for file in files.iter().filter(|&file| excused.insert(file.clone())) {
                mentions.extend(mentions::in_text(file, &self.subject.text_of(file).unwrap_or_default()));
            }
            self.files.take_found();
            self.mention(mentions);
            self.drain();
            if self.read.len() == known {
                return;
            }
        }
    }

    /// Finds the files that only the package's examples and tests use. They may need rules that this game lacks.
    fn read_for_other_programs(&mut self) -> HashSet<String> {
        let (own, findings) = (self.read.clone(), self.checker.survey.findings.len());
        let (knots, battles) = (self.checker.mentions.clone(), self.checker.survey.battles.clone());
        self.mention(mentions::in_sources(self.subject, &["examples", "tests", "benches"]).unwrap_or_default());
        self.drain();
        self.checker.survey.findings.truncate(findings);
        (self.checker.mentions, self.checker.survey.battles) = (knots, battles);
        self.read.difference(&own).cloned().collect()
    }

    /// Checks the files that nothing has led to, and returns them.
    fn check_the_rest(&mut self) -> Vec<String> {
        let is_asset = |file: &&String| {
            let name = file.rsplit('/').next().unwrap_or_default().to_lowercase();
            let is_paper = ["readme", "license", "licence", "copying"].iter().any(|start| name.starts_with(start));
            !ends_in(file, &NOT_ASSETS) && !is_paper && !file.ends_with('~')
        };
        let mut rest: Vec<String> =
            self.names.values().filter(|file| !self.read.contains(*file)).filter(is_asset).cloned().collect();
        // What includes or mixes in others goes first, since those may make no sense alone.
        rest.sort_by_cached_key(|file| {
            let text = if ends_in(file, &["ink", "ron"]) { self.text_of(file) } else { String::new() };
            !["INCLUDE", "sides:", "\"mix\""].iter().any(|word| text.contains(word))
        });
        self.files.take_found();
        for file in &rest {
            self.check_file(file);
            self.drain();
        }
        rest.retain(|file| !self.used.contains(file));
        rest
    }

    fn check_file(&mut self, file: &str) {
        if self.read.contains(file) {
            return;
        }
        let before = self.checker.survey.findings.len();
        _ = self.files.find(file);
        if self.checker.check_file(file) {
        } else if ends_in(file, &MAPS) {
            self.checker.needs(Handle::<Map>::new(file));
        } else if ends_in(file, &["ron"]) && self.is_prefab(file) {
            self.checker.needs(Handle::<Prefab>::new(file));
        }
        for finding in &mut self.checker.survey.findings[before..] {
            finding.fault = finding.fault.clone().at(Place::start(file));
        }
        self.absorb(Some(file));
        self.read.insert(file.to_owned());
    }

    /// A game's own data may be a RON map too, so it takes a component's name to tell.
    fn is_prefab(&self, file: &str) -> bool {
        let (text, registry) = (self.text_of(file), self.checker.assets().registry());
        let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
        let key = mentions::in_text(file, &text).into_iter().next();
        // Only a prefab is named without its ending.
        let is_known = self.checker.mentions.contains(file.trim_end_matches(".ron"))
            || key.is_some_and(|key| key.word == "mix" || registry.has_component(&key.word));
        first.is_some_and(|line| line.starts_with('{'))
            && (is_known || self.subject.is_data_only || file.starts_with("prefabs/"))
    }

    fn conclude(&mut self, others: &HashSet<String>, unused: Vec<String>, knows_every_use: bool) {
        let survey = &mut self.checker.survey;
        survey.findings.retain(|finding| finding.fault.place().is_none_or(|place| !others.contains(&place.file)));
        survey.passages.retain(|passage| !others.contains(passage.script.as_str()));
        self.read.retain(|file| !others.contains(file));
        if !knows_every_use {
            survey.findings.retain(|finding| !finding.fault.message().starts_with("nothing leads to"));
            let note =
                Error::new("unused files and knots were not looked for: the game's `src` is not beside its assets");
            return self.checker.report(Severity::Note, note);
        }
        for file in unused {
            let fault = Error::new("nothing in the game uses this file").help("use it, or move it out of the game");
            self.checker.report(Severity::Warning, fault.at(Place::file(file)));
        }
    }
}
