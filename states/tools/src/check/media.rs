//! Decodes every picture, sound and font, and looks for the frames and clips that prefabs ask of their pictures.

use std::collections::BTreeSet;

use thornwood_components::{Animate, Render};
use thornwood_core::assets::{Asset, AssetStatus, Handle, Media, Picture, Sheet};
use thornwood_core::audio::Audio;
use thornwood_core::data::Prefab;
use thornwood_core::hecs::World;
use thornwood_core::text::Font;
use thornwood_core::{Error, Name, Place, Result};
use thornwood_stack::playtest::{Checker, Severity};

use super::sweep::ends_in;

pub(super) const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "webp", "ase", "aseprite"];
pub(super) const SOUNDS: [&str; 3] = ["ogg", "wav", "mp3"];
pub(super) const FONTS: [&str; 3] = ["ttf", "otf", "ttc"];
/// How many are in memory at once.
const BATCH: usize = 16;

pub(super) fn check(checker: &mut Checker, files: &BTreeSet<String>) {
    decode::<Picture>(checker, files, &PICTURES);
    decode::<Audio>(checker, files, &SOUNDS);
    decode::<Font>(checker, files, &FONTS);
    for asset in checker.assets().list() {
        if asset.handle.kind() == Prefab::KIND && asset.status == AssetStatus::Ready {
            let checked = check_looks(checker, asset.handle.name(), files);
            checker.ok(checked);
        }
    }
}

fn decode<T: Asset<Role = Media>>(checker: &mut Checker, files: &BTreeSet<String>, endings: &[&str]) {
    let handles: Vec<Handle<T>> = files.iter().filter(|it| ends_in(it, endings)).map(|it| it.as_str().into()).collect();
    for batch in handles.chunks(BATCH) {
        let assets = checker.assets();
        batch.iter().for_each(|&handle| _ = assets.media(handle));
        assets.finish_loading();
        batch.iter().for_each(|&handle| assets.release(handle));
        assets.take_errors().into_iter().for_each(|fault| checker.report(Severity::Error, fault));
    }
}

fn check_looks(checker: &Checker, prefab: Name, checked: &BTreeSet<String>) -> Result<()> {
    let (assets, mut world) = (checker.assets(), World::new());
    let stem = prefab.trim_end_matches(".ron");
    let file = [format!("{stem}.ron"), format!("prefabs/{stem}.ron")]
        .iter()
        .find_map(|name| assets.files().find(name).ok()?);
    let Some(file) = file.filter(|file| checked.contains(file)) else { return Ok(()) };
    let entity = world.spawn(&assets.get::<Prefab>(prefab)?.blueprint().components);
    let Ok(render) = world.get::<&Render>(entity) else { return Ok(()) };
    let sheet = assets.get::<Sheet>(render.image.name())?;
    let clip = world.get::<&Animate>(entity).map(|animate| animate.clip()).unwrap_or_default();
    let (fault, word) = if usize::from(render.frame) >= sheet.frames.len() {
        let (frame, image) = (render.frame, render.image.name());
        (Error::new(format!("`{image}` has no frame {frame}: its last is {}", sheet.frames.len() - 1)), "frame")
    } else if !clip.is_empty() && sheet.clip(clip).is_none() {
        (Error::unknown("clip", &clip, sheet.clips.iter().map(|clip| clip.name)), clip.as_str())
    } else {
        return Ok(());
    };
    Err(fault.at(Place::start(&file).of(word, &assets.files().text(&file)?)))
}
