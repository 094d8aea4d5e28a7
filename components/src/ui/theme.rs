use glam::Vec2;
use serde::{Deserialize, Serialize};
use thornwood_core::assets::{Asset, Assets, Data, Handle, Loading, Picture};
use thornwood_core::audio::Audio;
use thornwood_core::draw::{Canvas, Color, Lens};
use thornwood_core::ecs::View;
use thornwood_core::text::{Font, TextStyle};
use thornwood_core::{Error, Place, Rect, Result};

use super::Role;

const FILE: &str = "theme.ron";
/// The least room on the screen, in points.
const LEAST_ROOM: Vec2 = Vec2::new(960.0, 720.0);

/// How all widgets look: the game's `theme.ron`, in which every field is optional. Lengths are in points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Theme {
    /// Most text.
    pub text: Color,
    /// Notes and details.
    pub muted: Color,
    /// The focus, headings, and whatever is switched on.
    pub accent: Color,
    /// Text on the accent colour.
    pub on_accent: Color,
    /// Panels.
    pub panel: Color,
    /// Buttons.
    pub control: Color,
    /// What is sunk in: tracks, lists and text fields.
    pub well: Color,
    /// The rims of all three.
    pub edge: Color,
    /// What dims the game behind a modal widget or a menu.
    pub veil: Color,
    /// The size of most text. Notes are three quarters of it.
    pub text_size: f32,
    /// The size of headings.
    pub heading_size: f32,
    /// The size of the game's name.
    pub title_size: f32,
    /// A font for all widgets.
    pub font: Option<Handle<Font>>,
    /// A font for headings and the game's name.
    pub heading_font: Option<Handle<Font>>,
    /// How round corners are.
    pub radius: f32,
    /// The space between widgets.
    pub gap: f32,
    /// The space inside a panel.
    pub padding: f32,
    /// A picture for panels.
    pub panel_skin: Option<Skin>,
    /// A picture for buttons.
    pub button_skin: Option<Skin>,
    /// A picture laid over whatever has the focus, in place of the ring.
    pub focus_skin: Option<Skin>,
    /// What moving the focus sounds like.
    pub focus_sound: Option<Handle<Audio>>,
    /// What pressing a button sounds like.
    pub press_sound: Option<Handle<Audio>>,
}

/// A picture that is stretched as a frame. One of its pixels is one of the virtual screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skin {
    /// The picture.
    pub image: Handle<Picture>,
    /// How many of its outer pixels keep their thickness.
    pub border: f32,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            text: Color::hex(0xf3ecdc),
            muted: Color::hex(0xa4b0bd),
            accent: Color::hex(0xf0bf68),
            on_accent: Color::hex(0x241a0b),
            panel: Color::hex(0x182332).faded(0.96),
            control: Color::hex(0x2a3b51),
            well: Color::hex(0x0c131d),
            edge: Color::hex(0x465b75),
            veil: Color::hex(0x070b12).faded(0.66),
            text_size: 24.0,
            heading_size: 34.0,
            title_size: 84.0,
            font: None,
            heading_font: None,
            radius: 8.0,
            gap: 10.0,
            padding: 24.0,
            panel_skin: None,
            button_skin: None,
            focus_skin: None,
            focus_sound: None,
            press_sound: None,
        }
    }
}

impl Asset for Theme {
    type Role = Data;
    const KIND: &'static str = "theme";

    fn load(loading: &mut Loading) -> Result<Self> {
        let theme: Self = loading.ron(&loading.name())?;
        let texts = [theme.text_size, theme.heading_size, theme.title_size].map(|size| (4.0..=400.0).contains(&size));
        let spaces = [theme.radius, theme.gap, theme.padding].map(|space| (0.0..=400.0).contains(&space));
        if texts.contains(&false) || spaces.contains(&false) {
            let error = Error::new("sizes of text go from 4 to 400 points, and other lengths from 0");
            return Err(error.at(Place::file(loading.name().as_str())));
        }
        Ok(theme)
    }
}

impl Theme {
    /// The game's theme as this player should see it: with their size of text, and in high contrast if they ask.
    ///
    /// A theme that is a component in the view's world takes the place of the game's.
    pub fn of(view: &View) -> Self {
        let own = view.world.query::<&Self>().iter().next().copied();
        let (mut theme, scale) = (own.unwrap_or_else(|| Self::of_game(view.assets)), view.settings.text_size);
        theme.text_size *= scale;
        // Headings are large already, and must only stay larger.
        theme.heading_size = (theme.heading_size * scale.sqrt()).max(theme.text_size);
        if !view.settings.high_contrast {
            return theme;
        }
        Self {
            text: Color::WHITE,
            muted: Color::hex(0xe4e4e4),
            accent: Color::hex(0xffe600),
            on_accent: Color::BLACK,
            panel: Color::BLACK,
            control: Color::BLACK,
            well: Color::BLACK,
            edge: Color::WHITE,
            veil: Color::BLACK.faded(0.9),
            panel_skin: None,
            button_skin: None,
            focus_skin: None,
            ..theme
        }
    }

    /// The game's theme as it is written. Asking for it puts it, and all that it names, in the current lease.
    pub fn of_game(assets: &Assets) -> Self {
        let read = || assets.files().find(FILE)?.map(|_| assets.get::<Self>(FILE)).transpose();
        read().map_err(|error| assets.report(error)).ok().flatten().map_or_else(Self::default, |theme| *theme)
    }

    /// The lens under which a virtual screen of this size is drawn on in points. Its `zoom` is the size of a point.
    pub fn lens(screen: Vec2) -> Lens {
        Lens { origin: Vec2::ZERO, zoom: (screen / LEAST_ROOM).min_element() }
    }

    /// The style of a kind of text, in points.
    pub fn style(&self, role: Role) -> TextStyle {
        let (size, color, font) = match role {
            Role::Body => (self.text_size, self.text, None),
            Role::Note => (self.text_size * 0.75, self.muted, None),
            Role::Heading => (self.heading_size, self.accent, self.heading_font),
            Role::Title => (self.title_size, self.text, self.heading_font),
        };
        let style = TextStyle { size, color, font: font.or(self.font), ..TextStyle::default() };
        if role == Role::Title { style.line_height(1.15).shadow(Vec2::new(0.0, 3.0), self.veil) } else { style }
    }

    /// Draws a panel's frame, for a view that draws by hand under [`Theme::lens`].
    pub fn draw_panel(&self, canvas: &mut Canvas, rect: Rect) {
        if let Some(skin) = self.panel_skin {
            return skin.draw(canvas, rect, Color::WHITE);
        }
        let radius = self.radius * 1.5;
        canvas.glow(rect, radius, 22.0, Color::BLACK.faded(0.4));
        canvas.rounded(rect, radius, self.panel.lerp(Color { a: self.panel.a, ..self.control }, 0.35), self.panel);
        canvas.rounded_outline(rect, radius, 1.5, self.edge);
        let inlay = self.accent.faded(0.16);
        canvas.rounded_outline(rect.grown(Vec2::splat(-5.0)), (radius - 4.0).max(0.0), 1.0, inlay);
    }
}

impl Skin {
    pub(super) fn draw(self, canvas: &mut Canvas, rect: Rect, tint: Color) {
        let lens = canvas.lens();
        let on_screen = Rect { min: lens.to_screen(rect.min).round(), max: lens.to_screen(rect.max).round() };
        canvas.through(Lens::SCREEN, |canvas| canvas.nine_slice(self.image, self.border, on_screen, tint));
    }
}
