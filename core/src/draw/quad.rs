use std::array::from_fn;
use std::hint::black_box;

use bytemuck::{Pod, Zeroable, cast};
use glam::Vec2;

use super::{Color, PageId};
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

/// An upright quad as its top left and bottom right vertices: half the size of a [`Quad`].
/// The second holds the page, where its colour would be.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Upright([[u32; 4]; 2]);

impl Upright {
    #[inline]
    pub fn new(rect: Rect, region: TexRect, color: Color, page: PageId) -> Self {
        let [first, last]: [u32; 2] = cast(region);
        let vertex = |at: Vec2, uv: u32, rest: u32| [at.x.to_bits(), at.y.to_bits(), uv, rest];
        Self([vertex(rect.min, first, cast(color)), vertex(rect.max, last, page.0)])
    }

    #[inline]
    pub fn page(&self) -> PageId {
        PageId(self.0[1][3])
    }

    /// What turns each into a quad.
    #[inline]
    pub fn expander() -> impl Fn(Self) -> Quad + Copy {
        let (u, v): (u32, u32) = (cast([!0_u16, 0]), cast([0, !0_u16]));
        // The bits that each of the other corners takes from the second vertex. They are hidden from the compiler, which
        // then moves a vertex in one instruction and not in four.
        let [right, far, below] = black_box([[!0, 0, u, 0], [!0, !0, u | v, 0], [0, !0, v, 0]]);
        move |Self([a, b])| {
            let mix = |taken: [u32; 4]| from_fn(|word| a[word] ^ (a[word] ^ b[word]) & taken[word]);
            cast([a, mix(right), mix(far), mix(below)])
        }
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
