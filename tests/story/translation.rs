//! Exporting for a translator, merging, and playing in another language.

use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::sample::Index;
use thornwood::prelude::*;
use thornwood::story::{Script, export};

use crate::support::*;

const TALE: &str = "VAR n = 2\n-> inn\n=== inn\n@bg red.png\nWren (sad): I have {n} \"coins\" left.\n\
    The rain falls on the roof.\nIt is late.\n* [Stay]\n- -> END";

struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files(TALE, &[]).iter().for_each(|(name, bytes)| std::fs::write(project.0.path().join(name), bytes).unwrap());
        project
    }

    fn edit(&self, file: &str, change: impl FnOnce(String) -> String) {
        let path = self.0.path().join(file);
        std::fs::write(&path, change(std::fs::read_to_string(&path).unwrap())).unwrap();
    }

    /// Runs the command, and returns what it printed and wrote.
    fn export(&self) -> (String, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_thornwood"))
            .current_dir(&self.0)
            .args(["translate", "tale.ink", "fr"])
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (said, std::fs::read_to_string(self.0.path().join("tale.fr.po")).unwrap())
    }

    fn translate(&self) {
        self.export();
        let pairs = [
            ("Wren", "Roitelet"),
            (r#"I have {0} \"coins\" left."#, "Il me reste <b>{0}</b> pièces."),
            ("The rain falls on the roof.", "La pluie tombe."),
            ("Stay", "Rester"),
        ];
        for (source, french) in pairs {
            self.edit("tale.fr.po", |po| {
                po.replace(
                    &format!("msgid \"{source}\"\nmsgstr \"\""),
                    &format!("msgid \"{source}\"\nmsgstr \"{french}\""),
                )
            });
        }
    }

    fn app(&self) -> App {
        App::new("Tale").files(Files::in_folder(Path::new(self.0.path()))).story()
    }
}

fn speak(runner: &mut Runner, language: &str) {
    runner.change_settings(|settings| settings.language = Some(language.into())).unwrap();
}

#[test]
fn the_export_gives_whole_lines_with_their_context_and_no_commands() {
    let (said, po) = Project::new().export();
    assert_eq!(said, "tale.fr.po: 0 translated, 0 to review, 5 untranslated, 0 obsolete\n");
    assert!(
        po.contains("#. Speaker: Wren\n#. In: inn\n#. {0} is n\n#: tale.ink:5\nmsgctxt \"inn-") && !po.contains("@bg"),
        "{po}"
    );
    assert!(po.contains("#. After: The rain falls on the roof.\n"));
    let project = Project::new();
    project.edit("tale.ink", |tale| tale.replace("[Stay]", "[@wren, stay]"));
    assert!(project.export().1.contains("msgid \"@wren, stay\""), "a choice is never a command");
}

#[test]
fn the_language_changes_in_mid_line_and_a_save_loads_in_any() {
    let project = Project::new();
    project.translate();
    project.edit("tale.fr.po", |po| format!("\u{feff}{}", po.replace('\n', "\r\n")));
    let mut runner = begin(project.app());
    runner.run(5).and_then(|()| runner.save("english")).unwrap();
    let before = runner.game.checksum().unwrap();
    speak(&mut runner, "fr-CA");
    assert_eq!((wording(&runner).name.as_deref(), &*line(&runner)), (Some("Roitelet"), "Il me reste 2 pièces."));
    assert_eq!(runner.game.checksum().unwrap(), before);
    runner.load("english").and_then(|()| go_on(&mut runner)).unwrap();
    assert_eq!(line(&runner), "La pluie tombe.");
    go_on(&mut runner).unwrap();
    assert_eq!(line(&runner), "It is late.");
    go_on(&mut runner).unwrap();
    assert_eq!(choices(&mut runner), ["Rester"]);
    speak(&mut runner, "en");
    assert_eq!(choices(&mut runner), ["Stay"]);
}

#[test]
fn exporting_again_keeps_every_translation() {
    let project = Project::new();
    project.translate();
    let translated = project.export().1;
    assert_eq!(project.export().1, translated);

    project.edit("tale.fr.po", |po| po.replace("#. A choice", "# Ask the writer.\n#. A choice"));
    project.edit("tale.ink", |ink| {
        ink.replace("falls on the roof", "drums on the roof")
            .replace("Wren (sad): I have {n} \"coins\" left.", "Morning.")
    });
    project.edit("tale.ink", |ink| ink.replace("* [Stay]", "-> door\n=== door\n* [Stay]"));
    let (said, po) = project.export();
    assert_eq!(said, "tale.fr.po: 2 translated, 1 to review, 2 untranslated, 1 obsolete\n");
    assert!(
        po.contains("#, fuzzy\n#| msgid \"The rain falls on the roof.\"\n")
            && po.contains("drums on the roof.\"\nmsgstr \"La pluie tombe.\"")
    );
    assert!(po.contains("# Ask the writer.\n") && po.contains("#~ msgstr \"Il me reste"), "{po}");
    assert_eq!(project.export().1, po);

    project.edit("tale.ink", |_| TALE.into());
    assert!(project.export().1.contains("\nmsgstr \"Il me reste"), "a line that comes back gets its translation back");
}

#[test]
fn a_faulty_translation_names_its_line_shows_the_original_and_is_never_overwritten() {
    for (right, wrong) in [("<b>{0}</b>", "{7}"), ("pièces.\"", "pièces.")] {
        let project = Project::new();
        project.translate();
        project.edit("tale.fr.po", |po| po.replace(right, wrong));
        let po = std::fs::read_to_string(project.0.path().join("tale.fr.po")).unwrap();
        let mut runner = begin(project.app());
        speak(&mut runner, "fr");
        assert_eq!(line(&runner), "I have 2 \"coins\" left.");
        let place = runner.game.assets().take_errors()[0].place().cloned().unwrap();
        assert_eq!(
            (&*place.file, place.line),
            ("tale.fr.po", po.lines().position(|line| line.contains("Il me reste")).unwrap() + 1)
        );
        assert_eq!(project.export().1, po);
    }
}

#[test]
#[ignore = "needs gettext"]
fn gettext_accepts_the_file_and_its_rewrapping_changes_nothing() {
    let project = Project::new();
    project.translate();
    project.edit("tale.ink", |ink| ink.replace("falls", "drums").replace("* [Stay]", ""));
    let ours = project.export().1;
    for arguments in [&["msgfmt", "--check-format", "-o", "out.mo"][..], &["msgcat", "--width=30", "-o", "tale.fr.po"]]
    {
        assert!(
            Command::new(arguments[0])
                .current_dir(&project.0)
                .args(&arguments[1..])
                .arg("tale.fr.po")
                .status()
                .unwrap()
                .success()
        );
    }
    assert_eq!(project.export().1, ours);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_is_refused_with_its_line_or_merges_to_a_steady_state(
        damage in prop::collection::vec((any::<Index>(), 0..9_usize, r##"["#~|,.\\\n é]{0,3}|msgid |msgstr |msgctxt |"x""##), 1..4),
    ) {
        let runner = tell(TALE);
        let script = runner.game.assets().get::<Script>("tale.ink").unwrap();
        let whole =
            export(&script, "fr", "x.po", "#, fuzzy\n#| msgid \"a\"\nmsgctxt \"gone\"\nmsgid \"b\"\nmsgstr \"c\"")
                .unwrap()
                .text;
        let mut text: Vec<char> = whole.replace("msgstr \"\"", "msgstr \"été\"").chars().collect();
        for (at, cut, insert) in damage {
            let start = at.index(text.len());
            text.splice(start..(start + cut).min(text.len()), insert.chars());
        }
        match export(&script, "fr", "x.po", &String::from_iter(text)) {
            Ok(once) => prop_assert_eq!(export(&script, "fr", "x.po", &once.text).unwrap(), once),
            Err(error) => prop_assert!(error.place().unwrap().line > 0),
        }
    }
}
