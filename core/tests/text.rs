//! Layout, markup, fonts and caches: all that needs no GPU.

use proptest::prelude::*;
use thornwood_core::assets::{Assets, Files};
use thornwood_core::draw::{Color, Painter, Screen};
use thornwood_core::glam::{Vec2, uvec2, vec2};
use thornwood_core::text::{Align, Font, RichText, Span, SpanSize, TextLayout, TextPart, TextRef, TextStyle, escape};

const STYLE: TextStyle = TextStyle::new(20.0);

pub fn store(files: &[(&str, &[u8])]) -> Assets {
    Assets::new(Files::in_memory(files.iter().map(|(name, bytes)| (*name, bytes.to_vec()))), Default::default())
}

fn painter() -> Painter {
    let mut painter = Painter::new(Screen::default());
    painter.use_system_fonts(false);
    painter
}

fn layout<'t>(text: impl Into<TextRef<'t>>, style: &TextStyle) -> TextLayout {
    painter().layout(&store(&[]), text, style)
}

fn lines(layout: &TextLayout) -> Vec<&str> {
    layout.lines().iter().map(|line| &layout.text()[line.bytes.clone()]).collect()
}

#[test]
fn lines_break_at_spaces_and_newlines() {
    let width = layout("the old oak", &STYLE).size().x;
    let text = layout("the old oak bit me\r\n\r\nhard\n", &STYLE.wrap(width));
    assert_eq!(lines(&text), ["the old oak ", "bit me\r\n", "\r\n", "hard\n", ""]);
    assert!(text.size().abs_diff_eq(vec2(width, 5.0 * 26.0), 0.01));
    assert_eq!(text.pages(60.0), [0..2, 2..4, 4..5]);
    assert_eq!(text.missing(), []);
    assert_eq!(lines(&layout("mmmmm", &STYLE.wrap(40.0))), ["mm", "mm", "m"]);
}

#[test]
fn an_accent_takes_room_unless_it_combines() {
    let width = |text: &str| layout(text, &STYLE).size().x;
    for spaced in ["o`k", "o´k", "o\u{2bc}k"] {
        assert!(width(spaced) > width("ok") + 2.0, "{spaced}");
    }
    assert_eq!(width("o\u{300}k"), width("ok"));
}

#[test]
fn a_byte_order_mark_takes_no_room_and_letters_are_kerned() {
    assert_eq!(layout("\u{feff}oak", &STYLE).size(), layout("oak", &STYLE).size());
    let width = |text: &str| layout(text, &STYLE).size().x;
    assert!(width("AV") < width("A") + width("V") - 0.1);
}

#[test]
fn alignment_puts_the_named_point_on_the_position() {
    for line in layout("a\nwider line ", &STYLE.centered()).lines() {
        assert_eq!(line.rect.center().x, 0.0);
    }
    assert!(layout("a\nwider", &STYLE.align(Align::Right).bottom()).bounds().max.abs_diff_eq(Vec2::ZERO, 0.001));
}

pub fn check_cjk_breaks(painter: &mut Painter) {
    let text = "「ちょっと待って！」と、彼女は（ゆっくり）言った……。チョコレート、５０％。他说：“荆棘《森林》里，树也会攻击？！”々";
    for width in 0..700 {
        let layout = painter.layout(&store(&[]), text, &STYLE.wrap(width as f32));
        assert_eq!(lines(&layout).concat(), text);
        for (line, letters) in layout.lines().iter().zip(lines(&layout)) {
            assert!(!letters.starts_with(|c| "、。，：！？」）》”ょっョー…％々".contains(c)), "{width}: {letters}");
            assert!(!letters.ends_with(|c| "「（《“".contains(c)), "{width}: {letters}");
            assert!(width < 100 || line.rect.size().x <= width as f32 + 0.02, "{width}: {letters}");
        }
    }
}

#[test]
fn chinese_and_japanese_rules_hold_at_every_width() {
    check_cjk_breaks(&mut painter());
}

#[test]
fn ruby_widens_its_base_and_is_never_split() {
    let rich = RichText::parse("<ruby=a very long reading>o<b>a</b>k tree</ruby>").unwrap();
    let (ruby, plain) = (layout(&rich, &STYLE.wrap(10.0)), layout("oak tree", &STYLE));
    assert_eq!(lines(&ruby), ["oak tree"]);
    assert!((ruby.size().x - layout("a very long reading", &STYLE.size(10.0)).size().x).abs() < 0.01);
    assert!(ruby.size().y > plain.size().y);
    let twice = RichText::parse("<ruby=ひと>人</ruby><ruby=ひと>人</ruby>").unwrap();
    assert_eq!(lines(&layout(&twice, &STYLE.wrap(1.0))), ["人", "人"]);
}

#[test]
fn carets_and_clicks_agree() {
    let text = layout("office cafe\u{301} 👩‍🌾\nשלום ab", &STYLE.wrap(70.0).centered());
    assert_eq!(text.cluster_count(), 21);
    for byte in text.clusters().map(|cluster| cluster.start).take(14).chain([text.text().len() - 1]) {
        assert_eq!(text.byte_at(text.caret(byte).center()), byte);
    }
    let hebrew = layout("שלום", &STYLE);
    assert!(hebrew.caret(0).min.x > hebrew.caret(2).min.x);
    assert_eq!(layout("ab", &STYLE).byte_at(vec2(500.0, 500.0)), 2);
    assert_eq!(layout("", &STYLE).caret(0).size(), vec2(0.0, 26.0));
}

#[test]
fn markup_makes_spans() {
    let parsed = RichText::parse("1 < 2 <B>a<color=ff8800>b</color></b><br/><size=150%><i>&lt;c</i></size>").unwrap();
    let built = RichText::from("1 < 2 ")
        .with("a", Span::PLAIN.bold())
        .with("b", Span::PLAIN.bold().color(Color::hex(0xff8800)))
        .with("\n", Span::PLAIN)
        .with("<c", Span::PLAIN.italic().size(SpanSize::Times(1.5)));
    assert_eq!(parsed, built);
}

#[test]
fn bad_markup_names_its_fault() {
    for (markup, message) in [
        ("<colour=red>a</colour>", "did you mean `color`?"),
        ("<b>a", "`<b>` is never closed"),
        ("<b><i>a</b></i>", "`</b>` comes before `</i>`"),
        ("a</i>", "closes nothing"),
        ("<size=nan>a</size>", "is not a size"),
        ("<color=bleu>a</color>", "is not a colour"),
        ("<b", "has no `>`"),
        (&"<b>".repeat(100), "nest more than 64 deep"),
    ] {
        let error = RichText::parse(markup).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn unchanged_text_is_shaped_once_and_then_forgotten() {
    let (mut painter, assets) = (painter(), store(&[]));
    for frame in 1..200 {
        let mut canvas = painter.begin(&assets, uvec2(1280, 720));
        canvas.markup("a <b>steady</b> line", vec2(frame as f32 * 0.3, 9.0), &STYLE.size(30.0).faded(0.5));
        assert_eq!(painter.quad_count(), 11);
    }
    assert_eq!((painter.text_stats().shaped, painter.text_stats().rasterised), (1, 11));
    painter.begin(&assets, uvec2(1917, 1003)).markup("a <b>steady</b> line", Vec2::ZERO, &STYLE.size(30.0));
    assert_eq!(painter.text_stats().shaped, 1, "the window's size is no part of a layout");
    (0..130).for_each(|_| drop(painter.begin(&assets, uvec2(1280, 720))));
    assert_eq!(painter.text_stats().layouts, 0);
}

#[test]
fn the_system_is_scanned_only_for_a_missing_letter() {
    let (mut painter, assets) = (Painter::new(Screen::default()), store(&[]));
    painter.layout(&assets, "Déjà\tvu…\u{200d}\u{3000}“Ёж”\r\n", &STYLE.bold().italic());
    assert!(!painter.text_stats().scanned_system);
    assert_eq!(painter.layout(&assets, "a\u{10fffd}\u{10fffd}", &STYLE).missing(), ['\u{10fffd}']);
    assert!(painter.text_stats().scanned_system);
}

#[test]
fn text_waits_for_its_font_and_outlives_a_broken_one() {
    let whole = notosans::BOLD_TTF;
    let (mut painter, assets) = (painter(), store(&[("字体/my font.ttf", whole), ("cut.ttf", &whole[..150_000])]));
    painter.set_fonts(["cut.ttf", "字体/my font.ttf"]);
    painter.begin(&assets, uvec2(1280, 720)).text("oak", Vec2::ZERO, &STYLE);
    assert_eq!(painter.quad_count(), 0);
    assets.finish_loading();
    painter.begin(&assets, uvec2(1280, 720)).text("oak", Vec2::ZERO, &STYLE);
    assert_eq!(painter.quad_count(), 3);
    assert_eq!(assets.take_errors()[0].to_string(), "cut.ttf: this font is cut short or damaged");
    painter.set_fonts(["字体/my font.ttf"]);
    assert!(painter.layout(&assets, "oak", &STYLE.bold()).size().x > layout("oak", &STYLE).size().x);
    assert!(Font::decode(b"wOF2 and so on").is_err() && Font::decode([]).is_err());
}

#[test]
fn the_first_font_named_wins_within_a_family() {
    let (mut painter, assets) = (painter(), store(&[("bold.ttf", notosans::BOLD_TTF)]));
    let style = STYLE.font("bold.ttf");
    painter.layout(&assets, "", &style);
    assets.finish_loading();
    assert!(painter.layout(&assets, "oak", &style).size().x > layout("oak", &STYLE).size().x + 1.0);
}

fn awkward_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[a-z &;<>/=]{1,4}",
        "[\n\r\t\u{0}\u{85}\u{2029}\u{200d}\u{202e}\u{301}שعر森。「😀]",
        any::<char>().prop_map(String::from),
        "(&lt;|&amp;|<b>|</b>|<br>|<ruby=[aש\n]>[a-cש \n]{0,3}</ruby>|<size=1e30>a</size>|ffi)",
    ];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn escaped_text_stays_text(text in awkward_text()) {
        prop_assert_eq!(RichText::parse(&escape(&text)).unwrap(), RichText::from(text.as_str()));
    }

    #[test]
    fn any_text_lays_out_whole(
        text in awkward_text(),
        width in -5.0_f32..200.0,
        size in prop_oneof![1.0_f32..50.0, prop::num::f32::ANY],
    ) {
        let (mut painter, assets) = (painter(), store(&[]));
        let rich = RichText::parse(&text).unwrap_or_else(|_| text.as_str().into());
        let mut canvas = painter.begin(&assets, uvec2(1280, 720));
        let layout = canvas.layout(&rich, &STYLE.size(size).wrap(width).outline(width, Color::BLACK));
        canvas.text_part(&layout, Vec2::ZERO, TextPart::ALL);
        prop_assert_eq!(lines(&layout).concat(), rich.plain());
        prop_assert!(rich.plain().is_char_boundary(layout.byte_at(layout.caret(width as usize).center())));
    }

    #[test]
    fn a_damaged_font_is_refused_or_drawn(
        damage in prop::collection::vec((prop_oneof![0..600_usize, 0..200_000_usize], any::<u8>()), 1..40),
    ) {
        let mut bytes = notosans::REGULAR_TTF.to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let (mut painter, assets, style) = (painter(), store(&[("a.ttf", &bytes)]), STYLE.font("a.ttf"));
        painter.layout(&assets, "", &style);
        assets.finish_loading();
        let mut canvas = painter.begin(&assets, uvec2(1280, 720));
        canvas.markup("Éffi <b>oak</b>", Vec2::ZERO, &style.outline(1.0, Color::BLACK));
        prop_assert!(canvas.layout("oak", &style).is_ready());
    }
}
