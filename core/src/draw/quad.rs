use bytemuck::{Pod, Zeroable, cast};
use glam::Vec2;

use super::Color;
use crate::Rect;

/// Part of an atlas page, in 65,536ths of its size. [`Texture::region`](super::Texture::region) makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(8))]
pub struct TexRect {
    pub(super) min: [u16; 2],
    pub(super) max: [u16; 2],
}

impl TexRect {
    /// The same part, mirrored left to right and top to bottom as asked.
    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        let (mask, [min, max]): (u32, [u32; 2]) =
            (cast([x, y].map(|flip| if flip { u16::MAX } else { 0 })), cast(self));
        let swap = (min ^ max) & mask;
        cast([min ^ swap, max ^ swap])
    }
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    uv: [u16; 2],
    color: Color,
}

/// An upright quad as its top left and bottom right vertices: half the size of a [`Quad`], and moved in whole words.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Upright([u64; 4]);

impl Upright {
    #[inline]
    pub fn new(rect: Rect, region: TexRect, color: Color) -> Self {
        let ([first, last], color): ([u32; 2], u32) = (cast(region), cast(color));
        Self([cast(rect.min.to_array()), cast([first, color]), cast(rect.max.to_array()), cast([last, color])])
    }

    /// The other two vertices each take x and u from one of these, and the rest from the other.
    #[inline]
    pub fn to_quad(self) -> Quad {
        let (Self([a, a_look, b, b_look]), x, u): (Self, u64, u64) = (self, cast([!0_u32, 0]), cast([!0_u16, 0, 0, 0]));
        let (swap, swap_look) = ((a ^ b) & x, (a_look ^ b_look) & u);
        cast([a, a_look, a ^ swap, a_look ^ swap_look, b, b_look, b ^ swap, b_look ^ swap_look])
    }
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
