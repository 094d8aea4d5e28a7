use glam::{UVec2, Vec2, uvec2};
use serde::{Deserialize, Serialize};

use crate::Rect;

/// The virtual screen that a game draws on, whatever the size of its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Screen {
    /// Its size in virtual pixels.
    pub size: UVec2,
    /// How it is fitted to the window. What is left over shows as bars.
    pub scaling: Scaling,
}

/// How the virtual screen is fitted to the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scaling {
    /// As large as fits, with smoothed pictures.
    Smooth,
    /// The largest whole multiple that fits, with crisp pixels.
    PixelPerfect,
}

impl Default for Screen {
    fn default() -> Self {
        Self { size: uvec2(1280, 720), scaling: Scaling::Smooth }
    }
}

impl Screen {
    /// Where the virtual screen lies in a window of this size.
    pub fn fit(self, window: UVec2) -> Viewport {
        let (window, size) = (window.max(UVec2::ONE), self.size.max(UVec2::ONE).as_vec2());
        let largest = (window.as_vec2() / size).min_element();
        let scale = if self.scaling == Scaling::PixelPerfect && largest >= 1.0 { largest.floor() } else { largest };
        let area = Rect::at(((window.as_vec2() - size * scale) * 0.5).floor().max(Vec2::ZERO), (size * scale).round());
        Viewport { window, area, scale }
    }

    /// A comfortable size for the window: the largest whole multiple within 1280x800.
    pub fn window_size(self) -> UVec2 {
        self.size * (uvec2(1280, 800) / self.size.max(UVec2::ONE)).min_element().max(1)
    }
}

/// Where the virtual screen lies in a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The window's size in pixels.
    pub window: UVec2,
    /// The part of the window that shows the game.
    pub area: Rect,
    /// Window pixels to a virtual pixel.
    pub scale: f32,
}

impl Viewport {
    /// A point of the window in virtual pixels.
    pub fn to_screen(self, window_point: Vec2) -> Vec2 {
        (window_point - self.area.min) / self.scale
    }
}

/// How a world maps onto the virtual screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The point of the world at the screen's top left.
    pub origin: Vec2,
    /// Virtual pixels to a world pixel.
    pub zoom: f32,
}

impl Lens {
    /// Draws straight in virtual pixels.
    pub const SCREEN: Self = Self { origin: Vec2::ZERO, zoom: 1.0 };

    /// The point of the world under a point of the screen.
    pub fn to_world(self, screen_point: Vec2) -> Vec2 {
        self.origin + screen_point / self.zoom
    }

    /// Where a point of the world shows on the screen.
    pub fn to_screen(self, world_point: Vec2) -> Vec2 {
        (world_point - self.origin) * self.zoom
    }
}
