use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Error, Result};

/// An sRGB colour with straight alpha. In data it is `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity.
    pub a: u8,
}

impl Color {
    /// White: as a tint, it changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Pure red.
    pub const RED: Self = Self::hex(0xff0000);
    /// Pure green.
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// Pure blue.
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// From its four channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b, a: u8::MAX }
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity + 0.5) as u8, ..self }
    }

    /// This colour filtered through `tint`.
    pub fn tinted(self, tint: Self) -> Self {
        self.zip(tint, |a, b| a * b / 255.0)
    }

    /// The colour `amount` of the way from this one to `other`.
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        self.zip(other, |a, b| a + (b - a) * amount)
    }

    /// The four channels.
    pub const fn to_array(self) -> [u8; 4] {
        [self.r, self.g, self.b, self.a]
    }

    fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        let channel = |a: u8, b: u8| (combine(a.into(), b.into()) + 0.5) as u8;
        Self::rgba(
            channel(self.r, other.r),
            channel(self.g, other.g),
            channel(self.b, other.b),
            channel(self.a, other.a),
        )
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self::hex(rgb)),
            Some((8, Ok(rgba))) => Ok(bytemuck::cast(rgba.to_be_bytes())),
            _ => Err(Error::new(format!("`{text}` is not a colour such as #ff8800 or #ff880080"))),
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.to_array()))
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u32(u32::from_be_bytes(self.to_array()))
        }
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // serde forgets whether a format is human-readable inside untagged enums, so take either form.
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a colour is written as \"#ff8800\" or \"#ff880080\"")]
        enum Written {
            Packed(u32),
            Text(String),
        }
        match Written::deserialize(deserializer)? {
            Written::Packed(rgba) => Ok(bytemuck::cast(rgba.to_be_bytes())),
            Written::Text(text) => text.parse().map_err(de::Error::custom),
        }
    }
}
