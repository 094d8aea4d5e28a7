//! Shapes with smooth edges, for interfaces that have no art.

use glam::{Vec2, vec2};

use super::{Canvas, Color, Filter};
use crate::Rect;

/// The most segments in a corner.
const FINEST: usize = 12;

/// The path round a rectangle with round corners.
struct Contour {
    /// The centres of the corners.
    core: Rect,
    radius: f32,
    segments: usize,
}

impl Contour {
    fn new(rect: Rect, radius: f32, scale: f32) -> Self {
        let radius = radius.min(rect.size().min_element() * 0.5).max(0.0);
        let segments = ((radius * scale).sqrt().ceil() as usize).clamp(1, FINEST);
        Self { core: rect.grown(Vec2::splat(-radius)), radius, segments }
    }

    fn len(&self) -> usize {
        4 * (self.segments + 1)
    }

    /// A point of the path, clockwise from the left side's top, moved `outwards`.
    fn point(&self, index: usize, outwards: f32) -> Vec2 {
        let (corner, step) = (index / (self.segments + 1) % 4, index % (self.segments + 1));
        let quarters = (corner + 2) as f32 + step as f32 / self.segments as f32;
        let reach = self.radius + outwards;
        let center = self.core.grown(Vec2::splat(reach.min(0.0))).corners()[corner];
        center + Vec2::from_angle(quarters * std::f32::consts::FRAC_PI_2) * reach.max(0.0)
    }
}

impl Canvas<'_> {
    /// A rectangle with round corners, which fades from one colour at its top to another at its bottom.
    ///
    /// A radius of half its side makes a circle.
    pub fn rounded(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        if top.a == 0 && bottom.a == 0 {
            return;
        }
        let (contour, blur) = (Contour::new(rect, radius, self.scale()), 0.5 / self.scale());
        let shade = |at: Vec2| top.lerp(bottom, ((at.y - rect.min.y) / rect.size().y).clamp(0.0, 1.0));
        // Strips from side to side: the left half of the path, paired with its mirror image on the right.
        let (count, quarter) = (contour.len(), contour.len() / 4);
        for step in 0..count / 2 - 1 {
            let (left, right) = (count + quarter - 1 - step, quarter + step);
            let corners = [left, right, right + 1, left - 1].map(|index| contour.point(index, -blur));
            self.smooth(corners, corners.map(shade));
        }
        self.band(&contour, [-blur, blur], |at| [shade(at), Color::TRANSPARENT]);
    }

    /// The border of a rectangle with round corners, `width` thick on the inside.
    pub fn rounded_outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if color.a == 0 || width <= 0.0 {
            return;
        }
        let (contour, blur) = (Contour::new(rect, radius, self.scale()), 0.5 / self.scale());
        let width = width.max(2.0 * blur);
        self.band(&contour, [-width - blur, -width + blur], |_| [Color::TRANSPARENT, color]);
        self.band(&contour, [-width + blur, -blur], |_| [color, color]);
        self.band(&contour, [-blur, blur], |_| [color, Color::TRANSPARENT]);
    }

    /// A glow or a shadow round a rectangle with round corners. It fades out over `reach`.
    pub fn glow(&mut self, rect: Rect, radius: f32, reach: f32, color: Color) {
        let contour = Contour::new(rect, radius, self.scale());
        if color.a > 0 {
            self.band(&contour, [0.0, reach * 0.4], |_| [color, color.faded(0.3)]);
            self.band(&contour, [reach * 0.4, reach], |_| [color.faded(0.3), Color::TRANSPARENT]);
        }
    }

    /// A line with smooth sides and round ends.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (side, blur, clear) = ((to - from).normalize_or_zero().perp(), 0.5 / self.scale(), Color::TRANSPARENT);
        let (inner, outer) = ((width * 0.5 - blur).max(0.0), width * 0.5 + blur);
        for pair in [(-outer, clear), (-inner, color), (inner, color), (outer, clear)].windows(2) {
            let ((near, first), (far, second)) = (pair[0], pair[1]);
            let corners = [from + side * near, to + side * near, to + side * far, from + side * far];
            self.smooth(corners, [first, first, second, second]);
        }
        for end in [from, to] {
            self.rounded(Rect::around(end, vec2(width, width)), width, color, color);
        }
    }

    /// A filled convex polygon with smooth edges, which add a pixel all round. Its corners go clockwise.
    pub fn smooth_polygon(&mut self, corners: &[Vec2], color: Color) {
        for edge in corners.windows(2).skip(1) {
            self.smooth([corners[0], edge[0], edge[1], edge[1]], [color; 4]);
        }
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let out = (from - to).normalize_or_zero().perp() / self.scale();
            self.smooth([from + out, to + out, to, from], [Color::TRANSPARENT, Color::TRANSPARENT, color, color]);
        }
    }

    /// Fills between two offsets of a contour, with an inner and an outer colour.
    fn band(&mut self, contour: &Contour, [inner, outer]: [f32; 2], colors: impl Fn(Vec2) -> [Color; 2]) {
        let rib = |index| [contour.point(index, inner), contour.point(index, outer)];
        let mut this = rib(0);
        for next in (1..=contour.len()).map(rib) {
            let (near, far) = (colors(this[0]), colors(next[0]));
            self.smooth([this[1], next[1], next[0], this[0]], [near[1], far[1], far[0], near[0]]);
            this = next;
        }
    }

    /// Always smooth, since the crisp filter would snap these corners to whole pixels.
    fn smooth(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        self.plain_quad(Filter::Smooth, corners, colors);
    }
}
