//! Each setting: its widget, and how a value is put back.

use serde::{Deserialize, Serialize};
use thornwood_components::ui::{Slider, Text, Ui, tr};
use thornwood_core::Name;
use thornwood_core::input::{Input, Value};
use thornwood_core::settings::{FontChoice, Settings};

use crate::Menus;

const TEXT_SIZES: [f32; 6] = [Settings::SMALLEST_TEXT, 0.9, 1.0, 1.15, 1.3, Settings::LARGEST_TEXT];

type Field<T> = fn(&mut Settings) -> &mut T;

const SWITCHES: [(&str, Field<bool>); 5] = [
    ("full-screen", |settings| &mut settings.full_screen),
    ("high-contrast", |settings| &mut settings.high_contrast),
    ("reduced-motion", |settings| &mut settings.reduced_motion),
    ("skip-unread", |settings| &mut settings.skip_unread),
    ("skip-after-choices", |settings| &mut settings.skip_after_choices),
];

const VOLUMES: [(&str, Field<f32>); 4] = [
    ("master", |settings| &mut settings.volumes.master),
    ("music", |settings| &mut settings.volumes.music),
    ("effects", |settings| &mut settings.volumes.effects),
    ("voice", |settings| &mut settings.volumes.voice),
];

const PACES: [(&str, Field<f32>); 2] =
    [("text-speed", |settings| &mut settings.text_speed), ("auto-delay", |settings| &mut settings.auto_delay)];

/// The languages on offer.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Languages {
    /// Each tag, with its name in letters that can be drawn.
    pub all: Vec<(Name, String)>,
    pub chosen: usize,
    /// Which font to install for the chosen one, if any.
    pub advice: Option<String>,
}

fn fonts(menus: &Menus) -> Vec<(Text, FontChoice)> {
    let own = menus.fonts.iter().map(|(name, file)| (name.clone(), FontChoice::File(*file)));
    let installed = [(tr("font-serif"), FontChoice::Serif), (tr("font-monospace"), FontChoice::Monospace)];
    // A page cannot read the player's fonts.
    let installed = installed.into_iter().filter(|_| !cfg!(target_arch = "wasm32"));
    [(tr("font-game"), FontChoice::Game)].into_iter().chain(own).chain(installed).collect()
}

fn caption(key: &str) -> Text {
    tr(&format!("setting-{key}"))
}

fn percent(share: f32) -> Text {
    format!("{}%", (share * 100.0).round()).into()
}

/// The pages of the menu, apart from the controls: each one's tab and rows.
pub(crate) fn pages(mut settings: Settings, languages: &Languages, menus: &Menus) -> Vec<(Text, Vec<Ui>)> {
    let [full_screen, contrast, motion, unread, after_choices] =
        SWITCHES.map(|(key, field)| Ui::toggle(key, caption(key), *field(&mut settings)));
    let slider = |key: &str, value: f32, range, step: f32, readout: Text| {
        Ui::slider(key, caption(key), value, range, step).change(|slider: &mut Slider| slider.readout = readout)
    };
    let volumes = VOLUMES.map(|(key, field)| (key, *field(&mut settings)));
    let sound = volumes.map(|(key, volume)| slider(key, volume, 0.0..=1.0, 0.05, percent(volume)));

    let names = languages.all.iter().map(|(_, name)| name);
    let language = (names.len() > 1).then(|| Ui::stepper("language", caption("language"), names, languages.chosen));
    let size = TEXT_SIZES.iter().rposition(|size| *size <= settings.text_size).unwrap_or(0);
    let (font_names, fonts): (Vec<_>, Vec<_>) = fonts(menus).into_iter().unzip();
    let font = fonts.iter().position(|font| *font == settings.font).unwrap_or(0);
    let display = language
        .into_iter()
        .chain(languages.advice.as_ref().map(|advice| Ui::note(advice).padding(18.0, 0.0)))
        .chain([
            full_screen,
            Ui::stepper("text-size", caption("text-size"), TEXT_SIZES.map(percent), size),
            Ui::stepper("font", caption("font"), font_names, font),
            contrast,
            motion.tooltip(caption("reduced-motion-hint")),
        ]);

    let speed =
        settings.letters_per_second().map_or(caption("instant"), |speed| caption("letters").with("count", speed));
    let delay = caption("seconds").with("count", settings.auto_delay);
    let dialogue = vec![
        slider("text-speed", settings.text_speed, Settings::SLOWEST_TEXT..=Settings::INSTANT_TEXT, 10.0, speed),
        slider("auto-delay", settings.auto_delay, 0.0..=Settings::LONGEST_DELAY, 0.5, delay)
            .tooltip(caption("auto-delay-hint")),
        unread,
        after_choices,
    ];
    let mut pages = vec![(tr("settings-display"), display.collect()), (tr("settings-sound"), sound.into())];
    pages.extend(menus.dialogue.then(|| (tr("settings-dialogue"), dialogue)));
    pages
}

/// Makes the changes that this tick's intents ask for.
pub(crate) fn apply(input: &Input, settings: &mut Settings, languages: &mut Languages, menus: &Menus) {
    for (key, field) in SWITCHES {
        let on = field(settings);
        *on = input.value(key).and_then(Value::as_bool).unwrap_or(*on ^ input.activated(key));
    }
    for (key, field) in VOLUMES.into_iter().chain(PACES) {
        input.value(key).and_then(Value::as_number).inspect(|number| *field(settings) = *number as f32);
    }
    let index = |key| input.value(key).and_then(Value::as_index);
    if let Some(chosen) = index("language").filter(|index| *index < languages.all.len()) {
        (languages.chosen, settings.language) = (chosen, Some(languages.all[chosen].0));
    }
    index("text-size").and_then(|index| TEXT_SIZES.get(index)).inspect(|size| settings.text_size = **size);
    index("font").and_then(|index| Some(fonts(menus).get(index)?.1)).inspect(|font| settings.font = *font);
}
