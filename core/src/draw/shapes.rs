//! The canvas's everyday calls: shapes and single pictures.

use glam::{Vec2, vec2};

use super::{Canvas, Color, Filter, Quad};
use crate::Rect;
use crate::assets::{Handle, Picture};

impl Canvas<'_> {
    /// Covers all that can be seen. A faded colour dims what is there.
    pub fn fill(&mut self, color: Color) {
        self.rect(self.visible(), color);
    }

    /// A filled rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.shaded(rect.corners(), [color; 4]);
    }

    /// A rectangle that fades from one colour at its top to another at its bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.shaded(rect.corners(), [top, top, bottom, bottom]);
    }

    /// The border of a rectangle, `width` thick on the inside.
    pub fn outline(&mut self, rect: Rect, width: f32, color: Color) {
        let inner = rect.grown(-Vec2::splat(width).min(rect.size() * 0.5));
        let (outer, inner) = (rect.corners(), inner.corners());
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            self.shaded([outer[this], outer[next], inner[next], inner[this]], [color; 4]);
        }
    }

    /// A straight line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let side = (to - from).normalize_or_zero().perp() * width * 0.5;
        self.shaded([from - side, to - side, to + side, from + side], [color; 4]);
    }

    /// A filled convex polygon.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        for edge in corners.windows(2).skip(1) {
            self.shaded([corners[0], edge[0], edge[1], edge[1]], [color; 4]);
        }
    }

    /// A filled circle.
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) {
        let corners: [Vec2; 40] =
            std::array::from_fn(|i| center + Vec2::from_angle(i as f32 * 9_f32.to_radians()) * radius);
        self.polygon(&corners, color);
    }

    /// A whole picture at its own size, with its top left corner `at`.
    pub fn picture(&mut self, picture: impl Into<Handle<Picture>>, at: Vec2) {
        let picture = picture.into();
        if let Some(texture) = self.texture(picture) {
            self.picture_in(picture, Rect::at(at, texture.size), Color::WHITE);
        }
    }

    /// A whole picture, stretched over `rect`.
    pub fn picture_in(&mut self, picture: impl Into<Handle<Picture>>, rect: Rect, tint: Color) {
        if let Some(texture) = self.texture(picture) {
            self.quads(texture.page, self.filter(), [Quad::new(rect, texture.whole(), tint)]);
        }
    }

    /// A picture stretched over `rect` as a frame: its outer `border` pixels keep their thickness.
    pub fn nine_slice(&mut self, picture: impl Into<Handle<Picture>>, border: f32, rect: Rect, tint: Color) {
        let Some(texture) = self.texture(picture) else { return };
        let slice = |whole: Rect, index: usize| {
            let inner = whole.grown(-Vec2::splat(border).min(whole.size() * 0.5));
            let (cuts, x, y) = ([whole.min, inner.min, inner.max, whole.max], index % 3, index / 3);
            Rect { min: vec2(cuts[x].x, cuts[y].y), max: vec2(cuts[x + 1].x, cuts[y + 1].y) }
        };
        let source = Rect::at(Vec2::ZERO, texture.size);
        let quads = (0..9).map(|index| Quad::new(slice(rect, index), texture.region(slice(source, index)), tint));
        self.quads(texture.page, self.filter(), quads);
    }

    fn shaded(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        self.plain_quad(self.filter(), corners, colors);
    }

    /// A quad with no picture, and a colour at each corner.
    pub(super) fn plain_quad(&mut self, filter: Filter, corners: [Vec2; 4], colors: [Color; 4]) {
        let white = self.painter.atlas.white();
        self.quads(white.page, filter, [Quad::with_corners(corners, white.whole(), Color::WHITE).shaded(colors)]);
    }
}
