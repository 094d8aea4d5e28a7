use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::Color;
use crate::Rect;

/// Part of an atlas page, in 65,536ths of its size. [`Texture::region`](super::Texture::region) makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TexRect {
    pub(super) min: [u16; 2],
    pub(super) max: [u16; 2],
}

impl TexRect {
    /// The same part, mirrored left to right and top to bottom as asked.
    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        let (left, right) = if x { (self.max[0], self.min[0]) } else { (self.min[0], self.max[0]) };
        let (top, bottom) = if y { (self.max[1], self.min[1]) } else { (self.min[1], self.max[1]) };
        Self { min: [left, top], max: [right, bottom] }
    }
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    uv: [u16; 2],
    color: Color,
}

/// Four textured corners, exactly as the GPU takes them. Everything drawn becomes these.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub struct Quad([Vertex; 4]);

impl Quad {
    /// Stretches `region` over `rect`.
    #[inline]
    pub fn new(rect: Rect, region: TexRect, tint: Color) -> Self {
        Self::with_corners(rect.corners(), region, tint)
    }

    /// Puts the corners of `region`, clockwise from its top left, at `corners`.
    #[inline]
    pub fn with_corners(corners: [Vec2; 4], region: TexRect, tint: Color) -> Self {
        let TexRect { min, max } = region;
        let vertex = |corner: usize, uv: [u16; 2]| Vertex { position: corners[corner].into(), uv, color: tint };
        Self([vertex(0, min), vertex(1, [max[0], min[1]]), vertex(2, max), vertex(3, [min[0], max[1]])])
    }

    /// Gives each corner a tint of its own, for a gradient.
    pub fn shaded(mut self, tints: [Color; 4]) -> Self {
        self.0.iter_mut().zip(tints).for_each(|(vertex, tint)| vertex.color = tint);
        self
    }
}
