//! A look at one asset: a picture, or the start of a text file.

use glam::Vec2;
use thornwood_components::ui::Theme;
use thornwood_core::Rect;
use thornwood_core::assets::{Asset, AssetInfo, Assets, Handle, Picture, Sheet, fold_name};
use thornwood_core::data::decode_text;
use thornwood_core::draw::{Canvas, Color};
use thornwood_core::text::TextStyle;

const MOST_BYTES: u64 = 4096;
const MOST_LINES: usize = 14;

/// The first lines of an asset's file, if it is text.
pub(super) fn excerpt(assets: &Assets, asset: &AssetInfo) -> String {
    let names = assets.files().names();
    let real = |wanted: &String| names.iter().find(|name| fold_name(name) == *wanted);
    let Some(file) = asset.files.iter().find_map(real) else { return String::new() };
    let start = assets.files().read_start(file, MOST_BYTES).unwrap_or_default();
    // The cut may fall inside a letter, but a line's end never does.
    let whole = start.iter().rposition(|&byte| byte == b'\n').map_or(&start[..], |end| &start[..end]);
    let text = decode_text(file, whole).unwrap_or_default();
    text.lines().take(MOST_LINES).collect::<Vec<_>>().join("\n")
}

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, asset: &AssetInfo, excerpt: &str) {
    let point = Theme::lens(canvas.size()).zoom;
    canvas.rect(rect, Color::hex(0x2c313d));
    if ![Picture::KIND, Sheet::KIND].contains(&asset.handle.kind()) {
        let style = TextStyle::new(11.0 * point);
        return canvas.clipped(rect, |canvas| canvas.text(excerpt, rect.min + Vec2::splat(6.0 * point), &style));
    }
    // Looking at it must not give it another holder.
    asset.holders.first().into_iter().for_each(|&lease| canvas.assets().use_lease(lease));
    let handle = Handle::<Picture>::new(asset.handle.name());
    if let Some(size) = canvas.texture(handle).map(|texture| texture.size) {
        canvas.picture_in(handle, rect.fit(size), Color::WHITE);
    }
}
