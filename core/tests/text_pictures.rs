//! Text through the real renderer, and with the system's fonts.

use thornwood_core::assets::Bitmap;
use thornwood_core::draw::{Canvas, Color, Painter, Screen};
use thornwood_core::glam::{Vec2, uvec2, vec2};
use thornwood_core::platform::Gpu;
use thornwood_core::text::{GLYPH_ATLAS_BYTES, TextPart, TextStyle};

use crate::text::{check_cjk_breaks, store};

const STYLE: TextStyle = TextStyle::new(24.0);
const AT: Vec2 = vec2(10.3, 10.7);

struct Studio(Gpu, Painter);

impl Studio {
    fn new() -> Self {
        Self(Gpu::offscreen().unwrap(), Painter::new(Screen { size: uvec2(400, 200), ..Screen::default() }))
    }

    fn shoot(&mut self, scale: u32, draw: impl FnOnce(&mut Canvas)) -> Bitmap {
        let assets = store(&[]);
        draw(&mut self.1.begin(&assets, uvec2(400, 200) * scale));
        assert_eq!(assets.take_errors(), []);
        self.0.capture(&mut self.1).unwrap()
    }
}

fn count(picture: &Bitmap, wanted: impl Fn([u8; 4]) -> bool) -> usize {
    picture.pixels().iter().filter(|pixel| wanted(pixel.to_array())).count()
}

#[test]
#[ignore = "needs EGL"]
fn edges_stay_one_pixel_wide_in_a_larger_window() {
    let mut studio = Studio::new();
    for scale in [1, 3, 5] {
        let picture = studio.shoot(scale, |canvas| canvas.text("l", AT, &STYLE));
        let row: Vec<u8> = (0..picture.size().x).map(|x| picture[(x, 28 * scale)].r).collect();
        assert!(row.contains(&255) && row.iter().filter(|value| (1..255).contains(*value)).count() <= 2);
    }
}

#[test]
#[ignore = "needs EGL"]
fn styles_show_with_one_face() {
    let mut studio = Studio::new();
    let mut shoot = |markup: &str, style: TextStyle| studio.shoot(2, |canvas| canvas.markup(markup, AT, &style));
    let white = |picture: &Bitmap| count(picture, |pixel| pixel[1] > 127);
    let plain = shoot("hill", STYLE);
    assert!(white(&shoot("<b>hill</b>", STYLE)) * 10 > white(&plain) * 13);
    assert_ne!(shoot("<i>hill</i>", STYLE), plain);
    assert!(white(&shoot("<ruby=up>hill</ruby>", STYLE)) > white(&plain) + 30);
    let rimmed = STYLE.outline(1.0, Color::RED).shadow(vec2(3.0, 3.0), Color::BLUE);
    let picture = shoot("h<color=00ff00>ill</color>", rimmed);
    for color in [Color::WHITE, Color::GREEN, Color::RED, Color::BLUE] {
        assert!(count(&picture, |pixel| pixel == color.to_array()) > 50, "{color}");
    }
}

#[test]
#[ignore = "needs EGL"]
fn a_typewriter_moves_no_glyph_and_a_page_starts_at_the_top() {
    let (mut studio, style, at) = (Studio::new(), STYLE.wrap(150.0).centered(), vec2(200.0, 10.0));
    let layout = studio.1.layout(&store(&[]), "The thorns wake at dusk", &style);
    let mut before = studio.shoot(1, |_| {});
    for (shown, letter) in layout.text().chars().enumerate() {
        let now = studio.shoot(1, |canvas| canvas.text_part(&layout, at, TextPart::first(shown + 1)));
        assert!(before.bytes().iter().zip(now.bytes()).all(|(before, now)| before <= now));
        assert_eq!(now == before, letter == ' ');
        before = now;
    }
    let page = studio.shoot(5, |canvas| canvas.text_part(&layout, at, TextPart::lines(1..2)));
    assert!(page == studio.shoot(5, |canvas| canvas.text("wake at dusk", at, &style)));
}

#[test]
#[ignore = "needs EGL"]
fn text_survives_a_lost_context() {
    let mut studio = Studio::new();
    let before = studio.shoot(2, |canvas| canvas.text("thorn", AT, &STYLE));
    studio.0.rebuild(&mut studio.1).unwrap();
    assert!(count(&before, |pixel| pixel[0] == 255) > 0);
    assert!(before == studio.shoot(2, |canvas| canvas.text("thorn", AT, &STYLE)));
}

#[test]
#[ignore = "needs EGL and fonts-noto-cjk"]
fn seven_thousand_characters_at_three_sizes_fit_the_budget() {
    let (mut studio, letters) = (Studio::new(), ('一'..).take(7000).collect::<Vec<char>>());
    let mut page = |letters: &[char], size: f32| {
        let before = studio.1.text_stats().rasterised;
        let picture = studio.shoot(2, |canvas| {
            let layout = canvas.layout(&String::from_iter(letters), &STYLE.size(size).wrap(400.0).line_height(1.0));
            assert!(layout.missing().is_empty() && layout.size().y <= 200.0);
            canvas.text_part(&layout, Vec2::ZERO, TextPart::ALL);
        });
        (picture, studio.1.text_stats().rasterised - before)
    };
    let first = page(&letters[..100], 12.0);
    for size in [12.0, 16.0, 24.0] {
        letters.chunks(100).for_each(|letters| drop(page(letters, size)));
    }
    assert!(
        first == page(&letters[..100], 12.0) && first.1 == 100,
        "the first page was evicted, and came back the same"
    );
    assert_eq!(studio.0.texture_bytes(), GLYPH_ATLAS_BYTES);
}

#[test]
#[ignore = "needs fonts-noto-cjk"]
fn fallback_goes_through_the_games_fonts_and_then_the_systems() {
    let serif = std::fs::read("/usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc").unwrap();
    let (mut painter, assets) = (Painter::new(Screen::default()), store(&[("serif.ttc", &serif)]));
    let families = |painter: &mut Painter| {
        painter.layout(&assets, "", &STYLE);
        assets.finish_loading();
        painter.layout(&assets, "a森…ж", &STYLE).families().collect::<Vec<_>>().join(", ")
    };
    painter.set_language("zh-TW");
    assert_eq!(families(&mut painter), "Noto Sans, Noto Sans CJK TC");
    check_cjk_breaks(&mut painter);
    painter.set_language("ja_JP");
    assert_eq!(families(&mut painter), "Noto Sans, Noto Sans CJK JP");
    painter.set_fonts(["serif.ttc"]);
    assert_eq!(families(&mut painter), "Noto Serif CJK JP");
}
